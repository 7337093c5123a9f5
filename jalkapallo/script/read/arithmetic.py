"""Phrases for numbers that are worked out: twice, half, the highest, and "that many"."""

from __future__ import annotations

from typing import Literal, TypeAlias

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.mention import Mention
from jalkapallo.script.grammar.phrases import means, reads, same
from jalkapallo.script.grammar.scene import UNTRUE, Scene
from jalkapallo.script.grammar.settling import SoMany, group_of, joined
from jalkapallo.script.read.counting import how_many
from jalkapallo.script.read.numbers import result
from jalkapallo.script.sums import added

example(
    "Numbers",
    "Draw X cards (X = half the highest printed attack among opposing players).",
    "Nosta X korttia (X = puolet vastustajan pelaajien suurimmasta painetusta hyökkäyksestä).",
)
example(
    "Numbers",
    "Discard your hand, then draw twice that many cards.",
    "Poista kaikki käsikorttisi ja nosta sitten kaksi kertaa niin monta korttia.",
)

_ONLY_THE_LAST = fault(
    "ambiguous",
    "Only the cards of the last step can be counted. Write a sentence for each step.",
    "Vain viimeisimmän kohdan kortit voidaan laskea. Kirjoita kummastakin oma lause.",
)
_HOW_MANY = fault(
    "bad-wording",
    "No cards have just been picked or moved, and no die rolled, that this could count.",
    "Edellä ei ole valittu tai siirretty kortteja eikä heitetty noppaa, joten tämä ei viittaa "
    "mihinkään.",
)

# Twice and half

Scale: TypeAlias = int | Literal["half"]

means("scale", 2, en="twice | double", fi="tuplasti | kaksinkertaisesti")
means("scale", 3, en="triple")
means("scale", "half", en="half [of]", fi="puolet")


@reads("scale", en="<integer> times|×|*", fi="<integer> kertaa|×|*")
def _times(integer: tree.Whole) -> int | None:
    return integer.number if 2 <= integer.number < 100 else None


@reads("scaled", en="<scale> (<term> | <term=scaled>)", fi="<scale> (<term> | <term=scaled>)")
@reads("scaled", en="<term> <scale=divided>", fi="<term> <scale=divided>")
def _scaled(scale: Scale, term: tree.Number) -> tree.Number:
    return tree.Half(term) if scale == "half" else tree.Times(scale, term)


means("divided", "half", en="divided by <two> | halved", fi="jaettuna <two> | puolitettuna")
means("divided", 2, en="doubled", fi="kaksinkertaisena | tuplattuna")


@reads("divided", en="times|× <integer>", fi="kertaa|× <integer>")
def _multiplied(integer: tree.Whole) -> int | None:
    return _times(integer)


@reads("two", en="<integer>", fi="<integer>")
def _two(integer: tree.Whole) -> bool | None:
    return integer.number == 2 or None


same("number", en="<scaled>", fi="<scaled>")


@reads("number", en="<term> <operator> <scaled>", fi="<term> <operator> <scaled>")
def _and_scaled(term: tree.Number, operator: int, scaled: tree.Number) -> tree.Number:
    return added(term, operator, scaled)


@reads(
    "number",
    en="<scale> <term> <operator> <more=term>",
    fi="<scale> <term> <operator> <more=term>",
)
def _scaled_and(
    scene: Scene, scale: Scale, term: tree.Number, operator: int, more: tree.Number
) -> tree.Number:
    first, whole = _scaled(scale, term), _scaled(scale, added(term, operator, more))
    return scene.either(added(first, operator, more), whole)


means("down", "down", en="rounded|rounding|round down", fi="{alaspäin & pyöristettynä|pyöristäen}")
means("down", "up", en="rounded|rounding|round up", fi="{ylöspäin & pyöristettynä|pyöristäen}")
same("rounding", en="[,] <down> | \\( <down> \\)", fi="[,] <down> | \\( <down> \\)")


@reads("number", en="<number=scaled> <rounding>", fi="<number=scaled> <rounding>")
def _rounded(scene: Scene, number: tree.Number, rounding: str = "") -> tree.Number:
    if not rounding:
        return number
    if not isinstance(number, tree.Half):
        scene.refuse(UNTRUE)
    return number if rounding == "down" else tree.Half(added(number.number, 1, tree.Whole(1)))


