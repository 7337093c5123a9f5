"""The tables of the short form's page."""

import re
from pathlib import Path

import pytest

from jalkapallo.cards.card import KINDS
from tests.support.scripts import checked, short_findings

PAGE = (Path(__file__).parents[2] / "docs" / "short-form.md").read_text("utf-8")


def table(heading):
    """The first and the last piece of code in each row of the table with that first heading."""
    rows = re.search(rf"^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", PAGE, re.MULTILINE)[1]
    return [
        (codes[0], codes[-1]) for codes in map(re.compile("`(.*?)`").findall, rows.splitlines())
    ]


def kinds_that_accept(script):
    return [kind for kind in KINDS if not short_findings(script, kind)]


@pytest.mark.parametrize("example", [last for _, last in table("Step") + table("Moment")])
def test_each_example_is_clean_on_some_kind_of_card(example):
    assert kinds_that_accept(example)


@pytest.mark.parametrize(("refused", "mended"), table("Refused"))
def test_what_is_refused_is_refused_and_its_mend_accepted(refused, mended):
    kind = kinds_that_accept(mended)[-1]
    assert "error" in [finding.severity for finding in short_findings(refused, kind)]


def test_each_common_card_is_clean_on_its_kind():
    rows = re.findall(r"^\| .* \| (player|event|referee) \| `(.*)` \|$", PAGE, re.MULTILINE)
    assert rows
    assert [short_findings(script, kind) for kind, script in rows] == [()] * len(rows)


@pytest.mark.parametrize("script", [first for first, _ in table("Script")])
def test_what_a_card_would_mean_otherwise_is_warned_of_with_each_reading(script):
    kind = "player" if script.startswith("When") else "event"
    (warning,) = checked(script, kind).problems
    readings = [checked(fix, kind) for fix in warning.fixes]
    assert warning.severity == "warning"
    assert [each.problems for each in readings] == [()] * len(readings)
    assert len({each.text() for each in readings}) == (1 if "half" in script else 2)
