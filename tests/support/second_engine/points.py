"""The steps that change points, keep cards, set things up for a time, and count."""

from jalkapallo.script import tree
from jalkapallo.script.steps.boost import Boost
from jalkapallo.script.steps.counters import PutCounters, RemoveCounters
from jalkapallo.script.steps.give import Give
from jalkapallo.script.steps.keep import Keep
from jalkapallo.script.steps.lasting import Lasting
from jalkapallo.script.steps.points import Become, Double, Swap
from jalkapallo.script.steps.sideline import Sideline
from tests.support.second_engine.lasting import Held, Lasts
from tests.support.second_engine.reading import with_bonuses, within

STEPS = (Boost, Give, Double, Become, Swap, Lasting, Sideline, Keep, PutCounters, RemoveCounters)
_OTHER = {"attack": "defence", "defence": "attack"}


def do(run, step):
    table = run.table
    match step:
        case Lasting() if getattr(getattr(step.sentence, "rule", None), "cards", 0) == tree.Them():
            rule = tree.changed(step.sentence.rule, cards=tree.It())
            for copy in run.them:
                each = Lasts(run, step.time, sentence=tree.changed(step.sentence, rule=rule))
                each.it = Held(copy)
                table.lasting.append(each)
        case Lasting():
            table.lasting.append(Lasts(run, step.time, sentence=step.sentence))
        case Boost():
            points = _summed((bonus.stat, run.bonus(bonus)) for bonus in step.bonuses)
            table.lasting.append(Lasts(run, step.time, points=points, total=run.team(step.who)))
        case Sideline():
            if run.this and run.this.zone.name in ("waiting", "formation"):
                table.move(run.this, table.zones["sideline", run.this.team])
                run.this.sidelined_for = step.time
        case Keep():
            for copy in run.targets(step.cards):
                copy.kept |= copy.zone.name == "formation"
        case PutCounters() | RemoveCounters():
            copies = run.targets(step.cards)
            amount = 99 if step.amount is None else within(run.number(step.amount))
            for copy in (copy for copy in copies if copy.is_on_the_table):
                change = amount if isinstance(step, PutCounters) else -amount
                copy.counters = within(copy.counters + change, high=99)
        case _:
            for copy, points in _sizes(run, step, run.targets(step.cards)):
                _give(run, copy, points, step.time)


def has_counters(run, step):
    """Whether a step with counters can be done in full."""
    copies = [copy for copy in run.targets(step.cards) if copy.is_on_the_table]
    if isinstance(step, PutCounters):
        return bool(copies)
    needed = 1 if step.amount is None else within(run.number(step.amount))
    return bool(copies) and all(copy.counters >= needed for copy in copies)


def _summed(parts):
    points = dict.fromkeys(_OTHER, 0)
    for stat, size in parts:
        points[stat] += size
    return points


def _sizes(run, step, copies):
    """All are worked out before any is given."""

    def now(copy, stat):
        return with_bonuses(run.table, copy, stat)

    match step:
        case Give():
            sizes = run.for_each(
                copies, step.bonuses, lambda: _summed((b.stat, run.bonus(b)) for b in step.bonuses)
            )
        case Double():
            sizes = [{stat: now(copy, stat) for stat in step.stats} for copy in copies]
        case Swap():
            sizes = [
                {one: now(c, two) - now(c, one) for one, two in _OTHER.items()} for c in copies
            ]
        case Become():
            values = run.for_each(copies, [step.value], lambda: within(run.number(step.value)))
            sizes = [
                {stat: value - now(copy, stat) for stat in step.stats}
                for copy, value in zip(copies, values, strict=True)
            ]
    return list(zip(copies, sizes, strict=True))


def _give(run, copy, points, time):
    if copy.zone.name not in ("waiting", "formation"):
        return
    if time not in ("attack", "half", "match"):
        run.table.lasting.append(Lasts(run, time, points=points, card=copy))
        return
    for stat, size in points.items():
        copy.given[stat] = within(copy.given[stat] + size, low=-999)
