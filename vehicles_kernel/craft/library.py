"""Finds craft: the bundled ones, the reader's own, and any other by its path."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from ..errors import RulesError
from ..words import pick, plain, quoted
from .document import LARGEST_FILE, Document, decoded
from .reading import Craft, System, read
from .schema import LONGEST_NAME
from .shelf import Copy, Shelf
from .writing import write

OWN = Shelf("craft", (".yaml", ".yml"), LARGEST_FILE)


class Listing(NamedTuple):
    """A craft that can be picked, which has not been read yet."""

    key: str  # a bundled name such as sea-wren, or a file on the shelf
    name: str
    system: System | None  # None if the file does not say
    own: bool
    load: Callable[[], Craft]


@cache
def _files() -> dict[str, Path]:
    return {path.stem: path for path in sorted(Path(__file__).parent.glob("*/*.yaml"))}


def bundled(system: System | str | None = None) -> list[str]:
    """The names of the bundled craft, in one game or both."""
    folders = [f"{System(each)}s" for each in ([system] if system else System)]
    return [name for name, path in _files().items() if path.parent.name in folders]


@cache
def _bundled(name: str) -> Craft:
    return read(_files()[name].read_bytes())


def load(craft: str | os.PathLike[str]) -> Craft:
    """A bundled craft such as `sea-wren`, one of the reader's by its name, or a YAML file."""
    if not isinstance(craft, str | os.PathLike):
        raise RulesError(f"Give a craft's name or the path of its file, not {quoted(repr(craft))}.")
    if craft in _files():
        return _bundled(str(craft))
    # Unlike pathlib's, these two take a name that no file could have.
    path = Path(os.path.expanduser(craft))  # noqa: PTH111
    is_file = path.suffix.lower() in OWN.suffixes or os.path.isfile(path)  # noqa: PTH113
    if isinstance(craft, str) and not is_file:
        return _by_name(craft)
    try:
        with path.open("rb") as file:
            return read(file.read(LARGEST_FILE + 1))
    except OSError as error:
        raise RulesError(f"{path} cannot be opened: {error.strerror}.") from None
    except RulesError as error:
        raise RulesError(f"{path.name}: {error}") from None


def _by_name(name: str) -> Craft:
    """A bundled craft wins a tie, so that a chapter reads the same for everyone."""
    known: dict[str, tuple[str, Listing]] = {}
    for label, listing in catalog().items():
        for each in (listing.name, label) if listing.own else (listing.key, listing.name):
            known.setdefault(plain(each), (each, listing))
    listings = dict(known.values())
    return listings[pick(name, listings, "craft")].load()


def keep(craft: Craft) -> Copy:
    """Put a craft on the reader's shelf, as a new file."""
    read(text := write(craft))  # one made in Python may break a limit of the format
    return OWN.add(craft.name, text)


def catalog(system: System | str | None = None) -> dict[str, Listing]:
    """The bundled craft and then the reader's, of one game or both, each by a label of its own."""
    wanted = system and System(system)
    found = {listing.name: listing for listing in map(_bundled_listing, bundled(system))}
    for key in OWN.keys():  # noqa: SIM118
        with suppress(RulesError):
            if (copy := OWN.get(key)) and wanted in (None, (listing := _own_listing(copy)).system):
                label, n = f"Yours: {listing.name}", 1
                while label in found:
                    label = f"Yours: {listing.name} ({(n := n + 1)})"
                found[label] = listing
    return found


@cache
def _bundled_listing(key: str) -> Listing:
    name, system = _heading(_files()[key].read_bytes())
    return Listing(key, name, system, False, partial(_bundled, key))


@lru_cache(maxsize=256)
def _own_listing(copy: Copy) -> Listing:
    @cache
    def load_it() -> Craft:
        try:
            return read(copy.content)
        except RulesError as error:
            raise RulesError(f"{copy.key} needs mending in the shipyard. {error}") from None

    name, system = _heading(copy.content)
    return Listing(copy.key, name or copy.key, system, True, load_it)


def _heading(file: bytes) -> tuple[str, System | None]:
    """A file's name and game, from those two lines alone if it can be, which is far quicker."""
    with suppress(RulesError):
        text = decoded(file)
        lines = re.findall(r"(?im)^(?:name|system) *:.*(?:\n[ \t]+\S.*)*", text)
        data = Document("\n".join(lines) if len(lines) == 2 else text).data
        if isinstance(data, dict):
            name = " ".join(str(data.get("name", "")).split())
            return name[:LONGEST_NAME], System(str(data.get("system")))
    return "", None
