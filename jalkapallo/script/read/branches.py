"""Phrases for steps that may or may not run: conditions, offers, prices and choices."""

from __future__ import annotations

from collections.abc import Callable

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.phrases import Said, means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.known import SIDE_OF
from jalkapallo.script.read.clauses import go_on
from jalkapallo.script.read.flow import as_one
from jalkapallo.script.read.outline import Items
from jalkapallo.script.steps.branch import Either, If, May, Nothing, Pay, own_acts
from jalkapallo.script.steps.choose import Choose
from jalkapallo.script.steps.discard import Discard
from jalkapallo.script.steps.lasting import so_long_as
from jalkapallo.script.steps.roll import are_apart, is_the_rest
from jalkapallo.script.sums import ALWAYS, negated

example(
    "Conditions",
    "If you are losing, draw two cards. Otherwise, draw one.",
    "Jos olet tappiolla, nosta kaksi korttia. Muuten nosta yksi.",
    "if your goals < opposing goals then draw 2 else draw 1",
)
example(
    "Chance and choices",
    "You may draw a card.",
    "Voit nostaa kortin.",
    "you may draw 1",
)
example(
    "Chance and choices",
    "You may remove one of your players. If you do, draw three cards.",
    "Voit poistaa yhden pelaajistasi. Jos teet niin, nosta kolme korttia.",
)
example(
    "Chance and choices",
    "Your opponent gets a red card unless they discard two cards.",
    "Vastustaja saa punaisen kortin, ellei hän poista kädestään kahta korttia.",
    "opponent may discard 2 else opponent gets red",
)
example(
    "Chance and choices",
    "Choose one: draw a card; or your opponent discards a card; or remove an opposing Winger.",
    "Valitse yksi: nosta kortti; tai vastustaja poistaa kortin; tai poista vastustajan laituri.",
)
example(
    "Chance and choices",
    "Choose one: draw a card; or your opponent discards a card.",
    "Valitse yksi: nosta kortti tai vastustaja poistaa kortin kädestään.",
    "either draw 1 or opponent discards 1",
)

_NO_BRANCH = fault(
    "bad-wording",
    'This needs an "if" or a "may" before it.',
    'Tämän edellä pitää olla ehto ("jos") tai valinta ("voit").',
)
_WHO_CHOOSES = fault(
    "unclear-team", "Say which team makes this choice.", "Kerro, kumpi joukkue valitsee."
)
_LOOK_OR_ASK = fault(
    "ambiguous",
    "Cards are seen only as one is chosen. Say whether the offer comes before that or after.",
    "Kortit nähdään vasta valittaessa. Kerro, päätetäänkö ennen valintaa vai sen jälkeen.",
)


def _afresh(scene: Scene, said: Said) -> tree.Block:
    """The steps of a branch, whose first verb does not go on from any before it."""
    scene.subject, scene.verb, scene.joint, scene.open_depth = ("you",), "", None, 0
    return scene.block(said)


def _branch(scene: Scene, step: tree.Step) -> None:
    scene.do(step, scene.open_depth + 1)


# Conditions


@reads(
    "branch",
    en="""
    (if | in case | once | provided [that]) <condition> <then> <series>
    if <condition> <series=run>
    <going_on=while> <condition> (, | :) <series> | <condition=heading> (,|:|—) <series>
    <condition=adverbials> (, | :) <series> | <condition=adverbials> <series=run>
    """,
    fi="""
    (jos|mikäli|<going_on=while>) <condition> <then> <series> | <condition=heading> : <series>
    <condition=adverbials> [,|:] <series>
    """,
)
@reads(
    "opener", en="<condition=heading_fact> :|? <series>", fi="<condition=heading_fact> :|? <series>"
)
def if_so(scene: Scene, condition: tree.Condition, series: Said, going_on: bool = False) -> None:
    if condition == ALWAYS:
        _while_in_play(scene, series) if going_on else scene.read(series)
    elif going_on:
        _while(scene, condition, _afresh(scene, series))
    elif (chain := _chain_to_join(scene, condition)) is not None:
        _add_otherwise(scene, chain, lambda: _on_other_faces(scene, condition, series))
    else:
        _branch(scene, If(condition, _afresh(scene, series)))


