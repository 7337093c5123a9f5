"""The typeface of the printed cards, which comes with the `print` extra."""

from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from jalkapallo.render.web.site.folder import ASSETS

_STYLES = {
    "Regular": "font-weight:400 500",
    "Bold": "font-weight:600 800",
    "Italic": "font-weight:400 500;font-style:italic",
    "ExtraBoldItalic": "font-weight:600 800;font-style:italic",
}


def add_fonts(add: Callable[[str, str, bytes], str]) -> str:
    """The rules that load it from a style sheet among the assets. None without the extra.

    `add` takes a file's name, extension and content, and gives its address.
    """
    found = find_spec("fontpkg_fira_sans_condensed")
    if found is None or found.origin is None:
        return ""
    package = Path(found.origin).parent
    add("font-licence", "txt", (package / "LICENSE").read_bytes())
    rules = []
    for style, declarations in _STYLES.items():
        name = f"FiraSansCondensed-{style}"
        address = add(name, "ttf", (package / "files" / f"{name}.ttf").read_bytes())
        rules.append(
            f'@font-face{{font-family:"Fira Sans Condensed";{declarations};font-display:swap;'
            f'src:local("{name}"),url("{address.removeprefix(f"{ASSETS}/")}")}}\n'
        )
    return "".join(rules)
