"""Phrases for where cards are."""

from __future__ import annotations

from typing import Any

from jalkapallo.script import tree
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.mention import Mention, describes, together
from jalkapallo.script.grammar.phrases import means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import joined, own_side
from jalkapallo.script.teams import RIVAL
from jalkapallo.script.zones import ZONES

for _zone in ZONES.values():
    if _zone.en and _zone.fi:
        describes("zone", Mention(zone=_zone.name), _zone.en.heard, _zone.fi.heard)  # type: ignore[arg-type]

describes(
    "place",
    en="<whose> <zone> | [the] <zone:sg>",
    fi="[<whose~>] <zone:$.sg> | <whose~> <zone:$.pl>",
)
describes("place", Mention(side="your"), fi="[<whose~>] <zone:$.sg.si>")
describes("place", Mention(side="own"), fi="[<whose~>] <zone:$.sg.nsa>")
describes(
    "place",
    Mention(side="any"),
    en="(both | all | the) <zone:pl> | (either|any|a) <zone:sg>",
    fi="""
    [molempi:$.pl|kaikki:$.pl] <zone:$.pl>
    (kumpi:$.sg tahansa | mikä~ tahansa | jommastakummasta) <zone:$.sg>
    """,
)
describes(
    "place",
    Mention(side="any", each_side=True),
    en="each <zone:sg>",
    fi="kumpikin~ <zone:$.sg>",
)


_IN_THAT_ROLE = fault(
    "untrue-reminder",
    'This formation may be attacking or defending. Write "formation", or start with "Play only '
    'when attacking" or "defending".',
    'Tämä kuvio voi olla hyökkäys- tai puolustuskuvio. Kirjoita "kuvio" tai aloita "Pelaa vain '
    'hyökätessäsi" tai "puolustaessasi".',
)
means("by_its_role", ("attacking", None), en="attacking|attack formation", fi="hyökkäyskuvio:$.sg")
means(
    "by_its_role",
    ("defending", None),
    en="defending|defensive|defence formation",
    fi="puolustuskuvio:$.sg",
)
for _role, _word in (("attacking", "hyökkäyskuvio"), ("defending", "puolustuskuvio")):
    means("by_its_role", (_role, "your"), fi=f"{_word}:$.sg.si")
    means("by_its_role", (_role, "own"), fi=f"{_word}:$.sg.nsa")


@reads("role_formation", en="[<whose> | the] <by_its_role>", fi="[<whose~>] <by_its_role~>")
def _in_a_role(
    scene: Scene, by_its_role: tuple[tree.Side, Any], whose: Mention | None = None
) -> Mention:
    """A team's formation is called so only in one role, which the text must have made sure of."""
    role, suffix = by_its_role
    said = joined(scene, whose, Mention(side=suffix)).side or role
    side = own_side(scene) if said == "own" else said
    attacking = scene.attacking_side
    if side not in (role, attacking if role == "attacking" else RIVAL.get(attacking or "")):
        scene.only_as_a_fix(_IN_THAT_ROLE)
    return Mention(side=side, zone="formation")


same("place", en="<role_formation>", fi="<role_formation~>")


@reads(
    "top",
    en="""
    [the] (top|first) [<amount>] card* (of|from|in) <place> | <place> 's top [<amount>] card*
    the top <amount> of <place> | (your|the) top [<amount>] card*
    """,
    fi="""
    <place:gen> {[<amount~>] & päällimmäinen~|ylin~} [kortti~]
    """,
)
def _top(place: Mention | None = None, amount: tree.Number | None = None) -> Mention | None:
    return together(place, Mention(kind="card", zone="deck", top=amount or tree.Whole(1)))


@reads("cards", fi="{[<amount~>] & päällimmäinen~|ylin~} kortti~")
def _top_of_what_follows(amount: tree.Number | None = None) -> Mention:
    return Mention("all", "card", zone="deck", top=amount or tree.Whole(1))


describes("cards", Mention("all"), en="<top>", fi="<top~>")

# "In" a place, and "from" it. English says either of a card that is taken.
describes(
    "in_place",
    en="(in|from|on) <place> | (among | from among | from | in) <top>",
    fi="<place:ine> | <top:gen> joukossa | <top:ine>",
)
describes(
    "source",
    en="(from | out of | off) <place>",
    fi="<place:ela> | <top:gen> joukosta | <top:ela>",
)
_ON_TOP = Mention(zone="deck", top=tree.Whole(1))
describes("in_place", _ON_TOP, en="(on|from) [the] top of <place>", fi="<place:gen> päällimmäisenä")
describes("source", _ON_TOP, en="(from|off) [the] top of <place>", fi="<place:gen> päältä")
_ON_THE_PITCH = Mention(zone="formation", everyone=True)
_IN_PLAY = _ON_THE_PITCH.but(in_play=True)
describes("in_place", _ON_THE_PITCH, en="(on|from) the pitch|field | from play", fi="kentällä")
describes("source", _ON_THE_PITCH, fi="kentältä")
describes(
    "in_place",
    _IN_PLAY,
    en="in play | (on|from) the table|board",
    fi="pelissä | pöydässä | pöydällä",
)
describes("source", _IN_PLAY, fi="pöydältä | pöydästä")


@reads("in_place", fi="<place:ade>")
@reads("source", fi="<place:abl>")
def _on_a_sideline(place: Mention) -> Mention | None:
    return place if place.zone == "sideline" else None


@reads(
    "in_place",
    en="(in|from) <one=place> or (on|from) <two=place>",
    fi="<one=place:ine> tai <two=place:ade>",
)
@reads("source", fi="<one=place:ela> tai <two=place:abl>")
def _or_its_sideline(one: Mention, two: Mention) -> Mention | None:
    both = (one.zone, two.zone) == ("formation", "sideline")
    return together(one, two.but(zone=None, in_play=True)) if both else None


describes("in_place", Mention(side="any", zone="formation"), fi="kummassakaan kuviossa")
describes(
    "in_place",
    Mention(shown=True),
    en="(among | from among | from) (them | these|those [cards]) | (in|from) it | [from] there",
    fi="niiden joukossa | niissä | siellä",
)
describes("source", Mention(shown=True), fi="niistä | niiden joukosta | sieltä | siitä | näistä")
