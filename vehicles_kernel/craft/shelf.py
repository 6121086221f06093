"""The reader's own files. A write never replaces anything that the writer has not seen."""

from __future__ import annotations

import os
import re
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import NamedTuple

from ..errors import RulesError
from ..words import quoted

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")


class Copy(NamedTuple):
    """A file as someone last saw it. The key is its file name."""

    key: str
    content: bytes


def root() -> Path:
    """The folder named by RULEBOOK_SHELF, or else `shelf` in the current one."""
    return Path(os.environ.get("RULEBOOK_SHELF") or "shelf").expanduser()


def slug(name: str) -> str:
    """A file name that is safe everywhere: `Sea Wren` is `sea-wren`."""
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    stem = "-".join(re.findall(r"[a-z0-9]+", letters.replace("'", "")))[:40].strip("-")
    return f"{stem}-1" if _WINDOWS_DEVICE.fullmatch(stem) else stem or "untitled"


def _bytes(text: str | bytes) -> bytes:
    return text.encode() if isinstance(text, str) else text


@dataclass(frozen=True)
class Shelf:
    """One folder of the reader's files: `Shelf("battles", (".json",), largest=500_000)`."""

    folder: str
    suffixes: tuple[str, ...]  # new files take the first
    largest: int

    def keys(self) -> list[str]:
        """The files that are here now."""
        try:
            paths = list((root() / self.folder).iterdir())
        except OSError:
            return []
        ours = (path for path in paths if path.suffix.lower() in self.suffixes)
        by_name = sorted(ours, key=lambda path: (path.stem, path.suffix))
        return [path.name for path in by_name if not path.name.startswith(".")]

    def get(self, key: str) -> Copy | None:
        """A file, if it is here. One that is too large is cut just past the limit."""
        try:
            with self._path(key).open("rb") as file:
                return Copy(key, file.read(self.largest + 1))
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise RulesError(f"{quoted(key)} cannot be opened: {error.strerror}.") from None

    def add(self, name: str, text: str | bytes) -> Copy:
        """Keep a new file, under a free key made from the name."""
        with self._writing():
            return self._write(self._free(slug(name)), _bytes(text))

    def update(self, seen: Copy, text: str | bytes) -> Copy:
        """Replace a file, unless it has changed since it was seen.

        Then both are kept, and the copy returned has a new key: tell the reader when it does.
        """
        content = _bytes(text)
        with self._writing():
            now = self.get(seen.key)
            clash = now and now.content not in (seen.content, content)
            stem = re.sub(r"-[0-9]+$", "", slug(Path(seen.key).stem))
            return self._write(self._free(stem) if clash else seen.key, content)

    def remove(self, seen: Copy) -> None:
        """Delete a file, or refuse if it has changed since it was seen."""
        with self._writing():
            if self.get(seen.key) not in (seen, None):
                raise RulesError("That was changed in another tab or window, so it is not deleted.")
            self._path(seen.key).unlink(missing_ok=True)

    def _path(self, key: str) -> Path:
        if Path(key).name != key or not key.lower().endswith(self.suffixes) or "\0" in key:
            raise RulesError(f"{quoted(key)} is not the name of a file on the shelf.")
        return root() / self.folder / key

    def _free(self, stem: str) -> str:
        taken = {key.casefold() for key in self.keys()}
        keys = (f"{stem}{f'-{n}' if n > 1 else ''}{self.suffixes[0]}" for n in count(1))
        return next(key for key in keys if key not in taken)

    def _write(self, key: str, content: bytes) -> Copy:
        if len(content) > self.largest:
            raise RulesError(f"This is too large to keep: the limit is {self.largest // 1000} kB.")
        path = self._path(key)
        partial = path.with_name(".partial")  # one name will do, under the lock
        partial.write_bytes(content)
        partial.replace(path)
        return Copy(key, content)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        folder = root() / self.folder
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if sys.platform == "emscripten":  # a browser's Python has no other process
                yield
            else:
                from filelock import FileLock

                with FileLock(folder / ".lock", timeout=10):
                    yield
        except OSError as error:
            cause = error.strerror or "it is busy"
            raise RulesError(f"Nothing could be saved in {folder}: {cause}.") from None
