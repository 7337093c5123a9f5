"""Any file gives a result or a JalkapalloError, and past a limit the refusal is quick."""

import contextlib
import json
import subprocess
import sys
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

import jalkapallo as jp
from jalkapallo.catalog.loading import cards_from_dict
from tests.support.card_files import BACK, HEADER, ods, ods_row, rewrite, write, xlsx

SHEET = "xl/worksheets/sheet1.xml"
CAPPED = """
import json, resource, signal, sys
from jalkapallo import validate
resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))
signal.setitimer(signal.ITIMER_VIRTUAL, 10)
print(json.dumps({path: [p.to_dict() for p in validate(path)][-1:] for path in sys.argv[1:]}))
"""
LAUGHS = "a0: &a0 [x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(20)
)
MERGES = "a0: &a0 {x: y}\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(99))
TEXT_FILES = {
    "large.yaml": "#" * (33 * 2**20),
    "flow.yaml": "cards: " + "[" * 200_000,
    "block.yaml": "cards:\n" + "- " * 200_000,
    "deep.json": '{"cards":' * 200_000,
    "laughs.yaml": LAUGHS + "cards: *a20",
    "chain.yaml": MERGES + "cards: *a99",
    "recursive.yaml": "cards: &a [*a]",
    "merged-into-itself.yaml": "cards: [&a {<<: *a}]",
    "long-alias.yaml": f"notes: &a {'ä' * 2**20}\ncards: [{'*a,' * 10_000}]",
    "digits.yaml": f"cards: [{{kind: event, name: A, cost: {'9' * 2**20}}}]",
    "digits.csv": f"kind,name,cost\nevent,A,{'9' * 100_000}",
    "values.json": '{"cards": [' + "[]," * 3_000_000 + "[]]}",
    "accents.yaml": "cards: [{kind: event, name: a" + "\u0301\u0316" * 100_000 + "}]",
    "errors.json": json.dumps({"cards": [1] * 20_000}),
    "cards.json": json.dumps({"cards": [1] * 100_001}),
    "rows.csv": "kind,name\n" + "event,A\n" * 100_001,
    "lines.csv": "kind,name" + "\n" * 2**22,
    "columns.csv": "kind,name" + ",x" * 2_000,
    "cell.csv": "kind,name\nevent," + "x" * 2**20,
}


