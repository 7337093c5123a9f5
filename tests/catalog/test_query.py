import pytest
from hypothesis import given
from hypothesis import strategies as st

from jalkapallo import QueryError, load
from jalkapallo.catalog.query import scripts as query_scripts
from jalkapallo.script.declaring import every_step

SET = """
id: derby
name: {en: Derby Day, fi: Paikallisottelu}
tags: {forward: {en: Striker, fi: Hyökkääjä}}
cards:
  - {id: sw, kind: player, name: {en: Sweeper, fi: Ässä}, attack: 0, defence: 3, shirt: 1, cost: 2}
  - id: ww
    kind: player
    name: {en: "O'Neil the Wing-Wizard", fi: Laitataikuri Hämäläinen}
    attack: 4
    defence: 1
    shirt: 2
    cost: 5
    tags: [forward]
    script: while declared, this has +1 attack
  - {id: wall, kind: event, name: {en: Wall, fi: Muuri}, defence: 2, attack: -1, script: stay}
  - id: ht
    kind: event
    name: {en: Hard Tackle, fi: Kova taklaus}
    flavour: Not today!
    cost: 2
    script: either draw a card or (if roll > 3 then you get a yellow)
  - id: var
    kind: referee
    name: Goal or Not
    text: {en: Look at the screen., fi: Katso näyttöä.}
    script: when opponent scores, cancel the goal
  - {id: any, kind: referee, name: Order, copies: 3, script: "any time, end attack"}
"""
EVERY = "sw ww wall ht var any"


@pytest.fixture(scope="module")
def cards(tmp_path_factory):
    path = tmp_path_factory.mktemp("query") / "derby.yaml"
    path.write_text(SET, encoding="utf-8")
    return load(path)


FINDS = {
    "": EVERY,
    " \t": EVERY,
    "WALL": "wall",
    "tackle hard": "ht",
    '"tackle hard"': "",
    "“hard tackle”": "ht",
    "'hard tackle'": "ht",
    "hamalainen": "ww",
    "HÄMÄLÄINEN": "ww",
    "o’neil": "ww",
    "oneil wing-wizard": "ww",
    "order": "any",
    "ht": "ht",
    '"or" "not"': "var",
    "goal not": "var",
    "!wall": "wall",
    "!wal": "",
    '!"kova taklaus"': "ht",
    "name:muu": "wall",
    "name=muu": "",
    "name!=muuri": "sw ww ht var any",
    "id:ww": "ww",
    "kind:player": "sw ww",
    "Kind:Erotuomari": "var any",
    "k:e": "wall ht",
    "kind!=player -kind:event": "var any",
    "t:event": "wall ht",
    "t:forward": "ww",
    "tag:forward": "ww",
    "tag:hyokkaaja": "ww",
    "tag:for": "",
    "set:derby": EVERY,
    'e:"derby day"': EVERY,
    "set:core": "",
    "text:screen": "var",
    "o:nayttoa": "var",
    "text:draw": "ht",
    "text:nosta": "ht",
    "script:cancel": "var",
    "ft:today!": "ht",
    "is:vanilla": "sw",
    "attack>=4": "ww",
    "attack >= 4": "ww",
    "hyökkäys≥4": "ww",
    "attack>defence": "ww",
    "def>atk": "sw wall",
    "defense:3": "sw",
    "attack=-1": "wall",
    "attack<1": "sw wall",
    "shirt<=1": "sw",
    "shirt!=1": "ww",
    "-shirt=1": "ww wall ht var any",
    "cost==2": "sw ht",
    "copies>1": "any",
    "wall or sweeper": "sw wall",
    "wall OR kind:player cost>2": "ww wall",
    "(wall or kind:player) and cost>2": "ww",
    "-(wall or kind:player)": "ht var any",
    "not kind:player not(is:event)": "var any",
    "--wall": "wall",
    '-!"wall" k:event': "ht",
    "does:cancel": "var",
    "does:draws does:roll does:yellow does:book does:either": "ht",
    "does:red": "",
    'does:"end attack"': "any",
    "does:have": "ww",
    "on:scores": "var any",
    "on:starts-turn": "any",
    "on:score -on:any-time": "var",
    "order:name": "var ht ww any sw wall",
    "order:nimi": "var ht ww wall any sw",
    "sort:attack": "wall sw ww ht var any",
    "order:attack direction:desc": "ww sw wall ht var any",
    "cost>0 order:-cost order:name": "ww ht sw",
    "cost>0 order:cost,-name": "sw ht ww",
    "wall or sweeper or order:id": "sw wall",
    "k:player dir:desc": "sw ww",
}


