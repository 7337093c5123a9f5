"""Phrases for numbers: written, counted, read off a card, or rolled."""

from __future__ import annotations

from typing import Any, NamedTuple, TypeAlias

from jalkapallo import limits
from jalkapallo.script import tree
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.mention import Mention, describes, together
from jalkapallo.script.grammar.phrases import Said, means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import SoMany, card_of, group_of, joined
from jalkapallo.script.known import SIDE_OF
from jalkapallo.script.language import english, finnish
from jalkapallo.script.sums import added
from jalkapallo.script.teams import RIVAL

# Cards, or the name of a tally. "bookings" are the yellow and the red cards together.
Countable: TypeAlias = Mention | str

_NO_LETTER = fault(
    "bad-wording",
    'Say what this stands for, as in "(X = the number of your players)".',
    'Kerro, mitä tämä tarkoittaa, esimerkiksi "(X = pelaajiesi määrä)".',
)
_WHOSE_TALLY = fault("missing-side", "Say whose these are.", "Kerro, kenen nämä ovat.")
_NOT_ROLLED = fault(
    "bad-wording",
    'No die has been rolled. Start with "Roll a die."',
    'Noppaa ei ole heitetty. Aloita lauseella "Heitä noppaa."',
)
FACE_NAMES = ("ykkönen", "kakkonen", "kolmonen", "nelonen", "viitonen", "kuutonen")


class Bound(NamedTuple):
    """As in "at least 3" or "2 to 4". With no sign, the number was given bare."""

    sign: tree.Comparison | None
    number: tree.Number
    last: tree.Number | None = None  # the other end of a range, or with "=" another number

    @property
    def limits(self) -> list[tuple[tree.Comparison, tree.Number]]:
        """With the sign "=", one of these must hold, and otherwise all."""
        if self.last is None:
            return [(self.sign or "=", self.number)]
        low, high = ("=", "=") if self.sign == "=" else (">=", "<=")
        return [(low, self.number), (high, self.last)]  # type: ignore[list-item]


# Written numbers


@reads("integer", en="<#number>", fi="<#number>")
def _digits(number: str) -> tree.Whole | None:
    return tree.Whole(int(number)) if len(number) <= limits.DIGITS else None


for _number, _word in enumerate(english.NUMERALS):
    means("integer", tree.Whole(_number), en=_word)
for _number, _word in enumerate(finnish.NUMERALS):
    means("integer", tree.Whole(_number), fi=f"{_word}:sg")
for _number, _word in enumerate(FACE_NAMES, 1):
    means("integer", tree.Whole(_number), fi=f"{_word}:sg")
means("integer", tree.Whole(5), fi="vitonen:sg")
means("integer", tree.Whole(6), fi="kutonen:sg")
means("integer", tree.Whole(1), en="a single")
for _number, _word in [*enumerate(english.ORDINALS)][1:]:
    means("ordinal", tree.Whole(_number), en=_word)
for _number, _word in [*enumerate(finnish.ORDINALS)][1:]:
    means("ordinal", tree.Whole(_number), fi=f"{_word}:$.sg")
reads("ordinal", en="<number=#ordinal>", fi="<number=#ordinal>")(_digits)
same("signed", en="<integer>", fi="<integer>")


@reads("signed", en="- <integer>", fi="- <integer>")
def _negative(integer: tree.Whole) -> tree.Whole:
    return tree.Whole(-integer.number)


@reads("one", en="<integer>", fi="<integer>")
def _one(integer: tree.Whole) -> bool | None:
    return integer.number == 1 or None


same("amount", en="<integer> | <letter>", fi="<integer> | <letter>")


@reads("letter", en="<#letter>", fi="<#letter>")
def _letter(scene: Scene, letter: str) -> Any:
    scene.require(letter in scene.letters, _NO_LETTER)
    said = scene.letters[letter]
    scene.letters = {name: each for name, each in scene.letters.items() if name != letter}
    scene.letters_used |= {letter}
    with scene.acting("you" if scene.lang == "fi" and len(scene.subject) == 1 else scene.actor):
        number = scene.read(said)
    scene.letters = {**scene.letters, letter: said}
    return number


