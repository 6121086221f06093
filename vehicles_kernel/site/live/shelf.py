"""Mirrors the folder of the reader's craft and battles to the browser's storage."""

from itertools import count
from pathlib import Path


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


class Shelf:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder
        self._stored: dict[str, bytes] = {}  # what storage held when we last looked

    def refresh(self, stored: dict[str, str]) -> list[str]:
        """Take in what other tabs wrote. A file that both changed is kept twice: see the result."""
        theirs = {name: _bytes(text) for name, text in stored.items()}
        ours = self._files()
        copies = []
        for name in sorted(theirs.keys() | self._stored.keys()):
            base, their, our = self._stored.get(name), theirs.get(name), ours.get(name)
            if their in (base, our):
                continue
            path = self._folder / name
            if our not in (base, None):
                copies.append(self._set_aside(path, theirs))
            if their is None:
                path.unlink(missing_ok=True)
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(their)
        self._stored = theirs
        return copies

    def changes(self) -> dict[str, str | None]:
        """What storage lacks: the text of each changed file, and None for each deleted one."""
        ours = self._files()
        return dict.fromkeys(self._stored.keys() - ours.keys()) | {
            name: content.decode(errors="surrogateescape")
            for name, content in ours.items()
            if content != self._stored.get(name)
        }

    def kept(self, changes: dict[str, str | None]) -> None:
        """Note that storage has accepted these changes."""
        for name, text in changes.items():
            if text is None:
                self._stored.pop(name, None)
            else:
                self._stored[name] = _bytes(text)

    def _name(self, path: Path) -> str:
        return path.relative_to(self._folder).as_posix()

    def _files(self) -> dict[str, bytes]:
        paths = self._folder.rglob("*")
        return {self._name(path): path.read_bytes() for path in paths if path.is_file()}

    def _set_aside(self, path: Path, theirs: dict[str, bytes]) -> str:
        names = (path.with_stem(f"{path.stem}-copy-{number}") for number in count(1))
        free = next(name for name in names if not name.exists() and self._name(name) not in theirs)
        return self._name(path.rename(free))
