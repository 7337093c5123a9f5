"""An attack of a logged match as a scenario that needs no other file."""

from __future__ import annotations

import bisect
from collections.abc import Iterator, Sequence
from typing import Any

import attrs
import yaml

from jalkapallo import files
from jalkapallo.cards.variant import QUICK
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.catalog.formats.documents import FORMAT, Document
from jalkapallo.catalog.formats.records import cards_to_dict
from jalkapallo.catalog.variants import variant_to_dict
from jalkapallo.engine import events
from jalkapallo.engine.access import game_of, records_of
from jalkapallo.engine.moves import TEAMS
from jalkapallo.engine.records import Record
from jalkapallo.engine.report import starting_position, table_report
from jalkapallo.engine.rng import Dice
from jalkapallo.engine.state.constants import DISCARD, HAND
from jalkapallo.engine.state.lasting import SIDELINED
from jalkapallo.engine.state.table import Table
from jalkapallo.errors import ReplayError, printable
from jalkapallo.project.scenarios.reading import Scenario, read_scenarios
from jalkapallo.project.scenarios.running import play
from jalkapallo.replay import rerun
from jalkapallo.replay.replay import Replay, recording_of
from jalkapallo.seals import Seal

_SEAL = Seal("scenario")
_MOST_SEEDS_TRIED = 100
_TALLIES = ("goals", "yellows", "reds")


class _Column(list[str]):
    """A list that is written one entry a line."""


class _Dumper(yaml.SafeDumper):
    def represent_column(self, entries: _Column) -> yaml.Node:
        return self.represent_sequence("tag:yaml.org,2002:seq", entries, flow_style=False)


_Dumper.add_representer(_Column, _Dumper.represent_column)


@attrs.define
class _Attack:
    number: int
    start: int  # the index of its first record
    extra: bool
    first_turn: int = -1  # and of the record at which a scenario starts
    end: int = 0  # and of the one after its last
    position: dict[str, Any] = attrs.Factory(dict)
    expect: dict[str, Any] = attrs.Factory(dict)
    is_whole: bool = True  # whether the position holds all that lasts from before

    def played(self, replay: Replay) -> list[Record]:
        """Its records from the first turn on."""
        records = recording_of(replay).records
        return records[self.first_turn : self.end] if self.first_turn >= 0 else []


@attrs.frozen
class Export:
    text: str  # YAML
    left_out: list[str]  # why an attack could not be made a scenario

    @property
    def content(self) -> bytes:
        return _SEAL.on(self.text, "yaml")

    def write(self, path: files.StrPath, *, force: bool) -> None:
        unsealed = self.text.encode()  # as release 1 wrote it
        files.write_output(
            path, self.content, lambda old: old == unsealed or _SEAL(old), force=force
        )


def export_scenarios(replay: Replay, at: int | None = None) -> Export:
    """The attack in which move `at` is made, or else every attack. Each is run, to be sure.

    Raises:
        ReplayError: The log does not verify, or no attack can be reproduced.
    """
    recording_of(replay).until(at)
    replay.verify()
    attacks = _attacks(replay)
    if at is not None:
        index = recording_of(replay).move_places[at - 1] if at else 0
        attacks = [attack for attack in attacks if attack.start <= index][-1:] or attacks[:1]
    luck = _Luck(replay)
    cards = cards_to_dict(replay.cards)
    definitions = {key: value for key, value in cards.items() if value or key == "cards"}
    drafts = [_draft(replay, attack) for attack in attacks]
    document = Document(
        {"format": FORMAT, "scenarios": drafts, **definitions}, recording_of(replay).file
    )
    scenarios = read_scenarios(document, CardDatabase)
    document.raise_errors()

    kept, left_out = [], []
    for attack, draft, scenario in zip(attacks, drafts, scenarios, strict=True):
        dice = _dice_that_reproduce(scenario, recording_of(replay).records, attack, luck)
        if dice is None:
            left_out.append(f"Attack {attack.number} cannot be a scenario: {_why(replay, attack)}.")
        else:
            rolls = {"rolls": list(dice.rolls)} if dice.rolls else {}
            kept.append({"name": draft["name"], "seed": dice.state, **rolls, **draft})
    if not kept:
        raise ReplayError("\n".join(left_out))
    return Export(_as_yaml({**document.data, "scenarios": kept}), left_out)


def _attacks(replay: Replay) -> list[_Attack]:
    attacks: list[_Attack] = []
    for index, (record, table) in enumerate(recording_of(replay).walk(), -1):
        if isinstance(record, events.AttackStarted) or (record is None and table.attack_number):
            attacks.append(_Attack(table.attack_number, index, table.extra))
        elif isinstance(record, events.TurnStarted) and attacks[-1].first_turn < 0:
            attacks[-1].first_turn, attacks[-1].position = index, starting_position(table)
            attacks[-1].is_whole = _fits_a_position(table) and not table.count_made()
        elif isinstance(record, events.AttackEnded):
            attacks[-1].end = index + 1
            attacks[-1].expect = _expectation(table, table.endings[-1:], _TALLIES)
    if not attacks[-1].end:
        attacks[-1].end = len(recording_of(replay).records)
        attacks[-1].expect = _expectation(table, (), ("hand", "formation", *_TALLIES))
    return attacks