@reads(
    "aside_number",
    en="""
    \\( [where] <#letter> (=|is|equals) <number> [, (at least | minimum | min) <zero>] \\)
    """,
    fi="\\( [jossa|missä] <#letter> (=|on) <number> [, [kuitenkin] vähintään <zero>] \\)",
)
def _stands_for(number: tree.Number) -> tree.Number:
    return number


@reads("zero", en="<integer>", fi="<integer>")
def _zero(integer: tree.Whole) -> bool | None:
    return integer.number == 0 or None


# Bounds

_SIGNS: dict[tree.Comparison, tuple[str, str]] = {
    ">=": (
        "at least | no|not fewer|less|lower than | min | ≥",
        "vähintään | ainakin | väh | min | ≥",
    ),
    "<=": (
        "at most | no|not more|higher|greater than | up to | max | ≤",
        "enintään | korkeintaan | enint | max | ≤",
    ),
    ">": ("more|greater|higher|larger|bigger than | over | above | >", "yli | >"),
    "<": ("fewer|less|lower|smaller than | under | below | \\<", "alle | \\<"),
    "=": ("exactly | equal to | =", "tasan | täsmälleen | ="),
    "!=": ("other than | anything but | ≠", "muu kuin | ≠"),
}
for _sign, (_en, _fi) in _SIGNS.items():
    means("sign", _sign, _en, _fi)
means("sign", ">=", fi="vähintään yhtä suuri|suuret|paljon kuin")
means("sign", "<=", fi="enintään yhtä suuri|suuret|paljon kuin")
means("sign", ">", fi="(suurempi|suuremmat|enemmän|isompi|korkeampi) kuin")
means("sign", "<", fi="(pienempi|pienemmät|vähemmän|matalampi) kuin")
means("sign", "=", fi="(yhtä suuri|suuret|paljon | sama|samat) kuin")
means("sign", "!=", fi="eri [suuri] kuin")
means("sign", ">=", en="(greater|higher|more) than or equal to | equal to or (greater|higher) than")
means("sign", "<=", en="(less|lower) than or equal to | equal to or (less|lower) than")
means(
    "or_so",
    ">=",
    en="or (more|higher|greater|above|over|better|later) | ⁺ | and (up|above|over)",
    fi="tai [sitä] (enemmän | yli | suurempi* | isompi* | korkeampi* | useampi* | myöhempi) | ⁺",
)
means(
    "or_so",
    "<=",
    en="or (less|lower|fewer|below|under|earlier) | and (below|under)",
    fi="tai [sitä] (vähemmän | alle | pienempi* | matalampi* | aiempi)",
)


@reads(
    "bound",
    en="[<sign>] [a|an] <number=signed> | [a|an] <number=signed> <sign=or_so>",
    fi="[<sign>] <number=signed> | <number=signed> <sign=or_so>",
)
@reads(
    "quantity",
    en="<sign> <number=signed> | <number=integer> [<sign=or_so>]",
    fi="[<sign>] <number=signed> | <number=integer> <sign=or_so>",
)
def _bound(number: tree.Number, sign: tree.Comparison | None = None) -> Bound:
    return Bound(sign, number)


means("quantity", Bound("=", tree.Whole(0)), en="no")


@reads("quantity", en="only|just <number=integer>", fi="vain <number=integer>")
def _only(number: tree.Number) -> Bound:
    return Bound("=", number)


@reads("bound", en="[a|an] <run=listed>", fi="<run=listed>")
def _run(run: tuple[tree.Whole, ...]) -> Bound | None:
    first, last = run[0], run[-1]
    if [each.number for each in run] == [*range(first.number, last.number + 1)]:
        return Bound(None, first, last)
    return Bound("=", first, last) if len(run) == 2 else None


