"""Discarding from a hand."""

from __future__ import annotations

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.grammar.mention import Mention, describes
from jalkapallo.script.grammar.phrases import reads
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import SoMany, own_side, so_many
from jalkapallo.script.known import TEAM_OF
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.prose.voice import ANY_NUMBER
from jalkapallo.script.sums import added

example("Cards in hand", "Discard a card.", "Poista kortti kädestäsi.", "discard 1")
example(
    "Cards in hand",
    "Your opponent discards two cards at random.",
    "Vastustaja poistaa kädestään kaksi satunnaista korttia.",
    "opponent discards 2 at random",
)
example(
    "Cards in hand",
    "Discard up to 3 cards, then draw that many cards.",
    "Poista kädestäsi enintään 3 korttia ja nosta sitten yhtä monta korttia.",
)


@attrs.frozen
class Discard(tree.Step):
    does = "discard"

    who: tree.Who
    amount: tree.Number
    at_random: bool = False
    up_to: bool = False

    @property
    def facts(self) -> tree.Facts:
        return tree.Facts(self.who, moves=True, can_fall_short=True, counts=True)


describes(
    "how_picked",
    Mention(at_random=True),
    en="at random | randomly | [,] chosen at random | without looking",
    fi="satunnaisesti | sattumanvaraisesti | sokkona | katsomatta | umpimähkään",
)


@reads("how_picked", en="of <team=chooser> choice|choosing")
def _by_choice(team: tree.Who) -> Mention:
    return Mention(chooser=team)


@reads(
    "act",
    en="""
    [<how=how_picked>] discard~ {<cards=so_many> & [<source>] & [<how=how_picked>] & [<for_each>]}
    get~ rid of {<cards=so_many> & <source> & [<how=how_picked>]}
    throw~ {<cards=so_many> & [<source>] & [<how=how_picked>] & away}
    (put~|place~) {<cards=so_many> & <source> & [<how=how_picked>] & <to_the_pile>}
    (lose~|remove~) {<cards=so_many> & <source> & [<how=how_picked>]}
    (choose~|pick~) and discard~ {<cards=so_many> & [<source>]}
    (choose~|pick~) <cards=several> [<source>]
      and (discard~ them | throw~ them away | put~ them <to_the_pile>)
    """,
    fi="""
    poistaa~|hylätä~ {<cards=so_many> & [<source>] & [<how=how_picked>] & [<for_each>] &
      [<to_the_pile>]}
    <moving~> {<cards=so_many> & [<source>] & [<how=how_picked>] & <to_the_pile>}
    menettää~ {<cards=so_many> & <source> & [<how=how_picked>]}
    valita~ {<cards=several> & [<source>]} ja (poistaa~|hylätä~ ne | <moving~> ne <to_the_pile>)
    """,
)
def _discard(
    scene: Scene,
    cards: SoMany,
    source: Mention | None = None,
    how: Mention | None = None,
    for_each: tree.Number | None = None,
) -> None:
    amount, said = so_many(scene, cards, source, for_each, how)
    if said.shown and scene.counted == tree.Group(own_side(scene), "card", "hand"):
        said = said.but(shown=False)  # "two of them", of the hand that was just counted
    scene.require(said.zone in (None, "hand") and not said.shown and said.side != "any")
    who = TEAM_OF.get(said.side or "") or scene.actor
    # Only its own team picks from a hand that is not shown.
    scene.require(said.at_random or (said.chooser or scene.actor) == who)
    scene.require(not said.pick or not (said.at_random or for_each))
    scene.do(Discard(who, amount, said.at_random, up_to=bool(said.pick)))


@reads("so_many", en="<up_to> <what=card_word>", fi="<up_to> <what=card_word>")
def _at_most(up_to: tree.Pick, what: Mention) -> SoMany:
    return up_to.amount, what.but(pick=up_to)


@reads(
    "so_many",
    en="as many <what=card_word> as (you|they|it) (like*|want*|wish*|choose*)",
    fi="niin monta <what=card_word> kuin (haluat|haluaa)",
)
def _any_number(what: Mention) -> SoMany:
    return _at_most(tree.Pick(ANY_NUMBER, up_to=True), what)


@reads(
    "act",
    en="""
    discard~ [cards] (down to | until <doer> (have*|hold*)) <amount> [card*] [in [<doers>] hand]
    """,
    fi="""
    poistaa~|hylätä~ [<source>] [kortteja] [,] kunnes (<doers> | <doer>) on <amount> korttia
      [kädessä | <doers>] [jäljellä]
    """,
)
def _discard_down_to(scene: Scene, amount: tree.Number, source: Mention | None = None) -> None:
    scene.require(
        source is None or (source.zone == "hand" and source.side in (None, "own", own_side(scene)))
    )
    held = tree.Count(tree.Group(own_side(scene), "card", "hand"))
    scene.do(Discard(scene.actor, added(held, -1, amount)))


@reads("several", en="<so_many>", fi="<so_many>")
def _several(so_many: SoMany) -> SoMany | None:
    return so_many if so_many[0] != tree.Whole(1) else None


@English.says(Discard)
def _in_english(step: Discard, say: English) -> str:
    if step.up_to:
        numeral, aside = say.numeral(tree.Pick(step.amount, up_to=True))
        return say.act("discard", f"{numeral} card{'s' * (step.amount != tree.Whole(1))}{aside}")
    return say.act("discard", say.so_many_cards(step.amount, " at random" * step.at_random))


@Finnish.says(Discard)
def _in_finnish(step: Discard, say: Finnish) -> str:
    hand = "kädestäsi" if step.who == "you" else "kädestään"
    if step.up_to:
        cards, _ = say.picked_noun(tree.Group("any", "card"), tree.Pick(step.amount, up_to=True))
        return say.act("poistaa", f"{cards} {hand}")
    return say.act(
        "poistaa", say.so_many(step.amount, f"{'satunnainen ' * step.at_random}kortti", hand)
    )