def _while_in_play(scene: Scene, said: Said) -> None:
    outer, scene.timed, scene.time_used = scene.timed, scene.timed or "in play", False
    scene.read(said)
    scene.require(scene.time_used)
    scene.timed = outer


def _while(scene: Scene, condition: tree.Condition, block: tree.Block) -> None:
    """Of something that lasts, "while" is tested all along, and not once."""
    lasting = so_long_as(condition, block)
    for step in lasting or ():
        scene.do(step)
    if not lasting:
        _branch(scene, If(condition, block))


same("then", en=", [then] | then | : | →", fi=", [niin] | : | →")
same("heading_fact", en="<condition>", fi="<condition>")
means(
    "while",
    True,
    en="while | whilst | (as|so) long as | for as long as",
    fi="niin kauan [,] kuin|kun",
)


def _chain_to_join(scene: Scene, condition: tree.Condition) -> int | None:
    """As "On 6" follows "On 1": how deep the "otherwise" is that it belongs in."""
    tests = []
    for step in scene.open_branches():
        if not isinstance(step, If) or not are_apart(scene.known.rolled, step.condition, condition):
            break
        tests.append(step)
        if not step.otherwise:
            return len(tests) - 1
        if len(step.otherwise) > 1:
            break
    return None


def _on_other_faces(scene: Scene, condition: tree.Condition, series: Said) -> None:
    _branch(scene, If(condition, _afresh(scene, series)))


@reads(
    "part",
    en="""
    <run> [,] ([but] only if | if | <going_on=while> | once | provided [that]) <condition>
    <run> <condition=adverbials>
    """,
    fi="""
    <run> [,] ([mutta] vain [,] jos | jos | mikäli | <going_on=while>) <condition>
      | <run> <condition=adverbials>
    """,
)
def _only_if_so(scene: Scene, run: Said, condition: Said, going_on: bool = False) -> None:
    subject = scene.subject, scene.verb
    scene.opponent_named |= _names_the_opponent(scene, run)
    test = scene.read(condition)
    scene.subject, scene.verb = subject
    if test == ALWAYS:
        _while_in_play(scene, run) if going_on else scene.read(run)
    else:
        scene.open_depth = 0
        block = scene.block(run)
        _while(scene, test, block) if going_on else _branch(scene, If(test, block))


def _names_the_opponent(scene: Scene, said: Said) -> bool:
    """For a "they" that is read before the words that come before it."""
    before = scene.opponent_named, scene.this_is_near, scene.subject, scene.verb, scene.open_depth
    scene.block(said)
    named = scene.opponent_named
    scene.opponent_named, scene.this_is_near, scene.subject, scene.verb, scene.open_depth = before
    return named


@reads("part", en="<run> [,] unless <condition>", fi="<run> , paitsi [,] jos <condition>")
def _unless_so(scene: Scene, run: Said, condition: Said) -> None:
    scene.opponent_named |= _names_the_opponent(scene, run)
    _branch(scene, If(negated(scene.read(condition)), _afresh(scene, run)))


@reads("branch", en="unless <condition> , <series>")
def _unless_first(scene: Scene, condition: tree.Condition, series: Said) -> None:
    if_so(scene, negated(condition), series)


@reads(
    "series",
    en="<told> <joint> <more=last_part>",
    fi="<told> <joint> <more=last_part>",
)
def _and_this_if(scene: Scene, told: Said, joint: str, more: Said) -> None:
    """In "A, and B if C", the "if" may be about B alone."""
    scene.read(told)
    go_on(scene, joint, more)


reads(
    "last_part",
    en="<run=told> [,] (if | <while>) <condition>",
    fi="<run=told> [,] (jos|mikäli) <condition>",
)(_only_if_so)


