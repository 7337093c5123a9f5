"""XLSX and ODS."""

import datetime

import pytest
import xlsxwriter
from odf import office, table, text
from odf.opendocument import OpenDocumentSpreadsheet

import jalkapallo as jp
from tests.support.card_files import BACK, HEADER, ods, ods_row, only_problem, write, xlsx

RAIN = ["rain", "event", "Rain"]


def ids(path):
    return [card.id for card in jp.load(path)]


def test_a_problem_gives_the_sheet_and_the_cell(tmp_path):
    rows = [[], [None, "Derby"], [None, *HEADER], [None, *RAIN, None, None, None, "draw 1\ndrwa 2"]]
    problem = only_problem(xlsx(tmp_path / "set.xlsx", {"My cards": rows}))
    assert (problem.cell, problem.line, problem.column) == ("'My cards'!H4", 4, 8)


@pytest.mark.parametrize(
    ("column", "value", "code"),
    [
        (3, "=1+1", "formula-without-value"),
        (6, "=A1", "formula-without-value"),
        (6, "#REF!", "formula-error"),
        (4, datetime.date(2026, 5, 3), "looks-like-a-date"),
        (2, datetime.time(12, 30), "looks-like-a-date"),
        (3, True, "converted-cell"),
        (2, 1.1, "converted-cell"),
        (3, 2.5, "wrong-type"),
    ],
)
def test_a_cell_that_cannot_be_trusted_is_an_error(tmp_path, column, value, code):
    row = [*BACK[:column], value, *BACK[column + 1 :]]
    problem = only_problem(xlsx(tmp_path / "set.xlsx", {"Cards": [HEADER, row]}))
    assert (problem.code, problem.cell) == (code, f"Cards!{'ABCDEFG'[column]}2")


@pytest.mark.parametrize("error", ["#SPILL!", "#CALC!"])
def test_the_errors_of_array_formulas_spoil_only_their_cell(tmp_path, error):
    def failing(workbook):
        cell = workbook["Cards"]["G2"]
        cell.value, cell.data_type = error, "e"

    problem = only_problem(xlsx(tmp_path / "set.xlsx", {"Cards": [HEADER, BACK]}, failing))
    assert (problem.code, problem.cell) == ("formula-error", "Cards!G2")
    assert error in problem.message
    rows = [[*HEADER[:-1], "_own"], BACK]
    assert ids(xlsx(tmp_path / "own.xlsx", {"Cards": rows}, failing)) == ["back"]


@pytest.mark.parametrize("flavour", ["<r>a</r>", "<r><t>Hi</t></r>", "<r>1 < 2 & 3</r>"])
def test_text_that_looks_like_a_workbooks_own_markup_stays_text(tmp_path, flavour):
    card = jp.EventCard(id="a", name="A", flavour=flavour)
    assert jp.save_cards([card], tmp_path / "set.xlsx") == []
    assert jp.load(tmp_path / "set.xlsx")["a"].flavour == flavour


def test_a_text_that_no_cell_can_hold_is_reported(tmp_path):
    card = jp.EventCard(id="a", name="A", extra={"x-story": ["la" * 500] * 40})
    (loss,) = jp.save_cards([card], tmp_path / "set.xlsx")
    assert ("32,767" in loss.message, "Cards!" in loss.message) == (True, True)


def test_a_name_that_became_a_percentage(tmp_path):
    def as_percentage(workbook):
        workbook["Cards"]["C2"].number_format = "0%"

    sheets = {"Cards": [HEADER, ["effort", "event", 1]]}
    assert jp.load(xlsx(tmp_path / "set.xlsx", sheets))["effort"].name.en == "1"
    assert only_problem(xlsx(tmp_path / "set.xlsx", sheets, as_percentage)).code == "converted-cell"


def test_a_designers_own_columns_may_hold_anything(tmp_path):
    rows = [[*HEADER, "_Worth", "x-drawn"], [*BACK, "=D2/0", datetime.date(2026, 5, 3)]]
    assert jp.validate(xlsx(tmp_path / "set.xlsx", {"Cards": rows})) == []


def test_a_formula_counts_as_its_value_if_it_has_one(tmp_path):
    def saved_with(value):
        with xlsxwriter.Workbook(tmp_path / "set.xlsx") as workbook:
            sheet = workbook.add_worksheet()
            sheet.write_row(0, 0, HEADER)
            sheet.write_row(1, 0, BACK)
            sheet.write_formula(1, 3, "=E2+1", None, value)
        return tmp_path / "set.xlsx"

    assert jp.load(saved_with(3))["back"].attack == 3
    assert only_problem(saved_with(0)).code == "formula-without-value"


