"""Says where card text could not be read, and finds the nearest text that can."""

from __future__ import annotations

import difflib
from collections.abc import Iterator

from jalkapallo.errors import printable
from jalkapallo.script import declaring
from jalkapallo.script.findings import Flaw, Span, fault
from jalkapallo.script.glossary import Glossary
from jalkapallo.script.grammar import patterns
from jalkapallo.script.language.spelling import Word
from jalkapallo.script.read.completion import next_words
from jalkapallo.script.read.reader import Stuck
from jalkapallo.words import fold

_SHOUT = fault(
    "flavour-in-script",
    '"{words}" is no rule. Move it to flavour.',
    '"{words}" ei ole sääntö. Siirrä se tunnelmatekstiin (flavour).',
)
_UNKNOWN = fault("unknown-word", '"{words}" is not understood.', 'Sanaa "{words}" ei ymmärretä.')
_MISSPELT = fault(
    "unknown-word",
    '"{words}" is not understood here. Did you mean "{meant}"?',
    'Sanaa "{words}" ei ymmärretä tässä. Tarkoititko "{meant}"?',
)
_NO_TAG = fault(
    "unknown-tag",
    '"{words}" is not a tag of the loaded cards. Did you mean "{meant}"?',
    '"{words}" ei ole ladattujen korttien tunniste. Tarkoititko "{meant}"?',
)
_OUT_OF_PLACE = fault(
    "bad-wording", '"{words}" is not understood here.', 'Kohtaa "{words}" ei ymmärretä tässä.'
)
_CUT_SHORT = fault(
    "bad-wording",
    'The sentence stops after "{words}".',
    'Lause jää kesken sanan "{words}" jälkeen.',
)
_LONGEST_QUOTE = 60
_MOST_DROPPED = 3
_MOST_ADDED = 12


def flaw_of(stuck: Stuck, text: str, glossary: Glossary) -> Flaw:
    sentence, parser = stuck
    words = parser.words
    if _is_shout(stuck, text):
        return _SHOUT.at(sentence.span, words=_quoted(text, sentence.span))
    if parser.reached == len(words):
        return _CUT_SHORT.at(_span(words[-1]), words=_quoted(text, _span(words[-1])))
    span = _span(words[parser.reached])
    if meant := [*_meant(stuck, text, glossary)]:
        why = _NO_TAG if meant[0] in glossary.called(parser.lang) else _MISSPELT
        return why.at(span, words=_quoted(text, span), meant=printable(meant[0]))
    if words[parser.reached].spelling.isalpha() and not _is_known(
        words[parser.reached], parser.lang
    ):
        return _UNKNOWN.at(span, words=_quoted(text, span))
    span = span[0], words[-1].end
    return _OUT_OF_PLACE.at(span, words=_quoted(text, span))


def repairs(stuck: Stuck, text: str, kind: str, glossary: Glossary) -> Iterator[str]:
    """The text with one change to that sentence, the smallest first. Not all will be accepted."""
    sentence, parser = stuck
    words, at = parser.words, parser.reached
    start, end = sentence.span
    if _is_shout(stuck, text):
        yield (text[:start] + text[end:].lstrip()).strip()
        return
    if "\n" in text[:start] and sentence.starts_line:
        yield f"{text[:start].rstrip()} {text[start:]}"  # a line that was only wrapped
    here, after = _span(words[at]) if at < len(words) else (words[-1].end,) * 2
    for meant in _meant(stuck, text, glossary):
        yield (
            text[:here]
            + (meant[0].upper() + meant[1:] if text[here].isupper() else meant)
            + text[after:]
        )
    for word in next_words(parser.wanted, parser.lang, glossary)[:_MOST_ADDED]:
        spaced = " " * word[0].isalnum() + word + " " * (here < after)
        yield (text[:here].rstrip() + spaced + text[here:]).lstrip()
    for last in words[at : at + _MOST_DROPPED]:
        yield _without(text, here, last.end)
    for first in reversed(words[max(1, at - 2 * _MOST_DROPPED) : at + 1]):
        yield _without(text, first.start, words[-1].end)
    for example in examples_like(text[start:end], kind, parser.lang)[:2]:
        yield text[:start] + example + text[end:]


def examples_like(text: str, kind: str, lang: str) -> list[str]:
    """Lines of the phrase book, the most alike first."""
    fitting = (
        each for each in declaring.EXAMPLES if (each.kind == "referee") == (kind == "referee")
    )
    lines = [getattr(each, lang) for each in fitting]
    words = fold(text[:400]).split()
    return sorted(
        lines, key=lambda line: -difflib.SequenceMatcher(None, words, fold(line).split()).ratio()
    )


def _meant(stuck: Stuck, text: str, glossary: Glossary) -> Iterator[str]:
    """Words that could stand where the sentence is stuck, and that look like the one there."""
    parser = stuck.parser
    if (
        parser.reached == len(parser.words)
        or len(typed := parser.words[parser.reached].spelling) > 40
    ):
        return
    known = {
        w.lower(): w for w in next_words(parser.wanted, parser.lang, glossary, every_form=True)
    }
    # Two swapped letters leave too little of a short word for `difflib`.
    swapped = [word for word in sorted(known) if sorted(word) == sorted(typed)]
    cutoff = (
        0.8 if _is_known(parser.words[parser.reached], parser.lang) and len(typed) > 3 else 0.65
    )
    near = difflib.get_close_matches(typed, sorted(known), 3, cutoff) if typed.isalpha() else []
    yield from (known[word] for word in dict.fromkeys((*swapped, *near)) if word != typed)


def _is_known(word: Word, lang: str) -> bool:
    return word.spelling in patterns.vocabulary(lang)


def _is_shout(stuck: Stuck, text: str) -> bool:
    return text[stuck.sentence.span[1] - 1] == "!" and stuck.parser.reached < 3


def _without(text: str, start: int, end: int) -> str:
    return (text[:start].rstrip(" ,") + text[end:]).strip()


def _span(word: Word) -> Span:
    return word.start, word.end


def _quoted(text: str, span: Span) -> str:
    words = " ".join(text[span[0] : span[1]].split())
    return printable(words if len(words) <= _LONGEST_QUOTE else f"{words[:_LONGEST_QUOTE]}…")
