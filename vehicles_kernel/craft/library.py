"""Finds craft: the bundled ones by name, and any other by its path."""

from __future__ import annotations

from functools import cache
from os import PathLike
from pathlib import Path

from ..errors import RulesError
from ..words import pick
from .document import LARGEST_FILE
from .reading import Craft, System, read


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


def load(craft: str | PathLike[str]) -> Craft:
    """A bundled craft such as `sea-wren`, or the craft in a YAML file."""
    path = Path(craft).expanduser()
    if isinstance(craft, str) and craft == path.stem:
        return _bundled(pick(craft, _files(), "bundled craft"))
    try:
        with path.open("rb") as file:
            return read(file.read(LARGEST_FILE + 1))
    except OSError as error:
        raise RulesError(f"{path} cannot be opened: {error.strerror}.") from None
    except RulesError as error:
        raise RulesError(f"{path.name}: {error}") from None
