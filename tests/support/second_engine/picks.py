"""Picking cards, and the steps that each team does for itself."""

from copy import copy as duplicate

from jalkapallo.script import tree
from tests.support.second_engine.table import TEAMS, other


class Picks:
    """A part of `Run`."""

    taken = ()  # by the other team, in a step that each does

    def choose(self, step, cost=None, to_play=()):
        """`cost` is the rest of the price that it is a part of."""
        team, pick, picked = self.team(step.who), step.pick, []
        there = [copy for copy in self._pickable(step.group) if copy not in self.taken]
        seen = step.rest and self.cards(tree.Group(step.group.side, "card", "deck", step.group.top))
        wanted = min(max(self.number(pick.amount), 0), 999)
        while len(picked) < wanted:
            copies = self.payable(
                step, [each for each in there if each not in picked], cost or to_play
            )
            may_stop = pick.up_to and (cost is None or picked)
            chosen = (yield from self._one(team, step, copies, may_stop)) if copies else None
            if chosen is None:
                break
            picked.append(chosen)
            for each in TEAMS:
                self.table.show([chosen], to=each)
        self._remember(step, picked)
        if step.rest:
            self.move_the_rest(step, seen, picked)
        else:
            self._shuffle_after(step.group)

    def _pickable(self, group):
        return [c for c in self.unranked(group) if not self.is_kept_off(c, "affected", "chosen")]

    def _one(self, team, step, copies, may_stop):
        rank = step.group.rank
        if step.pick.at_random:
            return self.table.luck.drawn_from(copies)
        if rank and rank.value == "place":
            return copies[0]
        self.table.show(copies, to=team)
        moves = spelt(copies) | ({"pass": None} if may_stop else {})
        return (yield from self.game.choose(team, moves))

    def _remember(self, step, picked):
        if step.pick.is_several:
            self._them, self.many = [(copy, copy.life) for copy in picked], len(picked)
        else:
            self.point_at(picked[0] if picked else None)

    def payable(self, step, copies, later):
        """Of the best of these, those with which the steps up to the next pick could be done."""
        before, found = (self._it, self._them, self.many), []
        for copy in self.ranked(step.group, copies):
            self._remember(step, [copy])
            if self._affords_after_a_pick(later):
                found.append(copy)
        self._it, self._them, self.many = before
        return found

    def can_pick(self, step, later):
        left, count = self._pickable(step.group), 0
        wanted = 1 if step.pick.up_to else self.number(step.pick.amount)
        while count < wanted and (found := self.payable(step, left, later)):
            left.remove(found[0])
            count += 1
        return count >= wanted

    def each_team(self, steps):
        """The opponent's run reads "you" as itself."""
        theirs = duplicate(self)
        theirs.as_if = other(self.you)
        self.table.running.append(theirs)
        in_a_deck = any(hasattr(step, "pick") and step.group.zone == "deck" for step in steps)
        for at, block in enumerate([steps] if in_a_deck else [[step] for step in steps], 1):
            later = () if in_a_deck else steps[at:]
            yield from self._block(block, later)
            pick = getattr(block[0], "pick", None) if len(block) == 1 else None
            theirs.taken = self.cards(tree.Them() if pick.is_several else tree.It()) if pick else ()
            yield from theirs._block(block, later)
        self.table.running.remove(theirs)
        if picks := [step.pick for step in steps if hasattr(step, "pick")]:
            picked = tree.Them() if picks[-1].is_several else tree.It()
            both = dict.fromkeys([*self.cards(picked), *theirs.cards(picked)])
            self._them = [(copy, copy.life) for copy in both]


def spelt(copies):
    """Of equal copies, a move means the first."""
    moves = {}
    for copy in copies:
        zone = copy.zone
        name = f"{zone.team} {zone.index(copy) + 1}" if zone.name == "formation" else copy.id
        if zone.name == "sideline":
            name = f"{zone.team} sideline {zone.index(copy) + 1}"
        moves.setdefault(f"choose {name}", copy)
    return moves
