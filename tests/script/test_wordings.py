"""Cards as designers write them. All are model-written and model-labelled."""

from pathlib import Path

import pytest
import yaml

from jalkapallo.catalog.glossary import glossary_of
from jalkapallo.script.reading import is_accepted
from tests.support.scripts import checked, core, play_alike

FILES = sorted((Path(__file__).parents[1] / "data" / "wordings").glob("*.yaml"))
CORPORA = {file.stem: yaml.load(file.read_bytes(), yaml.CSafeLoader) for file in FILES}


@pytest.mark.parametrize("name", CORPORA)
def test_a_wording_is_read_as_it_is_meant_or_refused(name):
    """What is accepted once is accepted for good, so each refusal is marked in the file."""
    for entry in CORPORA[name]["wordings"]:
        kind, text = entry["kind"], entry["text"]
        if entry.get("refused"):
            assert not is_accepted(text, kind, glossary_of(list(core()))), text
            continue
        read = checked(text, kind)
        assert read.ok, (text, read.problems)
        if read.text() != checked(entry["means"], kind).text():
            assert play_alike(kind, entry["means"], text), (text, read.text())


@pytest.mark.parametrize("name", ["english", "finnish"])
def test_a_refusal_has_a_fix_that_is_accepted(name):
    for entry in CORPORA[name]["wordings"]:
        if entry.get("refused"):
            fixes = checked(entry["text"], entry["kind"]).problems[0].fixes
            assert fixes and all(checked(fix, entry["kind"]).ok for fix in fixes), entry


@pytest.mark.parametrize(
    "trap", [trap for each in CORPORA.values() for trap in each.get("traps", ())], ids=str
)
def test_a_wording_with_two_readings_is_refused(trap):
    assert not checked(trap["text"], trap["kind"]).ok
