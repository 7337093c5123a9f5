"""Card sets in YAML and JSON."""

import gc
import json

import pytest

import jalkapallo as jp
from jalkapallo.catalog.formats.records import card_to_dict, cards_to_dict
from jalkapallo.catalog.loading import cards_from_dict
from tests.support.card_files import only_problem, underlined, write

EVENT = "cards:\n  - kind: event\n    name: Rain\n"
PLAYER = "cards:\n  - kind: player\n    name: Back\n    defence: 1\n    shirt: 1\n"


def one_card(tmp_path, text, name="set.yaml"):
    (card,) = jp.load(write(tmp_path, name, text))
    return card


def test_defaults(tmp_path):
    card = one_card(tmp_path, "cards: [{kind: event, name: Keeper's Hämäys!}]", "derby.yml")
    assert card == jp.EventCard(id="keepers-hamays", name="Keeper's Hämäys!", copies=1, cost=0)
    assert card.set == "derby"


def test_a_set_names_itself_and_labels_its_tags(tmp_path):
    head = "id: cup\ntags: {Wet: {en: Soaked, fi: Märkä}}\n"
    card = one_card(tmp_path, head + EVENT + "    tags: [WET]")
    assert (card.set, card.tags, card.tag_labels("fi")) == ("cup", ("wet",), ("Märkä",))


@pytest.mark.parametrize(
    "name",
    ["No", "on", "1966", "010", "1e3", "1.10", "null", "true", "2026-05-03", "12:30", "0x1F"],
)
def test_a_bare_name_is_its_text(tmp_path, name):
    card = one_card(
        tmp_path, f"cards:\n- kind: event\n  name: {name}\n  id: 007\n  tags: [no, 442]"
    )
    assert (card.name.en, card.id, card.tags) == (name, "007", ("no", "442"))


@pytest.mark.parametrize(("written", "value"), [("010", 10), ("+3", 3), ("4.0", 4), ("!!int 5", 5)])
def test_a_number_is_what_a_person_would_read(tmp_path, written, value):
    assert one_card(tmp_path, f"{PLAYER}    attack: {written}").attack == value


@pytest.mark.parametrize(
    "written", ["1e1", "0x10", "1_0", "1:30", "2.5", "true", "'4'", "[4]", ".inf", "٣", ""]
)
def test_what_is_not_plainly_a_number_is_refused(tmp_path, written):
    problem = only_problem(write(tmp_path, "set.yaml", f"{PLAYER}    attack: {written}"))
    assert (problem.line, problem.card) == (6, "back")
    assert problem.code == ("wrong-type" if written else "missing-key")


def test_an_optional_key_may_be_left_empty(tmp_path):
    card = one_card(tmp_path, EVENT + "    script:\n    flavour: null\n    attack: ~\n    tags:")
    assert card == jp.EventCard(id="rain", name="Rain")


def test_anchors_and_merge_keys(tmp_path):
    text = """cards:
      - &back {kind: player, name: Back, attack: 1, defence: 2, shirt: 1, tags: &tags [defender]}
      - {name: Tall Back, defence: 3, <<: *back}
      - {kind: event, name: Drill, tags: *tags}"""
    cards = jp.load(write(tmp_path, "set.yaml", text))
    assert (cards["tall-back"].attack, cards["tall-back"].defence) == (1, 3)
    assert cards["drill"].tags == ("defender",)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("suffix", ["yaml", "json"])
def test_encodings_and_line_ends(tmp_path, encoding, suffix):
    text = '{"cards": [\r\n{"kind": "event", "name": "Räntä – sää"}]}\r\n'
    assert one_card(tmp_path, text.encode(encoding), f"set.{suffix}").name.en == "Räntä – sää"


