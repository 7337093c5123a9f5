"""When what was typed matches a card's text."""

import functools
import re

from jalkapallo.words import fold


# Every term of a query asks for the same card's texts in turn.
@functools.lru_cache(maxsize=256)
def plain(text: str) -> str:
    folded = fold(text)
    return folded.replace("'", "") or folded


def is_in_text(typed: str, text: str) -> bool:
    return plain(typed) in plain(text)


def is_text(typed: str, text: str) -> bool:
    return bool(text) and plain(typed) == plain(text)


def is_in_name(typed: str, name: str) -> bool:
    """Punctuation and spaces make no difference, if `typed` starts where a word does."""
    if is_in_text(typed, name):
        return True
    letters, words = "".join(_words(typed)), _words(name)
    if not letters or letters not in "".join(words):
        return False
    return " ".join(_words(typed)) in " ".join(words) or any(
        "".join(words[at:]).startswith(letters) for at in range(len(words))
    )


def is_name(typed: str, name: str) -> bool:
    letters = "".join(_words(typed))
    return letters == "".join(_words(name)) if letters else is_text(typed, name)


@functools.lru_cache(maxsize=256)
def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", plain(name))
