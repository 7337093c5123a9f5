"""What a script can read: groups, numbers and conditions, and the points of H9."""

import operator

from jalkapallo.script import tree
from jalkapallo.script.steps.boost import FormationHas
from jalkapallo.script.steps.points import CountDouble, HaveExactly
from tests.support.second_engine import lasting
from tests.support.second_engine.numbers import Numbers
from tests.support.second_engine.protection import Protection
from tests.support.second_engine.table import other

_COMPARISONS = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
LATER_MOMENTS = ("ends turn", "saved", "ends attack", "ends half", "removes", "cancelled")


def within(number, low=0, high=999):
    return max(low, min(number, high))


def in_force(table, shape):
    """Each rule of that class that holds now, with its reader."""
    for holds, reader in lasting.sentences(table, tree.Holds, Reader):
        if isinstance(holds.rule, shape) and reader.holds(holds.condition):
            yield holds.rule, reader


def with_bonuses(table, copy, stat):
    points = getattr(copy.card, stat) + copy.given[stat]
    for each in table.lasting:
        points += each.points[stat] if each.holds and each.card and each.card() is copy else 0
    for have, reader in lasting.sentences(table, tree.Have, Reader):
        if reader.holds(have.condition) and copy in reader.targets(have.cards):
            reader.own = copy
            points += sum(reader.bonus(each) for each in have.bonuses if each.stat == stat)
    return points


def worth(table, copy, stat, layers=("double", "set")):
    """A sentence that doubles or sets points sees those of the layers before its own."""
    points = with_bonuses(table, copy, stat)
    if "double" in layers and any(_reaching(table, CountDouble, (), copy, stat)):
        points *= 2
    if "set" in layers:
        rules = _reaching(table, HaveExactly, ("double",), copy, stat)
        points = min((within(reader.number(rule.value)) for rule, reader in rules), default=points)
    return max(points, 0) if copy.kind == "player" else points


def _reaching(table, shape, layers, copy, stat):
    for holds, reader in lasting.sentences(table, tree.Holds, Reader):
        rule, reader.layers = holds.rule, layers
        fits = isinstance(rule, shape) and stat in rule.stats and reader.holds(holds.condition)
        if fits and copy in reader.targets(rule.cards):
            reader.own = copy
            yield rule, reader


def total(table, team, stat, layers=("double", "set")):
    points = sum(worth(table, copy, stat, layers) for copy in table.formation(team))
    points += sum(each.points[stat] for each in table.lasting if each.holds and each.total == team)
    for rule, reader in in_force(table, FormationHas):
        if reader.team(rule.who) == team:
            points += sum(reader.bonus(each) for each in rule.bonuses if each.stat == stat)
    return max(points, 0)


def is_allowed(table, copy):
    return all(Reader(table, copy).holds(each.condition) for each in copy.sentences(tree.OnlyIf))