@reads(
    "series",
    en="<part=last_part> <joint> <more=run> | <part=last_part> <joint> <more=last_part>",
    fi="<part=last_part> <joint> <more=run> | <part=last_part> <joint> <more=last_part>",
)
def _if_and_more(scene: Scene, part: Said, joint: str, more: Said) -> None:
    scene.read(part)
    if more.meaning.function is _only_if_so:
        scene.open_depth = 0  # each has a condition of its own
    go_on(scene, joint, more)


# Offers and prices

same(
    "may",
    en="may [choose to] | can [choose to] | (is|are) allowed to",
    fi="(voida~|saada~) [halutessasi|halutessaan]",
)


@reads(
    "act",
    en="<may> <acts:base> [[,] if (you|they) (like|wish|want)]",
    fi="<may~> <acts:inf>",
)
def _may(scene: Scene, acts: Said) -> None:
    scene.require(scene.verb in ("base", "third"))
    scene.open_depth = 0
    block = scene.block(acts)
    # "You may either … or …" offers the two, and no third.
    is_choice = len(block) == 1 and block[0].blocks and not isinstance(block[0], If)
    last = scene.last_step()
    after_a_look = (
        last and last.facts.shows and block and not block[0].blocks and block[0].facts.picks
    )
    if is_choice:
        scene.do(block[0])
    elif (
        after_a_look
        and scene.known.shown
        and scene.known.shown.zone == "deck"
        and scene.either(False, True, why=_LOOK_OR_ASK)
    ):
        scene.do(block[0])
        _branch(scene, May(scene.actor, block[1:] or (Nothing(),)))
    else:
        _branch(scene, May(scene.actor, block))
    scene.verb = "may"


@reads(
    "branch",
    en="""
    <team> may have this happen : <series> | if <team> (wish*|like*|want*) [to] <then> <series>
    """,
    fi="jos (haluat | <team:nom> haluaa) <then> <series>",
)
def _may_have(scene: Scene, series: Said, team: tree.Who = "you") -> None:
    _branch(scene, May(team, _afresh(scene, series)))


@reads(
    "simple",
    en="if you (like|want|wish) [to] , you <may> <acts:base>",
    fi="jos haluat , [niin] <may:you> <acts:inf> | halutessasi <may:you> <acts:inf>",
)
def _may_if_you_like(scene: Scene, acts: Said) -> None:
    scene.strain -= 1  # the "if" says no more than the "may"
    scene.verb = "base"
    _may(scene, acts)


@reads(
    "act",
    en="<may> <cost=acts:base> ([in order] to | →) <acts:base>",
    fi="<may~> <cost=acts:inf> (<acts:in-order> | → <acts:base>)",
)
@reads("act", fi="<may~> <acts:inf> <cost=acts:malla>")
@reads("act", en="<may> <acts:base> by <cost=acts:ing>")
def _may_pay_to(scene: Scene, cost: Said, acts: Said) -> None:
    paid = scene.block(cost)
    scene.open_depth = 0
    scene.require(own_acts(paid, scene.actor) == paid)
    _branch(scene, Pay(scene.actor, paid, scene.block(acts, paid)[len(paid) :]))
    scene.verb = "may"


@reads(
    "part",
    en="<run> [,] unless <team> (<acts:base> | <acts:third> | choose* to <acts:base>)",
    fi="""
    <run> [,] (ellei <team:nom> | ellet [sinä] | jollei <team:nom> | jollet) <acts:base>
    <run> , (jos <team:nom> ei | jos et) <acts:base>
    <run> , paitsi [,] jos (<team:nom> <acts:third> | <acts:you>)
    """,
)
def _unless_paid(scene: Scene, run: Said, acts: Said, team: Said | tree.Who = "you") -> None:
    otherwise = scene.block(run)
    who = scene.read(team)
    with scene.acting(who):
        cost = scene.block(acts)
    scene.require(cost and own_acts(cost, who) == cost)
    scene.do(Pay(who, cost, (), otherwise), 1)


@reads(
    "branch",
    en="unless <team> (<acts:base> | <acts:third>) , <run>",
    fi="(ellei <team:nom> | ellet) <acts:base> , <run>",
)
def _unless_paid_first(scene: Scene, acts: Said, run: Said, team: tree.Who = "you") -> None:
    _unless_paid(scene, run, acts, team)


