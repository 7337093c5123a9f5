"""Says where card text could not be read, and finds the texts that are nearest to it."""

from __future__ import annotations

import difflib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from jalkapallo.errors import printable
from jalkapallo.phrases import Phrase
from jalkapallo.script import declaring
from jalkapallo.script.findings import Flaw, Span, fault
from jalkapallo.script.glossary import Glossary
from jalkapallo.script.grammar import patterns
from jalkapallo.script.grammar.parser import TAG, Budget, Parser
from jalkapallo.script.language.spelling import Word, spelling_of
from jalkapallo.script.read.completion import next_words
from jalkapallo.script.read.reader import Stuck
from jalkapallo.words import fold

_SHOUT = fault(
    "flavour-in-script",
    '"{words}" is no rule. Move it to flavour.',
    '"{words}" ei ole sääntö. Siirrä se tunnelmatekstiin (flavour).',
)
_UNKNOWN = fault("unknown-word", '"{words}" is not understood.', 'Sanaa "{words}" ei ymmärretä.')
_UNKNOWN_NOUN = fault(
    "unknown-word",
    '"{words}" is not understood. If it is a tag, load the set that has it too.',
    'Sanaa "{words}" ei ymmärretä. Jos se on tunniste, lataa myös setti, jossa se on.',
)
_MISSPELT = fault(
    "unknown-word",
    '"{words}" is not understood here. Did you mean "{meant}"?',
    'Sanaa "{words}" ei ymmärretä tässä. Tarkoititko "{meant}"?',
)
_NO_TAG = fault(
    "unknown-tag",
    '"{words}" is not a tag of the loaded cards. The nearest is "{meant}".',
    '"{words}" ei ole ladattujen korttien tunniste. Lähin on "{meant}".',
)
_OUT_OF_PLACE = fault(
    "bad-wording", '"{words}" is not understood here.', 'Kohtaa "{words}" ei ymmärretä tässä.'
)
_CUT_SHORT = fault(
    "bad-wording",
    'The sentence stops after "{words}".',
    'Lause jää kesken sanan "{words}" jälkeen.',
)
_OWN_NAME = fault(
    "bad-wording",
    'A card does not call itself by name. For another card, write "a card named {words}".',
    'Kortti ei viittaa itseensä nimellä. Toiseen korttiin viittaa "kortti nimeltä {words}".',
)
_THIS_CARD = Phrase("this card", "tämä kortti")
_LONGEST_QUOTE = 60
_LONGEST_WORD = 40
_FARTHEST_SLIP = 3  # a slip may make sense for this many words
_MOST_DROPPED = 3
_MOST_ADDED = 12


class Repair(NamedTuple):
    text: str
    flaw: Flaw | None = None  # what was wrong, if the repair tells more than `flaw_of`


def flaw_of(stuck: Stuck, text: str) -> Flaw:
    sentence, parser = stuck
    words = parser.words
    if _is_shout(stuck, text):
        return _SHOUT.at(sentence.span, words=_quoted(text, sentence.span))
    word = words[min(parser.reached, len(words) - 1)]
    if parser.reached == len(words):
        why, span = _CUT_SHORT, _span(word)
    elif word.spelling.isalpha() and word.spelling not in patterns.vocabulary(parser.lang):
        why, span = _UNKNOWN_NOUN if _wants_a_tag(parser) else _UNKNOWN, _span(word)
    else:
        why, span = _OUT_OF_PLACE, (word.start, words[-1].end)
    return why.at(span, words=_quoted(text, span))


def repairs(stuck: Stuck, text: str, glossary: Glossary, budget: Budget) -> Iterator[Repair]:
    """The text with one change to that sentence, the smallest first. Not all will be accepted."""
    sentence, parser = stuck
    words, at = parser.words, parser.reached
    start, end = sentence.span
    if _is_shout(stuck, text):
        yield Repair((text[:start] + text[end:].lstrip()).strip())
        return
    yield from _as_this_card(words, at, text, glossary, parser.lang)
    # A line may only have been wrapped.
    if text[:start].rstrip(" ").endswith("\n"):
        yield Repair(f"{text[:start].rstrip()} {text[start:]}")
    if text[end:].lstrip(" \r").startswith("\n"):
        yield Repair(f"{text[:end]} {text[end:].lstrip()}")
    for place in range(min(at, len(words) - 1), max(at - _FARTHEST_SLIP, 0) - 1, -1):
        before = Parser(words[:place], parser.lang, glossary, budget)
        before.readings("sentence")
        yield from _respelt(words[place], before, text, glossary)
    here = words[at].start if at < len(words) else words[-1].end
    for word in next_words(parser.wanted, parser.lang, glossary)[:_MOST_ADDED]:
        spaced = " " * word[0].isalnum() + word + " " * (at < len(words))
        yield Repair((text[:here].rstrip() + spaced + text[here:]).lstrip())
    for last in words[at : at + _MOST_DROPPED]:
        yield Repair(without(text, (here, last.end)))
    for first in reversed(words[max(1, at - 2 * _MOST_DROPPED) : at + 1]):
        yield Repair(without(text, (first.start, words[-1].end)))


