"""A step is not in the language until it is checked, told in both languages and in the manual."""

import re
from pathlib import Path
from typing import get_args

import pytest

from jalkapallo.cards.card import KINDS
from jalkapallo.script import tree
from jalkapallo.script.checks import check_script
from jalkapallo.script.rules_text import rules_text
from jalkapallo.script.short.parser import parse

PAGE = (Path(__file__).parents[2] / "docs" / "scripts.md").read_text("utf-8")


def table(heading):
    """The first and the last piece of code in each row of the table with that first heading."""
    rows = re.search(rf"^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", PAGE, re.MULTILINE)[1]
    return [
        (codes[0], codes[-1]) for codes in map(re.compile("`(.*?)`").findall, rows.splitlines())
    ]


def kinds_that_accept(script):
    return [kind for kind in KINDS if not check_script(script, kind)]


@pytest.mark.parametrize("step", tree.Step.__subclasses__(), ids=lambda step: step.__name__)
def test_every_step_has_its_line_its_check_and_its_words(step):
    examples = {type(parse(each).sentences[0].steps[-1]): each for _, each in table("Step")}
    kind, *_ = kinds_that_accept(examples[step])
    english, finnish = (rules_text(parse(examples[step]), kind, lang, {}) for lang in ("en", "fi"))
    assert "" != english != finnish != ""


def test_every_moment_has_an_example():
    examples = [example for _, example in table("Moment") if kinds_that_accept(example)]
    names = [parse(example).sentences[0].moment.name for example in examples]
    assert names == list(get_args(tree.MomentName))


@pytest.mark.parametrize(("refused", "mended"), table("Refused"))
def test_what_is_refused_is_refused_and_its_mend_accepted(refused, mended):
    kind = kinds_that_accept(mended)[-1]
    assert "error" in [finding.severity for finding in check_script(refused, kind)]


def test_each_common_card_is_clean_on_its_kind():
    rows = re.findall(r"^\| .* \| (player|event|referee) \| `(.*)` \|$", PAGE, re.MULTILINE)
    assert rows
    assert [check_script(script, kind) for kind, script in rows] == [()] * len(rows)
