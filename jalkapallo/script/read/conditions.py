"""Phrases for what a card may ask about the match."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from jalkapallo.script import tree
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.mention import Mention, describes
from jalkapallo.script.grammar.phrases import Said, means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import card_of, joined
from jalkapallo.script.known import SIDE_OF
from jalkapallo.script.read.numbers import Bound, Countable, how_many, score_of
from jalkapallo.script.steps.roll import FACES
from jalkapallo.script.sums import ALWAYS, added, all_of, any_of, negated
from jalkapallo.script.teams import BOTH

_HOW_MANY = fault("ambiguous", 'Say "at least" or "exactly".', 'Kirjoita "vähintään" tai "tasan".')
_NEVER_THERE = fault(
    "never-stays",
    'This card is never in a formation. Start with "Put this card into your formation."',
    'Tämä kortti ei ole koskaan kuviossa. Aloita lauseella "Aseta tämä kortti kuvioosi."',
)
_DECLARED = tree.State("declared")
_ONE = Bound(">=", tree.Whole(1))
_NONE = Bound("=", tree.Whole(0))


def within(number: tree.Number, bound: Bound) -> tree.Condition:
    facts = [tree.Compare(number, sign, limit) for sign, limit in bound.limits]
    return any_of(*facts) if bound.sign == "=" else all_of(*facts)


def shows(scene: Scene, die: tree.Number, bound: Bound) -> tree.Condition:
    scene.require(die == tree.Roll() or scene.known.rolled != tree.Coin())
    if die == tree.Roll() or scene.known.rolled == tree.Roll():
        # On a plain die, "5 or 6" is "at least 5".
        if bound.sign is None and bound.last == tree.Whole(FACES[-1]):
            bound = Bound(">=", bound.number)
        elif bound.sign is None and bound.last and bound.number == tree.Whole(FACES[0]):
            bound = Bound("<=", bound.last)
    scene.require(die != tree.Roll() or bound.last is None)  # it would be rolled twice
    return within(die, bound)


# Several facts


@reads("condition", en="<facts>", fi="<facts>")
def _condition(scene: Scene, facts: Said) -> tree.Condition:
    """A fact that names no team is about the one that was named last."""
    scene.topic = "you"
    with scene.acting("you"):
        condition: tree.Condition = scene.read(facts)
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
    en="[either] <fact> [(, <fact>)…] (<or> <fact>)…",
    fi="[joko] <fact> [(, <fact>)…] (<or> <fact>)…",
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
    fi="<team:gen> <predicate:doing> | <predicate:you-doing> | <predicate:doing>",
)
@reads("adverbial", fi="{[<team:gen>] & <predicate=being> & ollessa|ollessasi}")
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
def _of_you(scene: Scene, predicate: Said) -> tree.Condition:
    return _of_team(scene, predicate, "you")


@reads("fact", fi="[sinä] et <predicate=denied>")
@reads("nor", fi="etkä <predicate=denied>")
def _not_of_you(scene: Scene, predicate: Said) -> tree.Condition:
    return negated(_of_you(scene, predicate))


same("denied", fi="<predicate:base> | ole [<yet>] <being>")
same(
    "yet",
    en="already|currently|still|yet|now|also",
    fi="jo|vielä|ennestään|myös|nyt|parhaillaan|yhtään",
)


def _role(attacks: bool) -> None:
    role, other = ("attacking", "defending") if attacks else ("defending", "attacking")

    @reads(
        "being",
        en="attacking | the attacker | the attacking team|side | on [the] attack|offence|offense"
        if attacks
        else "defending | the defender | the defending team|side | on|in [the] defence",
        fi="hyökkäämässä | hyökkääjä* | hyökkäävä joukkue | hyökkäysvuorossa"
        if attacks
        else "puolustamassa | puolustaja* | puolustava joukkue | puolustusvuorossa",
    )
    @reads("predicate", *(("attack*", "hyökätä~") if attacks else ("defend*", "puolustaa~")))
    def _is_so(scene: Scene) -> tree.Condition:
        scene.require(scene.actor in BOTH)
        return tree.State(role if scene.actor == "you" else other)  # type: ignore[arg-type]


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

# The score

means(
    "lead",
    1,
    en="winning | leading | ahead | in the lead | in front | up",
    fi="johdossa | johtoasemassa | voitolla | edellä",
)
means(
    "lead",
    -1,
    en="losing | trailing | behind | down",
    fi="tappiolla | häviöllä | tappioasemassa | jäljessä | perässä | takaa ajoasemassa",
)
means("leads", 1, en="lead* | have* the lead", fi="johtaa~")
means("leads", -1, en="trail*")


@reads(
    "being",
    en="<lead> [on|in goals | in the match|game] [by <by=margin>] | <by=margin> <lead>",
    fi="<lead> [<by=margin>] | <by=margin> <lead>",
)
@reads("predicate", en="<lead=leads> [by <by=margin>]", fi="<lead=leads~> [ottelua] [<by=margin>]")
@reads("adverbial", fi="<lead>")
def _leading(scene: Scene, lead: int, by: Bound | None = None) -> tree.Condition:
    mine, theirs, ahead = score_of(scene, scene.actor, lead)
    if by is None:
        return tree.Compare(mine, ">" if ahead else "<", theirs)
    apart = added(mine, -1, theirs) if ahead else added(theirs, -1, mine)
    within_reach = within(apart, settled(scene, by))
    return all_of(_leading(scene, lead), within_reach) if by.sign in ("<", "<=") else within_reach


@reads(
    "margin",
    en="<quantity> [goal*] | <quantity> goal* <sign=or_so>",
    fi="<quantity> maali:sg",
)
def _margin(quantity: Bound, sign: tree.Comparison | None = None) -> Bound:
    return quantity._replace(sign=sign or quantity.sign)


_LEVEL = tree.Compare(tree.Tally("your", "goals"), "=", tree.Tally("opposing", "goals"))
same(
    "level",
    en="tied | level | even | drawn | equal | drawing",
    fi="tasan | tasoissa | tasatilanteessa",
)
means("being", _LEVEL, en="<level>", fi="<level>")
means(
    "fact",
    _LEVEL,
    en="(the score*|match|game|teams | score*) is|are <level> | it is a draw|tie",
    fi="""
    (peli|tilanne|ottelu|maalitilanne) on <level> | maalit ovat <level> | on tasapeli|tasatilanne
    """,
)
means(
    "fact",
    negated(_LEVEL),
    en="the score*|match|game is|are not <level>",
    fi="(peli|tilanne|ottelu) ei ole <level>",
)
means("adverbial", _LEVEL, fi="tasatilanteessa | (pelin|tilanteen|ottelun) ollessa <level>")

# The goal attempt

same(
    "attempt",
    en="[a|an|the|your|their] (goal attempt | attempt [on|at goal] | shot)",
    fi="maalintekoyritys~ | maaliyritys~ | maalintekoyritys:$.si | maalintekoyritys:$.nsa",
)
same("goal_card", en="the goal card", fi="maali kortti~ | maalikortti~")
means(
    "fact",
    _DECLARED,
    en="""
    <attempt> (has [<yet>] been | is | was) declared | <goal_card> is (on the table | down | out)
    """,
    fi="<attempt:nom> [on] [<yet>] julistettu | <goal_card:nom> on [<yet>] pöydässä|pöydällä",
)
means(
    "fact",
    negated(_DECLARED),
    en="""
    no (goal attempt | shot) (has [yet] been | is) declared [yet]
    <attempt> has not [yet] been declared [yet] | <goal_card> is not [yet] on the table
    """,
    fi="<attempt:par> ei [<yet>] ole [<yet>] julistettu | <goal_card:nom> ei [<yet>] ole pöydässä",
)
means("nor", negated(_DECLARED), fi="eikä <attempt:par> [<yet>] ole [<yet>] julistettu")
means(
    "adverbial",
    negated(_DECLARED),
    en="before <attempt> (is | has been) declared | before [the|a|any] declaration",
    fi="""
    ennen <attempt:par> | ennen <attempt:gen> julistamista | ennen kuin <attempt:nom> on julistettu
    """,
)
means(
    "adverbial",
    _DECLARED,
    en="after|once <attempt> (is | has been) declared",
    fi="<attempt:gen> [julistamisen] jälkeen",
)


@reads("fact", en="[<denied=not>] declared")
def _just_declared(scene: Scene, denied: bool = False) -> tree.Condition:
    scene.strain -= 1  # rather than by the team that was last named
    return negated(_DECLARED) if denied else _DECLARED


@reads("adverbial", en="during <attempt>", fi="<attempt:gen> aikana")
def _during_attempt(scene: Scene) -> tree.Condition:
    scene.attempt_named = True
    return _DECLARED


@reads(
    "predicate",
    en="[have*] [<yet>] declared [<attempt>] [this attack]",
)
@reads("being", fi="julistanut [<attempt:obj>]")
def _has_declared(scene: Scene) -> tree.Condition:
    if scene.actor == "attacker":
        return _DECLARED
    scene.require(scene.actor in BOTH)
    return all_of(tree.State("attacking" if scene.actor == "you" else "defending"), _DECLARED)


@reads("adverbial", en="after <team> have* declared [<attempt>]")
def _after_declaring(scene: Scene, team: tree.Who) -> tree.Condition:
    scene.require(scene.kind != "referee")  # for which it is the moment
    with scene.acting(team):
        return _has_declared(scene)


# The clock


@reads(
    "half",
    en="[the] <ordinal> half [of the match|game]",
    fi="<ordinal~> (puoliaika:$.sg | jakso:$.sg)",
)
def _half(ordinal: tree.Whole) -> tree.Condition:
    return tree.Compare(tree.Clock("half"), "=", ordinal)


@reads(
    "turn",
    en="""
    [your|the|their|its | the attacker 's] <ordinal> turn [of the|this|an attack] [<sign=or_so>]
    turn <ordinal=integer> [<sign=or_so>]
    """,
    fi="""
    [hyökkäyksen|hyökkäysvaiheen | hyökkäävän joukkueen] <ordinal~> (vuoro:$.sg | vuoro:$.sg.si)
      [<sign=or_so>]
    vuoro:$.sg <ordinal=integer>
    """,
)
def _turn(ordinal: tree.Whole, sign: tree.Comparison = "=") -> tree.Condition:
    return tree.Compare(tree.Clock("turn"), sign, ordinal)


same("time", en="<half> | <turn>", fi="<half~> | <turn~>")
same(
    "fact",
    en="(it is | this is | you are in|on | the match|game is in | the attacker is on) <time>",
    fi="""
    [meneillään|menossa|käynnissä|nyt] on [meneillään|menossa|käynnissä] <time:nom>
    <time:nom> on meneillään|menossa|käynnissä | pelataan <time:par> | ollaan <time:ade>
    hyökkäävällä joukkueella on menossa <time:nom>
    """,
)
same("adverbial", en="(in|during|on) <time>", fi="<time:ade> | <time:gen> aikana")
same("heading", en="<time> | <adverbial>", fi="<time:nom> | <adverbial>")


@reads("fact", en="it is not <time>", fi="ei ole <time:nom>")
def _not_then(time: tree.Condition) -> tree.Condition:
    return negated(time)


def _from_then(sign: tree.Comparison, en: str, fi: str) -> None:
    @reads("adverbial", en, fi)
    def _since(time: tree.Compare) -> tree.Condition | None:
        return tree.changed(time, comparison=sign) if time.comparison == "=" else None


_from_then(
    ">=",
    "(from | starting on|in|from) <time> [on|onward|onwards]",
    "<time:ela> alkaen|lähtien | vasta|aikaisintaan <time:ade>",
)
_from_then("<=", "(up to | no later than) <time>", "viimeistään <time:ade>")
_from_then(">", "after <time>", "<time:gen> jälkeen")
_from_then("<", "before <time>", "ennen <time:par>")


@reads("adverbials", en="<one=adverbial> [[,|and] <two=adverbials>]")
@reads("adverbials", fi="<one=adverbial> [[,|ja] <two=adverbials>]")
def _adverbials(scene: Scene, one: Said, two: tree.Condition = ALWAYS) -> tree.Condition:
    return all_of(_condition(scene, one), two)


# How many a team has


def settled(scene: Scene, bound: Bound) -> Bound:
    """To have a card is to have at least one, but to have two may be either."""
    if bound.sign or bound.last or bound.number == tree.Whole(0):
        return bound
    if bound.number == tree.Whole(1):
        return bound._replace(sign=">=")
    return bound._replace(sign=scene.either(">=", "=", why=_HOW_MANY))


def _there(scene: Scene, what: Countable, *where: Mention | None) -> tree.Number:
    """How many there are, of the team that is spoken of unless the words say whose."""
    if isinstance(what, Mention):
        return how_many(scene, joined(scene, what, *where))
    scene.require(all(each in (None, Mention(side="own")) for each in where))
    return how_many(scene, what, SIDE_OF[scene.actor] if any(where) else None)


means("some", _ONE, en="a | an | any", fi="jokin* | yksikin | yhtään | yhtäkään | ainuttakaan")
means("holds", Mention(side="own"), en="have* [got]")
means("holds", Mention(side="own", zone="formation"), en="control*")
means("holds", Mention(side="own", zone="hand"), en="hold* | are|is holding")


@reads(
    "predicate",
    en="""
    <holds> (<bound=quantity> | <bound=some>) <what=countable>
    <holds> <bound=quantity> <what=countable> <sign=or_so> [<place=in_place>]
    <holds> (<what=plural_countable> | <what=another>)
    """,
)
@reads(
    "fact",
    en="""
    there is|are [<yet>] (<bound=quantity> | <bound=some>) <what=countable> [together]
    there is <what=another> [together]
    <bound=quantity> <what=located> | (<bound=quantity> | <bound=some>) <what=noun> is|are
      <place=in_place>
    <place> (have*|contain*|hold*) (<bound=quantity> | <bound=some>) <what=noun> [in it]
    """,
    fi="<place=in_place> [on] [<yet>] [yhteensä] <found=how_many>",
)
def _has(
    scene: Scene,
    what: Countable = "",
    bound: Bound = _ONE,
    holds: Mention | None = None,
    place: Mention | None = None,
    sign: tree.Comparison | None = None,
    found: tuple[Bound, Countable] | None = None,
) -> tree.Condition:
    bound, what = found or (bound, what)
    scene.require(not (sign and bound.sign))
    bound = settled(scene, bound._replace(sign=sign or bound.sign))
    number = _there(scene, what, holds, place)
    scene.counted = number.group if isinstance(number, tree.Count) else None
    return within(number, bound)


describes("another", Mention(other=True), en="another <noun:sg>")


@reads(
    "predicate",
    en="<holds> <one=so_much> [,] <joiner> <two=so_much>",
)
@reads("fact", fi="<place=in_place> on <one=how_many> <joiner> <two=how_many>")
@reads("having", fi="[<place=in_place>] <one=how_many> <joiner> <two=how_many>")
def _has_several(
    scene: Scene,
    *found: tuple[Bound, Countable],
    joiner: str,
    holds: Mention | None = None,
    place: Mention | None = None,
) -> tree.Condition:
    holds = holds or (None if place and place.side else Mention(side="own"))
    facts = [_has(scene, found=each, holds=holds, place=place) for each in found]
    scene.strain += 1  # "a Winger or a Forward" is rather one kind of card
    return all_of(*facts) if joiner == "and" else any_of(*facts)


@reads("so_much", en="(<bound=quantity> | <bound=some>) <what=countable>")
def _so_much(bound: Bound, what: Countable) -> tuple[Bound, Countable]:
    return bound, what


@reads("predicate", fi="hallita~ [<yet>] <found=how_many>")
def _controls(scene: Scene, found: tuple[Bound, Countable]) -> tree.Condition:
    return _has(scene, found=found, holds=Mention(side="own", zone="formation"))


same("plural_countable", en="<noun:pl>")


@reads("located", en="<noun>")
def _located(noun: Mention) -> Mention | None:
    return noun if noun.zone else None


@reads(
    "how_many",
    fi="""
    [<bound=quantity> | <bound=some>] <what=countable:obj.sg> | <what=countable:par.pl> [<bound>]
    <bound=quantity> <what=countable:obj.sg> <sign=or_so>
    """,
)
def _how_many(
    what: Countable, bound: Bound = _ONE, sign: tree.Comparison | None = None
) -> tuple[Bound, Countable]:
    return bound._replace(sign=sign or bound.sign), what


@reads("having", fi="[<place=in_place>] [<yet>] [yhteensä] <found=how_many>")
@reads("lacking", fi="[<yet>] [<place=in_place>] [<yet>] <found=how_many>")
def having(
    scene: Scene, found: tuple[Bound, Countable], place: Mention | None = None
) -> tree.Condition:
    return _has(scene, found=found, holds=Mention(side="own"), place=place)


@reads("fact", fi="<place=in_place> ei [<yet>] ole [<yet>] [yhteensä] <found=how_many>")
@reads("nor", fi="eikä <place=in_place> ole [<yet>] <found=how_many>")
def _is_not_there(scene: Scene, place: Mention, found: tuple[Bound, Countable]) -> tree.Condition:
    return negated(_has(scene, found=found, place=place))


@reads("adverbial", en="with <bound=quantity> <what=located>")
@reads("adverbial", fi="<place=in_place> ollessa <found=how_many>")
def _with_so_many(
    scene: Scene,
    what: Countable = "",
    bound: Bound = _ONE,
    place: Mention | None = None,
    found: tuple[Bound, Countable] | None = None,
) -> tree.Condition:
    return _has(scene, what, bound, place=place, found=found)


@reads("fact", en="<place> is empty", fi="<place:nom> [on] tyhjä")
@reads(
    "adverbial",
    en="with an empty <place=zone>",
    fi="<place:gen> ollessa tyhjä | tyhjällä <place=zone:ade.sg>",
)
@reads("predicate", en="have* an empty <place=zone>")
def _is_empty(scene: Scene, place: Mention) -> tree.Condition:
    whose = Mention(side="own") if not place.side else None
    return within(_there(scene, Mention(kind="card"), place, whose), _NONE)


@reads("fact", en="<place> is not empty", fi="<place:nom> ei ole tyhjä")
def _is_not_empty(scene: Scene, place: Mention) -> tree.Condition:
    return negated(_is_empty(scene, place))


@reads(
    "predicate",
    en="""
    [have*] [<yet>] (scored|received|got) (<bound=quantity> | <bound=some>) <what=tally> [<so_far>]
    [have*] [<yet>] <what=done> [<so_far>]
    """,
)
@reads("being", en="on <bound=some> <what=tally>")
@reads("being", fi="[<yet>] (tehnyt|saanut) [<so_far>] <found=how_many>")
def _has_got(
    scene: Scene, what: str = "", bound: Bound = _ONE, found: tuple[Bound, Countable] | None = None
) -> tree.Condition:
    scene.require(found is None or isinstance(found[1], str))
    return _has(scene, what, bound, Mention(side="own"), found=found)


means("done", "goals", en="scored")
means("done", "bookings", en="been booked")
same("so_far", en="so far | [in] this|the match|game | yet", fi="[tässä] ottelussa | <yet>")

# More than the other team

means("more", ">", en="more | (a higher | higher | a greater | greater)", fi="enemmän | useampi*")
means("more", "<", en="fewer | less | [a] lower", fi="vähemmän")
means("more", "<=", en="no more", fi="enintään|korkeintaan yhtä paljon|monta")
means("more", ">=", en="at least as many|much | no fewer", fi="vähintään yhtä paljon|monta")
means(
    "more",
    "=",
    en="[exactly] as many|much | the same number of",
    fi="yhtä paljon|monta | saman verran",
)
means("more", "!=", en="a different number of", fi="eri määrä")


@reads(
    "predicate",
    en="""
    (<holds> | <holds=have_scored>) <more> <what=comparable> than|as|from <team>
      [do* | <second=holds>
      [<other=countable>] | have* scored]
    """,
)
@reads(
    "having",
    fi="""
    [<place=in_place>] (<more> <what=comparable> | <what=comparable> <more>) kuin <team:ade>
      [on] [<other=countable:par.pl>]
    """,
)
@reads("being", fi="(tehnyt|saanut) <more> <what=tally:par> kuin <team:nom>")
def _more_than(
    scene: Scene,
    more: tree.Comparison,
    what: Countable,
    team: tree.Who,
    holds: Mention = Mention(side="own"),  # noqa: B008
    place: Mention | None = None,
    second: Mention | None = None,
    other: Countable | None = None,
) -> tree.Condition:
    scene.require(team != scene.actor)
    mine = _there(scene, what, holds, place)
    rival = {SIDE_OF[scene.actor]: SIDE_OF[team]}
    scene.counted = mine.group if isinstance(mine, tree.Count) else None
    with scene.acting(team):
        theirs = _there(scene, other, second or holds) if other else _as_theirs(mine, rival)
    return tree.Compare(mine, more, theirs)


@reads("fact", fi="<place=in_place> on <more> <what=noun:par> kuin (<there=in_place> | <team:ade>)")
@reads("fact", en="there are <more> <what=noun> than|as <there=in_place>")
@reads(
    "fact", en="<place> have*|contain* <more> <what=noun> than|as (<there=place> | <team=owner>)"
)
def _more_than_there(
    scene: Scene,
    more: tree.Comparison,
    what: Mention,
    place: Mention | None = None,
    there: Mention | None = None,
    team: str | None = None,
) -> tree.Condition:
    here = _there(scene, what, place)
    if there:
        return tree.Compare(here, more, _there(scene, what.but(side=None, zone=None), there))
    side = SIDE_OF.get(str(team), str(team))
    mine = here.group.side if isinstance(here, tree.Count) else side
    scene.require(mine not in (side, "any"))
    return tree.Compare(here, more, _as_theirs(here, {mine: side}))


means("have_scored", Mention(side="own"), en="have* scored|received")
same("comparable", en="<countable> | [total] <stat>", fi="<countable:par> | <stat:par>")


def _as_theirs(number: tree.Number, sides: Mapping[Any, Any]) -> tree.Number:
    """The same number, of the other team."""
    swapped = {**sides, **{new: old for old, new in sides.items()}}

    def turned(node: tree.Node) -> tree.Node:
        if isinstance(node, tree.Group | tree.Tally):
            return tree.changed(node, side=swapped.get(node.side, node.side))
        return node

    return tree.rebuilt(number, turned)


# Any two numbers


@reads(
    "fact",
    en="""
    <left=number> is|are [<denied=not>] <bound> | <left=number> is|are [<denied=not>] <bound=above>
    """,
    fi="<left=number> (on|ovat | <denied=not> ole) (<bound> | <bound=above>)",
)
def _compared(
    scene: Scene, left: tree.Number, bound: Bound, denied: bool = False
) -> tree.Condition:
    is_die = isinstance(left, tree.Roll | tree.Result)
    scene.require(is_die or not (bound.last and tree.Roll() in tree.walk(left)))
    fact = shows(scene, left, bound) if is_die else within(left, bound)
    return negated(fact) if denied else fact


same("not", en="not", fi="ei | eivät")


@reads("above", en="[<sign>] <number>", fi="[<sign>] <number>")
def _above(number: tree.Number, sign: tree.Comparison | None = None) -> Bound | None:
    is_range = isinstance(number, tree.Sum) and {*map(type, number.terms)} == {tree.Whole}
    return None if is_range and sign is None else Bound(sign, number)


@reads("predicate", en="have* <bound=quantity> total <stat> | have* a total <stat> of <bound>")
@reads("having", fi="[kuviossasi|kuviossaan] [yhteensä] <bound=quantity> <stat:par.sg> [yhteensä]")
def _has_points(scene: Scene, stat: tree.Stat, bound: Bound) -> tree.Condition:
    return within(how_many(scene, stat, SIDE_OF[scene.actor]), settled(scene, bound))


@reads(
    "fact",
    en="<card=one_card> have* (<bound=quantity> <value> | [a|an] <value> [of] <bound>)",
    fi="<card=one_card:ade> on <bound=quantity> <value:obj.sg>",
)
def _card_has(scene: Scene, card: Mention, value: tree.Value, bound: Bound) -> tree.Condition:
    return within(tree.ValueOf(value, card_of(scene, card), span=scene.span), bound)


# This card


@reads(
    "fact",
    en="<card=one_card> (is|am | remain* | stay*) [still] (<place=in_place> | there)",
    fi="<card=one_card:nom> (on|pysyy) [vielä] (<place=in_place> | siellä|siinä)",
)
@reads(
    "adverbial",
    en="while <place=in_place>",
    fi="[<card=one_card:gen>] ollessa <place=in_place> | <place=in_place> ollessaan",
)
def _is_in_play(
    scene: Scene,
    card: Mention = Mention("this"),  # noqa: B008
    place: Mention | None = None,
) -> tree.Condition:
    """True wherever it can be said, and so says nothing."""
    where = place.but(everyone=False, shown=False) if place else Mention()
    scene.require(where.zone in (None, "formation") and where.side in (None, "your", "own"))
    scene.require(card_of(scene, card) == tree.This() and not scene.known.in_hand)
    scene.require(scene.stays, _NEVER_THERE)
    scene.strain += 1  # where it can be the time of a bonus or a rule, it is that
    return ALWAYS


@reads(
    "fact",
    en="""
    <card=one_card> is (your only <noun:sg> | the only <noun:sg> <place=in_place>
      | alone [<place=in_place>])
    """,
    fi="""
    <card=one_card:nom> on (ainoa <noun:nom.sg> [<place=in_place>]
      | kuviosi ainoa <noun=head:nom.sg>
      | yksin kuviossasi)
    """,
)
@reads(
    "adverbial",
    en="while alone [<place=in_place>]",
    fi="ainoana pelaajana kuviossasi | yksin kuviossasi",
)
def _is_alone(
    scene: Scene,
    card: Mention = Mention("this"),  # noqa: B008
    place: Mention | None = None,
    noun: Mention = Mention(kind="player"),  # noqa: B008
) -> tree.Condition:
    scene.require(scene.kind == "player" and not (place and place.everyone))
    _is_in_play(scene, card, place)
    yours = joined(scene, noun, Mention(kind="player", side="your", zone="formation"))
    if not (noun.tags or noun.tests):
        return tree.Compare(how_many(scene, yours), "=", tree.Whole(1))
    others = how_many(scene, yours.but(excepted=(tree.This(),)))
    return all_of(tree.Compare(how_many(scene, yours), "=", tree.Whole(1)), within(others, _NONE))
