"""Drawing cards."""

from __future__ import annotations

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.grammar.mention import Mention, together
from jalkapallo.script.grammar.phrases import reads
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import SoMany, own_side, so_many
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.sums import added
from jalkapallo.script.teams import SIDE_OF

example("Cards in hand", "Draw two cards.", "Nosta kaksi korttia.", "draw 2")
example(
    "Cards in hand",
    "Draw a card for each of your Wingers.",
    "Nosta kortti jokaisesta laituristasi.",
    "draw count(your players with tag winger)",
)


@attrs.frozen
class Draw(tree.Step):
    does = "draw"

    who: tree.Who
    amount: tree.Number

    @property
    def facts(self) -> tree.Facts:
        return tree.Facts(self.who, can_fall_short=True)


@reads(
    "act",
    en="""
    draw~ {<cards=so_many> & [<source>] & [<for_each>]} | draw~ <for_each>
    take~ {<cards=so_many> & <source=from_a_deck> & [<for_each>]}
    pick~ up {<cards=so_many> & [<source=from_a_deck>] & [<for_each>]}
    """,
    fi="""
    nostaa~|vetää~ {<cards=so_many> & [<source>] & [<for_each>] & [lisää|tilalle] &
      [käteen|käteesi|käteensä]}
    ottaa~|saada~ {<cards=so_many> & <source=from_a_deck> & [<for_each>] & [lisää]
      & [käteen|käteesi|käteensä]}
    """,
)
def _draw(
    scene: Scene,
    cards: SoMany | None = None,
    source: Mention | None = None,
    for_each: tree.Number | None = None,
) -> None:
    amount, said = so_many(scene, cards, source, for_each)
    from_the_top = said.but(top=None) if said.top == tree.Whole(1) else said
    own_deck = Mention(side=own_side(scene), zone="deck")
    scene.require(together(from_the_top, own_deck) == own_deck)
    scene.do(Draw(scene.actor, amount))


@reads("simple", en="+ <amount> card*", fi="+ <amount> kortti:obj.sg")
def _plus_cards(scene: Scene, amount: tree.Number) -> None:
    scene.do(Draw("you", amount))


@reads(
    "act",
    en="(add~|put~) it|them (to|into|in) <doers> hand",
    fi="ottaa~|laittaa~ se:obj käteesi",
)
def _into_the_hand(scene: Scene) -> None:
    last = scene.last_step()
    scene.require(isinstance(last, Draw) and last.who == scene.actor and not scene.known.it)


@reads("from_a_deck", en="<source>", fi="<source>")
def _from_a_deck(source: Mention) -> Mention | None:
    return source if source.zone == "deck" else None


@reads(
    "act",
    en="""
    draw~ [cards] until <doer> (have*|hold*) <amount> [card*] [in [<doers>] hand]
    (refill~|fill~) <doers> hand* [back] [up] to <amount> [card*]
    """,
    fi="""
    nostaa~ [kortteja] [,] kunnes (<doers> | <doer>) on <amount> [korttia] [kädessä | <doers>]
    täydentää~ kätesi|kätensä <amount> korttiin
    """,
)
def draw_until(scene: Scene, amount: tree.Number) -> None:
    held = tree.Count(tree.Group(own_side(scene), "card", "hand"))
    scene.do(Draw(scene.actor, added(amount, -1, held)))


@reads(
    "act",
    en="draw~ [cards] until <doer> (have*|hold*) as many [cards] [in [<doers>] hand] as <team>",
    fi="""
    nostaa~ [kortteja] [,] kunnes (<doers> | <doer>) on [kädessä] yhtä monta [korttia] [kädessä]
      kuin <team:ade>
    """,
)
def _draw_level(scene: Scene, team: tree.Who) -> None:
    scene.require(team != scene.actor)
    draw_until(scene, tree.Count(tree.Group(SIDE_OF[team], "card", "hand")))


@reads("act", en="draw~ another [one]", fi="nostaa~ toinen:obj.sg [kortti:obj.sg]")
def _draw_another(scene: Scene) -> None:
    scene.require(not scene.known.shown and not scene.known.them)  # or it is the other of those
    scene.do(Draw(scene.actor, tree.Whole(1)))


@English.says(Draw)
def _in_english(step: Draw, say: English) -> str:
    return say.act("draw", say.so_many_cards(step.amount))


@Finnish.says(Draw)
def _in_finnish(step: Draw, say: Finnish) -> str:
    return say.act("nostaa", say.so_many(step.amount, "kortti"))
