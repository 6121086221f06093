"""The battle in play, with its undo and redo, kept on the reader's shelf after every change."""

from __future__ import annotations

import json
from contextlib import suppress
from itertools import count
from zlib import crc32

from ..craft.shelf import Copy, Shelf
from ..errors import RulesError
from .engine import Battle
from .hand import named
from .saves import LARGEST_FILE, open_link, payload, read, stored

BATTLES = Shelf("battles", (".json",), LARGEST_FILE)
# Which battle was last played, and which was last played at the address of each link.
_BOOKMARKS = Shelf("bookmarks", (".txt",), 1_000)
_LAST = "last.txt"


class Table:
    """Whatever is opened or started, the battle before it stays on the shelf."""

    def __init__(self) -> None:
        self.battle: Battle | None = None
        self.past: list[Battle] = []
        self.future: list[Battle] = []
        self.copy: Copy | None = None  # its file, as this table last saw it
        self.news = ""  # something that the reader should be told
        self._kept = True
        self._marks = [_LAST]

    def resume(self, address: str = "") -> None:
        """Carry on from last time, or open the link in the page's address if it is new here."""
        packed = payload(address)
        mark = f"link-{crc32(packed.encode()):08x}.txt" if packed is not None else _LAST
        try:
            if key := _marked(mark):
                self.take_down(key)
                self.news = _CARRIED_ON if mark != _LAST else ""
            elif mark != _LAST:
                self.open(open_link(address))
        except RulesError:
            if mark != _LAST:
                self.resume()
            raise
        self._marks = list({_LAST, mark})
        self._bookmark()

    def open(self, battle: Battle) -> None:
        """Put another battle on the table, as a new file."""
        self._lay_out(battle, None)
        self._keep()

    def take_down(self, key: str) -> None:
        """Put a battle from the shelf on the table."""
        if not (copy := BATTLES.get(key)):
            raise RulesError("That battle is no longer on the shelf.")
        self._lay_out(read(copy.content), copy)
        self._bookmark()

    def _lay_out(self, battle: Battle, copy: Copy | None) -> None:
        if not self._kept:
            self._keep()
        if not self._kept:
            self._kept = True  # the reader has now been warned
            raise RulesError(f"{self.news} Asking again will replace it.")
        self.battle, self.copy, self.past, self.future, self.news = battle, copy, [], [], ""

    def do(self, battle: Battle) -> None:
        """Move on to the battle after an action."""
        self.future = [battle]
        self.redo()

    def undo(self) -> None:
        """Go back one action."""
        self._step(self.past, self.future)

    def redo(self) -> None:
        """Go forward again."""
        self._step(self.future, self.past)

    def _step(self, source: list[Battle], other: list[Battle]) -> None:
        if source and self.battle:
            other.append(self.battle)
            self.battle = source.pop()
            self._keep()

    def _keep(self) -> None:
        assert self.battle
        seen, text, self.news = self.copy, stored(self.battle), ""
        try:
            self.copy = BATTLES.update(seen, text) if seen else BATTLES.add(self.battle.name, text)
        except RulesError as error:
            self._kept, self.news = False, f"{error} Download this battle to keep it."
            return
        self._kept = True
        if seen and seen.key != self.copy.key:
            self.news = "Another tab has played on from here. Both battles are on the shelf."
        self._bookmark()

    def _bookmark(self) -> None:
        for mark in self._marks if self.copy else ():
            with suppress(RulesError):  # the battle is on the shelf even so
                seen = _BOOKMARKS.get(mark) or Copy(mark, b"")
                if self.copy and seen.content != self.copy.key.encode():
                    _BOOKMARKS.update(seen, self.copy.key)


_CARRIED_ON = (
    "You have opened this link before, so this is where you left off. "
    "To see it as it was sent, paste it in under Battles."
)


def _marked(mark: str) -> str | None:
    """The battle that a bookmark names, if it is still on the shelf."""
    copy = _BOOKMARKS.get(mark)
    key = copy.content.decode(errors="replace") if copy else None
    return key if key in BATTLES.keys() else None  # noqa: SIM118


def shelved() -> dict[str, str]:
    """A label of its own for each battle on the shelf, by its key."""
    labels: dict[str, str] = {}
    for key in BATTLES.keys():  # noqa: SIM118
        with suppress(RulesError):
            if copy := BATTLES.get(key):
                name, when = _heading(copy)
                numbered = (f"{name}{f' ({n})' * (n > 1)}, {when}" for n in count(1))
                labels[key] = next(each for each in numbered if each not in labels.values())
    return labels


def _heading(copy: Copy) -> tuple[str, str]:
    """A battle's name and round, without the cost of checking all of it."""
    try:
        data = json.loads(copy.content)
        name, number = named(data["name"]), data["state"].get("round")
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, RulesError):
        return copy.key, "unreadable"
    return name, f"round {number}" if number else "not begun"
