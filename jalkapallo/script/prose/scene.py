"""What the reader of a card knows by the time a step is told, which decides how it is worded."""

from __future__ import annotations

from typing import Any, Literal, TypeAlias

import attrs

from jalkapallo.script import tree
from jalkapallo.script.short.wording import blocks
from jalkapallo.script.steps.book import Book
from jalkapallo.script.steps.branch import Either, If, May
from jalkapallo.script.steps.cancel import Cancel
from jalkapallo.script.steps.choose import Choose
from jalkapallo.script.steps.discard import Discard
from jalkapallo.script.steps.draw import Draw
from jalkapallo.script.steps.end_attack import EndAttack
from jalkapallo.script.steps.give import Give
from jalkapallo.script.steps.play import PlayIt
from jalkapallo.script.steps.remove import Remove
from jalkapallo.script.steps.score import Score
from jalkapallo.script.steps.stay import Stay
from jalkapallo.script.steps.take import Return, Take

Compound: TypeAlias = If | May | Either
Hand: TypeAlias = Literal["yours", "the opponent's", "its team's", "unknown"]

_CARD_WORDS = (tree.This, tree.Group, Draw, Discard, Book, Stay)
_ACTORS_SIDE: dict[str, tree.Side] = {"you": "your", "opponent": "opposing", "anyone": "any"}


@attrs.frozen
class Scene:
    kind: str  # of the card itself
    moment: tree.Moment | None = None
    in_hand: bool = False  # the card has yet to be played, or has gone back
    actor: tree.Who = "you"
    is_subject: bool = True  # false in an aside, where the actor is not the clause's subject
    infinitive: bool = False  # the step follows "may"
    it: Literal["played", "chosen"] | None = None
    it_kind: tree.Kind = "card"
    it_lies: tuple[tree.Side, tree.Zone] | None = None
    it_is_near: bool = False  # so that a pronoun can mean no other card
    recalls_choices: bool = False  # a chosen card is named again, later than in the next step

    def but(self, **changes: Any) -> Scene:
        return attrs.evolve(self, **changes)

    def at(self, moment: tree.Moment | None) -> Scene:
        if moment is None or moment.name != "plays":
            return self.but(moment=moment)
        lies = _ACTORS_SIDE[moment.who], "formation"
        return self.but(
            moment=moment, it="played", it_kind=moment.kind, it_lies=lies, it_is_near=True
        )

    def after_reading(self, *nodes: tree.Node | None) -> Scene:
        """For words that the reader has passed, but that have changed nothing on this path."""
        return self.but(it_is_near=False) if any(map(_names_a_card, filter(None, nodes))) else self

    def after(self, step: tree.Step) -> Scene:
        match step:
            case Choose(group=group):
                lies = group.side, group.zone
                return self.but(it="chosen", it_kind=group.kind, it_lies=lies, it_is_near=True)
            case If() | May() | Either():
                one, two = (self._through(block) for block in blocks(step))
                if one is None or two is None or one == two:
                    return (one or two or self).but(it_is_near=False)
                kind = one.it_kind if one.it_kind == two.it_kind else "card"
                return one.but(it_kind=kind, it_lies=None, it_is_near=False)
            case Remove(cards=tree.It()):
                return self.but(it_lies=("any", "discard"))
            case Cancel() if self.it == "played":
                return self.but(it_lies=("any", "discard"))
            case Take(cards=tree.It()):
                return self.but(it_lies=("your", "hand"))
            case Give(cards=tree.It()):
                return self.after_reading(step)
            case Remove(tree.This()) | Return(tree.This()) | Take(tree.This()):
                held = not isinstance(step, Remove) and self.kind != "referee"
                return self.but(in_hand=held, it_lies=None, it_is_near=False)
            case Remove() | Return() | Take() | PlayIt() | Discard():
                return self.but(it_lies=None, it_is_near=False)
        return self.but(it_is_near=False)

    def _through(self, block: tree.Block) -> Scene | None:
        """`None` if the block ends the attack."""
        scene = self
        for step in block:
            if isinstance(step, EndAttack | Score):
                return None
            scene = scene.after(step)
        return scene

    def lies(self, cards: tree.Cards) -> tuple[tree.Side, tree.Zone] | None:
        if isinstance(cards, tree.Group):
            return cards.side, cards.zone
        return ("your", "formation") if isinstance(cards, tree.This) else self.it_lies

    def returns_to(self, cards: tree.Cards) -> Hand:
        match self.lies(cards):
            case ("your", _) | (_, "discard" | "deck"):
                return "yours"
            case ("opposing", _):
                return "the opponent's"
            case None:
                return "unknown"
        return "its team's"

    @property
    def this_is_player(self) -> bool:
        """Beside a chosen or played card, "this player" would seem to mean that one."""
        return self.kind == "player" and self.it is None

    @property
    def can_play_it(self) -> bool:
        return self.it_kind == "player" and self.it_lies == ("your", "hand")

    def cannot_see(self, group: tree.Group) -> bool:
        return group.zone == "deck" or (
            group.zone == "hand" and group.side != _ACTORS_SIDE[self.actor]
        )

    def exceptions(self, group: tree.Group) -> tuple[bool, list[tree.This | tree.It]]:
        """Whether to call the group's cards "other", and which to leave out by name instead."""
        if self.it is None and tree.This() in group.excepted:
            return True, []
        # A card in a hand is not in its own groups, though whoever holds it would count it.
        held = self.in_hand and group.zone == "hand" and group.side != "opposing"
        held = held and group.kind in ("card", self.kind) and tree.This() not in group.excepted
        if held and self.it is None:
            return True, []
        return False, [*group.excepted, *([tree.This()] if held else [])]


def _names_a_card(node: tree.Node) -> bool:
    return any(isinstance(each, _CARD_WORDS) for each in tree.walk(node))


def recalls_choices(script: tree.Script) -> bool:
    nodes = [type(node) for node in tree.walk(script)]
    return nodes.count(tree.It) + nodes.count(PlayIt) > nodes.count(Choose)


def whole_top(group: tree.Group) -> bool:
    """Whether the group is just the top cards of a deck."""
    return group.top is not None and group.kind == "card" and not group.tests and not group.excepted


def bonus_comes_first(step: Give) -> bool:
    """After a group's tests, a bonus would read as one more of them."""
    tested = isinstance(step.cards, tree.Group) and bool(step.cards.tests)
    return tested and step.bonuses[0].each is None


def shuffles(step: tree.Step) -> bool:
    match step:
        case Choose(group=cards) | Remove(cards) | Return(cards) | Take(cards):
            return isinstance(cards, tree.Group) and cards.zone == "deck"
    return False
