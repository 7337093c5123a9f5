"""The game as a PettingZoo environment, for learning agents. It needs the `rl` extra."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from jalkapallo.engine.access import cards_of
from jalkapallo.engine.match import View
from jalkapallo.errors import MissingExtra, check_type

if TYPE_CHECKING:
    from jalkapallo.cards.card import Card
    from jalkapallo.lab.running.fixture import DeckSpec, VariantSpec

__all__ = ["env", "observe"]


def env(
    cards: Iterable[Card] | None = None,
    *,
    variant: VariantSpec | None = None,
    decks: Sequence[DeckSpec] | None = None,
    render_mode: str | None = None,
) -> Any:
    """A PettingZoo `AECEnv` with the agents `home` and `away`, and an action mask.

    Args:
        cards: Any cards; by default the core set.
        variant: As for `simulate`.
        decks: As for `simulate`.
        render_mode: `ansi` has `render()` return the commentary so far, and `human` prints it
            as the match goes on.

    Raises:
        MissingExtra: The `rl` extra is not installed.
    """
    try:
        from pettingzoo.utils import OrderEnforcingWrapper

        from jalkapallo.rl.environment import Environment
    except ModuleNotFoundError as error:
        raise MissingExtra._of("rl", "A learning environment") from error
    from jalkapallo.lab.running.fixture import arrange

    fixture = arrange(cards, variant, decks, "random", "random")
    return OrderEnforcingWrapper(Environment(fixture, render_mode))


def observe(view: View) -> dict[str, Any]:
    """The `observation` and the `action_mask` that an `env` with the same cards would give.

    With it, a trained policy can be a `Bot`.

    Raises:
        MissingExtra: The `rl` extra is not installed.
    """
    check_type("view", view, View, "a view, from match.view(team)")
    try:
        from jalkapallo.rl.encoding import encoding_of
    except ModuleNotFoundError as error:
        raise MissingExtra._of("rl", "An observation") from error
    return encoding_of(cards_of(view)).observe(view)
