"""Phrases that ask whether this card is in a formation, or alone there."""

from __future__ import annotations

from jalkapallo.script import tree
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.mention import Mention
from jalkapallo.script.grammar.phrases import reads
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import card_of, joined
from jalkapallo.script.read.bounds import within
from jalkapallo.script.read.counting import how_many
from jalkapallo.script.read.having import NONE
from jalkapallo.script.sums import ALWAYS, all_of

_NEVER_THERE = fault(
    "never-stays",
    'This card is never in a formation. Start with "Put this card into your formation."',
    'Tämä kortti ei ole koskaan kuviossa. Aloita lauseella "Aseta tämä kortti kuvioosi."',
)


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
    return all_of(tree.Compare(how_many(scene, yours), "=", tree.Whole(1)), within(others, NONE))
