"""Phrases for numbers: written, read off a card, rolled, or added up."""

from __future__ import annotations

from typing import Any

from jalkapallo import limits
from jalkapallo.script import tree
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.mention import Mention, describes, together
from jalkapallo.script.grammar.phrases import means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import card_of, joined, own_or_this
from jalkapallo.script.known import SIDE_OF
from jalkapallo.script.language import english, finnish
from jalkapallo.script.read.counting import how_many

_NO_LETTER = fault(
    "bad-wording",
    'Say what this stands for, as in "(X = the number of your players)".',
    'Kerro, mitä tämä tarkoittaa, esimerkiksi "(X = pelaajiesi määrä)".',
)
_NOT_ROLLED = fault(
    "bad-wording",
    'No die has been rolled. Start with "Roll a die."',
    'Noppaa ei ole heitetty. Aloita lauseella "Heitä noppaa."',
)
FACE_NAMES = ("ykkönen", "kakkonen", "kolmonen", "nelonen", "viitonen", "kuutonen")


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
    with scene.acting("you" if scene.lang == "fi" and not scene.either_acts else scene.actor):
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
    if scene.own and card.how == "pronoun":
        in_doubt = scene.own == "plural" and scene.kind == "player"
        return tree.ValueOf(value, own_or_this(scene, card, in_doubt=in_doubt))
    return tree.ValueOf(value, card_of(scene, card))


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
    scene.require(scene.known.rolled not in (None, tree.Coin(), tree.Contest()), _NOT_ROLLED)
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