def test_every_sheet_of_cards_is_read(tmp_path):
    sheets = {
        "Deck": [["name", "qty", "cost"], ["Back", 3, 1]],
        "Players": [HEADER, BACK],
        "_Old": [HEADER, BACK],
        "Events": [HEADER[:3], RAIN],
    }
    path = xlsx(tmp_path / "set.xlsx", sheets)
    assert (ids(path), jp.validate(path)) == (["back", "rain"], [])


def test_a_sheet_of_cards_without_a_header_is_not_passed_over_in_silence(tmp_path):
    problem = only_problem(xlsx(tmp_path / "set.xlsx", {"A": [HEADER, BACK], "B": [RAIN]}))
    assert (problem.code, problem.cell) == ("no-header", "B!A1")


def test_the_same_id_on_two_sheets(tmp_path):
    path = xlsx(tmp_path / "set.xlsx", {"New": [HEADER, BACK], "Old": [HEADER, BACK]})
    assert "New!A2" in only_problem(path).message


def test_a_hidden_sheet_is_passed_over_with_a_warning(tmp_path):
    def hide(workbook):
        workbook["Old"].sheet_state = "hidden"

    path = xlsx(tmp_path / "set.xlsx", {"New": [HEADER, BACK], "Old": [HEADER, RAIN]}, hide)
    assert (ids(path), only_problem(path).code) == (["back"], "hidden-sheet")


def test_a_merged_cell_counts_in_each_of_its_rows(tmp_path):
    sheets = {"Cards": [["kind", "name", "copies"], ["event", "Rain", 3], [None, "Snow"]]}

    def merge(workbook):
        workbook["Cards"].merge_cells("A2:A3")
        workbook["Cards"].merge_cells("C2:C4")

    cards = jp.load(xlsx(tmp_path / "set.xlsx", sheets, merge))
    assert [(card.id, card.copies) for card in cards] == [("rain", 3), ("snow", 3)]


def test_ods_with_lines_spaces_and_a_comment_in_a_cell(tmp_path):
    document, sheet = OpenDocumentSpreadsheet(), table.Table(name="Cards")
    for values in (["kind", "name", "script"], ["event", "Rain", "draw 1\ndraw 2"]):
        row = table.TableRow(parent=sheet)
        for value in values:
            cell = table.TableCell(valuetype="string", parent=row)
            text.P(text="a comment", parent=office.Annotation(parent=cell))
            for line in value.split("\n"):
                text.P(text=line, parent=cell)
    document.spreadsheet.addElement(sheet)
    document.save(str(tmp_path / "set.ods"))
    cards = list(jp.load(tmp_path / "set.ods"))
    assert cards == [jp.EventCard(id="rain", name="Rain", script="draw 1\ndraw 2")]


def test_ods_with_repeated_cells_and_a_million_empty_rows(tmp_path):
    ones = '<table:table-cell table:number-columns-repeated="3" '
    ones += 'office:value-type="float" office:value="1"/>'
    empty = ['<table:table-cell table:number-columns-repeated="16384"/>']
    rows = [
        ods_row(empty, 'table:number-rows-repeated="2"'),
        ods_row(HEADER),
        ods_row([*BACK[:3], ones]),
        ods_row(empty, 'table:number-rows-repeated="1048570"'),
    ]
    (card,) = jp.load(ods(tmp_path / "set.ods", *rows))
    assert (card.attack, card.defence, card.shirt) == (1, 1, 1)


@pytest.mark.parametrize(
    ("attributes", "code"),
    [
        ("", "formula-without-value"),
        (
            'office:value-type="string" office:string-value="" calcext:value-type="error"',
            "formula-error",
        ),
    ],
)
def test_ods_formulas(tmp_path, attributes, code):
    cell = f'<table:table-cell table:formula="of:=1/0" {attributes}/>'
    blank = ods_row([None], 'table:number-rows-repeated="2"')
    problem = only_problem(
        ods(tmp_path / "set.ods", ods_row(HEADER), blank, ods_row([*RAIN, cell]))
    )
    assert (problem.code, problem.cell) == (code, "Cards!D4")


def test_ods_text_in_a_cell_without_a_type_is_not_dropped(tmp_path):
    cell = "<table:table-cell><text:p>2</text:p></table:table-cell>"
    path = ods(tmp_path / "set.ods", ods_row(HEADER), ods_row([*RAIN, cell]))
    assert only_problem(path).cell == "Cards!D2"


@pytest.mark.parametrize(
    ("content", "said"),
    [(b"kind,name", "name it .csv"), (b"\xd0\xcf\x11\xe0", "password"), (b"PK\x03\x04", "damaged")],
)
def test_what_is_not_a_workbook(tmp_path, content, said):
    assert said in only_problem(write(tmp_path, "set.xlsx", content)).message
