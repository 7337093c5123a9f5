"""The schemas and the classes say the same, and the quick check agrees with plain jsonschema."""

import json

import attrs
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft7Validator

import jalkapallo as jp
from jalkapallo import files
from jalkapallo.cards.card import KINDS, Card
from jalkapallo.cards.variant import BUILT_IN, DeckRules, Variant
from jalkapallo.catalog.formats.documents import Document
from jalkapallo.catalog.formats.schema import enforced
from jalkapallo.phrases import LANGUAGES


def schema(name):
    return json.loads((files.bundled("schemas") / f"{name}.schema.json").read_bytes())


CARD = enforced("cardset.schema.json#/definitions/card")
VARIANT = enforced("variant.schema.json#/definitions/variant")


def public_fields(cls):
    return {name: field for name, field in attrs.fields_dict(cls).items() if name[0] != "_"}


@pytest.mark.parametrize("name", ["cardset", "variant"])
def test_schemas_are_draft_7(name):
    Draft7Validator.check_schema(schema(name))


def test_a_card_has_the_keys_and_defaults_of_its_class():
    keys, fields = CARD["properties"], public_fields(Card)
    assert set(keys) == {"kind", *fields} - {"extra", "errata"}
    assert keys["kind"]["enum"] == list(KINDS)
    assert tuple(keys["name"]["properties"]) == LANGUAGES
    for key, about in keys.items():
        assert about["description"]
        assert "default" not in about or about["default"] == fields[key].default


@pytest.mark.parametrize("kind", KINDS)
def test_a_kind_requires_what_its_class_does(kind):
    (rule,) = (each for each in CARD["allOf"] if each["if"]["properties"]["kind"]["const"] == kind)
    fields = public_fields(KINDS[kind])
    needed = {name for name, field in fields.items() if field.default is attrs.NOTHING}
    assert {*CARD["else"]["required"], *rule["then"].get("required", ())} == needed - {"id"} | {
        "kind"
    }


def test_a_variant_has_the_keys_of_its_class_and_every_number_has_a_range():
    keys, deck = VARIANT["properties"], VARIANT["properties"]["deck"]["properties"]
    assert set(keys) == {"base", *public_fields(Variant)}
    assert set(deck) == set(public_fields(DeckRules))
    assert keys["base"]["enum"] == list(BUILT_IN)
    for about in (*keys.values(), *deck.values()):
        assert "integer" not in about["type"] or about["minimum"] < about["maximum"]


def test_an_editor_accepts_the_core_set():
    core = yaml.safe_load((files.bundled("cardsets") / "core.yaml").read_bytes())
    assert list(Draft7Validator(schema("cardset")).iter_errors(core)) == []


@pytest.mark.parametrize(
    ("kind", "text", "sound"),
    [
        ("cardset", "cards: [{kind: event, name: 1984, id: 1984, tags: [442, true]}]", True),
        ("cardset", "cards: [{kind: event, name: {en: 1.5, fi: }, flavour: , shirt: }]", True),
        ("cardset", "{id: 7, name: , tags: {442: 442}, x-a: [1], errata: , cards: []}", True),
        ("cardset", "cards: [{kind: event, name: A, number: 1.5, formerly: [9], rulings: }]", True),
        ("variant", "variant: {name: 5, base: , halves: , deck: {banned: , size: null}}", True),
        ("cardset", "cards: [{kind: event, name: }]", False),
        ("cardset", "cards: [{kind: event, name: A, shirt: 1}]", False),
        ("cardset", "cards: [{kind: player, name: A, attack: , defence: 1, shirt: 1}]", False),
        ("variant", "variant: {redraw: perhaps}", False),
    ],
)
def test_an_editor_agrees_with_validate(tmp_path, kind, text, sound):
    (tmp_path / "a.yaml").write_text(text)
    assert Draft7Validator(schema(kind)).is_valid(yaml.safe_load(text)) == sound
    assert (jp.validate(tmp_path / "a.yaml") == []) == sound


VALUES = st.sampled_from(
    [-100, -1, 0, 1, 12, 100, True, 1.5, "", "a", "A", ["a"], [1], {"fi": "a"}]
)
BASES = st.sampled_from(
    [
        {"kind": "player", "name": "A", "attack": 1, "defence": 1, "shirt": 1},
        {"kind": "player", "name": "A", "attack": 1},
        {"kind": "event", "name": "A"},
        {"kind": "referee", "name": "A"},
    ]
)


@given(st.lists(st.tuples(BASES, st.sampled_from([*CARD["properties"], "x"]), VALUES), min_size=20))
def test_remembered_verdicts_are_those_of_jsonschema(edits):
    cards = [base | {key: value} for base, key, value in edits]
    document = Document({"cards": cards})
    document.check("cardset.schema.json")
    for at, card in enumerate(cards):
        assert document.has_fault(("cards", at)) != Draft7Validator(CARD).is_valid(card)