@reads(
    "listed",
    en="<integer> , [a|an] <run=listed> | <integer> [,] or|/ [a|an] <last=integer>",
    fi="<integer> , <run=listed> | <integer> tai|/ <last=integer>",
)
def _listed(
    integer: tree.Whole, run: tuple[tree.Whole, ...] = (), last: tree.Whole | None = None
) -> tuple[tree.Whole, ...]:
    return (integer, last) if last else (integer, *run)


@reads(
    "bound",
    en="""
    [a|an|from] <first=integer> -|—|to <last=integer> | between <first=integer> and <last=integer>
    """,
    fi="[välillä] <first=integer> -|— <last=integer>",
)
def _range(first: tree.Whole, last: tree.Whole) -> Bound | None:
    return Bound(None, first, last) if first.number < last.number else None


# What can be counted

means("tally", "goals", en="goal*", fi="maali~")
means("tally", "yellows", en="yellow card* | yellow*", fi="keltainen~ [kortti~] | varoitus~")
means("tally", "reds", en="red card* | red*", fi="punainen~ [kortti~] | ulosajo~")
means(
    "tally",
    "bookings",
    en="yellow [card*] or|and [a] red card* | red or yellow card* | booking*",
    fi="keltainen~ [kortti~] tai|ja|eikä punainen~ kortti~",
)
same("countable", en="<tally> | <noun>", fi="<tally~> | <noun~>")
describes("countable", Mention(kind="card", zone="hand"), en="card* left in hand")


def how_many(scene: Scene, what: Countable, side: tree.Side | None = None) -> tree.Number:
    if isinstance(what, Mention):
        return tree.Count(group_of(scene, joined(scene, what, Mention(side=side))), span=scene.span)
    if side == "any":
        return added(how_many(scene, what, "your"), 1, how_many(scene, what, "opposing"))
    side = side or scene.either("your", "opposing", why=_WHOSE_TALLY)
    if what == "bookings":
        return added(how_many(scene, "yellows", side), 1, how_many(scene, "reds", side))
    return tree.Tally(side, what, span=scene.span)  # type: ignore[arg-type]


@reads("counted", en="[<whose> | the] <noun>", fi="[se:$.pl] <noun~>")
def _counted_cards(scene: Scene, noun: Mention, whose: Mention | None = None) -> tree.Number:
    return how_many(scene, joined(scene, noun, whose))


@reads(
    "counted",
    en="""
    [<whose>] <tally> | <tally> <whose=scored_by>
    """,
    fi="""
    [<whose~>] [tekemä~|saama~] <tally~> | <whose=scored_by~> <tally~>
    <tally~> , joka:nom <whose=scored_by> [,]
    """,
)
def _counted_tally(scene: Scene, tally: str, whose: Mention | None = None) -> tree.Number:
    side = whose.side if whose else None
    return how_many(scene, tally, SIDE_OF[scene.actor] if side == "own" else side)


@reads("counted", fi="[oma~] <tally=your_tally~>")
def _your_tally(scene: Scene, tally: str) -> tree.Number:
    return how_many(scene, tally, "your")


means("your_tally", "goals", fi="maali:$.si")
means("your_tally", "yellows", fi="keltainen~ kortti:$.si | keltainen:$.si | varoitus:$.si")
means("your_tally", "reds", fi="punainen~ kortti:$.si | punainen:$.si")


@reads(
    "scored_by",
    en="""
    [that] <team> have* [scored|received|got] [so far | [in] this|the match|game] | scored by <team>
    """,
    fi="<team:ade> on | on <team:ade>",
)
def _scored_by(team: tree.Who) -> Mention:
    return Mention(side=SIDE_OF[team])


describes("scored_by", Mention(side="your"), fi="tekemä:$.si | saama:$.si")
describes("scored_by", Mention(side="any"), en="scored [so far] [[in] this|the match|game]")
describes("scored_by", Mention(side="any"), fi="[ottelussa] tehty~")