@reads(
    "so_many",
    en="<scale> as many <what=card_word> as (<number=owned_count> | there are <number=counted>)",
    fi="<scale> (niin|yhtä) monta <what=card_word> kuin <number=owned_count>",
)
def _times_as_many(scale: Scale, what: Mention, number: tree.Number) -> SoMany:
    return _scaled(scale, number), what


@reads(
    "for_each",
    en="(for each|every | per) <two> [of] <term=counted>",
    fi="(jokaista|kutakin) <two> <term=counted:par.sg> kohden|kohti",
)
def _for_every_two(term: tree.Number) -> tree.Number:
    return tree.Half(term)


@reads(
    "so_many",
    en="half [of] (<whose> (hand|cards) | the cards in <whose> hand) [<rounding>]",
    fi="puolet <cards=noun:ela.pl> [<rounding>]",
)
def _half_a_hand(
    scene: Scene, whose: Mention | None = None, cards: Mention | None = None, rounding: str = ""
) -> SoMany:
    hand = joined(scene, Mention(kind="card", zone="hand"), whose, cards)
    scene.require(hand.is_any_card)
    return _rounded(scene, tree.Half(how_many(scene, hand)), rounding), Mention(side=hand.side)


# The highest, the lowest and the total


@reads(
    "term",
    en="""
    the <highest> <value> (among|of) [all] [<whose> | the] <cards=noun:pl>
    the <highest> <value> (among|of) any [of] [<whose>] <cards=noun>
    the <highest> <value> <cards=in_place>
    """,
    fi="[niiden] <cards=named:gen.pl> <highest> <value> [<more=afters>]",
)
@reads(
    "term",
    fi="[niiden] <cards=noun:gen.pl> <highest> <value> | <highest> <value> <cards=noun:ela.pl>",
)
def _highest_among(
    scene: Scene,
    highest: bool,
    value: tree.Value,
    cards: Mention,
    whose: Mention | None = None,
    more: Mention | None = None,
) -> tree.Number:
    mention = joined(scene, cards, whose, more)
    group = group_of(scene, mention if mention.kind or mention.tags else mention.but(kind="player"))
    return tree.Among("highest" if highest else "lowest", value, group)


@reads(
    "term",
    en="the total|combined <value> of [all] [<whose> | the] <cards=noun:pl>",
    fi="""
    [niiden] <cards=named:gen.pl> (<value:gen.pl> summa* | yhteenlaskettu* <value>) [<more=afters>]
    """,
)
def _total_of(
    scene: Scene,
    value: tree.Value,
    cards: Mention,
    whose: Mention | None = None,
    more: Mention | None = None,
) -> tree.Number:
    scene.strain += 1  # "the total attack of your players" is rather that of the formation
    return tree.Among("total", value, group_of(scene, joined(scene, cards, whose, more)))


# That many


@reads(
    "simple",
    en="count (how many <noun> [there are] | [the number of | the] [<whose>] <noun>)",
    fi="laske [,] (kuinka monta | montako) <noun:par.sg> (<whose=scored_by> | <whose=in_place> on)",
)
def _count_them(scene: Scene, noun: Mention, whose: Mention | None = None) -> None:
    scene.counted = group_of(scene, joined(scene, noun, whose))


@reads("amount", en="that many|much", fi="saman verran")
@reads("term", en="that number|amount")
def _that_many(scene: Scene) -> tree.Number:
    """The cards that were just counted, picked or moved, or else the die's result."""
    last, known = scene.last_step(), scene.known
    if scene.counted:
        there: tree.Number = tree.Count(scene.counted)
        return scene.either(there, tree.ThatMany()) if known.counted else there
    if known.counted and last and not last.facts.rolls and _is_up_to(scene.steps[-2:]):
        return tree.ThatMany()
    if known.rolled and (not known.counted or (last and tree.Result() in tree.walk(last))):
        return result(scene)
    scene.require(known.counted, _HOW_MANY)
    _if_only_the_last_counts(scene)
    return scene.either(tree.ThatMany(), result(scene)) if known.rolled else tree.ThatMany()


