"""The words that the loaded cards add to card text: their tags and their names."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, cast

import attrs

from jalkapallo.script import tree
from jalkapallo.script.language import english, finnish_nouns
from jalkapallo.script.language.finnish_nouns import Paradigm, Parts
from jalkapallo.script.language.spelling import spellings
from jalkapallo.script.names import Names
from jalkapallo.script.tags import tag_key

# The game's own words for cards. A tag that is called only by these needs quotation marks.
_RESERVED = frozenset(
    """a all ally and another any card deck each enemy event every extra formation friendly goal
    hand in new non of one opponent opposing or other own player random red referee shirt target
    team that the this top with yellow your attack defence
    erotuomari erotuomarikortti joukkue kaikki keltainen kortti kuvio käsi maali muu oma paita
    pakka pelaaja punainen tapahtuma tapahtumakortti uusi vastustaja yksi""".split()  # noqa: SIM905
)
COMPOUND_ENDS: Mapping[str, tree.Kind] = {
    "pelaaja": "player",
    "kortti": "card",
    "pelaajakortti": "player",
}


class Tag(NamedTuple):
    """All that card text knows of a tag. A set's `tag_words` may give all but the first."""

    labels: tuple[str, ...] = ()  # in English and in Finnish, as the first set to label it has them
    kinds: tuple[str, ...] = ()  # of the cards that have it
    also: tuple[str, ...] = ()  # other names for it, in either language
    plural: str = ""  # of the English label
    forms: tuple[str, ...] = ()  # of the Finnish label: the rest of its `Parts`

    def with_more(self, other: Tag) -> Tag:
        labels = self.labels or other.labels
        names = dict.fromkeys((*self.also, *other.labels, *other.also))
        return Tag(
            labels,
            tuple(sorted({*self.kinds, *other.kinds})),
            tuple(name for name in names if name not in labels),
            self.plural or other.plural,
            self.forms or other.forms,
        )


class Naming(NamedTuple):
    """Words that name a tag."""

    length: int
    tag: str
    kind: tree.Kind | None  # what a compound such as "laitapelaaja" adds
    forms: Paradigm  # of the last word

    def fits(self, word: str, features: frozenset[str]) -> bool:
        return word in finnish_nouns.forms(self.forms, features)


