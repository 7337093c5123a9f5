"""From a script's text to its tree."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

import attrs

from jalkapallo import limits
from jalkapallo.errors import InputError, Problem
from jalkapallo.script import tree
from jalkapallo.script.findings import Finding, Unreadable, error
from jalkapallo.script.short import grammar, hints, lexer, wording
from jalkapallo.script.short.lexer import Word
from jalkapallo.script.short.source import Source
from jalkapallo.script.short.teams import Teams

# Past this many, the text is no script at all, and more messages would not help.
_MOST_UNREADABLE = 10


class Reading(NamedTuple):
    """As much of a script as could be read. A sentence that could not is `None`."""

    sentences: list[tree.Sentence | None]
    findings: list[Finding]
    source: Source


@lru_cache(maxsize=4096)
def parse(text: str) -> tree.Script:
    """The tree of a script. Empty text gives an empty script.

    Raises:
        InputError: The text is not in the language. `check_script` finds more than this does.
    """
    sentences, findings, _ = read(text)
    if findings:
        raise InputError(_problem(finding, text) for finding in findings)
    return tree.Script(tuple(filter(None, sentences)), span=(0, len(text)))


def looks_like_a_script(text: object) -> bool:
    """For text that was found where no script belongs. It is quick, for it words no hints."""
    if (
        not isinstance(text, str)
        or len(text) > limits.SCRIPT_LENGTH
        or text.count("(") > limits.SCRIPT_DEPTH
    ):
        return False
    longest = 0
    for words, _ in lexer.sentences(text):
        if grammar.stuck_at(words) is not None:
            return False
        longest = max(longest, len(words))
    return longest > 1  # "Stay" and "Score" are everyday words


def read(text: str) -> Reading:
    reading = Reading([], [], Source(text))
    if len(text) - text.count("\r\n") > limits.SCRIPT_LENGTH:
        limit = limits.SCRIPT_LENGTH
        message = f"A script may have at most {limit:,} characters, and this has {len(text):,}."
        reading.findings.append(error("script-too-long", message, (limit, limit + 1)))
        reading.sentences.append(None)
        return reading
    open_end: Word | None = None
    unreadable = 0
    for words, semicolon in lexer.sentences(text):
        try:
            sentence = _sentence(words, reading)
        except Unreadable as fault:
            reading.findings.append(fault.finding)
            reading.sentences.append(None)
            unreadable += 1
            if unreadable == _MOST_UNREADABLE:
                break
        else:
            reading.sentences.append(sentence)
            if open_end and isinstance(sentence, tree.Do):
                message = (
                    'A new line starts a new sentence, even after ";". '
                    'Put the steps on one line, or end this one with ".".'
                )
                reading.findings.append(error("split-sentence", message, open_end.span))
        # Only a sentence with steps of its own could be thought to go on.
        open_end = semicolon if isinstance(reading.sentences[-1], tree.Do | tree.When) else None
    return reading


def _sentence(words: list[Word], reading: Reading) -> tree.Sentence:
    _, findings, source = reading
    source.add(words)
    values = {word.value for word in words}
    if "(" in values:
        _check_brackets(words)
    if "top" in values:
        lexer.mark_bonus_signs(words)
    try:
        sentence = grammar.sentence(words)
    except grammar.Stuck as stuck:
        raise hints.explain(words, stuck.index, source) from None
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


def _problem(finding: Finding, text: str) -> Problem:
    line_start = text.rfind("\n", 0, finding.start) + 1
    line = text[line_start:].partition("\n")[0].rstrip("\r")
    return Problem(
        code=finding.code,
        message=finding.message,
        line=text.count("\n", 0, line_start) + 1,
        column=finding.start - line_start + 1,
        excerpt=(line, finding.start - line_start, finding.end - line_start),
    )
