"""Phrases that make a condition of facts, and that say which team a fact is about."""

from __future__ import annotations

from collections.abc import Callable

from jalkapallo.script import tree
from jalkapallo.script.grammar.phrases import Said, every_part, means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.steps.branch import If
from jalkapallo.script.sums import ALWAYS, all_of, any_of, negated
from jalkapallo.script.teams import BOTH

_ALREADY, _BY_NOW = "already", "by now"

# Several facts


@reads("condition", en="<facts>", fi="<facts>")
def _condition(scene: Scene, facts: Said) -> tree.Condition:
    """A fact that names no team is about the one that was named last."""
    scene.topic = scene.either(*scene.topics, why=None)
    with scene.acting(scene.topic):
        condition: tree.Condition = scene.read(facts)
    scene.topic = "you"
    if len({node for node in tree.walk(condition) if isinstance(node, tree.Count)}) > 1:
        scene.counted = scene.counted if isinstance(condition, tree.Compare) else None
    words = [part for _, part in every_part(facts)] if isinstance(facts, Said) else []
    if _ALREADY in words:
        scene.already += (condition,)
    if _BY_NOW in words and scene.known.moment:
        scene.said_after = scene.span
    return condition


same("facts", en="<fact> | <all> | <any>", fi="<fact> | <all> | <any>")
same("fact", "\\[ <facts> \\] | \\( <facts> \\)", "\\[ <facts> \\] | \\( <facts> \\)")
same(
    "and", en="[,] (and|but) [only] [if|while|when]", fi="[,] (ja|sekä|mutta) [vain] [,] [jos|kun]"
)
same("or", en="[,] or [if|while|when]", fi="[,] tai [jos|kun]")


@reads(
    "all",
    en="[both] <fact> [(, <fact>)…] (<and> (<fact> | <either_fact>))…",
    fi="<fact> [(, <fact>)…] (<and> (<fact> | <either_fact>) | [,] <nor>)…",
)
def _all(*facts: tree.Condition) -> tree.Condition:
    return all_of(*facts)


@reads(
    "any",
    en="[either] <fact> [[(<or> <fact>)…] (, <fact>)…] (<or> <fact>)…",
    fi="[joko] <fact> [[(<or> <fact>)…] (, <fact>)…] (<or> <fact>)…",
)
@reads("either_fact", en="either <fact> <or> <fact>", fi="joko <fact> <or> <fact>")
def _any(*facts: tree.Condition) -> tree.Condition:
    return any_of(*facts)


@reads(
    "facts",
    en="<a=fact> <one=joiner> <b=fact> <two=joiner> <c=fact>",
    fi="<a=fact> <one=joiner> <b=fact> <two=joiner> <c=fact>",
)
def _and_with_or(
    scene: Scene, a: tree.Condition, one: str, b: tree.Condition, two: str, c: tree.Condition
) -> tree.Condition:
    scene.require(one != two)
    first, second = (all_of, any_of) if one == "and" else (any_of, all_of)
    return scene.either(second(first(a, b), c), first(a, second(b, c)))


means("joiner", "and", en="<and>", fi="<and>")
means("joiner", "or", en="<or>", fi="<or>")


@reads("adverbials", en="<one=adverbial> [[,|and] <two=adverbials>]")
@reads("adverbials", fi="<one=adverbial> [[,|ja] <two=adverbials>]")
def _adverbials(scene: Scene, one: Said, two: tree.Condition = ALWAYS) -> tree.Condition:
    return all_of(_condition(scene, one), two)


# What is so of a team. Each `predicate` is about `scene.actor`.


@reads(
    "fact",
    en="""
    <team> [<yet>] <predicate> | <team> are|is [<yet>] <predicate=being>
    <predicate> | [are] <predicate=being>
    """,
    fi="""
    <team:nom> <predicate:third> | <team:nom> [on] [<yet>] <predicate=being>
    [<yet>] <predicate=being>
    <team:ade> [on|olisi] [<yet>] <predicate=having> | on <predicate=having>
    """,
)
@reads(
    "adverbial",
    en="(when|while|if) <predicate=being>",
    fi="<team:gen> <predicate:doing> | <predicate:doing>",
)
@reads("adverbial", fi="{[<team:gen>] & <predicate=being> & ollessa}")
def _of_team(scene: Scene, predicate: Said, team: tree.Who | None = None) -> tree.Condition:
    scene.topic = team or scene.topic
    with scene.acting(scene.topic):
        condition: tree.Condition = scene.read(predicate)
    return condition


@reads(
    "fact",
    en="""
    [<team>] (do* not | have* not [got]) [<yet>] <predicate> [yet]
    [<team> are|is | are] not [<yet>] <predicate=being> [yet]
    """,
    fi="""
    [<team:nom>] ei <predicate=denied> | <team:ade> ei [<yet>] ole <predicate=lacking>
    """,
)
@reads(
    "nor",
    fi="""
    eikä [<team:nom>] <predicate=denied> | eikä <team:ade> ole <predicate=lacking>
    """,
)
def _not_of_team(scene: Scene, predicate: Said, team: tree.Who | None = None) -> tree.Condition:
    return negated(_of_team(scene, predicate, team))