# What a later sentence adds to a branch


def _add_otherwise(scene: Scene, depth: int, read: Callable[[], object]) -> None:
    def add() -> None:
        step = scene.undo()
        tested = [step.condition] if isinstance(step, If) else []
        scene.open_depth = 0
        otherwise = scene.block(read)
        if tested and len(otherwise) == 1 and isinstance(last := otherwise[0], If):
            others = [each.condition for each in outer if isinstance(each, If)]
            if is_the_rest(scene.known.rolled, [*others, *tested], last.condition):
                otherwise, scene.open_depth = last.then, scene.open_depth - 1
        _branch(scene, tree.changed(_as_price(step), otherwise=otherwise))

    outer = scene.open_branches()[:depth]
    scene.within(depth, add)


def _as_price(step: tree.Step) -> tree.Step:
    """An offer, once the text asks whether it was done."""
    if isinstance(step, May) and own_acts(step.then, step.who):
        cost = own_acts(step.then, step.who)
        return Pay(step.who, cost, step.then[len(cost) :], step.otherwise, span=step.span)
    return step


def _read_afresh(scene: Scene, series: Said) -> None:
    scene.subject, scene.verb, scene.joint = ("you",), "", None
    scene.read(series)


@reads(
    "sequel",
    en="(otherwise | else | or else | if not | on any other result|roll|number) [,|:] <series>",
    fi="""
    (muuten|muutoin | muussa tapauksessa | jos ei [tule|ole] | jollei | ellei | muilla tuloksilla)
      [,|:] <series>
    """,
)
def _otherwise(scene: Scene, series: Said) -> None:
    branches = scene.open_branches()
    # After "unless", it may be meant for what happens if the price is paid.
    depths = [
        depth
        for depth, step in enumerate(branches)
        if isinstance(step, If | May | Pay) and not (step.otherwise and step.then)
    ]
    scene.require(depths, _NO_BRANCH)
    step = branches[depth := scene.either(*depths)]
    assert isinstance(step, If | May | Pay)
    if step.otherwise:
        _if_yes(scene, series, step.who if not isinstance(step, If) else "you")
    else:
        scene.strain += not isinstance(step, If)
        _add_otherwise(scene, depth, lambda: _read_afresh(scene, series))


def _offer(scene: Scene, team: tree.Who) -> int:
    """How deep the last offer to that team is."""
    offers = [
        depth
        for depth, step in enumerate(scene.open_branches())
        if isinstance(step, May | Pay) and step.who == team
    ]
    scene.require(offers, _NO_BRANCH)
    scene.opponent_named |= team == "opponent"
    return offers[-1]


means("so", True, fi="niin|näin|sen")


@reads(
    "sequel",
    en="(if|when) <team> do* [so|this] [<then>] <series>",
    fi="""
    (jos|mikäli) (teet|teit <so> | <team:nom> tekee|teki <so> | <repeated:you>
      | <team:nom> <repeated:third>)
      <then> <series>
    """,
)
@reads("sequel", fi="(silloin | tällöin | siinä tapauksessa) <series>")
def _if_yes(scene: Scene, series: Said, team: tree.Who = "you") -> None:
    if scene.kind == "referee" and scene.whens and not scene.steps and team == "you":
        scene.read(series)  # after "you may play this card"
    elif scene.open_depth:
        _add_then(scene, team, series, _as_price)
    else:
        _if_it_was_done(scene, series, team)


def _if_it_was_done(scene: Scene, series: Said, team: tree.Who) -> None:
    """After a step that is no offer: whether there were the cards for it."""
    scene.require(not scene.alone, _NO_BRANCH)
    scene.strain += 1
    match scene.steps[-2:]:
        case (*_, Discard(who, tree.Whole(number) as amount, up_to=False) as step) if who == team:
            done: tree.Block = (step,)
            cards, in_part = tree.Group(SIDE_OF[who], "card", "hand"), done * (number > 1)
        case (Choose(who, cards, tree.Pick(up_to=False)), step) as done if (
            who == team and not step.blocks
        ):
            scene.require(step.facts.acts_on == tree.It())
            amount, in_part = tree.Whole(1), ()
        case _:
            scene.refuse(_NO_BRANCH)
    for _ in done:
        scene.undo()
    then = scene.block(lambda: _read_afresh(scene, series), done)
    _branch(scene, If(tree.Compare(tree.Count(cards), ">=", amount), then, in_part))


