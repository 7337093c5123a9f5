"""Telling a person what has happened, and doing what they type."""

from __future__ import annotations

import contextlib
import sys
import textwrap

import click

from jalkapallo.cli.output import say
from jalkapallo.cli.playing.screen import Screen
from jalkapallo.cli.views.cards import say_card
from jalkapallo.cli.views.replay import STYLES
from jalkapallo.engine.moves import Move, Team
from jalkapallo.errors import IllegalMove, JalkapalloError, MalformedMove, UnknownCard, printable
from jalkapallo.phrases import Phrasebook
from jalkapallo.render.commentary.commentator import Line
from jalkapallo.render.commentary.lines import HEADINGS, commentary
from jalkapallo.session.sitting import Sitting
from jalkapallo.words import fold

_COMMANDS = {
    word: command
    for command, words in {
        "help": "? ohje apua",
        "card": "c kortti",
        "table": "t poyta",
        "hint": "h vihje",
        "undo": "u peru",
        "save": "s tallenna",
        "quit": "q exit lopeta",
    }.items()
    for word in (command, *words.split())
}
_FINNISH_MOVES = {"kylla": "yes", "ei": "no", "passaa": "pass", "julista": "declare"}
_CLEAR = "\x1b[H\x1b[2J\x1b[3J"  # the scrollback too, where the other hand would be


class Dialogue:
    def __init__(self, sitting: Sitting, phrases: Phrasebook) -> None:
        self._sitting = sitting
        self._say = phrases
        self._at_keyboard: Team | None = None
        # How many lines each has been told. A resumed match is told from its last attack.
        self._told = {team: self._last_heading(team) for team in sitting.people}

    def run(self) -> None:
        """Until full time. Quitting raises `EOFError`, as the end of the input does."""
        if sys.stdin.isatty():
            with contextlib.suppress(ImportError):
                import readline  # noqa: F401 (it gives `input` line editing)
        sitting = self._sitting
        while True:
            sitting.let_bots_move()
            team = sitting.match.to_act
            if team is None:
                self._tell(self._at_keyboard or sitting.people[0])
                return
            if error := sitting.save_anywhere():
                say(f"{error} {self._say('saved', file=sitting.file)}", err=True, fg="yellow")
            self._hand_over(team)
            self._tell(team)
            self._decide(team)

    def _hand_over(self, team: Team) -> None:
        if len(self._sitting.people) == 2 and team != self._at_keyboard:
            if self._at_keyboard is not None and sys.stdout.isatty():
                click.echo(_CLEAR, nl=False)
            if _COMMANDS.get(fold(_typed(self._say("hand over", team=self._say(team))))) == "quit":
                raise EOFError
        self._at_keyboard = team

    def _lines(self, team: Team) -> list[Line]:
        return commentary(self._sitting.match.view(team), lang=self._say.lang)

    def _last_heading(self, team: Team) -> int:
        starts = [at for at, line in enumerate(self._lines(team)) if line.type == "attack_started"]
        return starts[-1] if len(starts) > 1 else 0

    def _tell(self, team: Team) -> None:
        lines = self._lines(team)
        say()
        for line in lines[self._told[team] :]:
            indent = "" if line.type in HEADINGS else "  " * (1 + min(line.depth, 8))
            text = textwrap.fill(printable(line.text), 79, initial_indent=indent)
            say(text, **STYLES.get(line.type, {}))
        self._told[team] = len(lines)

    def _decide(self, team: Team) -> None:
        sitting = self._sitting
        players = {
            side: seat.name
            if (seat := sitting.seats.get(side))
            else self._say("you") * (side == team)
            for side in Team
        }
        screen = Screen(sitting.match.view(team), players, self._say)
        screen.show()
        before = sitting.match
        while sitting.match is before:
            try:
                self._obey(_typed(f"{self._say(team)}> "), screen, team)
            except JalkapalloError as error:
                by_rule = isinstance(error, IllegalMove) and error.rule
                text = self._say("illegal", refusal=error) if by_rule else str(error)
                say(textwrap.fill(printable(text), 79), fg="red")

    def _obey(self, typed: str, screen: Screen, team: Team) -> None:
        sitting = self._sitting
        word, _, rest = typed.partition(" ")
        command, rest = _COMMANDS.get(fold(word)), rest.strip()
        if command in ("card", "help") and rest:
            say_card(sitting.match.cards.find(rest), self._say.lang)
        elif command == "save":
            sitting.save_as(rest or sitting.file)
            say(self._say("saved", file=sitting.file))
        elif command is None or rest:
            self._move(typed, screen)
        elif command == "table":
            screen.show_table()
        elif command == "hint":
            move = sitting.hint(team)
            say(self._say("hint", number=screen.moves.index(move) + 1, move=screen.labels[move]))
        elif command == "undo":
            self._undo()
        elif command == "quit":
            raise EOFError
        else:
            say(self._say("help"))

    def _move(self, typed: str, screen: Screen) -> None:
        """By its number, its spelling or the name of its card."""
        numbered = {str(number): move for number, move in enumerate(screen.moves, 1)}
        if len(numbered) == 1:
            numbered[""] = screen.moves[0]
        try:
            move = numbered.get(typed) or self._spelt(typed, screen)
        except (MalformedMove, UnknownCard):
            say(self._say("unknown", count=len(screen.moves)), fg="red")
        else:
            self._sitting.play(move)

    def _spelt(self, typed: str, screen: Screen) -> Move:
        with contextlib.suppress(MalformedMove):
            return Move(_FINNISH_MOVES.get(fold(typed), typed.lower()))
        if typed.isdigit():  # a slip of the finger, even if a card has that name
            raise MalformedMove(typed)
        card = self._sitting.match.cards.find(typed).id
        return next((move for move in screen.moves if move.card == card), Move(f"play {card}"))

    def _undo(self) -> None:
        if not self._sitting.undo():
            say(self._say("no undo"))
            return
        say(self._say("undone"))
        self._told = {team: min(told, len(self._lines(team))) for team, told in self._told.items()}


def _typed(prompt: str) -> str:
    try:
        return input(prompt).strip()
    except UnicodeError:
        return "?"