@pytest.mark.parametrize(("query", "ids"), FINDS.items())
def test_finds(cards, query, ids):
    assert [card.id for card in cards.search(query)] == ids.split()


def test_a_result_can_be_searched_again(cards):
    assert cards.search("kind:player").search("cost>2")[0] is cards["ww"]


@pytest.mark.parametrize(
    ("query", "caret", "says"),
    [
        ("wall atack>3", "     ^^^^^", 'Did you mean "attack"'),
        ("zzz:1", "^^^", "The keys are attack"),
        ("kind:plyer", "     ^^^^^", 'Did you mean "player"'),
        ("does:cancle", "     ^^^^^^", 'Did you mean "cancel"'),
        ("on:scroes", "   ^^^^^^", 'Did you mean "scores"'),
        ("order:nmae", "      ^^^^", 'Did you mean "name"'),
        ("attack>defnce", "       ^^^^^^", 'Did you mean "defence"'),
        ("attack>1.5", "       ^^^", "whole number"),
        ("attack=>4", "       ^", 'Did you mean ">="'),
        ("attack>=", "      ^^", "A value must follow"),
        ("(kind:)", "     ^", "A value must follow"),
        ("name>a", "    ^", "not a number"),
        ("name:/^a/", "     ^^^^", "not supported"),
        ("a (b (c)", "  ^", "never closed"),
        ("a)", " ^", "closes nothing"),
        ("()", "^", "must follow"),
        ('name:"hard', "     ^", "never closed"),
        ("wall or", "     ^^", "must follow"),
        ("or wall", "^^", "cannot stand here"),
        ("a or or b", "     ^^", "cannot stand here"),
        ("wall -", "     ^", "must follow"),
        (">3", "^", "cannot stand here"),
        ("-order:name", " ^^^^^", "cannot be negated"),
    ],
)
def test_a_bad_query_gets_a_caret_and_advice(cards, query, caret, says):
    with pytest.raises(QueryError) as caught:
        cards.search(query)
    assert says in caught.value.problems[0].message
    assert str(caught.value).splitlines()[1:] == [f"    {query}", f"    {caret}"]


@pytest.mark.parametrize(
    "query",
    ["a" * 1001, "(" * 499 + "a" + ")" * 499, "-" * 999 + "a", "cost>" + "9" * 21],
    ids=["length", "brackets", "negations", "digits"],
)
def test_limits(cards, query):
    with pytest.raises(QueryError, match="limit of"):
        cards.search(query)


def test_every_step_can_be_searched_for():
    assert set(every_step()) <= set(query_scripts._DEED_OF)


TERMS = st.sampled_from([query for query in FINDS if query.strip() and "order" not in query][:60])
PIECES = st.sampled_from([*"()-!:=<>\"' ,≥", " or ", " and ", "not ", "a", "kind", "order", "1"])


@given(TERMS, TERMS)
def test_terms_combine_like_sets(cards, a, b):
    first, second = set(cards.search(a)), set(cards.search(b))
    assert set(cards.search(f"({a}) ({b})")) == first & second
    assert set(cards.search(f"{a} or {b}")) == first | second
    assert set(cards.search(f"-({a})")) == set(cards) - first


@given(st.text() | st.lists(PIECES | TERMS, max_size=8).map("".join))
def test_any_query_gives_cards_or_a_query_error(cards, query):
    try:
        assert set(cards.search(query)) <= set(cards)
    except QueryError as error:
        assert "^" in str(error)
