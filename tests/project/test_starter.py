import json
import re

import yaml
from jsonschema import Draft7Validator

import jalkapallo as jp
from tests.support.card_files import write


def test_a_new_project_validates_tests_and_simulates(tmp_path, cli):
    folder, deck = tmp_path / "mine", tmp_path / "mine/starter.deck"
    league = ["--variant", "league", "--home-deck", deck, "--away-deck", deck]
    for call in (
        ["new", folder],
        ["validate", folder, "--strict", "--variant", "league", "--cards", "core"],
        ["test", folder],
        ["simulate", "--cards", folder, "-n", 2, "--seed", 1],
        ["simulate", "--cards", folder, "-n", 2, "--seed", 1, *league],
    ):
        result = cli(*call)
        assert result.exit_code == 0, result.output


def test_an_editor_finds_the_schemas_offline(tmp_path):
    jp.new_project(tmp_path)
    schemas = {}
    for path in tmp_path.glob("*.yaml"):
        line = re.match(r"# yaml-language-server: \$schema=(.*)", path.read_text("utf-8"))
        schemas[path.stem] = json.loads((tmp_path / line[1]).read_bytes())
    cards = yaml.safe_load((tmp_path / "cards.yaml").read_bytes())
    assert set(schemas) == {"cards", "scenarios"}
    assert Draft7Validator(schemas["cards"]).is_valid(cards)


def test_nothing_is_written_over_a_designers_file(tmp_path, cli):
    mine = write(tmp_path, "starter.deck", "mine")
    assert cli("new", tmp_path).exit_code == 1
    assert (list(tmp_path.iterdir()), mine.read_text()) == ([mine], "mine")
    assert cli("new", tmp_path, "--force").exit_code == 0
    assert mine.read_text() != "mine"