def without(text: str, span: Span) -> str:
    """With the sentences around the gap still in shape."""
    before, after = text[: span[0]].rstrip(" ,"), text[span[1] :]
    if before[-1:] not in ("", ".", "\n"):
        return before + after
    after = after.lstrip(" .,")
    return f"{before} {after[:1].upper()}{after[1:]}".replace("\n ", "\n").strip()


def examples_like(text: str, kind: str, lang: str) -> list[str]:
    """Lines of the phrase book, the most alike first."""
    words = fold(text[:400]).split()
    lines = [getattr(each, lang) for each in declaring.EXAMPLES if each.kind in (kind, "event")]
    likeness = {
        line: difflib.SequenceMatcher(None, words, fold(line).split()).ratio() for line in lines
    }
    return sorted(likeness, key=lambda line: -likeness[line])


def _as_this_card(
    words: Sequence[Word], at: int, text: str, glossary: Glossary, lang: str
) -> Iterator[Repair]:
    """Other games let a card call itself by its name."""
    plain = [*map(spelling_of, words)]
    for first in range(max(at - _FARTHEST_SLIP, 0), min(at + 1, len(words))):
        for length, _ in glossary.names.starting(plain[first:], lang):
            span = start, end = words[first].start, words[first + length - 1].end
            this = _THIS_CARD(lang) if first else _THIS_CARD(lang).capitalize()
            flaw = _OWN_NAME.at(span, words=_quoted(text, span))
            yield Repair(text[:start] + this + text[end:], flaw)


def _respelt(word: Word, before: Parser, text: str, glossary: Glossary) -> Iterator[Repair]:
    """With words that could stand in its place, and that look like it."""
    typed, lang = word.spelling, before.lang
    if not typed.isalpha() or len(typed) > _LONGEST_WORD or before.reached < len(before.words):
        return
    fitting = {w.lower(): w for w in next_words(before.wanted, lang, glossary, every_form=True)}
    vocabulary = patterns.vocabulary(lang)
    tags = [each for each in fitting if each not in vocabulary and each[0].isalpha()]
    # Two swapped letters leave too little of a short word for `difflib`.
    near = [each for each in sorted(fitting) if sorted(each) == sorted(typed)]
    near += difflib.get_close_matches(typed, sorted(fitting), 3, 0.75 if len(typed) > 3 else 0.65)
    if typed not in vocabulary and before.words and len(typed) > 3:
        near += difflib.get_close_matches(typed, tags, 1, 0.2)
    for each in dict.fromkeys(near):
        meant = fitting[each]
        why = _NO_TAG if each in tags else _MISSPELT
        flaw = why.at(_span(word), words=_quoted(text, _span(word)), meant=printable(meant))
        spelt = meant[0].upper() + meant[1:] if text[word.start].isupper() else meant
        if each != typed:
            yield Repair(text[: word.start] + spelt + text[word.end :], flaw)


def _wants_a_tag(parser: Parser) -> bool:
    slots = (each for each in parser.wanted if isinstance(each, patterns.Slot))
    return parser.reached > 0 and any(TAG in patterns.first_words(each) for each in slots)


def _is_shout(stuck: Stuck, text: str) -> bool:
    return text[stuck.sentence.span[1] - 1] == "!" and stuck.parser.reached < 3


def _span(word: Word) -> Span:
    return word.start, word.end


def _quoted(text: str, span: Span) -> str:
    words = " ".join(text[span[0] : span[1]].split())
    return printable(words if len(words) <= _LONGEST_QUOTE else f"{words[:_LONGEST_QUOTE]}…")
