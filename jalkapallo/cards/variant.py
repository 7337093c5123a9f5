"""Variants: the settings of a match, as data."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal

import attrs

from jalkapallo.cards.text import as_words
from jalkapallo.errors import of_type


@attrs.frozen(kw_only=True, cache_hash=True)
class DeckRules:
    """What a team's own deck must satisfy. `None` sets no limit.

    Attributes:
        banned: The ids of cards that no deck may hold, a shared one included.
        sets: The ids of the sets whose cards are legal. With none, all are.
        limits: The most copies of single cards, by id, in the place of `max_copies`.
    """

    size: int | None = None
    max_copies: int | None = None
    min_players: int = 0
    budget: int | None = None
    banned: tuple[str, ...] = attrs.field(default=(), converter=as_words)
    sets: tuple[str, ...] = attrs.field(default=(), converter=as_words)
    limits: Mapping[str, int] = attrs.field(
        factory=dict, hash=False, validator=of_type(Mapping, "a mapping of ids to copies")
    )


@attrs.frozen(kw_only=True, cache_hash=True)
class Variant:
    """The settings of a match. The defaults are those of the quick game (P7)."""

    name: str = "quick"
    decks: Literal["shared", "own"] = "shared"
    halves: int = 2
    attacks_per_half: int = 2
    extra_attacks: int = 0
    hand_size: int = 7
    max_turns: int = 11
    draw_per_turn: int = 0
    redraw: bool = True
    must_play_player: bool = True
    always_ask: bool = False
    max_players: int | None = None
    events_per_turn: int = 1
    level_is_goal: bool = False
    red_card_cost: int = 1
    deck: DeckRules = DeckRules()


QUICK = Variant()
LEAGUE = Variant(
    name="league",
    decks="own",
    attacks_per_half=3,
    deck=DeckRules(size=40, max_copies=3, min_players=22, budget=160),
)
CUP = attrs.evolve(LEAGUE, name="cup", extra_attacks=5)
BUILT_IN = {variant.name: variant for variant in (QUICK, LEAGUE, CUP)}

FIRST_KEYS = (
    *("name", "decks", "halves", "attacks_per_half", "extra_attacks", "hand_size", "max_turns"),
    *("draw_per_turn", "redraw", "must_play_player", "always_ask", "deck"),
)


def goes_beyond(variant: Variant) -> bool:
    """Whether it sets anything that the game as first released could not."""
    return variant != Variant(**{key: getattr(variant, key) for key in FIRST_KEYS})
