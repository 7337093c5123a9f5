"""The designer's match against a bot. It is held here, so a reload of the page loses nothing."""

import threading
from collections.abc import Sequence
from typing import Any

import jalkapallo as jp
from jalkapallo.studio.refusal import Refusal

PERSON, BOT = jp.Team.HOME, jp.Team.AWAY


class Friendly:
    """What it gives out is views of the person's team, and the whole match only once it is over.

    Attributes:
        turn: Changes whenever the match does, so that a move is never made twice.
    """

    def __init__(self, match: jp.Match, bot: str, turn: int) -> None:
        self.bot, self.turn = bot, turn
        self._bot = jp.load_bot(bot)
        self._earlier: list[jp.Match] = []  # as the person found it before each move
        self._lock = threading.Lock()
        self._match = match
        self._play_on(match)

    @property
    def view(self) -> jp.View:
        return self._match.view(PERSON)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def finished(self) -> jp.Match:
        if not self._match.over:
            raise Refusal("not over")
        return self._match

    def play(self, move: str, turn: int) -> list[jp.View]:
        """Gives the table before each of the bot's replies, and after the last."""
        with self._lock:
            if turn != self.turn:
                raise Refusal("moved on")
            before, match = self._match, self._match.clone()
            match.play(move, team=PERSON)
            views = self._play_on(match)
            self._earlier.append(before)
            return views

    def undo(self) -> None:
        with self._lock:
            if not self._earlier:
                raise Refusal("nothing to undo")
            self._match = self._earlier.pop()
            self.turn += 1

    def hint(self) -> str | None:
        view = self.view
        return str(jp.load_bot("search").choose(view)) if view.legal_moves else None

    def _play_on(self, match: jp.Match) -> list[jp.View]:
        views = []
        while match.to_act == BOT:
            before = match.view(PERSON)
            match.play(self._bot.choose(match.view(BOT)))
            # That the bot let a moment go by is its secret (H13), and so is the pause for it.
            if _moves_seen(match.view(PERSON)) > _moves_seen(before):
                views.append(before)
        self._match = match
        self.turn += 1
        return [*views, self.view]


def _moves_seen(view: jp.View) -> int:
    return max((line.move for line in jp.commentary(view)), default=0)


def kick_off(
    cards: jp.CardDatabase,
    variant: jp.Variant,
    decks: Sequence[jp.Deck] | None,
    wanted: jp.Card | None,
) -> jp.Match:
    """With a card in the person's hand: one from the deck, or one more if the deck has none."""
    match = jp.Match(cards, variant=variant, decks=decks)
    dealt = match.position()
    if wanted is None or wanted.id in dealt[PERSON]["hand"]:
        return match
    position: dict[str, Any] = {team.value: {"hand": dealt[team]["hand"]} for team in jp.Team}
    for team in jp.Team:
        piles, into = (dealt[team], position[team]) if decks else (dealt, position)
        into["deck"] = piles["deck"] + piles["discard"]
    hand, deck = position[PERSON]["hand"], (position[PERSON] if decks else position)["deck"]
    if wanted.id in deck:
        deck.remove(wanted.id)
    if hand:  # the shirt 1 players stay, for without one the team could not begin
        hand.sort(key=lambda card: cards[card].shirt != 1)
        deck.append(hand.pop())
    hand.append(wanted.id)
    return jp.Match.from_position(cards, position, variant=variant, seed=match.seed)
