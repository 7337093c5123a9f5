"""From a script in the short form to its sentences."""

from __future__ import annotations

from typing import NamedTuple

import attrs

from jalkapallo import limits
from jalkapallo.script import tree
from jalkapallo.script.findings import Finding, Unreadable, error
from jalkapallo.script.short import grammar, hints, lexer, wording
from jalkapallo.script.short.lexer import Word
from jalkapallo.script.short.source import Source
from jalkapallo.script.short.teams import Teams

# Past this many, the text is no script at all, and more messages would not help.
_MOST_UNREADABLE = 10


class Parsed(NamedTuple):
    """As much of a script as could be read. A sentence that could not is `None`."""

    sentences: list[tree.Sentence | None]
    findings: list[Finding]
    source: Source


def parse(text: str, *, explain: bool) -> Parsed | None:
    """Unless it is to `explain` why, it gives up at once on what is not in the short form."""
    if len(text) - text.count("\r\n") > limits.SHORT_SCRIPT_LENGTH:
        return None
    sentences = [*lexer.sentences(text)]
    if not explain and any(word.type == "UNKNOWN" for words, _ in sentences for word in words):
        return None
    parsed = Parsed([], [], Source(text))
    open_end: Word | None = None
    for words, semicolon in sentences:
        sentence: tree.Sentence | None = None
        try:
            sentence = _sentence(words, parsed)
        except grammar.Stuck as stuck:
            if not explain:
                return None
            parsed.findings.append(hints.explain(words, stuck.index, parsed.source))
        except Unreadable as fault:
            parsed.findings.append(fault.finding)
        parsed.sentences.append(sentence)
        if sentence is None and parsed.sentences.count(None) == _MOST_UNREADABLE:
            break
        if open_end and isinstance(sentence, tree.Do):
            message = (
                'A new line starts a new sentence, even after ";". '
                'Put the steps on one line, or end this one with ".".'
            )
            parsed.findings.append(error("split-sentence", message, open_end.span))
        # Only a sentence with steps of its own could be thought to go on.
        open_end = semicolon if isinstance(sentence, tree.Do | tree.When) else None
    return parsed


def _sentence(words: list[Word], parsed: Parsed) -> tree.Sentence:
    _, findings, source = parsed
    source.add(words)
    values = {word.value for word in words}
    if "(" in values:
        _check_brackets(words)
    if "top" in values:
        lexer.mark_bonus_signs(words)
    sentence = grammar.sentence(words)
    if "opponent" in values and isinstance(sentence, tree.Do | tree.When):
        sentence = attrs.evolve(sentence, steps=Teams(source, findings).resolve(sentence.steps))
    findings.extend(wording.faults(sentence, source))
    return sentence


def _check_brackets(words: list[Word]) -> None:
    depth = 0
    for word in words:
        depth += (word.type == "OPEN") - (word.type == "CLOSE")
        if depth > limits.SCRIPT_DEPTH:
            raise wording.too_deep(word.span)
