import json

import pytest

import jalkapallo as jp
from tests.support.printed import card_set, card_texts


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    card_set(
        tmp_path / "new.yaml",
        {"id": "same", "copies": 2, "notes": "only the notes differ"},
        {"id": "stronger", "copies": 2, "attack": 5},
        {"id": "more", "copies": 3},
        {"id": "fewer"},
        {"id": "translated", "name": {"en": "Translated", "fi": "Käännetty"}},
        {"id": "added"},
    )
    old = [{"id": each, "copies": 2} for each in ("same", "stronger", "more", "fewer", "gone")]
    card_set(tmp_path / "old.yaml", *old, {"id": "translated"})
    return tmp_path


@pytest.fixture
def printed(cli):
    def run(*args):
        result = cli("print", "--cards", "new.yaml", "-o", "out.pdf", *args)
        assert result.exit_code == 0, result.output
        return [text.split()[0] for text in card_texts("out.pdf")]

    return run


def test_a_query(printed):
    assert printed("--query", "attack>=5") == ["Stronger"] * 2
    assert printed("--query", "attack>=5", "--copies", 3) == ["Stronger"] * 3


def test_a_deck_has_its_own_counts(printed, folder):
    (folder / "my.deck").write_text("3 Added\n1 Stronger\n")
    assert printed("--deck", "my.deck", "--no-extras") == ["Added"] * 3 + ["Stronger"]
    assert printed("--deck", "my.deck", "--query", "attack<5") == ["Added"] * 3


def test_only_changed_faces_and_added_copies(printed):
    assert printed("--since", "old.yaml") == ["Stronger", "Stronger", "More", "Added"]
    assert "Käännetty" in printed("--since", "old.yaml", "--lang", "fi")


def test_a_deck_since_older_cards_or_an_older_list(printed, folder):
    (folder / "my.deck").write_text("3 Same\n1 Stronger\n")
    (folder / "was.deck").write_text("2 Same\n1 Stronger\n")
    deck = ("--deck", "my.deck")
    assert printed(*deck, "--since", "old.yaml") == ["Stronger"]
    assert printed(*deck, "--since", "was.deck") == ["Same"]
    assert printed(*deck, "--since", "was.deck", "--since", "old.yaml") == ["Same", "Stronger"]


def test_a_redrawn_picture_is_a_change(folder):
    versions = []
    for version, size in ("v1", 1), ("v2", 2):
        cards = [{"id": "kept", "art": "kept.svg"}, {"id": "redrawn", "art": "redrawn.svg"}]
        versions.append(card_set(folder / version / "s.yaml", *cards))
        for name, side in ("kept", 1), ("redrawn", size):
            drawing = f'<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="1"/>'
            (folder / version / f"{name}.svg").write_text(drawing)
    result = jp.print_cards(versions[1], "c.svg", since=versions[0])
    assert [path.name for path in result.files] == ["c-redrawn.svg"]


def test_no_change_writes_nothing(cli, folder):
    result = cli("print", "--cards", "new.yaml", "--since", "new.yaml", "-o", "out.pdf")
    assert (result.exit_code, "Nothing has changed" in result.stdout) == (0, True)
    assert not (folder / "out.pdf").exists()


def test_a_warning_fails_only_when_strict_and_the_file_is_written(cli, folder):
    card_set(folder / "s.yaml", {"id": "bare", "art": "absent.png"})
    result = cli("print", "--cards", "s.yaml", "-o", "a.svg")
    assert result.exit_code == 0
    assert 'warning missing-art: "Bare" (bare)' in result.stderr
    result = cli("print", "--cards", "s.yaml", "-o", "b.svg", "--strict", "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["files"], report["cards"]) == (1, ["b.svg"], 1)
    assert report["problems"][0]["card"] == "bare"
    assert (folder / "b.svg").exists()


@pytest.mark.parametrize(
    ("args", "says"),
    [
        ("-o out.docx", ".pdf, .png, .svg or .json"),
        ("-o out.pdf --bleed", ".png and .svg"),
        ("-o out.png --paper letter", ".pdf"),
        ("-o out.png --dpi 100000", "1200"),
        ("-o out.pdf --offset 1 1", "--backs"),
        ("-o out.pdf --backs --offset nan 0", "±10"),
        ("-o out.pdf --copies 0", "from 1"),
        ("-o out.pdf --font-dir nowhere", "nowhere"),
    ],
)
def test_a_wrong_call(cli, args, says):
    result = cli("print", "--cards", "new.yaml", *args.split())
    assert result.exit_code == 2
    assert says in result.stderr
