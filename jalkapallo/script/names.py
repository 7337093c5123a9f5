"""The names of the loaded cards, as card text has them."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import attrs

from jalkapallo.script import tree
from jalkapallo.script.language import english, finnish_nouns
from jalkapallo.script.language.spelling import spellings

_PLAIN = re.compile(r"[^\W\d_]{2,}(?:[ -][^\W\d_]{2,})*")
_QUOTES = re.compile(r'[“”"„«»]')


@lru_cache(maxsize=16384)
def name_key(name: str) -> str:
    """What a script keeps of a card's English name. Its reprints have the same."""
    return " ".join(re.findall(r"\w+", name.casefold()))


class Name(NamedTuple):
    en: str
    fi: str
    kind: tree.Kind
    is_one_card: bool = True  # or cards that play differently share it


@attrs.frozen(eq=False, slots=False)
class Names:
    by_key: Mapping[str, Name] = attrs.field(factory=dict)

    def __reduce__(self) -> tuple[type[Names], tuple[Mapping[str, Name]]]:
        return Names, (self.by_key,)  # without what it has worked out

    def quoted(self, text: str, lang: str) -> list[str]:
        """The keys that `text` may mean. The text's own language has the say."""
        key = name_key(text)
        in_finnish = self._finnish.get(key, [])
        in_english = [key] * (key in self.by_key)
        return (in_finnish or in_english) if lang == "fi" else (in_english or in_finnish)

    def starting(self, words: Sequence[str], lang: str) -> Iterator[tuple[int, str]]:
        """Each name that the first of these words are, in any form: its length and its key."""
        for name, key in self._by_start(lang).get(words[0][:2], ()):
            typed = words[: len(name)]
            if len(typed) == len(name) and all(map(_FORMS[lang], typed, name)):
                yield len(name), key

    def printed(self, key: str, lang: str) -> str:
        """In quotation marks, unless it can be taken for nothing else."""
        name = self.by_key.get(key)
        text = " ".join(_QUOTES.sub(" ", getattr(name, lang) if name else key).split())
        words = spellings(text)
        if _PLAIN.fullmatch(text) and {*self.starting(words, lang)} == {(len(words), key)}:
            return text
        text = text if text.isprintable() and self.quoted(text, lang) == [key] else key
        return f"{'”' if lang == 'fi' else '“'}{text}”"

    @cached_property
    def _finnish(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for key, name in self.by_key.items():
            found[name_key(name.fi)].append(key)
        return found

    @cached_property
    def _indexes(self) -> dict[str, dict[str, list[tuple[tuple[str, ...], str]]]]:
        return {}

    def _by_start(self, lang: str) -> dict[str, list[tuple[tuple[str, ...], str]]]:
        if lang not in self._indexes:
            index = self._indexes[lang] = defaultdict(list)
            for key, name in self.by_key.items():
                if words := spellings(getattr(name, lang)):
                    index[words[0][:2]].append((words, key))
        return self._indexes[lang]


def _is_english_for(typed: str, word: str) -> bool:
    return typed == word or (len(typed) > len(word) and typed == english.plural(word))


def _is_finnish_for(typed: str, word: str) -> bool:
    return typed == word or (typed.startswith(word[:-4]) and typed in _objects(word))


@lru_cache(maxsize=1024)
def _objects(word: str) -> frozenset[str]:
    parts = finnish_nouns.likely_parts(word) if len(word) > 2 and word.isalpha() else []
    return frozenset(form for each in parts for form in (each.genitive, each.partitive))


_FORMS = {"en": _is_english_for, "fi": _is_finnish_for}