@reads(
    "sequel",
    en="if <team> (accept*|agree* | say* yes) <then> <series>",
    fi="jos (suostut | <team:nom> suostuu) <then> <series>",
)
def _if_accepted(scene: Scene, series: Said, team: tree.Who = "you") -> None:
    _add_then(scene, team, series, lambda step: step)


def _add_then(
    scene: Scene, team: tree.Who, series: Said, taken: Callable[[tree.Step], tree.Step]
) -> None:
    def add() -> None:
        step = taken(scene.undo())
        assert isinstance(step, May | Pay)
        cost = step.cost if isinstance(step, Pay) else ()
        scene.open_depth = 0
        then = scene.block(lambda: _read_afresh(scene, series), (*cost, *step.then))[len(cost) :]
        scene.do(tree.changed(step, then=then), 1 if step.otherwise else scene.open_depth + 1)

    scene.within(_offer(scene, team), add)


same("repeated", fi="poistaa~|hylätä~|nostaa~|ottaa~|palauttaa~|pelata~|paljastaa~|näyttää~")


@reads(
    "sequel",
    en="""
    if <team> (do* not [do so] | can not | will not | (would rather | choose* | prefer*) not [to]
      | do* not or can not | can not or (do*|will) not) <then> <series>
    """,
    fi="""
    (jos|mikäli) (et | <team:nom> ei) [tee <so> | <repeated:base> | halua] <then> <series>
    (ellet | jollet | ellei <team:nom> | jollei <team:nom>) (tee <so> | <repeated:base>) <then>
      <series>
    """,
)
def _if_no(scene: Scene, series: Said, team: tree.Who = "you") -> None:
    depth = _offer(scene, team)
    scene.require(not scene.open_branches()[depth].blocks[1])
    _add_otherwise(scene, depth, lambda: _read_afresh(scene, series))


@reads(
    "sequel",
    en="if <team> (decline*|refuse* | say* no) <then> <series>",
    fi="jos (kieltäydyt | <team:nom> kieltäytyy) <then> <series>",
)
def _if_declined(scene: Scene, series: Said, team: tree.Who = "you") -> None:
    def add() -> None:
        step = scene.undo()
        scene.require(not step.blocks[1])
        _branch(scene, tree.changed(step, otherwise=_afresh(scene, series)))

    scene.within(_offer(scene, team), add)


@reads(
    "sequel",
    en="""
    (in any case | either way | in either case | regardless | if the attack goes on) [,] <series>
    """,
    fi="(joka tapauksessa [,] | jos hyökkäysvaihe jatkuu ,) <series>",
)
def _in_any_case(scene: Scene, series: Said) -> None:
    scene.require(scene.steps and not scene.alone)
    scene.open_depth = 0
    _read_afresh(scene, series)


# Choices

same(
    "choose_one",
    en="""
    (choose~|pick~|do~|resolve~) (<one>|either)
      [of (these | the following) [options|effects] | option|effect]
    """,
    fi="""
    valita~ [<aside>] (yksi|yhden|toinen|toisen|jompikumpi|jommankumman)
      [seuraavista|näistä|vaihtoehto]
    tehdä~ (toinen|jompikumpi|yksi) seuraavista|näistä | tehdä~ jompikumpi
    valita~ | päättää~ [, kumpi tapahtuu] | saada~ päättää|valita [, kumpi tapahtuu]
    """,
)