def workbooks(folder):
    def changed(name, member, change):
        return rewrite(xlsx(folder / name, {"Cards": [HEADER, BACK]}), member, change)

    def with_row(row):
        return lambda xml: xml.replace(b"</sheetData>", row + b"</sheetData>")

    def far(cell):
        return with_row(b'<row><c r="%s"><v>1</v></c></row>' % cell)

    def repeated(name, rows, columns, text="x"):
        cell = (
            '<table:table-cell office:value-type="string" '
            f'table:number-columns-repeated="{columns}">'
            f"<text:p>{text}</text:p></table:table-cell>"
        )
        return ods(folder / name, ods_row([cell], f'table:number-rows-repeated="{rows}"'))

    strings = "xl/sharedStrings.xml"
    shared = changed("shared.xlsx", SHEET, with_row(b'<row><c t="s"><v>0</v></c></row>' * 5000))
    return [
        changed("packed.xlsx", "xl/media/a.png", lambda _: bytes(129 * 2**20)),
        changed("corner.xlsx", SHEET, far(b"XFD1048576")),
        changed("area.xlsx", SHEET, far(b"ZZ99999")),
        changed("values.xlsx", SHEET, with_row(b"<c/>" * 3_000_001)),
        changed("count.xlsx", strings, lambda _: b'<sst uniqueCount="9999999999"/>'),
        rewrite(shared, strings, lambda _: b"<sst><si><t>%s</t></si></sst>" % (b"x" * 2**20)),
        repeated("rows.ods", 10**12, 1),
        repeated("area.ods", 99_999, 999),
        repeated("text.ods", 1_000, 100, "x" * 2**16),
        repeated("spaces.ods", 1_000, 1, '<text:s text:c="9999999"/>'),
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap on memory")
def test_past_a_limit_the_refusal_names_it_within_10_seconds_and_2_gib(tmp_path):
    paths = [write(tmp_path, name, text) for name, text in TEXT_FILES.items()] + workbooks(tmp_path)
    found = json.loads(subprocess.check_output([sys.executable, "-c", CAPPED, *paths]))
    for path in paths:
        (problem,) = found[str(path)]
        assert (problem["code"], "limit" in problem["message"]) == ("limit", True), problem


def test_a_workbook_cannot_declare_entities(tmp_path):
    doctype = b'<!DOCTYPE a [<!ENTITY b "c">]>'
    path = rewrite(xlsx(tmp_path / "set.xlsx", {"Cards": [HEADER]}), SHEET, doctype.__add__)
    assert [problem.code for problem in jp.validate(path)] == ["unreadable"]


YAML = """\
format: 1
tags: {wet: {en: Wet, fi: Märkä}}
cards:
  - &back {id: back, kind: player, name: 'B''k', attack: 1, defence: 2, shirt: 1, tags: [wet]}
  - <<: *back
    id: wing
    art: a/b.png
    script: |
      draw 1
  - {kind: referee, name: {en: "F\\x6cag"}, script: "any time, draw 1"}
"""
CSV = "sep=;\nDerby\nid;kind;name_en;attack;defence;shirt;tags;script\n"
CSV += 'a;player;Ä;1;2;1;a, b;"draw 1\ndraw 2"\n'
SEEDS = {
    "set.yaml": YAML,
    "set.json": '{"cards": [{"kind": "event", "name": {"fi": "\\u00c4"}, "script": "draw 1"}]}',
    "variant.yaml": "variant:\n  base: cup\n  halves: 1\n  deck: {size: 30, banned: [offside]}\n",
    "set.csv": CSV,
}
PIECES = [
    *"\"'[]{}:,;-#&*!|>?%\\\n\t 0\0\x85\u2028\ufeff\u0308ä",
    "*back",
    "<<: ",
    "null",
    "\n---\n",
]
PIECES += [
    "\\ud800",
    "\\U00110000",
    "\\0",
    "9" * 30,
    "cards",
    "kind",
    "name",
    "[[]]",
    "{a: b}",
    "-1",
]
EDITS = st.lists(
    st.tuples(st.integers(0, 999), st.integers(0, 12), st.sampled_from(["", *PIECES])),
    min_size=1,
    max_size=4,
)


def edited(content, edits):
    for place, cut, piece in edits:
        at = place * len(content) // 1000
        content = content[:at] + piece.encode() + content[at + cut :]
    return content


def read_every_way(path):
    problems = jp.validate(path)
    assert all(problem.file and str(problem).encode() for problem in problems)
    with contextlib.suppress(jp.CardSetError):
        jp.load(path)
        assert all(problem.severity == "warning" for problem in problems)


@pytest.mark.parametrize("name", SEEDS)
@given(edits=EDITS)
def test_damaged_text(tmp_path, name, edits):
    read_every_way(write(tmp_path, name, edited(SEEDS[name].encode(), edits)))


@given(st.sampled_from(["yaml", "json", "csv", "xlsx"]), st.binary())
def test_any_bytes(tmp_path, suffix, content):
    read_every_way(write(tmp_path, f"set.{suffix}", content))


@given(st.sampled_from([SHEET, "xl/workbook.xml", "content.xml", "xlsx", "ods"]), EDITS)
def test_damaged_workbooks(tmp_path, data, part, edits):
    path = write(tmp_path, "set.xlsx", (data / "same/second-sheet.xlsx").read_bytes())
    if part in ("ods", "content.xml"):
        path = ods(tmp_path / "set.ods", ods_row(HEADER), ods_row(BACK))
    if part in zipfile.ZipFile(path).namelist():
        rewrite(path, part, lambda xml: edited(xml, edits))
    else:
        path.write_bytes(edited(path.read_bytes(), edits))
    read_every_way(path)


CELLS = st.sampled_from(
    [*HEADER, *BACK, "event", "tags", "nimi", "qty", "#", "=A1", "#N/A", True, 0.5]
)


@given(st.lists(st.lists(CELLS, max_size=8), max_size=4), st.booleans())
def test_any_cells(tmp_path, rows, headed):
    rows = [HEADER[:3] + rows[0], *rows[1:]] if rows and headed else rows
    read_every_way(xlsx(tmp_path / "set.xlsx", {"Cards": rows}))
    read_every_way(write(tmp_path, "set.csv", "\n".join(",".join(map(str, row)) for row in rows)))


KEYS = st.sampled_from([*HEADER, "cards", "tags", "art", "en", "format", "deck", "banned", "size"])
DATA = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | CELLS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS | st.integers(), inner),
    max_leaves=8,
)


@given(st.dictionaries(KEYS, DATA, max_size=3))
def test_any_data(keys):
    for content in (keys, {"cards": [keys]}, {"cards": [{"kind": "event", "name": "A"} | keys]}):
        with contextlib.suppress(jp.CardSetError):
            assert all(card.id for card in cards_from_dict(content))
    with contextlib.suppress(jp.InputError):
        assert jp.load_variant(keys).halves == 2
