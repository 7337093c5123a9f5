"""From a script as it was typed to its tree: in the short form if it is that, or as card text."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice

import attrs

from jalkapallo import limits
from jalkapallo.errors import printable
from jalkapallo.phrases import Phrase
from jalkapallo.script import tree
from jalkapallo.script.checks.meaning import NEVER_STAYS, flaws_of
from jalkapallo.script.findings import SHORT, Finding, Flaw, Reading, fault, worded
from jalkapallo.script.glossary import Glossary
from jalkapallo.script.grammar.parser import Budget
from jalkapallo.script.read import repairs
from jalkapallo.script.read.reader import Readings, readings
from jalkapallo.script.read.unsupported import unsupported
from jalkapallo.script.short import doubts, parser
from jalkapallo.script.short.reading import read_short
from jalkapallo.script.write.rules_text import rules_text

# In steps of the parser, of which a card takes about a thousand.
_TO_READ = 1_500_000
_TO_REPAIR = 600_000
_MOST_FIXES = 4
_MOST_FAULTS = 10
_MOST_REPAIRS = 4  # in one text
_FINNISH = re.compile(
    r"[äö]|kort(?:t|in)|pelaa|nosta|vastust|puolus|maali|\b(?:kun|jos|saat?|vain)\b", re.I
)
_TOO_LONG = fault(
    "script-too-long",
    "A script may have at most {limit:,} characters, and this has {length:,}.",
    "Korttitekstissä saa olla enintään {limit:,} merkkiä, ja tässä on {length:,}.",
)
_TRY = Phrase(" Write {fixes}", " Kirjoita {fixes}")
_OR = Phrase(" or ", " tai ")


BLANK = Reading(tree.Script(), SHORT)


@lru_cache(maxsize=4096)
def read(text: str, kind: str, glossary: Glossary) -> Reading:
    """The script of a card of that kind, with its errors and warnings in reading order."""
    if len(text) > limits.SCRIPT_LENGTH:
        limit, lang = limits.SCRIPT_LENGTH, language_of(text[:1000])
        flaw = _TOO_LONG.at((limit, limit + 1), limit=limit, length=len(text))
        return Reading(tree.Script(), lang, (flaw.worded(lang),))
    short = read_short(text, kind)
    if short and short.is_accepted:
        return _with_other_readings(short, text, kind, glossary) if short.findings else short
    found = _as_card_text(text, kind, glossary, Budget(_TO_READ))
    if len(found.scripts) == 1 and not found.flaws:
        (script,) = found.scripts
        return Reading(script, found.lang, worded(flaws_of(script.sentences, kind), found.lang))
    return _Refusing(text, kind, glossary).reading(found)


def is_accepted(text: str, kind: str, glossary: Glossary) -> bool:
    """Quicker than `read` on a text that is not, for it words no advice."""
    fits = len(text) <= limits.SCRIPT_LENGTH
    return fits and _meaning(text, kind, glossary, Budget(_TO_REPAIR)) is not None


def looks_like_a_script(text: object) -> bool:
    """For text that was found where no script belongs. "Stay" and "Score" are everyday words."""
    if not isinstance(text, str) or not 1 < len(text.split(None, 100)) <= 100:
        return False
    return (
        parser.parse(text, explain=False) is not None
        or not _as_card_text(text, "event", _NO_TAGS, Budget(_TO_REPAIR)).stuck
    )


def language_of(text: str) -> str:
    return "fi" if _FINNISH.search(text) else "en"


_NO_TAGS = Glossary()


def _as_card_text(text: str, kind: str, glossary: Glossary, budget: Budget) -> Readings:
    lang = language_of(text)
    likely = readings(text, kind, lang, glossary, budget)
    if not likely.stuck:
        return likely
    other = readings(text, kind, "en" if lang == "fi" else "fi", glossary, budget)
    return other if _unread(other) < _unread(likely) else likely


def _unread(found: Readings) -> int:
    return sum(len(stuck.parser.words) - stuck.parser.reached + 1 for stuck in found.stuck)


def _meaning(text: str, kind: str, glossary: Glossary, budget: Budget) -> tree.Script | None:
    short = read_short(text, kind)
    if short and short.is_accepted:
        return short.script
    found = _as_card_text(text, kind, glossary, budget)
    return found.scripts[0] if len(found.scripts) == 1 and not found.flaws else None


def _with_fixes(finding: Finding, fixes: Iterable[str], lang: str) -> Finding:
    found = tuple(islice(dict.fromkeys(fixes), _MOST_FIXES))
    if not found or sum(map(len, found)) > limits.SHORT_SCRIPT_LENGTH:
        return attrs.evolve(finding, fixes=found)
    quoted = _OR(lang).join(f'"{printable(fix)}"' for fix in found)
    return attrs.evolve(finding, message=finding.message + _TRY(lang, fixes=quoted), fixes=found)


def _with_other_readings(short: Reading, text: str, kind: str, glossary: Glossary) -> Reading:
    script = short.script
    faults = {
        (f.fault.code, f.span[0]): f.fault
        for f in (*flaws_of(script.sentences, kind), *doubts.doubts(script, text))
    }
    writer = _Refusing(text, kind, glossary)
    findings = (
        _with_fixes(
            f,
            writer.written(doubts.other_readings(faults[f.code, f.start], script, text), "en"),
            "en",
        )
        if at < _MOST_FAULTS
        else f
        for at, f in enumerate(short.findings)
    )
    return short._replace(findings=tuple(findings))


@attrs.define
class _Refusing:
    """Words a refusal. Every fix that it offers has been read, and accepted."""

    _text: str
    _kind: str
    _glossary: Glossary
    _budget: Budget = attrs.Factory(lambda: Budget(_TO_REPAIR))

    def reading(self, found: Readings) -> Reading:
        text, lang = self._text, found.lang
        flaws = [repairs.flaw_of(each, text, self._glossary) for each in found.stuck[:_MOST_FAULTS]]
        findings = worded(flaws or found.flaws[:_MOST_FAULTS], lang)
        faults = [] if found.scripts else [(each.start, each.end) for each in findings]
        if asked_for := tuple(unsupported(text, faults, lang)):
            return Reading(tree.Script(), lang, asked_for)  # no other wording would do the same
        short = read_short(text, self._kind, explain=True) if lang == "en" else None
        if short and not found.scripts and self._is_meantread_short(short, found):
            return short
        fixes = [*self._fixes(text, found, _MOST_REPAIRS)] or self._examples(lang)
        return Reading(tree.Script(), lang, (_with_fixes(findings[0], fixes, lang), *findings[1:]))

    def _is_meantread_short(self, short: Reading, found: Readings) -> bool:
        """It is if the short form gets further, or as far in a text that is not put as a card's."""
        stuck = [f.start for f in short.findings if f.code in ("unknown-word", "bad-wording")]
        reached = min(stuck, default=len(self._text))
        as_text = found.stuck[0].position if found.stuck else len(self._text)
        return reached > as_text or (reached == as_text and not self._text.lstrip()[:1].isupper())

    def written(self, scripts: Iterable[tree.Script], lang: str) -> Iterator[str]:
        """Each in its standard wording, on one line if that reads the same."""
        labels = self._glossary.labels(lang)
        for script in scripts:
            text = rules_text(script, self._kind, lang, self._glossary, labels)
            if (meaning := self._meaning(text)) is not None and meaning.sentences:
                flat = text.replace("\n", " ")
                yield flat if flat == text or self._meaning(flat) == meaning else text

    def _meaning(self, text: str) -> tree.Script | None:
        return _meaning(text, self._kind, self._glossary, self._budget)

    def _fixes(self, text: str, found: Readings, repairs_left: int) -> Iterator[str]:
        if found.scripts:
            yield from self.written(found.scripts, found.lang) if found.flaws else [text]
        elif found.stuck and repairs_left:
            for mended in repairs.repairs(found.stuck[0], text, self._kind, self._glossary):
                after = readings(mended, self._kind, found.lang, self._glossary, self._budget)
                gains = _unread(after) < _unread(found) - 1 and bool(mended)
                if fixes := gains and [
                    f for f in self._fixes(mended, after, repairs_left - 1) if self._is_as_meant(f)
                ]:
                    yield from fixes
                    return
        elif found.flaws and repairs_left:
            for mended in self._reworded(text, found.flaws[0], found.lang):
                if self._meaning(mended):
                    yield mended
                    return

    def _is_as_meant(self, text: str) -> bool:
        """A fix must not be a script of the short form that is itself in doubt."""
        short = read_short(text, self._kind)
        return not (
            short and short.is_accepted and any(f.code in _IN_DOUBT for f in short.findings)
        )

    def _reworded(self, text: str, flaw: Flaw, lang: str) -> Iterator[str]:
        lead = _LEADS.get(flaw.fault.code)
        if lead:
            yield f"{lead(lang)} {text}"
        start, end = flaw.span
        yield (
            (text[:start].rstrip(" ,") + text[end:])
            .replace("..", ".")
            .strip(" ,")
            .removeprefix(". ")
        )

    def _examples(self, lang: str) -> list[str]:
        self._budget = Budget(_TO_REPAIR // 10)
        alike = repairs.examples_like(self._text, self._kind, lang)
        return [*islice(filter(self._meaning, alike), 1)]


_IN_DOUBT = ("never-stays", "never-runs", "two-readings")
_LEADS = {
    NEVER_STAYS.code: Phrase("Put this card into your formation.", "Aseta tämä kortti kuvioosi."),
    "wrong-kind": Phrase("Play at any time.", "Pelaa milloin tahansa."),
}
