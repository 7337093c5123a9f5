"""Small card files, written as a test needs them."""

import zipfile

import openpyxl

from jalkapallo import validate

HEADER = ["id", "kind", "name", "attack", "defence", "shirt", "script"]
BACK = ["back", "player", "Back", 1, 2, 1, None]

_ODS = (
    '<office:document-content xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0" '
    'xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0" '
    'xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0"><office:body><office:spreadsheet>'
    '<table:table table:name="Cards">{}</table:table>'
    "</office:spreadsheet></office:body></office:document-content>"
)


def write(folder, name, content):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def only_problem(path, **options):
    problems = validate(path, **options)
    assert len(problems) == 1, problems
    return problems[0]


def underlined(problem):
    """The part of the excerpt that has the caret under it."""
    _, excerpt, caret = str(problem).split("\n")
    return excerpt[caret.index("^") : len(caret)]


def xlsx(path, sheets, edit=lambda workbook: None):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    edit(workbook)
    workbook.save(path)
    return path


def rewrite(path, member, change):
    """Replace one part of a workbook with `change` of its bytes."""
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    parts[member] = change(parts.get(member, b""))
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return path


def ods_row(cells, attributes=""):
    """A row of an ODS file. A cell that starts with `<` is XML."""

    def cell(value):
        if value is None:
            return "<table:table-cell/>"
        if isinstance(value, int):
            return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
        text = f'<table:table-cell office:value-type="string"><text:p>{value}</text:p>'
        return value if value.startswith("<") else f"{text}</table:table-cell>"

    return f"<table:table-row {attributes}>{''.join(map(cell, cells))}</table:table-row>"


def ods(path, *rows):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", _ODS.format("".join(rows)))
    return path
