"""An edit changes that card's lines, and no other character of the designer's file."""

import contextlib
import json
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jalkapallo.studio.drafts import Draft
from jalkapallo.studio.folder import Folder
from jalkapallo.studio.refusal import Refusal
from jalkapallo.studio.store import Store

SET = """\
# My set
name:   'Mine'
cards:
    # The first
    -   name: "Fox"      # sly
        kind: player
        attack:   2   # too low?
        defence: 1
        shirt: 1
        tags:
        - forward  # for now
        - winger

    -   {name: Hare, kind: event, script: draw 1}

    # The last
    -   kind: event
        name:
          en: Owl   # wise
          fi: Pöllö
        flavour:
        script: |   # two lines
          Draw a card.
          Discard a card.

x-owner: me  # the end
"""


@contextlib.contextmanager
def stored(folder, content, name="set.yaml"):
    (folder / "jalkapallo.toml").write_text(f'cards = ["{name}"]')
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    with contextlib.closing(Store(Folder(folder))) as store:
        yield store, folder / name


def draft(store, key, **changes):
    return Draft(key, base=dict(store.now.written[key].data), changes=changes)


def text_of(file):
    return file.read_bytes().decode()


@pytest.mark.parametrize(
    ("key", "changes", "old", "new"),
    [
        ("fox", {"attack": 10}, "attack:   2   #", "attack:   10   #"),
        ("fox", {"name": "No: 1"}, '"Fox"  ', "'No: 1'  "),
        ("fox", {"cost": 3}, "- winger\n", "- winger\n        cost: 3\n"),
        ("fox", {"defence": None}, "        defence: 1\n", ""),
        ("fox", {"tags": ["forward", "keeper"]}, "- winger", "- keeper"),
        ("hare", {"script": "Draw 1, then draw 2."}, "draw 1}", "'Draw 1, then draw 2.'}"),
        ("hare", {"script": None, "cost": 1}, "script: draw 1}", "cost: 1}"),
        ("hare", {"name": {"fi": "Jänis"}}, "name: Hare", "name: {fi: Jänis}"),
        ("owl", {"name": {"en": "Owl", "fi": "Huuhkaja"}}, "Pöllö", "Huuhkaja"),
        ("owl", {"flavour": "Hoo?"}, "flavour:", "flavour: Hoo?"),
        ("owl", {"flavour": "A\nB"}, "flavour:", "flavour: |-\n          A\n          B"),
        (
            "owl",
            {"script": "draw 2"},
            "|   # two lines\n          Draw a card.\n          Discard a card.",
            "draw 2   # two lines",
        ),
    ],
)
def test_an_edit_changes_only_its_own_value_and_can_be_undone(key, changes, old, new, tmp_path):
    with stored(tmp_path, SET) as (store, file):
        store.save(draft(store, key, **changes))
        assert text_of(file) == SET.replace(old, new)
        store.undo()
        assert text_of(file) == SET


def test_a_byte_order_mark_and_windows_line_ends_stay(tmp_path):
    windows = "\ufeff" + SET.replace("\n", "\r\n")
    with stored(tmp_path, windows) as (store, file):
        store.save(draft(store, "fox", cost=3))
        assert text_of(file) == windows.replace("winger\r\n", "winger\r\n        cost: 3\r\n")


def test_cards_are_added_and_deleted_in_the_files_own_style(tmp_path):
    with stored(tmp_path, SET) as (store, file):
        assert store.save(Draft("+", "set.yaml", {}, {"kind": "event", "name": "Elk"})) == "elk"
        store.delete(draft(store, "hare"))
        assert text_of(file) == SET.replace(
            "    -   {name: Hare, kind: event, script: draw 1}\n\n", ""
        ).replace("\nx-owner", "    - kind: event\n      name: Elk\n\nx-owner")


CARDS = [{"name": "Fox", "kind": "event", "tags": ["a"]}, {"name": "Hare", "kind": "event"}]
LAYOUTS = [
    ("set.yaml", SET),
    ("set.yaml", "cards:\n- name: Fox\n  kind: event"),
    ("set.yaml", "cards: [{name: Fox, kind: event}]\n"),
    ("set.yaml", "---\ncards:\n  -\n    name: >\n      Fox\n    kind: event\n...\n"),
    ("set.json", json.dumps({"cards": CARDS})),
    ("set.json", json.dumps({"cards": CARDS}, indent="\t")),
]
WORDS = ["no", "null", "007", "~", "ä", "😀", *"#:-,[]{}'\"?|>&*!%@`\\\n\t x"]
TEXTS = st.lists(st.sampled_from(WORDS), max_size=5).map("".join).map(str.strip).filter(bool)
CHANGES = st.dictionaries(
    st.sampled_from(["flavour", "text"]), st.none() | TEXTS | st.fixed_dictionaries({"fi": TEXTS})
)


@settings(max_examples=30)
@given(st.sampled_from(LAYOUTS), st.lists(CHANGES, min_size=2, max_size=2))
def test_any_text_is_read_back_as_it_was_typed(layout, edits):
    with (
        tempfile.TemporaryDirectory() as folder,
        stored(Path(folder), layout[1], layout[0]) as (store, file),
    ):
        for changes in edits:
            store.save(draft(store, "fox", **changes))
            written = store.now.written["fox"].data
            assert {key: written.get(key) for key in changes} == changes
        for key in list(store.now.written):
            store.delete(draft(store, key))
        card = {"kind": "event", "name": "Elk", **{k: v for k, v in edits[0].items() if v}}
        store.save(Draft("+", file.name, {}, card))
        assert [each.data for each in store.now.written.values()] == [card]


def test_a_change_outside_is_merged_unless_it_is_to_the_same_key(tmp_path):
    with stored(tmp_path, SET) as (store, file):
        other_key, same_key = draft(store, "fox", shirt=2), draft(store, "fox", defence=7)
        file.write_text(outside := SET.replace("defence: 1", "defence: 44"), encoding="utf-8")
        with pytest.raises(Refusal, match="clash"):
            store.save(same_key)
        with pytest.raises(Refusal, match="changed outside"):
            store.delete(same_key)
        store.save(other_key)
        assert text_of(file) == outside.replace("shirt: 1", "shirt: 2")


def test_undo_keeps_what_was_changed_outside_since(tmp_path):
    with stored(tmp_path, SET) as (store, file):
        store.delete(draft(store, "hare"))
        file.write_bytes(file.read_bytes().replace(b"My set", b"Our set"))
        store.undo()
        assert text_of(file) == SET.replace("My set", "Our set")

        store.save(draft(store, "fox", shirt=2))
        file.write_bytes(outside := file.read_bytes().replace(b"shirt: 2", b"shirt: 11"))
        with pytest.raises(Refusal, match="cannot undo"):
            store.undo()
        assert file.read_bytes() == outside


@pytest.mark.parametrize(
    ("content", "name", "why"),
    [
        (b"cards:\n- &a {name: Fox, kind: event}\n- {<<: *a, name: Hare}\n", "a.yaml", "tangled"),
        ("cards: [{name: Fox, kind: event, notes: Hämäys}]".encode("cp1252"), "a.yaml", "utf-8"),
        (b"name,kind\nFox,event\n", "a.csv", "is a sheet"),
    ],
)
def test_a_file_that_cannot_be_edited_exactly_is_left_as_it_is(content, name, why, tmp_path):
    with stored(tmp_path, content, name) as (store, file):
        with pytest.raises(Refusal, match=why):
            store.save(draft(store, "fox", cost=2))
        assert file.read_bytes() == content
