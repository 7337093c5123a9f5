"""A script in the short form, with every fault that it has by itself."""

from __future__ import annotations

from functools import lru_cache

from jalkapallo.script import tree
from jalkapallo.script.checks.meaning import flaws_of
from jalkapallo.script.findings import SHORT, Reading, worded
from jalkapallo.script.short import doubts, parser, wording


@lru_cache(maxsize=4096)
def read_short(text: str, kind: str, *, explain: bool = False) -> Reading | None:
    """`None` if it is too long or, unless it is to `explain` why, if it fits no grammar rule."""
    parsed = parser.parse(text, explain=explain)
    if parsed is None:
        return None
    sentences, findings, source = parsed
    findings += wording.faults_in_context(sentences, kind, source)
    script = tree.Script(tuple(filter(None, sentences)), span=(0, len(text)))
    flaws = [*flaws_of(sentences, kind), *doubts.doubts(script, text)]
    told = {(finding.code, finding.start) for finding in findings}
    findings += [f for f in worded(flaws, SHORT) if (f.code, f.start) not in told]
    reading = Reading(script, SHORT, tuple(sorted(findings, key=lambda finding: finding.start)))
    return reading if reading.is_accepted else reading._replace(script=tree.Script())
