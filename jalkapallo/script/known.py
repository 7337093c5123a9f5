"""What is known on reaching a step, whichever way a match goes.

It decides what "it" means to the reader, what the writer may call a card, and what the checks
allow. Steps add to it only through their facts.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from typing import Literal, NamedTuple

from jalkapallo.script import tree
from jalkapallo.script.moments import MOMENTS
from jalkapallo.script.teams import SIDE_OF, TEAM_OF
from jalkapallo.script.tree import Place

__all__ = ["SIDE_OF", "TEAM_OF", "Known", "Referent"]


class Referent(NamedTuple):
    """The card that `it` is."""

    # The last two are unclear.
    how: Literal[
        "played", "removed", "cancelled", "chosen", "revealed", "new", "by moment", "by branch"
    ]
    among: tree.Group | None = None  # all that is known of it
    lies: Place | None = None  # a waiting card counts as in its team's formation
    fresh: bool = True  # no step has acted on it yet
    near: bool = True  # no other card has been named since, so a pronoun can mean no other
    pick: int = 0  # tells the card of one pick from that of the next

    @property
    def is_clear(self) -> bool:
        return not self.how.startswith("by ")

    @property
    def kind(self) -> tree.Kind:
        return self.among.kind if self.among else "card"


def card_at(moment: tree.Moment) -> tree.Group:
    """All that is known of the card that a moment is about."""
    side = moment.whose if moment.name == "removes" else SIDE_OF[moment.who]
    return tree.Group("your" if side == "this" else side, moment.kind, tests=moment.tests)


class Known(NamedTuple):
    kind: str  # of the card itself
    moment: tree.Moment | None = None
    it: Referent | None = None
    shown: tree.Group | None = None  # cards that were just looked at
    rolled: tree.Number | None = None  # how the result came about
    shuffled: bool = False
    cancelled: bool = False
    ended: bool = False
    this_has_moved: bool = False
    in_hand: bool = False  # this card has yet to be played, or has gone back
    them: Referent | None = None  # the cards of the last pick of several
    counted: str | None = None  # what the step `does` whose cards "that many" would count

    @property
    def booking(self) -> str | None:
        """Its colour, if the moment is one."""
        name = self.moment.name if self.moment else ""
        return name.removeprefix("gets ") if name.startswith("gets ") else None

    def at(self, moment: tree.Moment | None) -> Known:
        """As a `when` starts. `None` is any time."""
        if moment is None:
            return Known(self.kind, it=Referent("by moment"))
        if not MOMENTS[moment.name].about_a_card or moment.whose == "this":
            return Known(self.kind, moment)
        card = card_at(moment)
        if moment.name == "cancelled":
            return Known(self.kind, moment, Referent("cancelled", card, Place("any", "discard")))
        it = Referent("played", card, Place(card.side, "formation"))
        return Known(
            self.kind, moment, it if moment.name == "plays" else it._replace(how="removed")
        )

    def through(self, block: tree.Block) -> Known:
        return reduce(Known.after, block, self)

    def after(self, step: tree.Step) -> Known:
        if step.by_each_team:
            return self._after_both(step.blocks[0])
        if step.blocks:
            inside = (node for node in tree.walk(step) if isinstance(node, tree.Step))
            rolls = any(not each.blocks and each.facts.rolls for each in inside)
            known = self._joined([self.through(block) for block in step.blocks])
            return known._replace(rolled=None if rolls else self.rolled)
        facts = step.facts
        cards = facts.picks or facts.acts_on
        in_deck = isinstance(cards, tree.Group) and cards.zone == "deck" and not facts.keeps_order
        known = self._replace(
            it=_after(self.it, tree.It(), facts),
            them=_after(self.them, tree.Them(), facts),
            counted=step.does
            if facts.counts
            else None
            if facts.moves or facts.picks
            else self.counted,
            shown=facts.shows or (None if facts.picks else self.shown),
            rolled=facts.rolls or self.rolled,
            shuffled=self.shuffled or (in_deck and (facts.moves or bool(facts.picks))),
            cancelled=self.cancelled or facts.cancels,
            ended=self.ended or facts.ends_attack,
        )
        if facts.moves and self._is_this(facts.acts_on):
            to_hand = facts.to is not None and facts.to.zone == "hand"
            held = to_hand and self.kind != "referee" and facts.acts_on == tree.This()
            return known._replace(this_has_moved=True, in_hand=held)
        return known

    def along(self, block: tree.Block) -> Iterator[tuple[tree.Step, Known]]:
        """Each step in the block and in its branches, with what is known on reaching it."""
        known = self
        for step in block:
            yield step, known
            for inner in step.blocks:
                yield from known.along(inner)
            known = known.after(step)

    def past(self, *nodes: tree.Node | None) -> Known:
        """After words that the reader has passed, but that have changed nothing on this path."""
        inside = (each for node in nodes if node for each in tree.walk(node))
        if any(isinstance(each, tree.This | tree.Group | tree.Step) for each in inside):
            it, them = (each and each._replace(near=False) for each in (self.it, self.them))
            return self._replace(it=it, them=them)
        return self

    def lies(self, cards: tree.Cards) -> Place | None:
        if isinstance(cards, tree.Group):
            return Place(cards.side, cards.zone)
        if isinstance(cards, tree.This):
            return Place("your", "formation")
        picked = self.them if isinstance(cards, tree.Them) else self.it
        return picked.lies if picked else None

    def _after_both(self, block: tree.Block) -> Known:
        """The cards that the two teams picked last are together `them`."""
        known = self.through(block)._replace(counted=None, shown=None)
        picks = [step.facts for step in block if not step.blocks and step.facts.picks]
        if not picks:
            return known
        last = known.them if picks[-1].several else known.it
        assert last is not None
        them = last._replace(
            among=last.among and tree.changed(last.among, side="any"),
            lies=last.lies and last.lies._replace(side="any"),
            pick=self.them.pick + 1 if self.them else 1,
        )
        return known._replace(it=known.it and known.it._replace(how="by branch"), them=them)

    def hides(self, group: tree.Group, team: tree.Who) -> bool:
        """Whether the team cannot see which cards are there."""
        is_shown = self.shown == tree.Group(group.side, "card", "hand")
        theirs = group.zone == "hand" and group.side != SIDE_OF[team] and not is_shown
        return theirs or group.zone == "deck"

    def _is_this(self, cards: tree.Cards | None) -> bool:
        if not isinstance(cards, tree.Group):
            return cards == tree.This()
        plain = cards == tree.Group(cards.side, cards.kind)
        return plain and cards.side != "opposing" and cards.kind in (self.kind, "card")

    def _joined(self, paths: list[Known]) -> Known:
        going = [path for path in paths if not path.ended] or paths
        first = going[0]
        return first._replace(
            it=_either(self.it, [path.it for path in going]),
            them=_either(self.them, [path.them for path in going]),
            shown=first.shown if all(path.shown == first.shown for path in going) else None,
            counted=first.counted if all(p.counted == first.counted for p in going) else None,
            shuffled=all(path.shuffled for path in going),
            cancelled=all(path.cancelled for path in going),
            this_has_moved=all(path.this_has_moved for path in going),
            in_hand=all(path.in_hand for path in going),
        )


def _after(it: Referent | None, pronoun: tree.It | tree.Them, facts: tree.Facts) -> Referent | None:
    """What is known of `it`, or of `them`, after a step."""
    if (group := facts.picks) and facts.several == isinstance(pronoun, tree.Them):
        place = Place(group.side, group.zone)
        return Referent(facts.picked_as, group, place, pick=it.pick + 1 if it else 1)
    if it is None:
        return None
    if facts.cancels and it.how == "played":
        return it._replace(lies=Place("any", "discard"), fresh=False)
    if facts.acts_on == pronoun:
        return it._replace(lies=facts.to if facts.moves else it.lies, fresh=False)
    # Cards that answer a moment may bring it into play.
    stirred = facts.moves or (facts.opens and it.lies and it.lies.zone != "formation")
    return it._replace(lies=None if stirred else it.lies, near=it.near and bool(facts.rolls))


def _either(earlier: Referent | None, its: list[Referent | None]) -> Referent | None:
    there = [it for it in its if it]
    if not there:
        return None
    before = earlier.pick if earlier else 0
    first, pick = there[0], max(it.pick for it in there)
    # With a pick on every branch, `it` is plainly the card that was just chosen.
    all_chose = all(it.is_clear and it.how == first.how and it.pick > before for it in there)
    if len(there) < len(its) or not (all_chose or pick == before):
        return Referent("by branch", near=False, pick=pick)
    return Referent(
        first.how,
        first.among if all(it.among == first.among for it in there) else None,
        first.lies if all(it.lies == first.lies for it in there) else None,
        fresh=False,
        near=False,
        pick=pick,
    )