def score_of(scene: Scene, team: tree.Who, lead: int) -> tuple[tree.Tally, tree.Tally, bool]:
    """Both teams' goals, and whether the first are more if that team leads, or with -1 trails."""
    side = "your" if team == "opponent" else SIDE_OF[team]
    rival = scene.fitting(RIVAL.get(side))
    return tree.Tally(side, "goals"), tree.Tally(rival, "goals"), (team != "opponent") == (lead > 0)


@reads("counted", en="goal* [that] <team> are|is <lead> [by] | goal* by which <team> <lead=leads>")
def _goals_apart(scene: Scene, team: tree.Who, lead: int) -> tree.Number:
    mine, theirs, ahead = score_of(scene, team, lead)
    return added(mine, -1, theirs) if ahead else added(theirs, -1, mine)


same(
    "for_each",
    en="(for each|every | per | /) [of] <counted>",
    fi="""
    (jokaisesta|kustakin) <counted:ela.sg> | (jokaisesta|kustakin) <counted:ela.pl>
    (jokaista|kutakin) <counted:par.sg> kohden|kohti | per|/ <counted:nom.sg>
    """,
)


@reads(
    "for_each",
    fi="""
    (jokaista|kutakin) <named:par.sg> [<one=afters>] kohden|kohti <afters>
    """,
)
def _for_each_such(
    scene: Scene, named: Mention, afters: Mention, one: Mention | None = None
) -> tree.Number:
    return how_many(scene, joined(scene, named, one, afters))


# Numbers of any kind

same("term", en="<signed> | the (number|amount|count) of <counted>")
same("term", fi="<signed> | <counted:gen.pl> määrä*|lukumäärä*")
same("term", "\\[ <number> \\] | \\( <number> \\)", "\\[ <number> \\] | \\( <number> \\)")
same("term", en="<letter> | <measure>", fi="<letter> | <measure>")


@reads("term", fi="[niiden] <named:gen.pl> [<one=afters>] määrä*|lukumäärä* <afters>")
def _number_of_such(
    scene: Scene, named: Mention, afters: Mention, one: Mention | None = None
) -> tree.Number:
    return how_many(scene, joined(scene, named, one, afters))


@reads("card", en="<one_card>", fi="<one_card~>")
def _card(scene: Scene, one_card: Mention) -> tree.This | tree.It:
    return card_of(scene, one_card)


@reads(
    "measure",
    en="<card=card_owner> <value> | the <value> of <card=one_card>",
    fi="<card=card_owner> (<value> | <value:gen.pl> määrä*)",
)
def _value_of(scene: Scene, card: Mention, value: tree.Value) -> tree.Number:
    is_own = scene.own and card.how == "pronoun"
    return tree.ValueOf(value, tree.Own() if is_own else card_of(scene, card))


@reads(
    "measure",
    en="""
    <whose> [formation 's] [total|combined] <stat> [total]
    the [total|combined] <stat> [total] (of|in) <whose> formation|players|team
    """,
    fi="""
    [<whose:gen>] <place=formation_of> {[yhteenlaskettu*] & <stat>} [yhteensä]
    [<whose:gen>] <place=formation_of> (<stat:gen.pl> summa* | <stat=total>)
    <whose> ([yhteenlaskettu*] <stat> [yhteensä] | <stat:gen.pl> summa* | <stat=total>)
    """,
)
def _total(
    scene: Scene, stat: tree.Stat, whose: Mention | None = None, place: Mention | None = None
) -> tree.Number:
    side = scene.fitting(scene.fitting(together(whose, place)).side)
    return how_many(scene, stat, SIDE_OF[scene.actor] if side == "own" else side)


@reads(
    "measure",
    fi="""
    [oma*] [yhteenlaskettu*] <stat:si> [yhteensä] | <stat=total:si> | <stat:gen.pl.si> summa*
    """,
)
def _your_total(stat: tree.Stat) -> tree.Number:
    return tree.Tally("your", stat)


