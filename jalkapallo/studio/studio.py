"""All that one open studio holds: the folder, its runs and its match."""

from collections.abc import Sequence
from pathlib import Path

import attrs

import jalkapallo as jp
from jalkapallo.studio.folder import Folder
from jalkapallo.studio.friendly import Friendly, kick_off
from jalkapallo.studio.orders import KINDS, Order
from jalkapallo.studio.refusal import Refusal
from jalkapallo.studio.runs import Run
from jalkapallo.studio.store import Store


class Studio:
    def __init__(self, folder: Path, bots: Sequence[str], lang: str | None) -> None:
        for bot in bots:
            jp.load_bot(bot)
        # A page chooses among these, and so can never name a module to be imported.
        self.bots = list(dict.fromkeys(("greedy", "random", "search", *bots)))
        folder.mkdir(exist_ok=True)
        self.folder = Folder(folder)
        self.store = Store(self.folder)
        self.lang = lang or self.store.now.survey.lang
        self.runs: dict[str, Run] = {}
        self.friendly: Friendly | None = None

    def close(self) -> None:
        self.store.close()
        for run in self.runs.values():
            run.cancel()

    def start(self, kind: str, order: Order, lang: str) -> Run:
        """In the place of the last run of its kind."""
        if kind not in KINDS:
            raise Refusal("bad request")
        self._check_bot(order.bot)
        now = self.store.refresh()
        job, arguments = KINDS[kind](order, now, lang)
        about = attrs.asdict(order) | {"edition": now.edition}
        about["data"] = order.draft and order.draft.data(now)
        old, self.runs[kind] = self.runs.get(kind), Run(job, about, **arguments)
        if old:
            old.cancel()
        return self.runs[kind]

    def run(self, kind: str) -> Run:
        if kind not in self.runs:
            raise Refusal("no such run")
        return self.runs[kind]

    def start_match(self, order: Order) -> None:
        self._check_bot(order.bot)
        now = self.store.refresh()
        cards, card = order.with_card(now)
        decks = None
        if order.deck:
            decks = [jp.Deck(cards[c.id] for c in now.deck(d)) for d in (order.deck, order.against)]
        match = kick_off(cards, now.format if decks else now.shared, decks, card)
        self.friendly = Friendly(match, order.bot, self.friendly.turn if self.friendly else 0)

    def match(self) -> Friendly:
        if self.friendly is None:
            raise Refusal("no match")
        return self.friendly

    def _check_bot(self, bot: str) -> None:
        if bot not in self.bots:
            raise Refusal("bad request")