@pytest.mark.parametrize(
    ("text", "code", "line", "marked", "said"),
    [
        (EVENT + "    shirt: 2", "misplaced-key", 4, "shirt", "Only a player"),
        (EVENT + "    attack: -100", "out-of-range", 4, "-100", "-99 to 99"),
        (PLAYER + "    attack: -1", "out-of-range", 6, "-1", "limit of 0"),
        (PLAYER, "missing-key", 2, "kind: player", '"attack"'),
        (EVENT.replace("event", "evnt"), "bad-value", 2, "evnt", 'Did you mean "event"'),
        (EVENT + "    id: ../Up Here", "bad-id", 4, "../Up Here", '"up-here"'),
        (EVENT.replace("Rain", "雨"), "bad-id", 3, "雨", "Give the card an id"),
        (EVENT.replace("Rain", "{en: ''}"), "bad-value", 3, "{en: ''}", "empty"),
        (EVENT.replace("Rain", "{en: Rain, sv: Regn}"), "unknown-key", 3, "sv", "en and fi"),
        (EVENT + "    name_fi: Sade", "unknown-key", 4, "name_fi", "name: {fi: ...}"),
        (EVENT + "    tags: wet", "wrong-type", 4, "wet", "square brackets"),
        (EVENT + "    tags: [a, set piece]", "bad-tag", 4, "set piece", '"set-piece"'),
        (EVENT + "    flavour: No. #1 fan", "cut-by-comment", 4, "#", "quotes"),
        (EVENT + '    flavour: "a\\0b"', "bad-character", 4, "\\0", "U+0000"),
        (EVENT + "    flavour: HyÃ¶kkÃ¤ys", "garbled-text", 4, "Ã¶", "encoding"),
        (EVENT + "    cost:\xa01\n    copies: 1", "syntax", 4, None, "no-break space"),
        (EVENT + "    flavour: a: b", "syntax", 4, ":", "quotes"),
        (EVENT + '    flavour: "open\n    cost: 1', "syntax", 4, '"', "never closed"),
        (EVENT + "    flavour: *loud*", "syntax", 4, "*", "YAML"),
        (EVENT + "    notes: !!python/name:os.system", "unsupported", 4, "!", "tag"),
        (EVENT + "---\n" + EVENT, "unsupported", 5, "c", "second document"),
        (EVENT + EVENT, "repeated-key", 4, "cards", "line 1"),
        (EVENT + EVENT[7:], "duplicate-id", 5, "Rain", "line 3"),
        ("cards: [{kind: event, name: A, notes: wet, cold}]", "unknown-key", 1, "cold", "comma"),
        ("cards: [{kind: referee, name: A}]", "never-playable", 1, None, "when"),
        (
            "cards: [{kind: referee, name: A, script: only if declared}]",
            "never-playable",
            1,
            None,
            "when",
        ),
        ("format: 2\ncards: [{kind: manager}]", "newer-format", 1, "2", "upgrade"),
        ("cards: [Rain]", "wrong-type", 1, "Rain", "keys and values"),
    ],
)
def test_a_fault_is_reported_once_at_its_place(tmp_path, text, code, line, marked, said):
    problem = only_problem(write(tmp_path, "set.yaml", text))
    assert (problem.code, problem.line) == (code, line)
    assert said in problem.message
    assert marked is None or underlined(problem).rstrip() == marked


@pytest.mark.parametrize(
    "script",
    [
        "draw 1; drwa 2",
        "draw 1;\n      drwa 2",
        "'draw 1;   drwa 2'",
        '"draw\\x201.\\n\\tdraw\\u00a01; drwa 2"',
        '"draw 1; \\\n      drwa 2"',
        "|  # draw, or drwa\n      draw 1\n\n      drwa 2",
        ">-\n      draw 1;\n      draw 1; drwa 2",
        "&anchor !!str draw 1; drwa 2",
        "choose your player with tag ha\u0308ma\u0308ys; drwa 2",
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_scripts_caret_is_under_the_word_in_the_file(tmp_path, script, line_end):
    text = f"# ⚽ä😀\n{EVENT}    script: {script}\n"
    problem = only_problem(write(tmp_path, "set.yaml", text.replace("\n", line_end)))
    assert text.split("\n")[problem.line - 1][problem.column - 1 :].startswith("drwa 2")


def test_json_has_places_too(tmp_path):
    card = {"kind": "event", "name": "😀", "id": "a", "script": "draw 1\ndraw\xa01; drwa 2"}
    text = json.dumps({"cards": [card]}, indent="\t")
    problem = only_problem(write(tmp_path, "set.json", text))
    assert text.split("\n")[problem.line - 1][problem.column - 1 :].startswith("drwa")


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ('"name": "A", "name": "B"', "repeated-key"),
        ('"name": "A",', "syntax"),
        ('"name": "A\\ud800"', "bad-character"),
        ('"name": "A", "cost": NaN', "wrong-type"),
        ('"name": "A", "cost": true', "wrong-type"),
        ('"name": "A", "cost": ' + "9" * 5000, "limit"),
    ],
    ids=lambda value: value[:30],
)
def test_faults_in_json(tmp_path, keys, code):
    problem = only_problem(
        write(tmp_path, "set.json", f'{{"cards": [\n{{"kind": "event", {keys}}}]}}')
    )
    assert (problem.code, problem.line) == (code, 2)


