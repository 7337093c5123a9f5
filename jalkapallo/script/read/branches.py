"""Phrases for steps that run only on a condition: "if", "unless", "while"."""

from __future__ import annotations

from collections.abc import Callable

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.grammar.phrases import Said, means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.read.clauses import go_on
from jalkapallo.script.read.in_turn import each_for_itself, shares_in
from jalkapallo.script.steps.branch import If, May, Pay, own_acts
from jalkapallo.script.steps.lasting import so_long_as
from jalkapallo.script.steps.roll import are_apart, is_the_rest
from jalkapallo.script.sums import ALWAYS, negated, plain
from jalkapallo.script.teams import BOTH

example(
    "Conditions",
    "If you are losing, draw two cards. Otherwise, draw one.",
    "Jos olet tappiolla, nosta kaksi korttia. Muuten nosta yksi.",
    "if your goals < opposing goals then draw 2 else draw 1",
)


def afresh(scene: Scene, said: Said) -> tree.Block:
    """The steps of a branch, whose first verb does not go on from any before it."""
    scene.subject, scene.verb, scene.joint, scene.open_depth = ("you",), "", None, 0
    return scene.block(said)


def add_branch(scene: Scene, step: tree.Step) -> None:
    scene.do(step, scene.open_depth + 1)


def add_otherwise(scene: Scene, depth: int, read: Callable[[], object]) -> None:
    def add() -> None:
        step = scene.undo()
        tested = [step.condition] if isinstance(step, If) else []
        scene.open_depth = 0
        otherwise = scene.block(read)
        if tested and len(otherwise) == 1 and isinstance(last := otherwise[0], If):
            others = [each.condition for each in outer if isinstance(each, If)]
            if is_the_rest(scene.known.rolled, [*others, *tested], last.condition):
                otherwise, scene.open_depth = last.then, scene.open_depth - 1
        add_branch(scene, tree.changed(as_price(step), otherwise=otherwise))

    outer = scene.open_branches()[:depth]
    scene.within(depth, add)


def as_price(step: tree.Step) -> tree.Step:
    """An offer, once the text asks whether it was done."""
    if isinstance(step, May) and own_acts(step.then, step.who):
        cost = own_acts(step.then, step.who)
        return Pay(step.who, cost, step.then[len(cost) :], step.otherwise, span=step.span)
    return step


@reads(
    "branch",
    en="""
    (if | in case | once | provided [that]) <condition> <then> <series>
    if <condition> <series=run>
    <going_on=while> <condition> (, | :) <series> | <condition=heading> (,|:|—) <series>
    <condition=adverbials> (, | :) <series> | <condition=adverbials> <series=run>
    """,
    fi="""
    (jos|mikäli|<going_on=while>) <condition> <then> <series> | <condition=heading> : <series>
    <condition=adverbials> [,|:] <series>
    """,
)
@reads(
    "opener", en="<condition=heading_fact> :|? <series>", fi="<condition=heading_fact> :|? <series>"
)
def if_so(scene: Scene, condition: tree.Condition, series: Said, going_on: bool = False) -> None:
    if condition == ALWAYS:
        _while_in_play(scene, series) if going_on else scene.read(series)
    elif going_on:
        _while(scene, condition, _under(scene, condition, series))
    elif (chain := _chain_to_join(scene, condition)) is not None:
        add_otherwise(scene, chain, lambda: _add_if(scene, condition, series))
    else:
        _add_if(scene, condition, series)


def _while_in_play(scene: Scene, said: Said) -> None:
    outer, scene.timed, scene.time_used = scene.timed, scene.timed or "in play", False
    scene.read(said)
    scene.require(scene.time_used)
    scene.timed = outer


def _while(scene: Scene, condition: tree.Condition, block: tree.Block) -> None:
    """Of something that lasts, "while" is tested all along, and not once."""
    lasting = so_long_as(condition, block)
    for step in lasting or ():
        scene.do(step)
    if not lasting:
        add_branch(scene, If(condition, block))


same("then", en=", [then] | then | : | →", fi=", [niin] | : | →")
same("heading_fact", en="<condition>", fi="<condition>")
means(
    "while",
    True,
    en="while | whilst | (as|so) long as | for as long as",
    fi="niin kauan [,] kuin|kun",
)


def _chain_to_join(scene: Scene, condition: tree.Condition) -> int | None:
    """As "On 6" follows "On 1": how deep the "otherwise" is that it belongs in."""
    tests = []
    for step in scene.open_branches():
        if not isinstance(step, If) or not are_apart(scene.known.rolled, step.condition, condition):
            break
        tests.append(step)
        if not step.otherwise:
            return len(tests) - 1
        if len(step.otherwise) > 1:
            break
    return None


def _add_if(scene: Scene, condition: tree.Condition, series: Said) -> None:
    add_branch(scene, If(condition, _under(scene, condition, series)))


def _under(scene: Scene, condition: tree.Condition, series: Said) -> tree.Block:
    outer, scene.given = scene.given, condition
    names_others = scene.opponent_named or scene.team_named or scene.shares
    has_cards = any(isinstance(n, tree.Group | tree.Played) for n in tree.walk(condition))
    scene.before_if = () if names_others or has_cards else scene.steps[-1:]
    block = afresh(scene, series)
    scene.given, scene.before_if = outer, ()
    return block


