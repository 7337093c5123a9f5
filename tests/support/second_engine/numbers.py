"""Ranks, comparisons, and numbers that are worked out."""

from jalkapallo.script import tree


class Numbers:
    """A part of `Reader`."""

    def ranked(self, group, copies):
        rank = group.rank
        if not rank or not copies:
            return copies
        if rank.value == "place":
            return copies[-1:] if rank.highest else copies[:1]
        values = [self._value(copy, rank.value) for copy in copies]
        best = max(values) if rank.highest else min(values)
        return [copy for copy, value in zip(copies, values, strict=True) if value == best]

    def about(self, copy, number):
        """With "its" as that card's own."""
        before, self.own = self.own, copy
        found = self.number(number)
        self.own = before
        return found

    def worked_out(self, number):
        match number:
            case tree.ThatMany():
                return self.many
            case tree.Times():
                return number.factor * self.number(number.number)
            case tree.Half():
                return self.number(number.number) // 2
            case tree.Among():
                values = [self._value(copy, number.value) for copy in self.cards(number.group)]
                return {"highest": max, "lowest": min, "total": sum}[number.what](values or [0])
        return self._played(number)

    def _played(self, played):
        now = self.table.periods()[played.period]
        plays = [(c, team) for c, team, then in self.table.plays if then[played.period] == now]
        own = [at for at, (copy, _) in enumerate(plays) if copy is self.this]
        if played.other and own and self.this.zone.name not in ("hand", "deck", "discard"):
            del plays[own[-1]]
        return sum(
            self._matches(copy, played) and played.side in ("any", *self.names_of(team))
            for copy, team in plays
        )

    def names_of(self, team):
        sides = ("your", "opposing", "attacking", "defending", *["that"] * bool(self.moment))
        return [side for side in sides if self.team(side) == team]
