"""Phrases by which a later sentence adds to a branch: "otherwise", "if you do"."""

from __future__ import annotations

from collections.abc import Callable

from jalkapallo.script import tree
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.phrases import Said, means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.known import SIDE_OF
from jalkapallo.script.read.branches import add_branch, add_otherwise, afresh, as_price
from jalkapallo.script.read.clauses import team_acts
from jalkapallo.script.steps.branch import If, May, Pay
from jalkapallo.script.steps.choose import Choose
from jalkapallo.script.steps.discard import Discard
from jalkapallo.script.steps.lasting import is_a_trigger

_OR_WILL_NOT = fault(
    "ambiguous",
    "After an offer, this would also happen to a team that could do it but says no.",
    "Tarjouksen jälkeen näin kävisi myös joukkueelle, joka pystyisi mutta kieltäytyy.",
)
_NO_BRANCH = fault(
    "bad-wording",
    'This needs an "if" or a "may" before it.',
    'Tämän edellä pitää olla ehto ("jos") tai valinta ("voit").',
)


def _read_afresh(scene: Scene, series: Said) -> None:
    scene.subject, scene.verb, scene.joint = ("you",), "", None
    scene.read(series)


@reads(
    "sequel",
    en="(otherwise | else | or else | if not | on any other result|roll|number) [,|:] <series>",
    fi="""
    (muuten|muutoin | muussa tapauksessa | jos ei [tule|ole] | jollei | ellei | muilla tuloksilla)
      [,|:] <series>
    """,
)
def _otherwise(scene: Scene, series: Said) -> None:
    branches = scene.open_branches()
    # After "unless", it may be meant for what happens if the price is paid.
    depths = [
        depth
        for depth, step in enumerate(branches)
        if isinstance(step, If | May | Pay) and not (step.otherwise and step.then)
    ]
    scene.require(depths, _NO_BRANCH)
    step = branches[depth := scene.either(*depths)]
    assert isinstance(step, If | May | Pay)
    if step.otherwise:
        _if_yes(scene, series, step.who if not isinstance(step, If) else "you")
    else:
        scene.strain += not isinstance(step, If)
        add_otherwise(scene, depth, lambda: _read_afresh(scene, series))


def _offer(scene: Scene, team: tree.Who) -> int:
    """How deep the last offer to that team is."""
    offers = [
        depth
        for depth, step in enumerate(scene.open_branches())
        if isinstance(step, May | Pay) and step.who == team
    ]
    scene.require(offers, _NO_BRANCH)
    scene.opponent_named |= team == "opponent"
    return offers[-1]


means("so", True, fi="niin|näin|sen")


@reads(
    "sequel",
    en="(if|when) <team> do* [so|this] [<then>] <series>",
    fi="""
    (jos|mikäli) (teet|teit <so> | <team:nom> tekee|teki <so> | <repeated:you>
      | <team:nom> <repeated:third>)
      <then> <series>
    """,
)
@reads("sequel", fi="(silloin | tällöin | siinä tapauksessa) <series>")
def _if_yes(scene: Scene, series: Said, team: tree.Who = "you") -> None:
    if scene.kind == "referee" and scene.whens and not scene.steps and team == "you":
        scene.read(series)  # after "you may play this card"
    elif scene.open_depth:
        _add_then(scene, team, series, as_price)
    else:
        _if_it_was_done(scene, series, team)


def _if_it_was_done(scene: Scene, series: Said, team: tree.Who) -> None:
    """After a step that is no offer: whether there were the cards for it."""
    scene.require(not scene.alone, _NO_BRANCH)
    scene.strain += 1
    match scene.steps[-2:]:
        case (*_, Discard(who, tree.Whole(number) as amount, up_to=False) as step) if who == team:
            done: tree.Block = (step,)
            cards, in_part = tree.Group(SIDE_OF[who], "card", "hand"), done * (number > 1)
        case (Choose(who, cards, tree.Pick(up_to=False)), step) as done if (
            who == team and not step.blocks
        ):
            scene.require(step.facts.acts_on == tree.It())
            amount, in_part = tree.Whole(1), ()
        case _:
            scene.refuse(_NO_BRANCH)
    for _ in done:
        scene.undo()
    then = scene.block(lambda: _read_afresh(scene, series), done)
    add_branch(scene, If(tree.Compare(tree.Count(cards), ">=", amount), then, in_part))


