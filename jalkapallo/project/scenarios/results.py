"""What came of running scenarios."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import attrs

from jalkapallo.plain import plain


@attrs.frozen(kw_only=True)
class Mismatch:
    """One way in which a scenario did not go as it says.

    Attributes:
        key: What was expected, such as `home.goals`, or the move that failed, such as `move 3`.
        expected: What the scenario says.
        found: What there was, or why the move could not be made.
        line: Where the scenario says it.
    """

    key: str
    expected: Any
    found: Any
    line: int | None


@attrs.frozen(kw_only=True)
class ScenarioResult:
    """One scenario that was run. It is true if it passed.

    Attributes:
        mismatches: Each thing that was not as expected.
        commentary: If it failed, the lines that led there.
    """

    name: str
    file: str | None
    line: int | None
    mismatches: tuple[Mismatch, ...] = ()
    commentary: tuple[str, ...] = ()

    @property
    def passed(self) -> bool:
        """Whether every move was made and every expectation held."""
        return not self.mismatches

    def __bool__(self) -> bool:
        return self.passed

    def to_dict(self) -> dict[str, Any]:
        """The result as `--json` prints it."""
        return plain(self) | {"passed": self.passed}

    def __str__(self) -> str:
        verdict = "passed" if self.passed else "FAILED"
        lines = [f"{self.file}:{self.line}: {verdict}: {self.name}"]
        for each in self.mismatches:
            expected, found = _spelt(each.expected), _spelt(each.found)
            lines.append(f"  {each.key} (line {each.line})")
            lines += [f"    expected  {expected}", f"    found     {found}"]
        return "\n".join([*lines, *(f"  | {line}" for line in self.commentary)])


def _spelt(value: object) -> str:
    """As it would be written in the file."""
    if isinstance(value, list):
        return f"[{', '.join(map(str, value))}]"
    return "null" if value is None else str(value).lower() if type(value) is bool else str(value)


@attrs.frozen
class ScenarioResults:
    """Every scenario that was run, in order. It is true if all passed, so it can be asserted.

    Attributes:
        results: One for each scenario. Iterating gives them too.
    """

    results: tuple[ScenarioResult, ...]

    @property
    def failures(self) -> tuple[ScenarioResult, ...]:
        """The scenarios that failed."""
        return tuple(result for result in self.results if not result.passed)

    @property
    def passed(self) -> int:
        """How many passed."""
        return len(self.results) - self.failed

    @property
    def failed(self) -> int:
        """How many failed."""
        return len(self.failures)

    def __bool__(self) -> bool:
        return not self.failures

    def __iter__(self) -> Iterator[ScenarioResult]:
        return iter(self.results)

    def __len__(self) -> int:
        return len(self.results)

    def to_dict(self) -> dict[str, Any]:
        """The results as `--json` prints them."""
        scenarios = [result.to_dict() for result in self.results]
        return {"passed": self.passed, "failed": self.failed, "scenarios": scenarios}

    def __str__(self) -> str:
        return "\n\n".join([*map(str, self.failures), tally(self)])

    def __repr__(self) -> str:
        return f"<ScenarioResults: {tally(self)}>"


def tally(results: ScenarioResults) -> str:
    return f"{results.passed} passed, {results.failed} failed"
