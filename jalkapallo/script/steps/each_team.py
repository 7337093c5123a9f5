"""Steps that both teams do, each with its own cards and choices."""

from __future__ import annotations

from collections.abc import Callable

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import Draft, example
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.scene import Scene, Shares
from jalkapallo.script.steps.choose import Choose
from jalkapallo.script.teams import mirrored, teams_in

example(
    "Teams",
    "Each team removes one of its players.",
    "Kumpikin joukkue poistaa yhden pelaajistaan.",
)
example(
    "Teams",
    "The defending team discards a card.",
    "Puolustava joukkue poistaa kortin kädestään.",
)
example(
    "Teams",
    "Whenever either team gets a yellow card, that team discards a card.",
    "Aina kun kumpi tahansa joukkue saa keltaisen kortin, se joukkue poistaa kortin kädestään.",
    kind="player",
)

WHOSE_OPPONENT = fault(
    "unclear-team",
    'With "each team", this could be your opponent or each team\'s. Say what each team does.',
    "Tämä voi tarkoittaa sinun tai kummankin joukkueen vastustajaa. Kerro, mitä kumpikin tekee.",
)


@attrs.frozen
class EachTeam(tree.Step):
    """They are written for you. Each is done by you and then by your opponent, before the next."""

    does = "each-team"
    block_names = ("steps",)
    by_each_team = True

    steps: tree.Block

    @property
    def rounds(self) -> list[tree.Block]:
        """What a team does before the other follows. Both cannot look into one deck at once."""
        picked = (step.facts.picks for step in self.steps)
        in_a_deck = any(group and group.zone == "deck" for group in picked)
        return [self.steps] if in_a_deck else [(step,) for step in self.steps]


def by_each_team(scene: Scene, act: Callable[[tree.Who], object]) -> None:
    """Steps that need no memory of their own are simply done twice."""
    goes_on = bool(scene.steps) and isinstance(scene.steps[-1], EachTeam)
    earlier = scene.undo().blocks[0] if goes_on else ()
    scene.known = scene.start.through(scene.steps) if is_a_pair(scene.steps[-2:]) else scene.known
    named, scene.open_depth = scene.opponent_named, 0
    with scene.turn_of("you"):
        mine = scene.block(lambda: act("you"), earlier)
    new = mine[len(earlier) :]
    scene.require(not {"opposing", "opponent"} & {*teams_in(EachTeam(new))}, WHOSE_OPPONENT)
    with scene.turn_of("opponent"):
        theirs = scene.block(lambda: act("opponent"), tuple(map(mirrored, earlier)))
    scene.opponent_named, scene.shares = named, Shares()
    is_flat = not any(s.blocks or s.facts.rolls or _is_unsettled(s) for s in mine)
    counts = tree.ThatMany() in tree.walk(EachTeam(new))
    picks = any(isinstance(step, Choose) or _is_a_look(step) for step in mine)
    if is_flat and theirs == tuple(map(mirrored, mine)) and (earlier or picks or counts):
        if counts and not earlier and not picks:
            scene.require(is_a_pair(scene.steps[-2:]))
            scene.undo()
            mine = (scene.undo(), *mine)
        # Your own steps may have a looser form than any other team's.
        scene.do(mirrored(mirrored(EachTeam(mine))))
        return
    scene.require(not counts and not (earlier and _leans(new)))
    if any(step.blocks or step.facts.rolls for step in new):
        scene.shares = Shares(new, theirs[len(earlier) :], depth=scene.open_depth)
    for step in (*([EachTeam(earlier)] if earlier else []), *new, *theirs[len(earlier) :]):
        scene.do(step)
    forget_whose(scene, mine)


def forget_whose(scene: Scene, share: tree.Block) -> None:
    """Each team has its own picks and its own roll, so later words can mean neither's."""
    facts = [step.facts for step in share if not step.blocks]
    it, picks = scene.known.it, any(each.picks or each.shows for each in facts)
    scene.known = scene.known._replace(
        it=it._replace(how="by branch") if it and picks else it, them=None, counted=None
    )
    if any(each.rolls for each in facts):
        scene.known = scene.known._replace(rolled=None)


def is_a_pair(steps: tree.Block) -> bool:
    """Whether they are one step, by you and by your opponent."""
    if len(steps) != 2 or steps[0].blocks:
        return False
    return {*teams_in(steps[0])} <= {"you", "your"} and steps[0] != steps[1] == mirrored(steps[0])


def _is_a_look(step: tree.Step) -> bool:
    return isinstance(step, Draft) and bool(step.facts.shows)


def _is_unsettled(step: tree.Step) -> bool:
    return isinstance(step, Draft) and not _is_a_look(step)


def _leans(steps: tree.Block) -> bool:
    return any(isinstance(node, tree.It | tree.Them) for node in tree.walk(EachTeam(steps)))