@reads(
    "fact", fi="[sinä] (<predicate:you> | olet [<yet>] <predicate=being>) | <predicate=being> olet"
)
@reads("adverbial", fi="<predicate:you-doing> | {<predicate=being> & ollessasi}")
def _of_you(scene: Scene, predicate: Said) -> tree.Condition:
    return _of_team(scene, predicate, "you")


@reads("fact", fi="[sinä] et <predicate=denied>")
@reads("nor", fi="etkä <predicate=denied>")
def _not_of_you(scene: Scene, predicate: Said) -> tree.Condition:
    return negated(_of_you(scene, predicate))


means("of_both", all_of, en="both teams|sides", fi="molemmat|kumpikin [joukkueet|joukkue]")
means("of_both", any_of, en="either team|side", fi="jompikumpi [joukkue]")
means("both_have", all_of, fi="(molemmilla|kummallakin) [joukkueilla|joukkueella]")
means("both_have", any_of, fi="jommallakummalla [joukkueella]")


@reads(
    "fact",
    en="<of_both> <predicate>",
    fi="<of_both> on|ovat <predicate=being> | <of_both=both_have> on <predicate=having>",
)
def _of_both(
    scene: Scene, predicate: Said, of_both: Callable[..., tree.Condition]
) -> tree.Condition:
    scene.require(scene.in_turn is None)
    return of_both(*(_of_team(scene, predicate, team) for team in BOTH))


@reads(
    "fact",
    en="(neither|no) team|side <predicate>",
    fi="""
    kumpikaan [joukkue] ei <predicate=denied>
    kummallakaan [joukkueella] ei ole <predicate=lacking>
    """,
)
def _of_neither(scene: Scene, predicate: Said) -> tree.Condition:
    return _of_both(scene, predicate, lambda *facts: all_of(*map(negated, facts)))


@reads(
    "unless",
    fi="""
    (ellet|jollet) [sinä] <predicate=denied> | (ellei|jollei) <team:nom> <predicate=denied>
    (ellei|jollei) <team:ade> ole <predicate=lacking>
    """,
)
def _unless(scene: Scene, predicate: Said, team: tree.Who = "you") -> tree.Condition:
    """What must not be so."""
    return _of_team(scene, predicate, team)


same("denied", fi="<predicate:base> | ole [<yet>] <being>")
same("yet", en="currently|yet|also", fi="vielä|myös|parhaillaan|yhtään")
means("yet", _BY_NOW, en="now|still", fi="nyt|yhä|edelleen")
means("yet", _ALREADY, en="already", fi="jo|ennestään")


def is_asked_too_late(block: tree.Block, asked: tuple[tree.Condition, ...]) -> bool:
    """Whether an "if" with "already" in it comes after a step that changes its answer."""
    for at, step in enumerate(block):
        if isinstance(step, If) and step.condition in asked:
            earlier = [node for each in block[:at] for node in tree.walk(each)]
            done = [node for node in earlier if isinstance(node, tree.Step) and not node.blocks]
            if any(_changes(each, node) for each in done for node in tree.walk(step.condition)):
                return True
        if any(is_asked_too_late((*block[:at], *inner), asked) for inner in step.blocks):
            return True
    return False


def _changes(step: tree.Step, number: tree.Node) -> bool:
    if isinstance(number, tree.Tally):
        return step.does == {"yellows": "book", "reds": "book", "goals": "score"}.get(number.what)
    if not isinstance(number, tree.Count):
        return False
    facts, zone = step.facts, number.group.zone
    if step.does in ("draw", "discard"):
        return zone != "formation"
    return facts.moves or bool(facts.opens and facts.opens[0] == "plays") or step.does == "make"


def _role(attacks: bool) -> None:
    role, other = ("attacking", "defending") if attacks else ("defending", "attacking")

    @reads(
        "being",
        en="attacking | the attacking team|side | on [the] attack|offence|offense"
        if attacks
        else "defending | the defending team|side | on|in [the] defence",
        fi="hyökkäämässä | hyökkäävä joukkue | hyökkäysvuorossa"
        if attacks
        else "puolustamassa | puolustava joukkue | puolustusvuorossa",
    )
    @reads("predicate", *(("attack*", "hyökätä~") if attacks else ("defend*", "puolustaa~")))
    def _is_so(scene: Scene) -> tree.Condition:
        scene.require(scene.actor in BOTH)
        return tree.State(role if scene.actor == "you" else other)  # type: ignore[arg-type]

    noun = ("attacker", "hyökkääjä") if attacks else ("defender", "puolustaja")

    @reads("being", en=f"the {noun[0]}", fi=f"{noun[1]}:nom.sg|{noun[1]}:ess.sg")
    def _is_called_so(scene: Scene) -> tree.Condition:
        scene.strain += 2  # where the word can be a tag, it is
        return _is_so(scene)


_role(attacks=True)
_role(attacks=False)
means(
    "adverbial",
    tree.State("attacking"),
    en="on|in attack|offence|offense | during|in|on your [own] attack* | as [the] attacker",
    fi="hyökkäyskuvioon | hyökkäyskuviossa | hyökkääjänä | omalla hyökkäysvuorollasi",
)
means(
    "adverbial",
    tree.State("defending"),
    en="""
    on|in defence | during|in|on [your|the|an] (opponent 's | enemy) attack* | as [the] defender
    """,
    fi="puolustuskuvioon | puolustuskuviossa | puolustajana",
)