def _if_it_fell_short(scene: Scene, series: Said, team: tree.Who) -> None:
    """After a step that is no offer: whether fewer cards moved than it asked for."""
    scene.require(not scene.alone, _NO_BRANCH)
    match scene.steps[-2:]:
        case (*_, Discard(who, tree.Whole() as amount, up_to=False)) if who == team:
            pass
        case (Choose(who, _, tree.Pick(tree.Whole() as amount, up_to=False)), step) if who == team:
            facts = scene.fitting(None if step.blocks else step.facts)
            scene.require(facts.counts and facts.acts_on in (tree.It(), tree.Them()), _NO_BRANCH)
        case _:
            scene.refuse(_NO_BRANCH)
    add_branch(scene, If(tree.Compare(tree.ThatMany(), "<", amount), afresh(scene, series)))


@reads(
    "sequel",
    en="if <team> (accept*|agree* | say* yes) <then> <series>",
    fi="jos (suostut | <team:nom> suostuu) <then> <series>",
)
def _if_accepted(scene: Scene, series: Said, team: tree.Who = "you") -> None:
    _add_then(scene, team, series, lambda step: step)


def _add_then(
    scene: Scene, team: tree.Who, series: Said, taken: Callable[[tree.Step], tree.Step]
) -> None:
    def add() -> None:
        step = taken(scene.undo())
        assert isinstance(step, May | Pay)
        cost = step.cost if isinstance(step, Pay) else ()
        scene.open_depth = 0
        then = scene.block(lambda: _read_afresh(scene, series), (*cost, *step.then))[len(cost) :]
        scene.do(tree.changed(step, then=then), 1 if step.otherwise else scene.open_depth + 1)

    scene.within(_offer(scene, team), add)


same("unable", en="can not", fi="voi|pysty")
same("repeated", fi="poistaa~|hylätä~|nostaa~|ottaa~|palauttaa~|pelata~|paljastaa~|näyttää~")


@reads(
    "sequel",
    en="""
    if <team> (do* not [do so] | <unable> | will not | (would rather | choose* | prefer*) not [to]
      | do* not or can not | can not or (do*|will) not) <then> <series>
    """,
    fi="""
    (jos|mikäli) (et | <team:nom> ei) [tee <so> | <repeated:base> | halua | <unable>]
      <then> <series>
    (ellet | jollet | ellei <team:nom> | jollei <team:nom>) (tee <so> | <repeated:base>) <then>
      <series>
    """,
)
def _if_no(scene: Scene, series: Said, team: tree.Who = "you", unable: bool = False) -> None:
    if not scene.open_depth:
        _if_it_fell_short(scene, series, team)
        return
    depth = _offer(scene, team)
    scene.require(not scene.open_branches()[depth].blocks[1])
    if unable:
        scene.only_as_a_fix(_OR_WILL_NOT)
    add_otherwise(scene, depth, lambda: _read_afresh(scene, series))


means("whether_done", True, en="does [so]", fi="tekee <so> ,")
means("whether_done", False, en="does not [do so]", fi="ei tee <so> ,")


@reads(
    "sequel",
    en="<whoever> <whether_done> <series=by_it>",
    fi="<whoever> <whether_done> <series=by_it>",
)
def _whoever_does(scene: Scene, whoever: tree.Who, whether_done: bool, series: Said) -> None:
    (_if_yes if whether_done else _if_no)(scene, series, whoever)


@reads("by_it", en="<act:third>", fi="<act:third>")
def _by_the_team_in_turn(scene: Scene, act: Said) -> None:
    team_acts(scene, (scene.fitting(scene.in_turn),), act)


@reads(
    "sequel",
    en="if <team> (decline*|refuse* | say* no) <then> <series>",
    fi="jos (kieltäydyt | <team:nom> kieltäytyy) <then> <series>",
)
def _if_declined(scene: Scene, series: Said, team: tree.Who = "you") -> None:
    def add() -> None:
        step = scene.undo()
        scene.require(not step.blocks[1])
        add_branch(scene, tree.changed(step, otherwise=afresh(scene, series)))

    scene.within(_offer(scene, team), add)


@reads(
    "sequel",
    en="""
    (in any case | either way | in either case | regardless | if the attack goes on) [,] <series>
    """,
    fi="(joka tapauksessa [,] | jos hyökkäysvaihe jatkuu ,) <series>",
)
def _in_any_case(scene: Scene, series: Said) -> None:
    scene.require(scene.steps and (not scene.alone or is_a_trigger(scene.last_step())))
    scene.open_depth = 0
    _read_afresh(scene, series)
