"""Phrases for how many cards a step takes: "two cards", "as many cards as"."""

from __future__ import annotations

from jalkapallo.script import tree
from jalkapallo.script.grammar.mention import Mention, describes, together
from jalkapallo.script.grammar.phrases import Said, means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import SoMany, joined
from jalkapallo.script.known import SIDE_OF
from jalkapallo.script.read.counting import Countable, how_many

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
    <number> (verran | osoittama|osoittaman määrä|määrän) <what=card_word:par.pl>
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
