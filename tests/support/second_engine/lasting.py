"""What lasts: standing sentences, and all that steps set up or give for a time."""

from collections import Counter

from jalkapallo.script import tree


class Held:
    """A card for as long as it stays where it is in play."""

    def __init__(self, copy):
        self._copy = copy if copy and copy.is_on_the_table else None
        self._stint = copy and copy.stint

    def __call__(self):
        return self._copy if self._copy and self._copy.stint == self._stint else None


class Lasts:
    """A sentence, or else points for a card or for the total of a team."""

    def __init__(self, run, time, *, sentence=None, points=(), card=None, total=None):
        self.you, self.source = run.you, run.source
        self.this, self.it = Held(run.this), Held(run.it)
        self.sentence, self.points, self.total = sentence, Counter(dict(points)), total
        self.used = {}
        self.card = card and Held(card)
        self.time, self.waits_for = time, None
        if time.endswith("next turn"):
            self.time, self.waits_for = "turn", run.team(time.split()[0])

    @property
    def holds(self):
        return self.waits_for is None and (self.time != "in play" or self.this() is not None)


def turn_starts(table, team):
    table.mover = team
    for each in table.lasting:
        each.waits_for = None if each.waits_for == team else each.waits_for
    _afresh(table, "turn")


def turn_ends(table):
    if table.mover:
        table.lasting = [each for each in table.lasting if each.time != "turn" or each.waits_for]
    table.mover = None
    _afresh(table, "turn")


def attack_ends(table):
    """H7, but for the cards that are kept."""
    turn_ends(table)
    table.lasting = [each for each in table.lasting if each.time != "attack" and not each.card]
    for copy in [*table.waiting, *table.fielded()]:
        if copy.kept:
            copy.kept, copy.given, copy.counters = False, Counter(), 0
        else:
            table.discard(copy)
    _afresh(table, "attack")


def half_ends(table):
    table.lasting = [each for each in table.lasting if each.time != "half"]
    _afresh(table, "half")
    for copy in table.sidelined():
        if copy.sidelined_for == "half":
            table.discard(copy)


def _afresh(table, per):
    for copy in table.at_work() + table.lasting:
        copy.used = {what: limit for what, limit in copy.used.items() if limit != per}


def sentences(table, shape, reader):
    """Each such sentence that is there, whether its condition holds or not, with its reader."""
    for copy in table.at_work():
        for sentence in copy.sentences(shape):
            yield sentence, reader(table, copy)
    for each in table.lasting:
        if isinstance(each.sentence, shape) and each.holds:
            yield each.sentence, reading(each, reader(table, each.this(), you=each.you))


def reading(lasts, reader):
    reader.source = lasts.source
    if not isinstance(lasts.sentence, tree.When):
        reader.point_at(lasts.it())
    return reader