def _if_only_the_last_counts(scene: Scene) -> None:
    """Words such as "remove a Forward and a Keeper" are two steps."""
    spans = [
        s.span
        for s in scene.steps
        if not s.blocks and getattr(s, "does", "") == scene.known.counted
    ]
    scene.require(len(spans) < 2 or spans[-1] != spans[-2], _ONLY_THE_LAST)


def _is_up_to(steps: tree.Block) -> bool:
    """Whether a team has just settled how many, whatever a die allowed."""
    return any(getattr(node, "up_to", False) for step in steps for node in tree.walk(step))


@reads(
    "so_many",
    en="""
    [<scale>] (that many | as many | the same number of | an equal number of) [new]
      <what=card_word> [<operator> <more=integer>]
    [<scale>] (that many [more] | the same number|amount) [<operator> <more=integer>]
    """,
    fi="""
    [<scale>] ((niin|yhtä) monta | saman verran | sama|saman määrä|määrän) [uutta|uusia]
      [<what=card_word>] [<operator> <more=integer>]
    """,
)
def _that_many_cards(
    scene: Scene,
    what: Mention | None = None,
    scale: Scale | None = None,
    operator: int = 1,
    more: tree.Whole | None = None,
) -> SoMany:
    scene.require(not (scale and more))
    number = _scaled(scale, _that_many(scene)) if scale else _that_many(scene)
    return added(number, operator, more) if more else number, what or Mention()


_MOVES = ("return", "take", "hand-over", "move", "to-deck", "remove-from-match")
for _does, _en, _fi in (
    (("choose",), "chosen|chose|picked", "valittu~|valitsema:$.si"),
    (
        ("discard", "remove", "remove-from-match"),
        "discarded|removed",
        "poistettu~|hylätty~|poistama:$.si",
    ),
    (("return", "take"), "returned|taken|took", "palautettu~|otettu~|palauttama:$.si"),
    (_MOVES, "moved|shuffled", "siirretty~|sekoitettu~|siirtämä:$.si"),
):
    means("done_to", _does, _en, _fi)


@reads(
    "counted",
    en="<what=kind> [[that] <team> [have*]] <done_to> [[in] this way]",
    fi="[näin] <done_to~> <what=kind~>",
)
def _those_moved(
    scene: Scene, what: Mention, done_to: tuple[str, ...], team: tree.Who | None = None
) -> tree.Number:
    scene.require(scene.known.counted in done_to, _HOW_MANY)
    _if_only_the_last_counts(scene)
    done = (step.facts for step in reversed(scene.steps) if not step.blocks)
    facts = next((each for each in done if each.counts), None)
    scene.require(team is None or (facts and team == (facts.team or scene.actor)))
    cards = facts and (facts.picks or facts.acts_on)
    picked = scene.known.them if cards == tree.Them() else scene.known.it
    among = cards if isinstance(cards, tree.Group) else cards and picked and picked.among
    scene.require(what.kind == "card" or (among and among.kind == what.kind))
    return tree.ThatMany()


@reads("for_each", en="for each [[one] of them|those]", fi="jokaisesta niistä | niistä jokaisesta")
def _for_each_of_them(scene: Scene) -> tree.Number:
    """Right after several cards have been moved."""
    facts = scene.fitting(
        scene.steps[-1] if scene.steps and not scene.steps[-1].blocks else None
    ).facts
    scene.require(facts.moves and facts.counts and not scene.counted and not scene.in_turn)
    scene.require(isinstance(facts.acts_on, tree.Group | tree.Them))
    return tree.ThatMany()


@reads("so_many", en="as many <what=card_word> as [<team> [have*]] <done_to>")
@reads("so_many", fi="(yhtä|niin) monta [uutta] [<what=card_word>] kuin <done_to=you_did>")
def _as_many_as_moved(
    scene: Scene,
    done_to: tuple[str, ...],
    what: Mention | None = None,
    team: tree.Who | None = None,
) -> SoMany:
    return _those_moved(scene, Mention(kind="card"), done_to, team), what or Mention()


means("you_did", ("discard", "remove"), fi="poistit|hylkäsit")
means("you_did", ("return", "take"), fi="palautit|otit")
