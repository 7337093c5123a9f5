"""Words a refusal or a doubt, with text to paste. Every fix has been read, and accepted."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

import attrs

from jalkapallo import limits
from jalkapallo.errors import printable
from jalkapallo.phrases import Phrase
from jalkapallo.script import tree
from jalkapallo.script.checks.meaning import NEEDS_A_MOMENT, NEVER_STAYS, flaws_of
from jalkapallo.script.either_form import meaning_of
from jalkapallo.script.findings import Finding, Flaw, Reading, worded
from jalkapallo.script.glossary import Glossary
from jalkapallo.script.grammar.parser import Budget, TooManyWays
from jalkapallo.script.read import repairs
from jalkapallo.script.read.reader import Readings, readings
from jalkapallo.script.read.unsupported import unsupported
from jalkapallo.script.short import doubts
from jalkapallo.script.short.reading import read_short
from jalkapallo.script.write.rules_text import rules_text

_TO_REPAIR = 400_000  # steps of the parser
_MOST_FIXES = 4
_MOST_FAULTS = 10
_MOST_REPAIRS = 4  # in one text
_WRITE = Phrase(" Try: {fixes}", " Kokeile: {fixes}")
_EXAMPLE = Phrase(" An example that works: {fixes}", " Toimiva esimerkki: {fixes}")
_OR = Phrase(" or ", " tai ")
# What a text with such a fault may lack at its start.
_LEADS = {
    NEVER_STAYS: Phrase("Put this card into your formation.", "Aseta tämä kortti kuvioosi."),
    NEEDS_A_MOMENT: Phrase("Play at any time.", "Pelaa milloin tahansa."),
}


@attrs.define
class Adviser:
    _text: str
    _kind: str
    _glossary: Glossary
    _budget: Budget = attrs.Factory(lambda: Budget(_TO_REPAIR))

    def refusal(self, found: Readings) -> Reading:
        text, lang = self._text, found.lang
        flaws = [repairs.flaw_of(each, text) for each in found.stuck[:_MOST_FAULTS]]
        first, *rest = flaws or found.flaws[:_MOST_FAULTS]
        places = [] if found.scripts else [flaw.span for flaw in (first, *rest)]
        if asked_for := tuple(unsupported(text, places, lang)):
            return Reading(tree.Script(), lang, asked_for)  # no other wording would do the same
        short = read_short(text, self._kind, explain=True) if lang == "en" else None
        if short and not found.scripts and self._is_meant_as_short(short, found):
            return short
        fixes: list[str] = []
        with suppress(TooManyWays):
            fixes, told = self._mended(text, found, _MOST_REPAIRS)
            first = told or first
        finding = first.worded(lang)
        if fixes:
            finding = _with_fixes(finding, fixes, lang)
        else:
            finding = _with_fixes(finding, self._examples(lang), lang, _EXAMPLE)
        return Reading(tree.Script(), lang, (finding, *worded(rest, lang)))

    def with_other_readings(self, short: Reading) -> Reading:
        """Of a script in the short form that is accepted, but warned of."""
        script, text = short.script, self._text
        flaws = (*flaws_of(script.sentences, self._kind), *doubts.doubts(script, text))
        faults = {(flaw.fault.code, flaw.span[0]): flaw.fault for flaw in flaws}
        findings = [*short.findings]
        for at, finding in enumerate(findings[:_MOST_FAULTS]):
            others = doubts.other_readings(faults[finding.code, finding.start], script, text)
            findings[at] = _with_fixes(finding, self._written(others, "en"), "en")
        return short._replace(findings=tuple(findings))

    def _is_meant_as_short(self, short: Reading, found: Readings) -> bool:
        """It is if the short form gets further, or as far in a text that is not put as a card's."""
        stuck = [f.start for f in short.findings if f.code in ("unknown-word", "bad-wording")]
        reached = min(stuck, default=len(self._text))
        as_text = found.stuck[0].position if found.stuck else len(self._text)
        return reached > as_text or (reached == as_text and not self._text.lstrip()[:1].isupper())

    def _written(self, scripts: Iterable[tree.Script], lang: str) -> Iterator[str]:
        """Each in its standard wording, on one line if that reads the same."""
        labels = self._glossary.labels(lang)
        for script in scripts:
            text = rules_text(script, self._kind, lang, self._glossary, labels)
            if meaning := self._meaning(text):
                flat = text.replace("\n", " ")
                yield flat if flat == text or self._meaning(flat) == meaning else text

    def _meaning(self, text: str) -> tree.Script | None:
        """Of a text that does something, and that is not itself in doubt."""
        short = read_short(text, self._kind)
        if short and short.is_accepted and doubts.are_among(short.findings):
            return None
        meaning = meaning_of(text, self._kind, self._glossary, self._budget)
        return meaning if meaning and meaning.sentences else None

    def _mended(
        self, text: str, found: Readings, repairs_left: int
    ) -> tuple[list[str], Flaw | None]:
        """Fixes, and the fault that the first repair shows there to have been."""
        if found.script:
            return [text] * bool(self._meaning(text)), None
        if found.scripts:
            return [*self._written(found.scripts, found.lang)], None
        if found.stuck and repairs_left:
            for repair in repairs.repairs(found.stuck[0], text, self._glossary, self._budget):
                after = readings(repair.text, self._kind, found.lang, self._glossary, self._budget)
                # A repair must let at least the next word be read too.
                if after.unread < found.unread - 1 or not after.stuck:
                    fixes, _ = self._mended(repair.text, after, repairs_left - 1)
                    if fixes:
                        return fixes, repair.flaw
        elif found.flaws and text == self._text:
            flaw = found.flaws[0]
            leads = [f"{_LEADS[flaw.fault](found.lang)} {text}"] if flaw.fault in _LEADS else []
            return [
                *islice(filter(self._meaning, (*leads, repairs.without(text, flaw.span))), 1)
            ], None
        return [], None

    def _examples(self, lang: str) -> list[str]:
        self._budget = Budget(_TO_REPAIR // 4)
        return [
            *islice(filter(self._meaning, repairs.examples_like(self._text, self._kind, lang)), 1)
        ]


def _with_fixes(finding: Finding, fixes: Iterable[str], lang: str, say: Phrase = _WRITE) -> Finding:
    found = tuple(islice(dict.fromkeys(fixes), _MOST_FIXES))
    if not found or sum(map(len, found)) > limits.SHORT_SCRIPT_LENGTH:
        return attrs.evolve(finding, fixes=found)
    quoted = _OR(lang).join(f'"{printable(fix)}"' for fix in found)
    return attrs.evolve(finding, message=finding.message + say(lang, fixes=quoted), fixes=found)
