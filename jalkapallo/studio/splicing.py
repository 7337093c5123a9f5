"""Changing one card in the text of a YAML or JSON set, and no other character of the file.

ruamel.yaml says where each value stands, and spells the new ones. A round trip through it would
keep the comments, but indent and wrap the whole file in its own way.
"""

from __future__ import annotations

import io
import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

import attrs
from ruamel.yaml import YAML, events

_HEADER_COMMENT = re.compile(r"[|>][-+\d]*([ \t]+#.*)")


@attrs.define
class _Node:
    start: int
    end: int
    column: int
    kind: str = "value"  # or "list" or "mapping"
    flow: bool = False
    text: str = ""
    parts: list[_Node] = attrs.Factory(list)  # of a mapping: key, value, key, value…

    def entries(self) -> list[tuple[_Node, _Node]]:
        """The first and the last node of each."""
        step = 2 if self.kind == "mapping" else 1
        return list(zip(self.parts[::step], self.parts[step - 1 :: step], strict=True))

    def place_of(self, key: str) -> int | None:
        return next((at for at, (k, _) in enumerate(self.entries()) if k.text == key), None)


@attrs.frozen
class Splicer:
    """Each method takes the text of a set, with `\\n` for its line ends, and gives it changed."""

    is_json: bool

    def changed(self, text: str, index: int, old: Mapping[str, Any], new: Mapping[str, Any]) -> str:
        card = _cards(text).parts[index]
        # The card's lines are edited by themselves, so that the file is parsed only once.
        end = card.end if card.flow else _line_end(text, card.end)
        piece = self._updated(" " * card.column + text[card.start : end], (), old, new)
        return text[: card.start] + piece[card.column :] + text[end:]

    def added(self, text: str, card: Mapping[str, Any]) -> str:
        top = _parsed(text)
        if (at := top.place_of("cards")) is None:
            return self.added(self._appended(text, top, "cards", []), card)
        key, cards = top.entries()[at]
        if cards.parts or (cards.flow and top.flow):
            return self._appended(text, cards, None, card)
        start, end = text.index(":", key.end) + 1, _line_end(text, cards.end)
        lines = self._item(card, key.column + 2)
        return text[:start] + text[max(start, cards.end) : end] + lines + text[end:]

    def removed(self, text: str, index: int) -> str:
        return _without(text, _cards(text), index)

    def _updated(
        self, text: str, path: tuple[str, ...], old: Mapping[str, Any], new: Mapping[str, Any]
    ) -> str:
        for key in (*new, *(key for key in old if key not in new)):
            before, after = old.get(key), new.get(key)
            if before == after:
                continue
            parent = _at(_parsed(text), path)
            if (at := parent.place_of(key)) is None:
                text = text if after is None else self._appended(text, parent, key, after)
                continue
            node = parent.entries()[at][1]
            if after is None:
                text = _without(text, parent, at)
            elif node.kind == "mapping" and isinstance(after, dict) and isinstance(before, dict):
                text = self._updated(text, (*path, key), before, after)
            elif node.kind == "list" and isinstance(after, list) and isinstance(before, list):
                text = self._relisted(text, (*path, key), before, after)
            else:
                text = self._replaced(text, parent, at, after)
        return text

    def _relisted(self, text: str, path: tuple[str, ...], old: list[Any], new: list[Any]) -> str:
        kept = 0  # so many of the new entries are there already, in their order
        gone = []
        for at, each in enumerate(old):
            if new[kept : kept + 1] == [each]:
                kept += 1
            else:
                gone.append(at)
        for each in new[kept:]:
            text = self._appended(text, _at(_parsed(text), path), None, each)
        for at in reversed(gone):
            text = _without(text, _at(_parsed(text), path), at)
        return text

    def _replaced(self, text: str, parent: _Node, at: int, value: object) -> str:
        key, old = parent.entries()[at]
        start = text.index(":", key.end) + 1
        gap = re.match(r"[ \t]*", text[start : old.start])
        head, body = self._spelt(value, key.column, flow=parent.flow)
        comment = _HEADER_COMMENT.match(text, old.start, old.end)
        end = max(start, old.end)
        rest = text[end : _line_end(text, end)]
        head = f"{(gap and gap[0]) or ' '}{head}{comment[1] if comment else ''}"
        return text[:start] + head + rest + body + text[end + len(rest) :]

    def _appended(self, text: str, parent: _Node, key: str | None, value: Any) -> str:
        entries = parent.entries()
        label = "" if key is None else f"{self._inline(key)}: "
        if parent.flow and not entries:
            return text[: parent.end - 1] + label + self._inline(value) + text[parent.end - 1 :]
        first, last = entries[-1]
        if parent.flow:
            indent = text[text.rfind("\n", 0, first.start) + 1 : first.start]
            gap = " " if indent.strip() else f"\n{indent}"
            return f"{text[: last.end]},{gap}{label}{self._inline(value)}{text[last.end :]}"
        if key is not None:
            line = f"\n{' ' * first.column}{label}{''.join(self._spelt(value, first.column))}"
        else:
            dash = _dash(text, parent, len(entries) - 1)
            column = dash - text.rfind("\n", 0, dash) - 1
            is_spaced = len(entries) > 1 and text[: dash - column].endswith("\n\n")
            line = "\n" * is_spaced + self._item(value, column, flow=last.flow)
        end = _line_end(text, last.end)
        return text[:end] + line + text[end:]

    def _item(self, value: Any, column: int, *, flow: bool = False) -> str:
        """An entry of a block list, after a line break."""
        lines = [self._inline(value)]
        if isinstance(value, Mapping) and not flow:
            lines = [f"{key}: {''.join(self._spelt(v, column + 2))}" for key, v in value.items()]
        return f"\n{' ' * column}- " + f"\n{' ' * (column + 2)}".join(lines)

    def _spelt(self, value: object, column: int, *, flow: bool = False) -> tuple[str, str]:
        """What follows a key in that column: on its own line, and on the lines below."""
        if flow or not isinstance(value, str):
            return self._inline(value), ""
        lines = value.split("\n")
        if len(lines) > 1 and value == value.strip() and all(map(str.isprintable, lines)):
            return "|-", "".join(f"\n{' ' * (column + 2) * bool(line)}{line}" for line in lines)
        if not value.isprintable():
            return self._inline(value), ""
        return _dumped([value], flow=False).removeprefix("- "), ""

    def _inline(self, value: object) -> str:
        as_json = json.dumps(value, ensure_ascii=False)
        if self.is_json:
            return as_json
        as_yaml = _dumped([value], flow=True)[1:-1]
        # PyYAML reads the sets, and ends a bare word at a "?" inside brackets.
        return as_json if "\n" in as_yaml or "?" in as_yaml else _braced(as_yaml, value)


