"""What must be done, in full, to play a card."""

from __future__ import annotations

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.phrases import Said, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.known import Known
from jalkapallo.script.steps.book import Book

example(
    "Rules and protection",
    "To play this card, discard 2 cards. Draw 3 cards.",
    "Hinta: poista 2 korttia kädestäsi. Nosta 3 korttia.",
)

_NO_COST = fault(
    "bad-wording",
    'This cannot be a cost. A cost is one plain thing or more, such as "discard a card".',
    'Tämä ei käy hinnaksi. Hinta on yksinkertainen teko, kuten "poista kortti kädestäsi".',
)

same(
    "to_play",
    en="""
    [in order] to (play|use|field) [<itself>] | before (playing | you [can|may] play) <itself>
    as a|an [additional|extra] cost [to play [<itself>] | (of|for) playing <itself>]
    """,
    fi="""
    pelataksesi [<itself:obj>] | <itself:gen> pelaamiseksi
    (jotta | ennen kuin) voit|saat|voisit pelata <itself:obj>
    [<itself:gen> [pelaamisen]] lisäkustannuksena|lisähintana|hintana|kustannuksena
      [<itself:gen> pelaamisesta|pelaamiseksi]
    """,
)


@reads(
    "sentence",
    en="""
    <to_play> [,|:] <series> | <series=run> <to_play>
    [additional|extra|play] cost*|price [to play] (:|—) (<series> | <series=booked_for_it>)
    """,
    fi="""
    <to_play> [,|:] <series> | <series=run> [,] <to_play>
    (hinta|lisähinta|kustannus|lisäkustannus|maksu) (:|—) (<series> | <series=booked_for_it>)
    """,
)
def _cost(scene: Scene, series: Said) -> None:
    """It is paid before all else, so it knows nothing of what the text has said so far."""
    known, depth, scene.known = scene.known, scene.open_depth, Known(scene.kind)
    steps = scene.price(series)
    scene.known, scene.open_depth = known, depth
    scene.require(steps and all(map(_can_be_a_cost, steps)), _NO_COST)
    scene.sentences += (tree.Cost(steps, span=scene.span),)


@reads("booked_for_it", en="(a | <one>) yellow card", fi="[<one>] keltainen kortti")
def _a_yellow(scene: Scene) -> None:
    scene.do(Book("you", "yellow"))


def _can_be_a_cost(step: tree.Step) -> bool:
    """Whether it can be paid must be no secret, and paying must leave the card waiting."""
    if step.blocks or any(
        isinstance(n, tree.Rule | tree.When | tree.Roll) for n in tree.walk(step)
    ):
        return False
    facts, picks = step.facts, step.facts.picks
    hidden = picks and (picks.zone == "deck" or (picks.zone == "hand" and picks.side != "your"))
    ends = facts.cancels or facts.stays or facts.ends_attack
    plays = facts.opens is not None and facts.opens[0] == "plays"  # which may have a cost in turn
    return not (hidden or plays or ends or facts.rolls or facts.acts_on == tree.This())
