"""Reading scenario files, with every fault that shows before a move is made."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

import attrs

from jalkapallo.cards.card import Card
from jalkapallo.cards.variant import QUICK, Variant
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.catalog.formats.documents import Document, read_document
from jalkapallo.catalog.formats.values import KeyPath, shown
from jalkapallo.catalog.ids import id_of
from jalkapallo.catalog.loading import build_cards
from jalkapallo.catalog.variants import build_variant
from jalkapallo.engine.layout import PositionError, laid_out
from jalkapallo.engine.match import Match
from jalkapallo.engine.moves import TEAMS, Move, Team
from jalkapallo.engine.rng import Dice
from jalkapallo.errors import InputError, MalformedMove, Problem
from jalkapallo.files import StrPath
from jalkapallo.project.scenarios.cards import over, project_sets
from jalkapallo.words import did_you_mean

_SCHEMA = "scenarios.schema.json"
_PILES = ("deck", "discard")
_ZONES = ("hand", "formation", "sideline", "waiting", "out", *_PILES)
_MOST_SUGGESTIONS = 20


@attrs.frozen(kw_only=True, eq=False)
class Scenario:
    name: str
    cards: CardDatabase
    variant: Variant
    seed: int
    rolls: tuple[int, ...]
    position: Mapping[str, Any]
    moves: tuple[tuple[Team, Move], ...]
    expect: Mapping[str, Any]
    document: Document
    path: KeyPath

    def start(self) -> Match:
        return Match.from_position(
            self.cards, self.position, variant=self.variant, seed=self.seed, rolls=self.rolls
        )

    def line(self, *keys: str | int) -> int | None:
        return self.document.place((*self.path, *keys)).get("line")


def check_scenario_file(path: StrPath, cards: Iterable[Card]) -> list[Problem]:
    """Every problem in a scenario file. `cards` are what it sees if it has none of its own."""
    given = cards if isinstance(cards, CardDatabase) else CardDatabase(cards)
    try:
        document = read_document(path)
        read_scenarios(document, lambda: given)
        unknown = any(problem.code == "unknown-card" for problem in document.problems)
        if unknown and "cards" not in document.data:
            # A file that is checked alone may use the cards of its project, as it does when run.
            document = read_document(path)
            read_scenarios(document, lambda: _with_project(path, given))
    except InputError as error:
        return error.problems
    return document.problems


def _with_project(path: StrPath, cards: CardDatabase) -> CardDatabase:
    try:
        return over(project_sets(path), cards)
    except InputError:  # a card set's faults are reported when it is checked itself
        return cards


def read_scenarios(document: Document, other_cards: Callable[[], CardDatabase]) -> list[Scenario]:
    """The sound scenarios. The rest is reported to `document`."""
    checked = document.check(_SCHEMA) or {}
    if isinstance(document.data, Mapping) and "cards" in document.data:
        cards = build_cards(document, checked)
        # A faulty card has been reported already, and need not be again wherever it is used.
        defined = {id_of(record) for record in checked.get("cards", ()) if record}
    else:
        cards, defined = other_cards(), set()
    reader = _Reader(document, cards, defined)
    found = (reader.read(at, each) for at, each in enumerate(checked.get("scenarios", ())))
    scenarios = [scenario for scenario in found if scenario is not None]
    if checked.get("scenarios") == []:
        document.report(("scenarios",), "no-scenarios", "The list of scenarios is empty.")
    return scenarios


def _keys(part: Mapping[str, Any], path: KeyPath) -> Iterator[tuple[KeyPath, Any]]:
    """The keys of a position or an expectation, those under the teams included."""
    for key, value in part.items():
        yield (*path, key), value
        if key in TEAMS and isinstance(value, Mapping):
            yield from (((*path, key, inner), each) for inner, each in value.items())


class _Reader:
    def __init__(self, document: Document, cards: CardDatabase, defined: set[str]) -> None:
        self.document = document
        self.cards = cards
        self.ids = {card.id for card in cards}
        self.defined = defined
        self.suggestions = 0

    def read(self, at: int, given: Mapping[str, Any] | None) -> Scenario | None:
        if given is None:
            return None
        document, path = self.document, ("scenarios", at)
        rules = given.get("rules")
        variant = build_variant(document, rules, (*path, "rules")) if rules else QUICK
        position, expect = given.get("position", {}), given.get("expect", {})
        self.check_zones(position, (*path, "position"))
        self.check_zones(expect, (*path, "expect"))
        if not document.has_fault((*path, "rules")):
            self.check_position(position, (*path, "position"), variant)
            self.check_piles(expect, (*path, "expect"), variant)
        self.check_nothing_is_blank(document.data["scenarios"][at], given, path)
        moves = self.read_moves(given.get("moves", ()), (*path, "moves"))
        if document.has_fault(path):
            return None
        return Scenario(
            name=given.get("name") or f"scenario {at + 1}",
            cards=self.cards,
            variant=variant,
            seed=given.get("seed", 0),
            rolls=tuple(given.get("rolls", ())),
            position=position,
            moves=tuple(moves),
            expect=expect,
            document=document,
            path=path,
        )

    def check_card(self, card: str | None, path: KeyPath) -> None:
        if card is None or card in self.ids:
            return
        if card in self.defined:
            self.document.excuse(path)
            return
        self.suggestions += 1  # they are slow, and a file with hundreds of faults needs none
        known = [each.id for each in self.cards] if self.suggestions <= _MOST_SUGGESTIONS else []
        message = f"No card has the id {shown(card)}.{did_you_mean(card, known)}"
        self.document.report(path, "unknown-card", message)

    def check_zones(self, part: Mapping[str, Any], path: KeyPath) -> None:
        for keys, zone in _keys(part, path):
            if keys[-1] in _ZONES:
                for index, card in enumerate(zone):
                    self.check_card(card, (*keys, index))

    def check_position(self, position: Mapping[str, Any], path: KeyPath, variant: Variant) -> None:
        if self.document.has_fault(path):
            return
        try:
            laid_out(self.cards, variant, position, Dice(0))
        except PositionError as error:
            for problem, keys in zip(error.problems, error.paths, strict=True):
                self.document.report((*path, *keys), problem.code, problem.message)

    def check_piles(self, expect: Mapping[str, Any], path: KeyPath, variant: Variant) -> None:
        shared = variant.decks == "shared"
        for keys, _ in _keys(expect, path):
            if keys[-1] in _PILES and shared == (keys[-2] in TEAMS):
                place = "beside the teams" if shared else "under each team"
                message = f"With {variant.decks} decks, {keys[-1]} stands {place}."
                self.document.report(keys, "misplaced-key", message, on_key=True)

    def check_nothing_is_blank(
        self, written: Mapping[str, Any], given: Mapping[str, Any], path: KeyPath
    ) -> None:
        """A key with no value is as good as left out, so here it would pass without a check."""
        expect = (*path, "expect")
        if "expect" not in given:
            blank = [expect] if "expect" in written else []
        else:
            kept = {keys for keys, _ in _keys(given["expect"], expect)}
            blank = [keys for keys, _ in _keys(written["expect"], expect) if keys not in kept]
        for keys in blank:
            if not self.document.has_fault(keys):
                message = f"{keys[-1]} has no value, so it would check nothing."
                self.document.report(keys, "bad-value", message, on_key=True)

    def read_moves(self, lines: Iterable[str | None], path: KeyPath) -> list[tuple[Team, Move]]:
        moves = []
        for index, line in enumerate(lines):
            if line is None:
                continue
            team, _, spelling = " ".join(line.split()).partition(" ")
            if team not in TEAMS:
                message = f'{shown(line)} must start with its team, as in "home pass".'
                self.document.report((*path, index), "bad-move", message)
                continue
            try:
                move = Move(spelling)
            except MalformedMove as refusal:
                self.document.report((*path, index), "bad-move", str(refusal))
                continue
            self.check_card(move.card, (*path, index))
            moves.append((Team(team), move))
        return moves
