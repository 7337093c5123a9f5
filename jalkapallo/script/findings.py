"""What is wrong in a script, and where."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, TypeAlias

import attrs

from jalkapallo.errors import Problem
from jalkapallo.phrases import Phrase
from jalkapallo.script import tree

Span: TypeAlias = tuple[int, int]
Severity: TypeAlias = Literal["error", "warning"]
SHORT = "short"  # the third way to write a script, beside card text in `en` and `fi`


@attrs.frozen(kw_only=True)
class ScriptProblem(Problem):
    """A `Problem` in a script. Its `line` and `column` are counted within the script.

    Attributes:
        end_column: Just past the last of the words at fault, on the same line.
        fixes: Whole scripts to put in its place, each of which is accepted.
    """

    end_column: int
    fixes: tuple[str, ...] = ()


@attrs.frozen
class Finding:
    """One fault. `start` and `end` are offsets into the script as it was typed."""

    severity: Severity
    code: str
    message: str
    start: int
    end: int
    fixes: tuple[str, ...] = ()  # whole scripts, each of which is accepted

    def problem_in(self, script: str) -> ScriptProblem:
        line_start = script.rfind("\n", 0, self.start) + 1
        line = script[line_start:].partition("\n")[0].rstrip("\r")
        start, end = self.start - line_start, min(self.end - line_start, max(len(line), 1))
        return ScriptProblem(
            severity=self.severity,
            code=self.code,
            message=self.message,
            line=script.count("\n", 0, line_start) + 1,
            column=start + 1,
            end_column=max(end, start + 1) + 1,
            fixes=self.fixes,
            excerpt=(line, start, end),
        )


class Reading(NamedTuple):
    script: tree.Script  # empty, if there is an error
    form: str  # `short`, `en` or `fi`
    findings: tuple[Finding, ...] = ()

    @property
    def lang(self) -> str:
        return "en" if self.form == SHORT else self.form

    @property
    def tags(self) -> list[str]:
        """Those that the script names."""
        return [node.tag for node in tree.walk(self.script) if isinstance(node, tree.TagTest)]

    @property
    def is_accepted(self) -> bool:
        return all(finding.severity != "error" for finding in self.findings)


@attrs.frozen
class Fault:
    """A kind of fault, with its message for each way to write a script."""

    code: str
    text: Phrase
    short: str = ""  # where the short form needs other advice than English card text
    severity: Severity = "error"
    futile: bool = False  # what it is about is never printed, and card text may not say it

    def at(self, span: Span, **slots: object) -> Flaw:
        return Flaw(self, span, slots)


class Flaw(NamedTuple):
    """A fault at a place, before it is put in the language of its script."""

    fault: Fault
    span: Span
    slots: Mapping[str, object]

    def worded(self, form: str) -> Finding:
        fault = self.fault
        if form == SHORT and fault.short:
            message = fault.short.format_map(self.slots)
        else:
            message = fault.text("en" if form == SHORT else form, **self.slots)
        severity = "error" if fault.futile and form != SHORT else fault.severity
        return Finding(severity, fault.code, message, *self.span)


def fault(code: str, en: str, fi: str, short: str = "") -> Fault:
    return Fault(code, Phrase(en, fi), short)


def doubt(code: str, en: str, fi: str, short: str = "") -> Fault:
    return Fault(code, Phrase(en, fi), short, "warning")


def futile(code: str, en: str, fi: str, short: str = "") -> Fault:
    return Fault(code, Phrase(en, fi), short, "warning", futile=True)


def error(code: str, message: str, span: Span) -> Finding:
    return Finding("error", code, message, *span)


class Unreadable(Exception):
    """Gives up on one sentence of the short form. The others are still read."""

    def __init__(self, code: str, message: str, span: Span) -> None:
        super().__init__(message)
        self.finding = error(code, message, span)


def worded(flaws: Iterable[Flaw], form: str) -> tuple[Finding, ...]:
    return tuple(dict.fromkeys(flaw.worded(form) for flaw in sorted(flaws, key=lambda f: f.span)))