def _fits_a_position(table: Table) -> bool:
    """Of all that lasts, a position can only say which cards are on a sideline."""
    return all(
        effect is table.mark(piece, SIDELINED)
        for piece, effects in table.effects.items()
        for effect in effects
    )


def _expectation(table: Table, endings: Sequence[str], keys: Sequence[str]) -> dict[str, Any]:
    report = table_report(table)
    sides = {team.value: {key: report[team][key] for key in keys} for team in TEAMS}
    return {"endings": list(endings), **sides}


def _draft(replay: Replay, attack: _Attack) -> dict[str, Any]:
    quick = variant_to_dict(QUICK)
    rules = {
        key: value
        for key, value in variant_to_dict(replay.variant).items()
        if value != quick.get(key) and key not in ("name", "deck")  # neither has a say in play
    }
    return {
        "name": f"attack {attack.number} of the match with seed {replay.seed}",
        **({"rules": rules} if rules else {}),
        "position": _without_blanks(attack.position),
        "moves": _Column(
            f"{TEAMS[each.team]} {each.move}"
            for each in attack.played(replay)
            if isinstance(each, events.MoveMade)
        ),
        "expect": attack.expect,
    }


def _without_blanks(part: dict[str, Any]) -> dict[str, Any]:
    return {k: _without_blanks(v) if isinstance(v, dict) else v for k, v in part.items() if v}


class _Luck:
    """The dice at any record. A match shows them only at its decisions."""

    def __init__(self, replay: Replay) -> None:
        self._records = recording_of(replay).records
        self._places = [0]
        self._dice = [Dice(replay.seed or 0, recording_of(replay).header.rolls)]
        match = recording_of(replay).kick_off()
        for index, record in rerun.inputs(recording_of(replay).records):
            dice = game_of(match).table.dice
            self._places.append(index)
            self._dice.append(dice.copy())
            rerun.feed(match, record)

    def candidates(self, index: int) -> Iterator[Dice]:
        """Every shuffle, roll and random discard moves the dice on by one step.

        A discard's record does not say whether it was at random, so each adds a candidate.
        """
        last = bisect.bisect_right(self._places, index) - 1
        dice = self._dice[last].copy()
        doubtful = 0
        for record in self._records[self._places[last] : index]:
            if isinstance(record, events.Shuffled):
                dice.shuffled([])
            elif isinstance(record, events.Rolled):
                dice.roll()
            elif isinstance(record, events.Moved) and (record.zone, record.to) == (HAND, DISCARD):
                doubtful += 1
        for _ in range(min(doubtful + 1, _MOST_SEEDS_TRIED)):
            yield dice.copy()
            dice.below(1)


def _dice_that_reproduce(
    scenario: Scenario, records: Sequence[Record], attack: _Attack, luck: _Luck
) -> Dice | None:
    if attack.first_turn < 0 or not attack.is_whole or attack.extra:
        return None
    logged = _what_shows(records[attack.first_turn : attack.end])
    for dice in luck.candidates(attack.first_turn):
        match = attrs.evolve(scenario, seed=dice.state, rolls=dice.rolls).start()
        if not play(scenario, match) and _what_shows(records_of(match))[: len(logged)] == logged:
            return dice
    return None


def _what_shows(records: Sequence[Record]) -> list[dict[str, Any]]:
    """A shuffle matters only through the cards that come of it."""
    return [each.to_dict() for each in records if each.type not in ("shuffled", "reseeded")]


def _why(replay: Replay, attack: _Attack) -> str:
    if attack.extra:
        return "it is an extra attack, in which no position can start"
    if attack.first_turn < 0:
        return "it never reaches its first turn"
    if not attack.is_whole:
        return "it starts with something that a position cannot hold, such as a rule or a made card"
    if any(isinstance(each, events.Reseeded) for each in attack.played(replay)):
        return "the match was given new luck in the middle of it"
    return "a position cannot hold all that was done before its first turn, such as a given bonus"


def _as_yaml(data: dict[str, Any]) -> str:
    def dump(*, unicode: bool) -> str:
        return yaml.dump(
            data,
            Dumper=_Dumper,
            sort_keys=False,
            default_flow_style=None,
            allow_unicode=unicode,
            width=100,
        )

    text = dump(unicode=True)
    harmless = all(printable(line) == line for line in text.split("\n"))
    return text if harmless else dump(unicode=False)