@attrs.frozen(eq=False, slots=False)
class Glossary:
    tags: Mapping[str, Tag] = attrs.field(factory=dict)
    names: Names = attrs.field(factory=Names)

    @classmethod
    def of(cls, entries: Iterable[tuple[str, Tag]]) -> Glossary:
        """Of several entries for one tag, the first has the say."""
        tags: dict[str, Tag] = {}
        for tag, entry in dict.fromkeys(entries):
            tags[tag] = tags.get(tag, Tag()).with_more(entry)
        return cls(tags)

    def __reduce__(self) -> tuple[type[Glossary], tuple[Mapping[str, Tag], Names]]:
        return Glossary, (self.tags, self.names)  # without what it has worked out

    def kind_of(self, tag: str) -> tree.Kind:
        """The kind of every card that has the tag."""
        kinds = self.tags[tag].kinds if tag in self.tags else ()
        return cast(tree.Kind, kinds[0]) if len(kinds) == 1 else "card"

    def labels(self, lang: str) -> dict[str, str]:
        """How each tag reads, by the first set that labels it."""
        return {tag: entry.labels[lang == "fi"] for tag, entry in self.tags.items() if entry.labels}

    def called(self, lang: str, features: frozenset[str] = frozenset()) -> list[str]:
        """What the tags are called, in a form with these features."""
        labels, names = self.labels(lang), []
        for tag in self.tags:
            *before, last = (labels.get(tag) or tag).split()
            if lang == "fi":
                forms = finnish_nouns.forms(finnish_nouns.paradigm(last.lower()), features)[:1]
            else:
                forms = (english.plural(last),) if features == {"pl"} else (last,)
            names += [" ".join([*before, form]) for form in forms]
        return names

    def quoted(self, text: str) -> list[str]:
        """The tags that `text` means between quotation marks, where it may be one not loaded."""
        if text in self.tags:
            return [text]
        return list(self._labelled.get(tag_key(text), ())) or [tag_key(text)]

    def namings(self, words: Sequence[str], lang: str) -> Iterator[Naming]:
        """Each way in which the first of these words name a tag."""
        index = self._index(words[0][:2], lang)
        for length in range(1, min(len(words), self._longest) + 1):
            yield from index.get(tuple(words[:length]), ())

    def is_plain(self, label: str, tag: str, lang: str) -> bool:
        """Whether a label can stand among other words, and be taken for nothing but its tag."""
        words = spellings(label)
        plain = all(word.isalpha() and len(word) > 1 and not _is_reserved(word) for word in words)
        return bool(words) and plain and {n.tag for n in self.namings(words, lang)} == {tag}

    @cached_property
    def _labelled(self) -> dict[str, dict[str, None]]:
        found: dict[str, dict[str, None]] = defaultdict(dict)
        for tag, entry in self.tags.items():
            for label in (*entry.labels, *entry.also):
                found[tag_key(label)][tag] = None
        return found

    @cached_property
    def _names(self) -> dict[str, list[tuple[str, tuple[str, ...]]]]:
        """By their first two letters, so that only those are inflected that a text may use."""
        found = defaultdict(list)
        for tag, entry in self.tags.items():
            names = (tag, *entry.labels, *entry.also, entry.plural)
            for words in dict.fromkeys(map(spellings, names)):
                if not all(map(_is_reserved, words)):
                    found[words[0][:2]].append((tag, words))
        return found

    @cached_property
    def _longest(self) -> int:
        return 1 + max((len(w) for names in self._names.values() for _, w in names), default=0)

    @cached_property
    def _indexes(self) -> dict[tuple[str, str], dict[tuple[str, ...], list[Naming]]]:
        return {}

    def _index(self, start: str, lang: str) -> dict[tuple[str, ...], list[Naming]]:
        if (start, lang) not in self._indexes:
            index = defaultdict(list)
            for tag, words in self._names.get(start, ()):
                inflected = _in_finnish if lang == "fi" else _in_english
                for before, kind, forms in inflected(words, self.tags[tag]):
                    naming = Naming(len(before) + 1, tag, kind, forms)
                    for last in _every_form(forms, lang):
                        index[(*before, last)].append(naming)
            self._indexes[start, lang] = index
        return self._indexes[start, lang]


_Inflected = Iterator[tuple[tuple[str, ...], tree.Kind | None, Paradigm]]


def _is_reserved(word: str) -> bool:
    return word in _RESERVED or word.removesuffix("s") in _RESERVED


def _in_english(words: tuple[str, ...], tag: Tag) -> _Inflected:
    last = words[-1]
    is_plural = words == spellings(tag.plural)
    if is_plural:
        yield words[:-1], None, {("nom", "pl"): (last,)}
    if not is_plural or words in map(spellings, tag.labels):
        plurals = (english.plural(last), f"{last}s")
        yield words[:-1], None, {("nom", "sg"): (last,), ("nom", "pl"): plurals}


def _in_finnish(words: tuple[str, ...], tag: Tag) -> _Inflected:
    *before, last = words
    is_the_label = tag.forms and (*spellings(tag.labels[1] if tag.labels else ""),) in (words, ())
    given = [Parts(last, *(spellings(part)[-1] for part in tag.forms))] if is_the_label else []
    for parts in (*given, *(finnish_nouns.likely_parts(last) if len(last) > 2 else ())):
        yield tuple(before), None, finnish_nouns.declined(parts)
    for end, kind in COMPOUND_ENDS.items():
        yield words, kind, finnish_nouns.paradigm(end)
        yield tuple(before), kind, finnish_nouns.declined(finnish_nouns.likely_parts(last + end)[0])


def _every_form(forms: Paradigm, lang: str) -> set[str]:
    endings = ("", "si", "nsa") if lang == "fi" else ("",)
    return {word for each in endings for word in finnish_nouns.forms(forms, {each})}
