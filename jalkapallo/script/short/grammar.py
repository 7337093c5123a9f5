"""Runs one sentence's words through lark's LALR parser, which is built on first use."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from importlib import resources
from typing import TYPE_CHECKING, Any

from jalkapallo.script.findings import Unreadable
from jalkapallo.script.short import builder
from jalkapallo.script.short.lexer import Word
from jalkapallo.script.tree import Sentence

if TYPE_CHECKING:
    from lark import Lark

END = "$END"


class Stuck(Exception):
    """The grammar has no place for the word at this index. Past the last, words are missing."""

    def __init__(self, index: int) -> None:
        super().__init__(index)
        self.index = index


@cache
def _lark() -> Lark:
    from lark import Lark

    grammar = resources.files(__package__).joinpath("grammar.lark").read_text("utf-8")
    return Lark(grammar, parser="lalr", lexer="basic", transformer=builder)


def _fresh_parser() -> Any:
    return _lark().parse_interactive("")


def sentence(words: Sequence[Word]) -> Sentence:
    parser = _fresh_parser()
    feed = parser.parser_state.feed_token
    try:
        for word in words:
            feed(word)
        word = Word(END, "", 0, 0)
        built: Sentence = feed(word, True)
    except _unexpected_token():
        raise Stuck(len(words) if word.type == END else words.index(word)) from None
    return built


def stuck_at(words: Sequence[Word]) -> int | None:
    """As `Stuck.index`, or `None` if the words fit the grammar."""
    try:
        sentence(words)
    except Stuck as stuck:
        return stuck.index
    except Unreadable:
        pass  # they fit, and have a hint of their own
    return None


def _unexpected_token() -> type[Exception]:
    from lark import UnexpectedToken

    return UnexpectedToken


def next_terminals(words: Sequence[Word]) -> set[str]:
    """What could follow these words, which must be the sound start of a sentence."""
    parser = _fresh_parser()
    for word in words:
        parser.feed_token(word)
    return set(parser.accepts())
