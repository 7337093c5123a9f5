import json

import pytest

import jalkapallo as jp
from tests.support.card_files import write


@pytest.fixture
def versions(tmp_path):
    old = "id,kind,name,cost,tags\nfog,event,Fog,1\nrain,event,Rain,1\nsun,event,Sun,1"
    new = """cards:
      - {kind: event, name: Sun, cost: 1}
      - {kind: event, name: {en: Rain, fi: Sade}, cost: 2, tags: [wet]}
      - {kind: event, name: Snow}"""
    return write(tmp_path, "old.csv", old), write(tmp_path, "new.yaml", new)


def test_cards_are_matched_by_id_across_formats(versions):
    found = jp.diff(versions[0], jp.load(versions[1]))
    assert [card.id for card in (*found.added, *found.removed)] == ["snow", "fog"]
    assert [(each.id, each.keys) for each in found.changed] == [("rain", ("name", "tags", "cost"))]
    assert not jp.diff("core", reversed(jp.load()))


def test_the_command(cli, versions):
    assert cli("diff", *versions).stdout.splitlines() == [
        "+ snow (Snow)",
        "- fog (Fog)",
        "~ rain (Rain)",
        '    name_fi: "" -> "Sade"',
        "    tags: [] -> [wet]",
        "    cost: 1 -> 2",
        "1 added, 1 removed, 1 changed.",
    ]
    result = cli("diff", *versions, "--json")
    assert json.loads(result.stdout)["changed"][0]["changes"]["cost"] == {"old": 1, "new": 2}
    assert (result.exit_code, cli("diff", *versions, "--exit-code").exit_code) == (0, 1)