class Reader(Numbers, Protection):
    """The table as one card's script sees it."""

    def __init__(self, table, this, moment=None, you=None):
        self.table, self.moment, self.you = table, moment, you or this.team
        self.source = this  # even when `this` has become nothing
        self._this = this, this and this.life
        self.layers = ("double", "set")
        self.point_at(moment.copy if moment and moment.copy_is_in_sight else None)
        self._them, self.many, self.own = [], 0, None
        self.as_if = None  # the team that "you" is, while each team does a step

    def in_force(self, shape):
        return in_force(self.table, shape)

    def reader_of(self, copy):
        return Reader(self.table, copy)

    def point_at(self, copy):
        self._it = copy, copy and copy.life

    @property
    def this(self):
        return _in_sight(*self._this)

    @property
    def it(self):
        return _in_sight(*self._it)

    @property
    def them(self):
        return [copy for copy, life in self._them if _in_sight(copy, life)]

    def team(self, word):
        if word == "that":
            return self.moment.team
        if word in ("attacker", "attacking", "defender", "defending"):
            attacker = self.table.attacker
            return attacker if word.startswith("attack") else other(attacker)
        return (self.as_if or self.you) if word in ("you", "your") else other(self.you)

    def for_each(self, copies, nodes, work_out):
        """Once for all, unless it is about each card's own."""
        if not any(tree.Own() in tree.walk(node) for node in nodes):
            return [work_out()] * len(copies)
        return [work_out() for self.own in copies]

    def fits(self, when):
        named, moment = when.moment, self.moment
        if named:
            if named.name != moment.name:
                return False
            if named.who != "anyone" and self.team(named.who) != moment.team:
                return False
            if moment.copy and not self._is_about(named, moment):
                return False
        elif moment.name in LATER_MOMENTS:
            return False
        return self.holds(when.condition)

    def _is_about(self, named, moment):
        copy = moment.copy
        if named.tests and not moment.copy_is_in_sight:
            return False
        if named.whose == "this":
            return copy is self.this
        is_whose = named.whose == "any" or self.team(named.whose) == copy.team
        return is_whose and not (named.other and copy is self.this) and self._matches(copy, named)

    # Cards

    def cards(self, cards):
        if isinstance(cards, tree.Group):
            return self.ranked(cards, self.unranked(cards))
        if isinstance(cards, tree.Them):
            return self.them
        copy = {tree.This: self.this, tree.It: self.it, tree.Own: self.own}[type(cards)]
        return [copy] if copy else []

    def unranked(self, cards):
        top = None if cards.top is None else max(self.number(cards.top), 0)
        left_out = [copy for each in cards.excepted for copy in self.cards(each)]
        if cards.zone == "hand":
            left_out.append(self.this)
        found = [copy for zone in self.zones(cards) for copy in zone[:top]]
        return [copy for copy in found if copy not in left_out and self._matches(copy, cards)]

    def zones(self, group):
        sides = ("your", "opposing") if group.side == "any" else (group.side,)
        zones = [self.table.zones[group.zone, self.team(side)] for side in sides]
        if group.sidelines:
            zones += [self.table.zones["sideline", self.team(side)] for side in sides]
        return zones[:1] if zones[0] is zones[-1] else zones

    def _matches(self, copy, wanted):
        return wanted.kind in ("card", copy.kind) and self._passes(copy, tree.AllOf(wanted.tests))

    def _passes(self, copy, test):
        match test:
            case tree.AllOf() | tree.AnyOf():
                joint = all if isinstance(test, tree.AllOf) else any
                return joint(self._passes(copy, each) for each in test.tests)
            case tree.TagTest():
                return (test.tag in copy.card.tags) == test.present
            case tree.KindTest():
                return (test.kind == copy.kind) == test.present
            case tree.NameTest():
                return copy.card.name.get("en").lower() == test.name
            case tree.RankTest():
                return True
            case tree.SameName():
                return any(each.card.name == copy.card.name for each in self.cards(test.card))
            case tree.CompareTest():
                limit = self.about(copy, test.number)
                return _COMPARISONS[test.comparison](self._value(copy, test.value), limit)
        return _COMPARISONS[test.comparison](self._value(copy, test.value), test.number)

    def _value(self, copy, value):
        if value in ("attack", "defence"):
            return worth(self.table, copy, value, self.layers)
        return getattr(copy.card, value.removeprefix("printed "))

    # Numbers and conditions

    def number(self, number):
        match number:
            case tree.Whole():
                return number.number
            case tree.Count():
                return len(self.cards(number.group))
            case tree.Tally(what="attack" | "defence"):
                return total(self.table, self.team(number.side), number.what, self.layers)
            case tree.Tally():
                return self.table.tallies[self.team(number.side), number.what]
            case tree.ValueOf():
                return sum(self._value(copy, number.value) for copy in self.cards(number.card))
            case tree.CountersOn():
                return sum(copy.counters for copy in self.cards(number.cards))
            case tree.Clock():
                return getattr(self.table, number.what)
            case tree.Roll() | tree.Coin():
                return self.table.luck.roll()
            case tree.Contest():
                return self.table.luck.roll() - self.table.luck.roll()
            case tree.Result():
                return self.result
            case tree.ThatMany() | tree.Times() | tree.Half() | tree.Among() | tree.Played():
                return self.worked_out(number)
        return sum(map(operator.mul, number.signs, map(self.number, number.terms)))

    def bonus(self, bonus):
        size = within(self.number(bonus.size))
        return bonus.sign * within(size * (len(self.cards(bonus.each)) if bonus.each else 1))

    def holds(self, condition):
        match condition:
            case None:
                return True
            case tree.Compare():
                left, right = self.number(condition.left), self.number(condition.right)
                return _COMPARISONS[condition.comparison](left, right)
            case tree.State(what="declared"):
                return self.table.declared
            case tree.State():
                return (self.you == self.table.attacker) == (condition.what == "attacking")
            case tree.Is():
                return bool(self.it and self._matches(self.it, condition)) == condition.present
            case tree.Turn():
                return (self.table.mover == self.team(condition.side)) == condition.present
            case tree.Not():
                return not self.holds(condition.condition)
            case tree.And():
                return all(map(self.holds, condition.conditions))
        return any(map(self.holds, condition.conditions))


def _in_sight(copy, life):
    return copy if copy and copy.life == life else None
