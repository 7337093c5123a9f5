"""The cards that a script passes over."""

from jalkapallo.script import tree
from jalkapallo.script.steps.protect import Protected


class Protection:
    """A part of `Reader`."""

    def targets(self, cards, *harms):
        """Those that it acts on. Whatever it does, it affects them."""
        if isinstance(cards, tree.Group):
            reached = [c for c in self.unranked(cards) if not self.is_kept_off(c, "affected")]
            copies = self.ranked(cards, reached)
        else:
            copies = self.cards(cards)
        return [copy for copy in copies if not self.is_kept_off(copy, "affected", *harms)]

    def is_kept_off(self, copy, *harms):
        if copy.zone.name not in ("waiting", "formation", "sideline"):
            return False
        is_waiting = copy.zone.name == "waiting"
        rules = [*self.in_force(Protected)]
        for holds in copy.sentences(tree.Holds) if is_waiting else ():
            rule, own = holds.rule, self.reader_of(copy)
            is_own = isinstance(rule, Protected) and rule.cards == tree.This()
            rules += [(rule, own)] if is_own and own.holds(holds.condition) else []
        return any(
            rule.harm in harms
            and (rule.harm == "cancelled") == is_waiting
            and owner._covers(rule.cards, copy)
            and (rule.side == "any" or owner.team(rule.side) == self.you)
            and owner._matches(self.source, rule)
            and not (rule.only_others and self.this and self.this in (copy, owner.this))
            for rule, owner in rules
        )

    def _covers(self, cards, copy):
        if isinstance(cards, tree.Group) and cards.zone == "waiting":
            return copy.team == self.you and self._matches(copy, cards)
        return copy in self.cards(cards)
