"""Every word and sign of the language, with its terminal in `grammar.lark`."""

# Each of these is a terminal of its own name. A verb may also end in -s.
_VERBS = """
    draw discard get reveal score choose remove return take give play stay cancel end
    start declare shoot
"""
_OTHER_WORDS = """
    only if when while time at then else may either or and not no anyone your opposing any all
    their this it other one of in with except for each hand deck pile top printed shirt count
    half turn roll goal random attack
"""

ARTICLES = frozenset({"a", "an", "the"})
DASHES = "-‐‑‒–—−"

# Spelling -> (terminal, the spelling that the tree uses).
WORDS: dict[str, tuple[str, str]] = {
    **{word: (word.upper(), word) for word in f"{_VERBS} {_OTHER_WORDS}".split()},
    **{f"{verb}s": (verb.upper(), verb) for verb in _VERBS.split()},
    **dict.fromkeys(("have", "has"), ("HAVE", "have")),
    **dict.fromkeys(("defence", "defense"), ("DEFENCE", "defence")),
    **dict.fromkeys(("card", "cards"), ("CARD", "card")),
    **{kind + s: ("KIND", kind) for kind in ("player", "event", "referee") for s in ("", "s")},
    **{word: ("TEAM", word) for word in ("you", "opponent")},
    **{word: ("COLOUR", word) for word in ("yellow", "red")},
    **{word: ("TALLY", word) for word in ("goals", "yellows", "reds")},
    **{word: ("STATE", word) for word in ("attacking", "defending", "declared")},
    "tag": ("TAG", "tag"),
    **{sign: ("COMPARISON", sign) for sign in ("=", "!=", "<", "<=", ">", ">=")},
    "≠": ("COMPARISON", "!="),
    "≤": ("COMPARISON", "<="),
    "≥": ("COMPARISON", ">="),
    **dict.fromkeys(DASHES, ("MINUS", "-")),
    "+": ("PLUS", "+"),
    "(": ("OPEN", "("),
    ")": ("CLOSE", ")"),
    ",": ("COMMA", ","),
    ";": ("SEMICOLON", ";"),
}
