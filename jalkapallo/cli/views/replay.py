"""A replay in the terminal, and as JSON."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import Any

from jalkapallo.cli.output import say
from jalkapallo.engine.moves import TEAMS
from jalkapallo.plain import plain
from jalkapallo.render.commentary.commentator import Line
from jalkapallo.render.commentary.lines import HEADINGS, as_text, commentary
from jalkapallo.render.commentary.words import Words
from jalkapallo.replay.edits import Trial
from jalkapallo.replay.replay import Replay, recording_of

STYLES: dict[str, dict[str, Any]] = {
    "half_started": {"bold": True, "underline": True},
    "attack_started": {"bold": True},
    "match_ended": {"bold": True},
    "goal": {"fg": "green", "bold": True},
    "booked": {"fg": "yellow"},
    "cancelled": {"fg": "yellow"},
}
_LISTED = 10


def say_commentary(replay: Replay, lang: str) -> None:
    lines = commentary(replay, lang=lang)
    styles = STYLES if sys.stdout.isatty() else {}
    plain: list[str] = []  # printed together, which is much quicker in a long match
    for number, (line, text) in enumerate(zip(lines, as_text(lines), strict=True)):
        if number and line.type in HEADINGS and lines[number - 1].type not in HEADINGS:
            plain.append("")
        if line.type not in styles:
            plain.append(text)
            continue
        if plain:
            say("\n".join(plain))
            plain.clear()
        say(text, **styles[line.type])
    say("\n".join([*plain, ""]))


def say_position(replay: Replay, lang: str) -> None:
    """The table at the end of `replay`."""
    words, position = Words(lang, replay.names), replay.position()

    def row(label: str, value: object) -> None:
        say(f"  {words.phrase(f'label {label}'):<12}{value}")

    def named(cards: list[str | None]) -> str:
        names = [" ".join(replay.cards[card].name.get(lang).split()) for card in cards if card]
        if hidden := cards.count(None):
            names.append(words.phrase("hidden", hidden))
        return ", ".join(names) or "–"

    def piles(zones: dict[str, Any]) -> None:
        for zone in ("deck", "discard"):
            if zone in zones:
                row(zone, len(zones[zone]))

    for team, name in enumerate(TEAMS):
        side = position[name]
        attacking = recording_of(replay).last_table().attacker == team
        role = ("declared" if position["declared"] else "attacking") if attacking else "defending"
        acts = words.phrase("to act") if position["to_act"] == name else ""
        say(words.sentence(f"role {role}", team) + acts, bold=True)
        row("formation", named(side["formation"]))
        if side.get("sideline"):
            row("sideline", named(side["sideline"]))
        row("hand", named(side["hand"]))
        if side["yellows"] or side["reds"]:
            row("bookings", words.phrase("bookings", yellows=side["yellows"], reds=side["reds"]))
        piles(side)
    nobodys = [zone for zone in ("waiting", "out") if position.get(zone)]
    if nobodys or "deck" in position:
        say(words.phrase("label table"), bold=True)
    for zone in nobodys:
        row(zone, named(position[zone]))
    piles(position)
    say()


def summary(replay: Replay, lang: str, *, verified: bool) -> str:
    words = Words(lang)
    home, away = replay.score
    state = "summary over" if replay.over else "summary unfinished"
    parts = [words.phrase(state, len(replay.moves), score=f"{home}–{away}")]
    if replay.seed is not None:
        parts.append(words.phrase("seed", seed=replay.seed))
    if verified:
        parts.append(words.phrase("verified"))
    return f"{recording_of(replay).file}: {', '.join(parts)}"


def say_trial(replay: Replay, trial: Trial, lang: str) -> None:
    edits = f"Edited: {_some(trial.changed)}." if trial.changed else "No card in it is edited."
    log = recording_of(replay)
    if trial.difference is None:
        say(f"{log.file}: the match goes the same, to {_score(trial.match.score)}. {edits}")
    else:
        move = log.moves_up_to(trial.difference.index)
        when = f"at move {move}" if move else "before the first move"
        say(f"{log.file}: the match first goes differently {when}. {edits}", bold=True)
        _say_both_ways(replay, trial, move, lang)
        say(f"  {_outcome(replay, trial)}")
    if trial.recounted:
        say(f"  The deck is kept as it was, though copies differ for: {_some(trial.recounted)}.")


def _say_both_ways(replay: Replay, trial: Trial, move: int, lang: str) -> None:
    assert trial.difference is not None
    then, now = (_of_move(commentary(each, lang=lang), move) for each in (replay, trial.match))
    if trial.difference.refusal:
        now = [trial.difference.refusal]
    elif then == now:  # in something that the commentary passes over
        pair = trial.difference.logged, trial.difference.found
        then, now = ([f"{each.to_dict()}"[:200]] if each else [] for each in pair)
    for label, texts in (("then", then), ("now", now)):
        for number, text in enumerate(texts or ["Nothing more happens before the next move."]):
            say(f"  {'' if number else label:<6}{text}")


def _of_move(lines: Sequence[Line], move: int) -> list[str]:
    """What is said of a move, up to the start of another attack."""
    texts: list[str] = []
    for line in lines:
        if line.move == move and line.type in HEADINGS and move:
            break
        if line.move == move:
            texts.append(line.text)
    return texts


def _outcome(replay: Replay, trial: Trial) -> str:
    now, then = _score(trial.match.score), _score(replay.score)
    if trial.stuck_at is not None:
        return f"Move {trial.stuck_at} can no longer be made; the score is then {now}."
    return f"Every move can still be made. The score is {now}, where the log has {then}."


def _score(goals: tuple[int, int]) -> str:
    return f"{goals[0]}–{goals[1]}"


def _some(ids: list[str]) -> str:
    return ", ".join(ids[:_LISTED]) + (f" and {len(ids) - _LISTED} more" if ids[_LISTED:] else "")


def as_json(replay: Replay, lang: str, *, verified: bool, told: bool) -> dict[str, Any]:
    report = {
        "file": recording_of(replay).file,
        "seed": replay.seed,
        "as_team": replay.as_team,
        "score": replay.score,
        "over": replay.over,
        "winner": replay.winner,
        "moves": len(replay.moves),
        "verified": verified,
    }
    if not told:
        return report
    lines = [plain(line, "record") for line in commentary(replay, lang=lang)]
    return {**report, "position": replay.position(), "commentary": lines}


def trial_as_json(replay: Replay, trial: Trial) -> dict[str, Any]:
    first = trial.difference
    return {
        "changed": trial.changed,
        "score": trial.match.score,
        "stuck_at": trial.stuck_at,
        "difference": first
        and {
            "move": recording_of(replay).moves_up_to(first.index),
            "logged": first.logged and first.logged.to_dict(),
            "found": first.found and first.found.to_dict(),
            "refusal": first.refusal or None,
        },
    }
