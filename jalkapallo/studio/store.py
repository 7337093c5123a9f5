"""The designer's files as the only store: following them, changing them, and taking that back."""

import contextlib
import itertools
import operator
import os
import threading
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ruamel.yaml.error import YAMLError

import jalkapallo as jp
from jalkapallo.studio.drafts import Draft
from jalkapallo.studio.folder import Folder
from jalkapallo.studio.refusal import Refusal
from jalkapallo.studio.snapshot import Snapshot
from jalkapallo.studio.splicing import Splicer

_LOOK_SECONDS = 0.25
_MOST_UNDONE = 100
_CONTEXT = 2  # lines on each side, by which an edit is found in a file that has changed since

Stamps = dict[Path, tuple[int, ...]]


class _Edit(NamedTuple):
    file: Path
    before: str
    after: str
    name: str  # of the card


class Store:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.now = Snapshot(folder, 1)
        self._stamps = self._look()
        self._edits: list[_Edit] = []
        self._lock = threading.RLock()
        self._closed = threading.Event()
        threading.Thread(target=self._follow, daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    @property
    def last_edited(self) -> str | None:
        return self._edits[-1].name if self._edits else None

    def refresh(self, *, surely: bool = False) -> Snapshot:
        with self._lock:
            # Looked at first, so that a change during the reading is noticed the next time.
            if (stamps := self._look()) != self._stamps or surely:
                self.now = Snapshot(self.folder, self.now.revision + 1)
                self._stamps = {file: stamps.get(file, at) for file, at in self._look().items()}
            return self.now

    def save(self, draft: Draft) -> str:
        """Gives the card's key, which a new name may have changed."""
        with self._lock:
            now = self.refresh()
            written, new = now.written.get(draft.key), draft.data(now)
            card_set = written.card_set if written else now.card_set(draft.file)
            cards, place = list(card_set.cards), written.place if written else len(card_set.cards)
            cards[place : place + 1] = [new]
            if written is None:
                self._edit(card_set, cards, new, lambda by, text: by.added(text, new))
            elif draft.clashes(written.data):
                raise Refusal("clash")
            else:
                old = written.data
                self._edit(card_set, cards, new, lambda by, t: by.changed(t, place, old, new))
            file = self.folder.name_of(card_set.file)
            return self.now.card_set(file).ids[place] or f"{file}#{place}"

    def delete(self, draft: Draft) -> None:
        with self._lock:
            written = self.refresh().written.get(draft.key)
            if written is None or written.data != draft.base:
                raise Refusal("changed outside")
            card_set, place = written
            cards = [*card_set.cards[:place], *card_set.cards[place + 1 :]]
            self._edit(card_set, cards, written.data, lambda by, text: by.removed(text, place))

    def undo(self) -> None:
        with self._lock:
            if not self._edits:
                raise Refusal("nothing to undo")
            edit = self._edits[-1]
            text = _undone(edit, self._text(edit.file))
            if text is not None:
                self.folder.write(edit.file, text.encode())
            self._edits.pop()
            self.refresh(surely=True)
            if text is None:
                raise Refusal("cannot undo", name=edit.name)

    def _edit(
        self,
        card_set: jp.WrittenSet,
        wanted: Sequence[Mapping[str, Any]],
        card: Mapping[str, Any],
        splice: Callable[[Splicer, str], str],
    ) -> None:
        file, name = card_set.file, self.folder.name_of(card_set.file)
        if card_set.is_sheet:
            raise Refusal("is a sheet", file=name)
        before = self._text(file)
        line_end = "\r\n" if before.count("\r\n") == before.count("\n") > 0 else "\n"
        try:
            after = splice(Splicer(file.suffix.lower() == ".json"), before.replace(line_end, "\n"))
        except (YAMLError, LookupError, StopIteration, ValueError):
            raise Refusal("tangled", file=name) from None
        after = after.replace("\n", line_end)
        if _stamp(file) != self._stamps.get(file):
            raise Refusal("changed outside")
        self.folder.write(file, after.encode())
        # Anchors and merges can carry an edit further than it was meant, so the loader judges it.
        found = self.refresh(surely=True).sets.get(name)
        is_exact = found and list(map(_filled, found.cards)) == list(map(_filled, wanted))
        if not is_exact and self._text(file) == after:
            self.folder.write(file, before.encode())
            self.refresh(surely=True)
            raise Refusal("tangled", file=name)
        self._edits = [*self._edits[-_MOST_UNDONE:], _Edit(file, before, after, _name(card))]

    def _text(self, file: Path) -> str:
        try:
            return self.folder.read(file).decode()
        except UnicodeDecodeError:
            raise Refusal("not utf-8", file=self.folder.name_of(file)) from None

    def _look(self) -> Stamps:
        """A folder's stamp would tell of a new file, but also of every lock that Excel takes."""
        art = (each.art for each in self.now.written.values())
        files = {*self.now.survey.files, *filter(None, art)}
        folders = {self.folder.path, *(file.parent for file in files)}
        for folder in filter(self.folder.holds, folders):
            with contextlib.suppress(OSError):
                names = (each.name for each in os.scandir(folder))
                files.update(folder / name for name in names if not name.startswith((".", "~$")))
        return {file: _stamp(file) for file in files}

    def _follow(self) -> None:
        """Excel and many editors save by renaming, so a change counts once it has come to rest."""
        last = self._stamps
        while not self._closed.wait(_LOOK_SECONDS):
            stamps = self._look()
            if stamps == last != self._stamps:
                with contextlib.suppress(jp.InputError):  # the folder itself is gone
                    self.refresh()
            last = stamps


def _stamp(file: Path) -> tuple[int, ...]:
    try:
        about = file.stat()
    except (OSError, ValueError):
        return ()
    return about.st_mtime_ns, about.st_size, about.st_ino


def _filled(value: Any) -> Any:
    """A key without a value is as good as none."""
    if not isinstance(value, Mapping):
        return value
    return {key: _filled(each) for key, each in value.items() if each is not None}


def _name(card: Mapping[str, Any]) -> str:
    name = card.get("name") or card.get("id") or "?"
    return str(name.get("en") or name.get("fi") if isinstance(name, dict) else name)


def _alike_at_first(old: list[str], new: list[str]) -> int:
    return sum(itertools.takewhile(bool, map(operator.eq, old, new)))


def _undone(edit: _Edit, text: str) -> str | None:
    """`text` without the edit, or `None` if those very lines have been changed again."""
    if text == edit.after:
        return edit.before
    old, new = (each.splitlines(keepends=True) for each in (edit.before, edit.after))
    head = _alike_at_first(old, new)
    tail = _alike_at_first(old[head:][::-1], new[head:][::-1])
    head, tail = max(0, head - _CONTEXT), max(0, tail - _CONTEXT)
    was, became = ("".join(lines[head : len(lines) - tail]) for lines in (old, new))
    return text.replace(became, was) if text.count(became) == 1 else None