@reads(
    "series",
    en="<told=run> <joint> <more=branch>",
    fi="<told=run> <joint> [<aside> [,]] <more=branch>",
)
def _and_a_branch(scene: Scene, told: Said, joint: str, more: Said) -> None:
    """Within an "if", it cannot be for a case that is already ruled out."""
    scene.read(told)
    is_anew = any(not s.blocks and (s.facts.rolls or s.facts.picks) for s in scene.steps)
    go_on(scene, joint, more)
    last = scene.steps[-1] if scene.steps else None
    if scene.given and isinstance(last, If) and not is_anew:
        scene.require(not _exclude(scene, scene.given, last.condition))


@reads(
    "cases",
    en="<one=branch> <joint> (<more=branch> | <more=cases>)",
    fi="<one=branch> <joint> (<more=branch> | <more=cases>)",
)
def _side_by_side(scene: Scene, one: Said, more: Said) -> None:
    """As in "If you are losing, A, and if you are winning, B"."""
    for case in one, more:
        scene.read(case)
        scene.require(scene.steps and isinstance(scene.steps[-1], If))


same("series", en="<cases>", fi="<cases>")


def _exclude(scene: Scene, one: tree.Condition, two: tree.Condition) -> bool:
    match plain(one), plain(two):
        case tree.Is(_, kind, present=True), tree.Is(_, other, present=True):
            return len({kind, other, "card"}) == 3
        case tree.State(role), tree.State(other_role):
            return {role, other_role} == {"attacking", "defending"}
        case tree.Compare(tree.Tally(what="goals") | tree.Clock() as left, sign, right), (
            tree.Compare() as fact
        ) if left == fact.left:
            holds, also = tree.COMPARISONS[sign], tree.COMPARISONS[fact.comparison]
            if right == fact.right:
                return not any(holds(n, 0) and also(n, 0) for n in (-1, 0, 1))
            return sign == fact.comparison == "=" and type(right) is type(fact.right) is tree.Whole
    return are_apart(scene.known.rolled, one, two)


@reads(
    "part",
    en="""
    <run> [,] ([but] only if | if | <going_on=while> | once | provided [that]) <condition>
    <run> <condition=adverbials>
    """,
    fi="""
    <run> [,] ([mutta] vain [,] jos | jos | mikäli | <going_on=while>) <condition>
      | <run> <condition=adverbials>
    """,
)
def _only_if_so(scene: Scene, run: Said, condition: Said, going_on: bool = False) -> None:
    subject = scene.subject, scene.verb
    if _is_each_teams_own(scene, run, lambda: scene.read(condition), going_on=going_on):
        return
    test = scene.condition(condition)
    scene.subject, scene.verb = subject
    if test == ALWAYS:
        _while_in_play(scene, run) if going_on else scene.read(run)
    else:
        scene.open_depth = 0
        block = scene.block(run)
        _while(scene, test, block) if going_on else add_branch(scene, If(test, block))


def _is_each_teams_own(
    scene: Scene, run: Said, test: Callable[[], tree.Condition], *, going_on: bool = False
) -> bool:
    """Reads the steps first, for a "they" in their condition. That may be each team in turn."""
    before = scene.this_is_near, scene.subject, scene.verb, scene.open_depth
    named = scene.opponent_named
    block = scene.block(run)
    scene.opponent_named |= named
    other = _other_subject(scene)
    scene.this_is_near, scene.subject, scene.verb, scene.open_depth = before

    def add(share: tree.Block) -> None:
        scene.open_depth = 0
        _while(scene, test(), share) if going_on else add_branch(scene, If(test(), share))

    if each_for_itself(scene, block, add):
        return True
    scene.subject = BOTH if shares_in(scene, block) else scene.subject
    scene.topics = ("you", *other)
    return False


def _other_subject(scene: Scene) -> tuple[tree.Who, ...]:
    """Of the clause just read, as in "Your opponent cannot play players while losing"."""
    if scene.either_acts:
        return ()
    if not scene.verb and isinstance(scene.holders, tree.Group):
        return ("opponent",) if scene.holders.side == "opposing" else ()
    return tuple(team for team in scene.subject if team != "you")


@reads(
    "part",
    en="<run> [,] unless <condition>",
    fi="<run> , (paitsi [,] jos <condition> | <condition=unless>)",
)
def unless_so(scene: Scene, run: Said, condition: Said) -> None:
    if not _is_each_teams_own(scene, run, lambda: negated(scene.read(condition))):
        add_branch(scene, If(negated(scene.condition(condition)), afresh(scene, run)))


@reads("branch", en="unless <condition> , <series>", fi="<condition=unless> , <series>")
def _unless_first(scene: Scene, condition: tree.Condition, series: Said) -> None:
    if_so(scene, negated(condition), series)


@reads(
    "series",
    en="<told> <joint> <more=last_part>",
    fi="<told> <joint> <more=last_part>",
)
def _and_this_if(scene: Scene, told: Said, joint: str, more: Said) -> None:
    """In "A, and B if C", the "if" may be about B alone."""
    scene.read(told)
    go_on(scene, joint, more)


reads(
    "last_part",
    en="<run=told> [,] (if | <while>) <condition>",
    fi="<run=told> [,] (jos|mikäli) <condition>",
)(_only_if_so)


@reads(
    "series",
    en="<part=last_part> <joint> <more=run> | <part=last_part> <joint> <more=last_part>",
    fi="<part=last_part> <joint> <more=run> | <part=last_part> <joint> <more=last_part>",
)
def _if_and_more(scene: Scene, part: Said, joint: str, more: Said) -> None:
    scene.read(part)
    if more.meaning.function is _only_if_so:
        scene.open_depth = 0  # each has a condition of its own
    go_on(scene, joint, more)