def _braced(text: str, value: object) -> str:
    """In a list, ruamel.yaml writes a mapping of one key without its braces."""
    return f"{{{text}}}" if isinstance(value, Mapping) and text[0] != "{" else text


def _without(text: str, parent: _Node, at: int) -> str:
    entries = parent.entries()
    first, last = entries[at]
    if parent.flow:
        if len(entries) == 1:
            return text[: parent.start + 1] + text[parent.end - 1 :]
        if at + 1 < len(entries):
            return text[: first.start] + text[entries[at + 1][0].start :]
        return text[: entries[at - 1][1].end] + text[last.end :]
    start = _dash(text, parent, at) if parent.kind == "list" else first.start
    line, end = text.rfind("\n", 0, start) + 1, _line_end(text, last.end)
    if len(entries) == 1:
        return f"{text[:start]}  {'[]' if parent.kind == 'list' else '{}'}{text[end:]}"
    if line == 0 or text[line:start].strip():  # the next key moves up to the card's dash
        return text[:start] + text[end:].lstrip()
    after_a_gap = text[:line].endswith("\n\n") and text[end : end + 2] in ("\n\n", "\n", "")
    return text[: line - 1 - after_a_gap] + text[end:]


def _dash(text: str, parent: _Node, at: int) -> int:
    """Where an entry of a block list starts."""
    after = parent.parts[at - 1].end if at else text.rfind("\n", 0, parent.start) + 1
    found = re.compile(r"(?m)^ *(-)(?=\s)").search(text, after)
    assert found is not None
    return found.start(1)


def _line_end(text: str, at: int) -> int:
    return end if (end := text.find("\n", at)) >= 0 else len(text)


def _at(node: _Node, path: tuple[str, ...]) -> _Node:
    for key in path:
        node = next(value for each, value in node.entries() if each.text == key)
    return node


def _cards(text: str) -> _Node:
    return _at(_parsed(text), ("cards",))


def _parsed(text: str) -> _Node:
    stream = YAML(typ="safe", pure=True).parse(text)
    return _node(next(e for e in stream if isinstance(e, events.NodeEvent)), stream, text)


def _node(event: Any, stream: Iterator[Any], text: str) -> _Node:
    node = _Node(event.start_mark.index, event.end_mark.index, event.start_mark.column)
    if not isinstance(event, events.CollectionStartEvent):
        node.text = getattr(event, "value", "")
        node.end = node.start + len(text[node.start : node.end].rstrip())
        return node
    node.kind = "mapping" if isinstance(event, events.MappingStartEvent) else "list"
    node.flow = bool(event.flow_style)
    while not isinstance(event := next(stream), events.CollectionEndEvent):
        part = _node(event, stream, text)
        if part.start == part.end and node.kind == "mapping" and len(node.parts) % 2:
            part.start = part.end = text.index(":", node.parts[-1].end) + 1  # an empty value
        node.parts.append(part)
    node.end = event.end_mark.index if node.flow else node.parts[-1].end
    return node


def _dumped(value: object, *, flow: bool) -> str:
    yaml, stream = YAML(), io.StringIO()
    yaml.default_flow_style, yaml.width = flow, 2**30
    yaml.dump(value, stream)
    return stream.getvalue().strip()
