"""Cards to a spreadsheet in which text stays text."""

import csv
import datetime
import io
from collections.abc import Sequence
from typing import TypeAlias

from jalkapallo.cards.card import Card
from jalkapallo.catalog.formats.records import KEYS, card_to_dict
from jalkapallo.catalog.sheets.cells import NUMBERS, guarded
from jalkapallo.catalog.sheets.columns import GENERATED, TRANSLATED
from jalkapallo.phrases import LANGUAGES

Cells: TypeAlias = list[list[str | int]]  # the header, then the cards

_ONLY_IF_USED = ("text", "flavour", "art", "notes")
_WIDEST = 60


def to_table(cards: Sequence[Card], rules_text: str | None) -> Cells:
    records = [card_to_dict(card) for card in cards]
    columns: dict[str, list[str | int]] = {}
    for key in KEYS[: KEYS.index("notes") + 1]:
        if key in _ONLY_IF_USED and not any(key in record for record in records):
            continue
        if key in TRANSLATED:
            for lang in LANGUAGES:
                columns[f"{key}_{lang}"] = [getattr(getattr(card, key), lang) for card in cards]
        elif key == "tags":
            columns[key] = [", ".join(card.tags) for card in cards]
        else:
            columns[key] = [record.get(key, "") for record in records]
    if rules_text:
        columns[f"{GENERATED}_{rules_text}"] = [card.rules_text(rules_text) for card in cards]
    return [list(columns), *map(list, zip(*columns.values(), strict=True))]


def to_delimited(table: Cells, separator: str) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerows(
        [guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in table
    )
    # Without the byte order mark, Excel takes UTF-8 for Windows-1252.
    return text.getvalue().encode("utf-8-sig")


def to_xlsx(table: Cells) -> bytes:
    import xlsxwriter

    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as workbook:
        # The same cards give the same bytes, so that git sees no change where there is none.
        workbook.set_properties({"created": datetime.datetime(2000, 1, 1)})
        sheet = workbook.add_worksheet("Cards")
        title = workbook.add_format({"bold": True, "bottom": 1})
        number = workbook.add_format({"valign": "top"})
        # With the text format, what is typed later is not turned into a date or a formula.
        text = workbook.add_format({"valign": "top", "text_wrap": True, "num_format": "@"})
        for column, (name, *cells) in enumerate(zip(*table, strict=True)):
            width = min(_WIDEST, max(len(str(cell)) for cell in (name, *cells)) + 4)
            sheet.set_column(column, column, width, number if name in NUMBERS else text)
            sheet.write_string(0, column, name, title)
            for row, cell in enumerate(cells, 1):
                if isinstance(cell, int):
                    sheet.write_number(row, column, cell, number)
                elif cell:
                    sheet.write_string(row, column, cell, text)
        sheet.freeze_panes(1, 1)
        sheet.autofilter(0, 0, len(table) - 1, len(table[0]) - 1)
    return content.getvalue()
