"""Other programs' deck files, which get one message and not an error for every line."""

import re

from jalkapallo.phrases import Phrase

_FORMATS = [
    (r"<[\s\S]*<cockatrice_deck", Phrase("a Cockatrice deck (.cod)", "Cockatrice-pakka (.cod)")),
    (r"<[\s\S]*<deck game=", Phrase("an OCTGN deck (.o8d)", "OCTGN-pakka (.o8d)")),
    (r"<(!doctype )?html", Phrase("a web page (HTML)", "verkkosivu (HTML)")),
    (r"<\?xml|<\w+[^>]*>\s*<\w", Phrase("an XML file", "XML-tiedosto")),
    (r'(\[\s*)?\{\s*"|\[\s*"', Phrase("a JSON file", "JSON-tiedosto")),
    (r"\{\\rtf", Phrase("rich text (RTF)", "muotoiltua tekstiä (RTF)")),
    (r"%PDF-", Phrase("a PDF file", "PDF-tiedosto")),
    (r"PK\x03\x04", Phrase("a workbook or a document", "työkirja tai asiakirja")),
    (r"(.*\n)*cards:\s*\n\s*- ", Phrase("a card set (YAML)", "korttisetti (YAML)")),
]
_OPENING = 2000


def foreign_format(content: str | bytes, lang: str) -> str | None:
    """What this is, by how it starts, if it is a known kind of file other than a list."""
    start = content[:_OPENING]
    text = start if isinstance(start, str) else start.replace(b"\0", b"").decode(errors="ignore")
    text = text.lstrip("\ufeff \t\r\n")
    return next((name(lang) for sign, name in _FORMATS if re.match(sign, text, re.I)), None)
