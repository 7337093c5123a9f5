"""Cards as designers write them. All are model-written and model-labelled."""

from pathlib import Path

import pytest
import yaml

from tests.support.scripts import checked, play_alike

FILES = sorted((Path(__file__).parents[1] / "data" / "wordings").glob("*.yaml"))
CORPORA = {file.stem: yaml.load(file.read_bytes(), yaml.CSafeLoader) for file in FILES}


@pytest.mark.parametrize("name", CORPORA)
def test_a_wording_is_read_as_it_is_meant_or_refused_with_a_fix(name):
    """What is accepted once is accepted for good, so each refusal is marked in the file."""
    for entry in CORPORA[name]["wordings"]:
        kind, text = entry["kind"], entry["text"]
        read = checked(text, kind)
        assert read.ok != entry.get("refused", False), (text, read.problems)
        if read.ok and read.text() != checked(entry["means"], kind).text():
            assert play_alike(kind, entry["means"], text, matches=6), (text, read.text())
        elif not read.ok:
            fixes = read.problems[0].fixes
            assert fixes and all(checked(fix, kind).ok for fix in fixes), text


@pytest.mark.parametrize(
    "trap", [trap for each in CORPORA.values() for trap in each.get("traps", ())], ids=str
)
def test_a_wording_with_two_readings_is_refused(trap):
    assert not checked(trap["text"], trap["kind"]).ok