means("total", "attack", fi="kokonaishyökkäys~ | yhteishyökkäys~")
means("total", "defence", fi="kokonaispuolustus~ | yhteispuolustus~")
describes("formation_of", fi="kuvion")
describes("formation_of", Mention(side="your"), fi="kuviosi")
describes("formation_of", Mention(side="own"), fi="kuvionsa")
means("measure", tree.Clock("half"), en="the half 's number", fi="puoliajan numero*")
means(
    "measure",
    tree.Clock("turn"),
    en="the [attacker 's | current] turn number",
    fi="[hyökkäävän joukkueen] vuoron numero*",
)
means("term", tree.Roll(), en="a die roll | the roll of a die | [<one>] d6", fi="nopanheitto*")


@reads(
    "term",
    en="""
    the (result [of the (roll | die [roll])] | roll | die [roll] | number [[that] you] rolled)
    """,
    fi="[nopan|heiton] tulos*|silmäluku*",
)
def result(scene: Scene) -> tree.Number:
    scene.require(scene.known.rolled not in (None, tree.Coin()), _NOT_ROLLED)
    return tree.Result()


@reads("term", fi="nopanheiton tulos*")
def _a_throw(scene: Scene) -> tree.Number:
    return tree.Result() if scene.die_is_waiting else tree.Roll()


same("number", en="<term>", fi="<term>")


@reads("number", en="<term> (<operator> <term>)…", fi="<term> (<operator> <term>)…")
def _sum(*parts: Any) -> tree.Number:
    first, *rest = parts
    start = first if isinstance(first, tree.Sum) else tree.Sum((first,), (1,))
    return tree.Sum((*start.terms, *rest[1::2]), (*start.signs, *rest[::2]))


means("operator", 1, en="plus | +", fi="plus | +")
means("operator", -1, en="minus | - | —", fi="miinus | - | —")


# So many cards

same("more_cards", en="more | extra | additional | new | further", fi="uusi* | ylimääräinen*")
means("one_more", tree.Whole(1), en="a | an | another")


@reads(
    "so_many",
    en="(<amount> | <amount=one_more>) [<more_cards>] <what=card_word> | <amount> [more]",
    fi="<amount> [<more_cards>] [<what=card_word>] | [<more_cards>] <what=card_word:sg>",
)
@reads("so_many", en="a [<more_cards>] one | <amount> of <what=own_cards>")
def _so_many(
    scene: Scene, amount: tree.Number | None = None, what: Mention | None = None
) -> SoMany:
    return amount or tree.Whole(1, span=scene.span), what or Mention()


describes("own_cards", en="<whose> cards")


@reads(
    "so_many",
    en="""
    [a number of] <what=card_word> equal to <number>
    as many <what=card_word> as (<number> | there are <number=counted> | <number=owned_count>)
    """,
    fi="""
    (yhtä|niin) monta <what=card_word> kuin (<number> [näyttää|osoittaa] | <number=owned_count>)
    <number> verran <what=card_word:par.pl>
    """,
)
def _as_many(what: Mention, number: tree.Number) -> SoMany:
    return number, what


describes("card_word", Mention(kind="card"), en="new one*", fi="uusi:obj.$")


@reads(
    "owned_count",
    en="<team> have*|control* <countable>",
    fi="<team:ade> on <countable:par.pl> | <place=in_place> on <countable:par.pl>",
)
def _owned_count(
    scene: Scene,
    countable: Said | Countable,
    team: tree.Who | None = None,
    place: Mention | None = None,
) -> tree.Number:
    with scene.acting(team or "you"):
        what = scene.read(countable)
        if place:
            scene.require(isinstance(what, Mention))
            what = joined(scene, what, place)
        return how_many(scene, what, SIDE_OF[team] if team else None)


@reads(
    "card_word",
    en="[<before>] <kind>",
    fi="[<befores:obj>] <kind=noun_itself:obj.$> | <kind:par.pl>",
)
def _any_card(
    kind: Mention, before: Mention | None = None, befores: Mention | None = None
) -> Mention | None:
    """Cards with nothing said of them but where they are and who picks them."""
    card = together(kind, before, befores)
    return card if card and card.is_any_card else None


describes("befores", fi="<before~> [<befores~>]")
