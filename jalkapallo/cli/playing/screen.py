"""The table as one team sees it, in 80 columns.

Everything here is read from `View.to_dict` and `View.question`, as any host's would be.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from rich.console import RenderableType
from rich.padding import Padding
from rich.rule import Rule
from rich.text import Text

from jalkapallo.cards.card import Card
from jalkapallo.cli.output import console
from jalkapallo.cli.views.cards import COLOURS
from jalkapallo.engine.match import View
from jalkapallo.engine.moves import Move, Team
from jalkapallo.engine.questions import name_of
from jalkapallo.engine.rules.flow import regular_attacks
from jalkapallo.errors import printable
from jalkapallo.phrases import Phrasebook
from jalkapallo.render.face import hand_order

_WIDTH = 80
_NAME_WIDTH = 23
_KIND_WIDTH = 10
_TEAM_STYLES = {Team.HOME: "bold red", Team.AWAY: "bold cyan"}


class _Shown(NamedTuple):
    """A card with its current points."""

    card: Card
    attack: int
    defence: int
    counters: int = 0

    @classmethod
    def printed(cls, card: Card) -> _Shown:
        return cls(card, card.attack, card.defence)


class Screen:
    def __init__(self, view: View, players: Mapping[Team, str], say: Phrasebook) -> None:
        """`players` says who plays each team."""
        self._view, self._table, self._players, self._say = view, view.to_dict(), players, say
        asked = view.question(lang=say.lang)
        assert asked is not None
        self._question = asked
        self.labels = {option.move: printable(option.label) for option in asked.options}
        self._cards = {
            each.move: self._offered(each.move, each.card)
            for each in asked.options
            if each.card and each.move.verb != "use"
        }
        if all(move.card for move in self._cards):  # or else they are places in formations
            self._cards = dict(
                sorted(self._cards.items(), key=lambda each: hand_order(each[1].card))
            )
        others = [move for move in view.legal_moves if move not in self._cards]
        self.moves = [*self._cards, *others]  # in the order in which they are numbered

    def show(self) -> None:
        parts: list[RenderableType] = [Rule(self._scoreboard(), style="dim")]
        for team in (self._view.team.opponent, self._view.team):
            parts += self._side(team)
        acting, asking = self._in_play(self._table["waiting"][-3:]), self._question.card
        if asking and all(each.card != asking for each in acting):
            fielded = (
                each for team in Team for each in self._formation(team) if each.card == asking
            )
            acting.append(next(fielded, _Shown.printed(asking)))
        if acting:
            parts += self._listed(self._say("waiting"), acting)
        _print([*parts, *self._menu(), _text(self._question.text, "bold")])

    def show_table(self) -> None:
        """The text of every card on the table, and the discard piles."""
        table, say = self._table, self._say
        parts: list[RenderableType] = []
        for team in Team:
            if formation := self._formation(team):
                parts += self._listed(say("formation", team=say(team)), formation)
            if sideline := self._sideline(team):
                parts += self._listed(say("sideline", team=say(team)), sideline)
            if lasting := self._lasting(team):
                cards = [_Shown.printed(card) for card in dict.fromkeys(lasting)]
                parts += self._listed(say("lasting", team=say(team)), cards)
        holders = [(say("own discard", team=say(team)), table[team]) for team in Team]
        for title, holder in [(say("discard"), table), *holders]:
            if "discard" in holder:
                parts.append(_text(f"{title}: {self._counted(holder['discard']) or '–'}"))
        if out := table.get("out"):
            parts.append(_text(f"{say('out')}: {self._counted(out)}"))
        _print(parts)

    def _in_play(self, entries: list[dict[str, Any]]) -> list[_Shown]:
        cards = self._view.cards
        return [
            _Shown(cards[each["card"]], each["attack"], each["defence"], each.get("counters", 0))
            for each in entries
        ]

    def _formation(self, team: str) -> list[_Shown]:
        return self._in_play(self._table[team]["formation"])

    def _sideline(self, team: str) -> list[_Shown]:
        return self._in_play(self._table[team].get("sideline", []))

    def _lasting(self, team: str) -> list[Card]:
        """The cards whose steps have left something in force."""
        return [self._view.cards[each["source"]] for each in self._table[team].get("lasting", [])]

    def _offered(self, move: Move, card: Card) -> _Shown:
        match move.split():
            case ["choose", team, place]:
                return self._formation(team)[int(place) - 1]
            case ["choose", team, "sideline", place]:
                return self._sideline(team)[int(place) - 1]
        return _Shown.printed(card)

    def _scoreboard(self) -> Text:
        table, say = self._table, self._say
        number, attacks = table["attack_number"], regular_attacks(self._view.variant)
        key = "clock" if number <= attacks else "extra clock"
        key = "extra attack clock" if table.get("extra") else key
        return Text.assemble(
            (say("home"), _TEAM_STYLES[Team.HOME]),
            (" {}–{} ".format(*self._view.score), "bold"),
            (say("away"), _TEAM_STYLES[Team.AWAY]),
            f"   {say(key, number=number, attacks=attacks, turn=table['turn'])}",
        )

    def _side(self, team: Team) -> Iterator[RenderableType]:
        table, side, say = self._table, self._table[team], self._say
        attacks = team == table["attacker"]
        stat, role = ("attack", "attacking") if attacks else ("defence", "defending")
        who = self._players[team]
        facts = [
            _text(say(team) + (f" ({who})" if who else ""), _TEAM_STYLES[team]),
            Text(say(role, points=side[stat]), "bold"),
        ]
        if attacks and table["declared"]:
            facts.append(Text(say("goal card"), "reverse"))
        if side["yellows"]:
            facts.append(Text(say("yellow"), "yellow"))
        if side["reds"]:
            facts.append(Text(say("reds", count=side["reds"]), "red"))
        sizes = say("sizes", hand=len(side["hand"]), deck=len((table | side)["deck"]))
        yield Text("  ").join([*facts, Text(sizes, "dim")])
        fielded = ", ".join(
            f"{self._name(each.card)}{'*' if each.card.script else ''} {getattr(each, stat)}"
            + self._counters(each)
            for each in self._formation(team)
        )
        yield _indented(_text(fielded) if fielded else Text(say("no formation"), "dim"))
        if extra := sum(each[stat] for each in side.get("bonuses", [])):
            yield _indented(_text(say("to the total", points=f"{extra:+}")))
        if sideline := [self._name(e.card) + self._counters(e) for e in self._sideline(team)]:
            yield _indented(_text(say("on the sideline", names=", ".join(sideline))))
        if lasting := self._counted(card.id for card in self._lasting(team)):
            yield _indented(_text(say("in force", names=lasting)))
        if team != self._view.team and (known := self._counted(side["hand"])):
            yield _indented(_text(say("known", names=known), "dim"))

    def _counters(self, shown: _Shown) -> str:
        return f" ({self._say('counters', count=shown.counters)})" if shown.counters else ""

    def _menu(self) -> Iterator[RenderableType]:
        numbers = {move: str(number) for number, move in enumerate(self.moves, 1)}
        by_card = {move.card: numbers[move] for move in self._cards}
        hand = Counter(sorted(self._view.hand, key=hand_order))
        if self._question.kind == "pick" and by_card.keys() != {card.id for card in hand}:
            yield self._heading(self._say("offered"))
            for move, shown in self._cards.items():
                side = f"{self._say(move.split()[1])}: " if move.card is None else ""
                yield from self._card(shown, numbers[move], side + self._name(shown.card))
        else:
            yield self._heading(self._say("hand"))
            for card, copies in hand.items():
                number, name = by_card.get(card.id, ""), _times(self._name(card), copies)
                yield from self._card(_Shown.printed(card), number, name, idle=not number)
        for move in self.moves[len(self._cards) :]:
            yield Text.assemble((f"{numbers[move]:>3} ", "bold"), self.labels[move])

    def _listed(self, title: str, cards: list[_Shown]) -> Iterator[RenderableType]:
        yield self._heading(title)
        for shown in cards:
            yield from self._card(shown, "", self._name(shown.card))

    def _heading(self, title: str) -> Text:
        return Text(f"\n    {title:<{_NAME_WIDTH + _KIND_WIDTH}}{self._say('points')}", "dim")

    def _card(
        self, shown: _Shown, number: str, name: str, *, idle: bool = False
    ) -> Iterator[RenderableType]:
        """A line, with the text below it if that is long. An `idle` card gets only the line."""
        card, points, lang = shown.card, (shown.attack, shown.defence), self._say.lang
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

    def _counted(self, ids: Iterable[str | None]) -> str:
        copies = Counter(self._name(self._view.cards[card]) for card in ids if card)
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