@pytest.mark.parametrize(
    "art", ["../a.png", "art/../../a.png", "/a.png", "..\\a.png", "C:a.png", "\\\\a\\b", "~/a.png"]
)
def test_art_cannot_leave_the_folder(tmp_path, art):
    problem = only_problem(write(tmp_path, "set.yaml", f"{EVENT}    art: '{art}'"))
    assert problem.code == "art-outside-folder"


def test_art_cannot_leave_the_folder_through_a_link(tmp_path):
    path = write(tmp_path, "set/set.yaml", EVENT + "    art: art/a.png")
    assert jp.validate(path) == []
    try:
        (tmp_path / "set/art").symlink_to(tmp_path)
    except OSError:
        pytest.skip("links need a privilege here")
    assert only_problem(path).code == "art-outside-folder"


def test_load_gives_every_error_of_every_source_and_no_warning(tmp_path, data):
    warned = write(tmp_path, "set.yaml", EVENT + "    flavour: No. #1")
    with pytest.raises(jp.CardSetError) as caught:
        jp.load(warned, data / "wrong/three-faults.yaml", tmp_path / "absent.csv", "cor")
    assert [each.line for each in caught.value.problems] == [4, 11, 14, None, None]
    assert 'Did you mean "core"' in caught.value.problems[-1].message
    assert gc.isenabled()


def test_ids_are_unique_among_all_loaded_sets(tmp_path):
    first, second = (
        write(tmp_path, "a.yaml", EVENT),
        write(tmp_path, "b.csv", "kind,name\nevent,Rain"),
    )
    with pytest.raises(jp.CardSetError, match=r"b\.csv:2.*already defined on line 3 of .*a\.yaml"):
        jp.load(first, second)


def test_a_clash_with_a_bundled_card_names_its_set_and_not_its_file(tmp_path):
    mine = write(tmp_path, "mine.csv", "kind,name\nevent,Poacher")
    with pytest.raises(jp.CardSetError, match=r"already defined in the core set\."):
        jp.load("core", mine)


def test_a_folder_gives_its_card_sets_and_nothing_else(tmp_path):
    wanted = write(tmp_path, "deep/set.yaml", EVENT)
    write(tmp_path, "blitz.yaml", "variant: {halves: 1}")
    write(tmp_path, "tests.yaml", EVENT + "scenarios: []")
    for name in (".old/set.yaml", ".set.yaml", "~$set.xlsx", "a.deck", "a.txt", "a.jsonl"):
        write(tmp_path, name, EVENT)
    assert [card.id for card in jp.load(tmp_path, wanted)] == ["rain"]
    with pytest.raises(jp.CardSetError, match="a variant, not a card set"):
        jp.load(tmp_path / "blitz.yaml")


def test_a_folder_without_cards_is_an_error(tmp_path):
    with pytest.raises(jp.CardSetError, match="no card set"):
        jp.load(tmp_path)


def test_no_source_is_the_core_set():
    assert list(jp.load()) == list(jp.load("core"))
    assert {card.set for card in jp.load()} == {"core"}


def test_cards_as_data_read_back_with_their_tags_labels():
    cards = jp.load()
    again = cards_from_dict(json.loads(json.dumps(cards_to_dict(cards))))
    assert list(again) == list(cards)
    assert [card.rules_text("fi") for card in again] == [card.rules_text("fi") for card in cards]


def test_cards_as_data_are_checked():
    record = card_to_dict(jp.EventCard(id="a", name="A", script="drwa 1", copies=100))
    with pytest.raises(jp.CardSetError) as caught:
        cards_from_dict({"cards": [record]}, file="log")
    found = {(each.code, each.file, each.card) for each in caught.value.problems}
    assert found == {("out-of-range", "log", "a"), ("unknown-word", "log", "a")}
