"""The table as one team sees it, in 80 columns. Everything here is read from its view."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.padding import Padding
from rich.rule import Rule
from rich.text import Text

from jalkapallo.cards.card import Card
from jalkapallo.cli.output import console
from jalkapallo.cli.views.cards import COLOURS
from jalkapallo.engine.access import game_of, team_of
from jalkapallo.engine.machine.runner import Run
from jalkapallo.engine.match import View
from jalkapallo.engine.moves import TEAMS, Move
from jalkapallo.engine.questions import name_of
from jalkapallo.engine.rules.flow import regular_attacks
from jalkapallo.engine.state.constants import ATTACK, DEFENCE
from jalkapallo.engine.state.pieces import UNKNOWN, Piece
from jalkapallo.engine.state.points import total, worth
from jalkapallo.errors import printable
from jalkapallo.phrases import Phrasebook
from jalkapallo.render.face import hand_order

_WIDTH = 80
_NAME_WIDTH = 23
_KIND_WIDTH = 10
_TEAM_STYLES = ("bold red", "bold cyan")


class Screen:
    def __init__(self, view: View, names: Sequence[str], say: Phrasebook) -> None:
        """`names` says who plays each team."""
        self._view, self._table, self._names, self._say = view, game_of(view).table, names, say
        self._hand = sorted(self._table.hands[team_of(view)], key=lambda p: hand_order(p.card))
        asked = view.question(lang=say.lang)
        assert asked is not None
        self._question = asked
        self.labels = {option.move: printable(option.label) for option in asked.options}
        self._pieces = self._pieces_by_move()
        others = [move for move in view.legal_moves if move not in self._pieces]
        self.moves = [*self._pieces, *others]  # in the order in which they are numbered

    def show(self) -> None:
        view, table = self._view, self._table
        parts: list[RenderableType] = [Rule(self._scoreboard(), style="dim")]
        for team in (1 - team_of(view), team_of(view)):
            parts += self._side(team)
        acting = table.waiting[-3:]
        script = game_of(view).stack[-1] if view.asking else None
        if isinstance(script, Run) and script.source not in acting:
            acting = [*acting, script.source]
        if acting:
            parts += self._listed(self._say("waiting"), acting)
        _print([*parts, *self._menu(), _text(self._question.text, "bold")])

    def show_table(self) -> None:
        """The text of every card on the table, and the discard piles."""
        table, say = self._table, self._say
        parts: list[RenderableType] = []
        for team, name in enumerate(TEAMS):
            if table.formations[team]:
                parts += self._listed(say("formation", team=say(name)), table.formations[team])
        for team, name in enumerate(TEAMS[: 1 if table.shared else 2]):
            title = say("discard") if table.shared else say("own discard", team=say(name))
            parts.append(_text(f"{title}: {self._counted(table.piles[team]) or '–'}"))
        _print(parts)

    def _pieces_by_move(self) -> dict[Move, Piece]:
        legal, offered = self._view.legal_moves, game_of(self._view).offered
        if offered is not None and legal[0].card is None:  # places in formations
            return dict(zip(legal, offered, strict=True))
        pieces = sorted(offered or self._hand, key=lambda piece: hand_order(piece.card))
        return {move: p for p in pieces for move in (p.play, p.choose) if move in legal}

    def _scoreboard(self) -> Text:
        table, say = self._table, self._say
        attacks = regular_attacks(self._view.variant)
        key = "clock" if table.attack_number <= attacks else "extra clock"
        return Text.assemble(
            (say("home"), _TEAM_STYLES[0]),
            (" {}–{} ".format(*table.goals), "bold"),
            (say("away"), _TEAM_STYLES[1]),
            f"   {say(key, number=table.attack_number, attacks=attacks, turn=table.turn)}",
        )

    def _side(self, team: int) -> Iterator[RenderableType]:
        table, say = self._table, self._say
        attacks = team == table.attacker
        stat, role = (ATTACK, "attacking") if attacks else (DEFENCE, "defending")
        who = self._names[team]
        facts = [
            _text(say(TEAMS[team]) + (f" ({who})" if who else ""), _TEAM_STYLES[team]),
            Text(say(role, points=total(table, team, stat)), "bold"),
        ]
        if attacks and table.declared:
            facts.append(Text(say("goal card"), "reverse"))
        if table.yellows[team]:
            facts.append(Text(say("yellow"), "yellow"))
        if table.reds[team]:
            facts.append(Text(say("reds", count=table.reds[team]), "red"))
        sizes = say("sizes", hand=len(table.hands[team]), deck=len(table.decks[team]))
        yield Text("  ").join([*facts, Text(sizes, "dim")])
        fielded = ", ".join(
            f"{self._name(p.card)}{'*' if p.card.script else ''} {worth(table, p, stat)}"
            for p in table.formations[team]
        )
        yield _indented(_text(fielded) if fielded else Text(say("no formation"), "dim"))
        if team != team_of(self._view) and (known := self._counted(table.hands[team])):
            yield _indented(_text(say("known", names=known), "dim"))

    def _menu(self) -> Iterator[RenderableType]:
        numbers = {move: str(number) for number, move in enumerate(self.moves, 1)}
        if game_of(self._view).offered is not None:
            yield self._heading(self._say("offered"))
            for move, piece in self._pieces.items():
                side = f"{self._say(move.split()[1])}: " if move.card is None else ""
                yield from self._card(piece, numbers[move], side + self._name(piece.card))
        else:
            yield self._heading(self._say("hand"))
            copies = Counter(piece.id for piece in self._hand)
            for piece in {piece.id: piece for piece in self._hand}.values():
                number = numbers.get(piece.play) or numbers.get(piece.choose, "")
                name = _times(self._name(piece.card), copies[piece.id])
                yield from self._card(piece, number, name, idle=not number)
        for move in self.moves[len(self._pieces) :]:
            yield Text.assemble((f"{numbers[move]:>3} ", "bold"), self.labels[move])

    def _listed(self, title: str, pieces: list[Piece]) -> Iterator[RenderableType]:
        yield self._heading(title)
        for piece in pieces:
            yield from self._card(piece, "", self._name(piece.card))

    def _heading(self, title: str) -> Text:
        return Text(f"\n    {title:<{_NAME_WIDTH + _KIND_WIDTH}}{self._say('points')}", "dim")

    def _card(
        self, piece: Piece, number: str, name: str, *, idle: bool = False
    ) -> Iterator[RenderableType]:
        """A line, with the text below it if that is long. An `idle` card gets only the line."""
        card, lang = piece.card, self._say.lang
        points = [worth(self._table, piece, stat) for stat in (ATTACK, DEFENCE)]
        title = _text(name)
        title.truncate(_NAME_WIDTH - 1, overflow="ellipsis", pad=True)
        line = Text.assemble(
            (f"{number:>3} ", "bold"),
            title,
            (f" {self._say(card.kind, shirt=card.shirt):<{_KIND_WIDTH}}", COLOURS[card.kind]),
            f"{'{:>3}/{}'.format(*points) if card.shirt or any(points) else '':<8}",
            _text("".join(f"({label}) " for label in card.tag_labels(lang))),
            style="dim" if idle else "",
        )
        text = _text(" ".join(card.rules_text(lang).split()))
        below = not idle and line.cell_len + text.cell_len > _WIDTH
        line = line if below else line + text
        line.truncate(_WIDTH, overflow="ellipsis")
        yield line
        if below:
            yield Padding(text, (0, 0, 0, 6), expand=False)

    def _name(self, card: Card) -> str:
        return name_of(card, self._say.lang)

    def _counted(self, pieces: list[Piece]) -> str:
        copies = Counter(self._name(piece.card) for piece in pieces if piece is not UNKNOWN)
        return ", ".join(_times(name, count) for name, count in sorted(copies.items()))


def _times(name: str, count: int) -> str:
    return f"{name} ×{count}" if count > 1 else name


def _text(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def _indented(text: Text) -> Padding:
    return Padding(text, (0, 0, 0, 4), expand=False)


def _print(parts: list[RenderableType]) -> None:
    screen = console()
    for part in parts:
        screen.print(part, width=min(_WIDTH, screen.width))
