"""The craft being worked on. Every change goes to the shelf at once, and can be undone."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from ..errors import RulesError
from .document import decoded
from .draft import Draft
from .library import OWN, load
from .shelf import Copy, Shelf

_BOOKMARK = Shelf("shipyard", (".txt",), 1000)
_LAST = "last-opened.txt"

BOTH_KEPT = (
    "This craft was also changed in another tab or window. Both are kept: the other version is "
    "in the list of craft, and you are now working on a copy."
)


class _Before(NamedTuple):
    """How to take one change back."""

    key: str  # the file that it changed
    content: bytes | None  # None if the change made that file
    opened: str  # the bundled craft or file that was open
    run: object  # the box being typed in, so that its keystrokes are undone together


class Bench:
    """One open craft. A bundled one is never changed: its first edit makes the reader's copy."""

    def __init__(self, first: str) -> None:
        self.first = self.key = first
        self.news = ""
        self._seen: dict[str, Copy] = {}
        self._unsaved: Draft | None = None
        self._past: list[_Before] = []
        self._open(first)
        with suppress(RulesError):
            if last := _BOOKMARK.get(_LAST):
                self._open(last.content.decode(errors="replace"))

    @property
    def own(self) -> bool:
        """Whether the open craft is the reader's."""
        return self.key in self._seen

    @property
    def saved(self) -> bool:
        """Whether the shelf took the last change."""
        return self._unsaved is not self.draft

    @property
    def can_undo(self) -> bool:
        """Whether there is a change to take back."""
        return bool(self._past)

    def open(self, key: str) -> None:
        """Turn to a bundled craft, or to a file on the shelf as it is now."""
        self._open(key)
        self._mark()

    def _open(self, key: str) -> None:
        if not key.lower().endswith(OWN.suffixes):
            self.draft = Draft.of_craft(load(key))
        elif copy := OWN.get(key):
            if len(copy.content) > OWN.largest:  # only part was read, so no undo could restore it
                raise RulesError(f"{key} is too large to be a craft file.")
            if copy != self._seen.get(key):  # an undo must not erase another tab's work
                self._past = [each for each in self._past if each.key != key]
            self._seen[key] = copy
            try:
                self.draft = Draft.of_text(decoded(copy.content))
            except RulesError as error:
                self.draft = Draft("", fault=str(error))
        else:
            raise RulesError("That craft has been deleted in another tab or window.")
        self.key, self.news = key, ""

    def _mark(self) -> None:
        """Remember which of the reader's craft is open, to come back to after a reload."""
        if self.own:
            with suppress(RulesError):
                _BOOKMARK.update(_BOOKMARK.get(_LAST) or Copy(_LAST, b""), self.key)

    def change(self, draft: Draft, run: object = None) -> None:
        """Replace the open craft. If it cannot be saved, it stays open to be downloaded."""
        self.draft = self._unsaved = draft
        self.news = ""
        if self.own:
            before = self._seen[self.key].content
            self._store(self.key, draft.text)
            last = self._past[-1] if self._past else None
            if not (run and last and (last.key, last.run) == (self.key, run)):
                self._past.append(_Before(self.key, before, self.key, run))
        else:
            self._add(OWN.add(self.key, draft.text), draft, run)  # its name may be half typed
        self._unsaved = None

    def add(self, draft: Draft) -> None:
        """Put a new craft on the shelf, and open it."""
        self._add(OWN.add(self._name(draft), draft.text), draft, None)

    def _add(self, copy: Copy, draft: Draft, run: object) -> None:
        self._past.append(_Before(copy.key, None, self.key, run))
        self._seen[copy.key] = copy
        self.key, self.draft, self.news = copy.key, draft, ""
        self._mark()

    def delete(self) -> None:
        """Take the open craft off the shelf."""
        seen, name = self._seen[self.key], self._name(self.draft)
        OWN.remove(seen)
        self._past.append(_Before(seen.key, seen.content, seen.key, None))
        self._open(self.first)
        self.news = f"Deleted {name}. Undo brings it back."

    def undo(self) -> None:
        """Take back the last change, whichever craft it was made to."""
        last = self._past[-1]
        if last.content is None:
            self._past.pop()  # even if the file is now another tab's work, and stays
            OWN.remove(self._seen[last.key])
            self._open(self.first)
            with suppress(RulesError):
                self.open(last.opened)
            return
        self.news = ""
        self._store(last.key, last.content)
        self._past.pop()
        news = self.news
        self.open(self.key)
        self.news = news

    def _store(self, key: str, content: str | bytes) -> None:
        copy = OWN.update(self._seen[key], content)
        self._seen[copy.key], self.key = copy, copy.key
        if copy.key != key:
            self._past = [
                each._replace(key=copy.key) if each.key == key else each for each in self._past
            ]
            self.news = BOTH_KEPT
            self._mark()

    @staticmethod
    def _name(draft: Draft) -> str:
        return str((draft.data or {}).get("name", "the craft"))