@reads(
    "branch",
    en="""
    (<choose_one:base> | <team> (<choose_one:third> | choose* | [must] <choose_one:base>)) (:|—)
      [either] <option=series> ([,|;] or | /) <option=series>
    either <option=series> ([,|;] or | /) <option=series>
    """,
    fi="""
    (<choose_one:base> | <choose_one:you> | <team:nom> <choose_one:third>) (:|—)
      [joko] <option=series> ([,|;] tai | /) <option=series>
    joko <option=series> ([,|;] tai | /) <option=series>
    """,
)
@reads(
    "branch",
    en="""
    (<choose_one:base> | <team> (<choose_one:third> | choose* | [must] <choose_one:base>)) (:|—)
      [either] (<option=series> (; <option=series>)… ; or
      | <option=series> (([,|;] or | /) <option=series>)… ([,|;] or | /)
      | <option=simple> (, <option=simple>)… [,] or) <option=series>
    """,
    fi="""
    (<choose_one:base> | <choose_one:you> | <team:nom> <choose_one:third>) (:|—)
      [joko] (<option=series> (; <option=series>)… [;] tai
      | <option=series> (([,|;] tai | /) <option=series>)… ([,|;] tai | /)
      | <option=simple> (, <option=simple>)… tai) <option=series>
    """,
)
def _choose_one(
    scene: Scene, *options: Said, choose_one: object = None, team: tree.Who = "you"
) -> None:
    _choice(scene, team, *options)


@reads(
    "branch",
    en="(<choose_one:base> | <team> (<choose_one:third> | choose*)) [:|—] <#list>",
    fi="(<choose_one:base> | <team:nom> <choose_one:third>) [:|—] <#list>",
)
def _choose_from_list(scene: Scene, list: Items, team: tree.Who = "you") -> None:
    _choice(scene, team, *(as_one(Items((item,))) for item in list.items))


@reads(
    "series",
    en="<one=run> [,] or <two=run>",
    fi="<one=run> [,] tai <two=run>",
)
@reads("clause", en="<one=simple> or <two=simple>", fi="<one=simple> tai <two=simple>")
def _one_or_the_other(scene: Scene, one: Said, two: Said) -> None:
    scene.require(scene.verb != "may")
    first = scene.block(one)
    scene.require(scene.verb != "may")
    # After "cannot", an "or" is likelier to forbid both.
    scene.require(not any(isinstance(n, tree.Rule) for step in first for n in tree.walk(step)))
    scene.joint = "and"
    second = scene.block(two)
    scene.require(first and second)
    who = scene.either(*dict.fromkeys(("you", _doer(first))), why=_WHO_CHOOSES)
    _put_choice(scene, who, first, second)


@reads(
    "act",
    en="""
    either <one=acts~> [,] or <two=acts~> [, whichever (you|they) (prefer|choose|like)]
    choose~ (to | whether to | to either | either to) <one=acts:base> [,] or [to] <two=acts:base>
    """,
    fi="""
    joko <one=acts~> [,] tai <two=acts~>
    (<may~> valita|päättää | valita~|päättää~) , <one=acts:whether> [,] vai <two=acts:whether>
    """,
)
def _does_either(scene: Scene, one: Said, two: Said) -> None:
    _put_choice(scene, scene.actor, scene.block(one), scene.block(two))


def _choice(scene: Scene, who: tree.Who, *options: Said) -> None:
    if len(options) > len(Either.block_names):
        scene.not_supported("more than five options", "yli viittä vaihtoehtoa")
    scene.require(len(options) >= 2)
    first, second, *more = (_afresh(scene, option) for option in options)
    if not more:
        _put_choice(scene, who, first, second)
        return
    scene.require(first and second and all(more))
    scene.strain -= len(more)  # rather than take two of them for one option
    scene.do(Either(first, second, *more, who=who), 0)


def _put_choice(scene: Scene, who: tree.Who, first: tree.Block, second: tree.Block) -> None:
    scene.require(first and second)
    if who == "you":
        scene.do(Either(first, second), 0)
        return
    # The opponent is asked whether it does what it could do itself.
    if _doer(second) == who != _doer(first):
        first, second = second, first
    scene.do(_as_price(May(who, first, second)), 0)


def _doer(block: tree.Block) -> tree.Who:
    return (not block[0].blocks and block[0].facts.team) or "you"
