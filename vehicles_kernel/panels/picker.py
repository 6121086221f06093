"""A control that picks a craft."""

from __future__ import annotations

from ..craft import System, bundled, load
from .controls import Control, choice


def craft(system: System | str, first: str | None = None, *, label: str = "") -> Control:
    """Any craft of one game: `craft("vehicle", "sea-wren")`."""
    names = {name.replace("-", " ").title(): name for name in bundled(system)}
    control = choice(names, first, label=label)
    control.read = lambda picked: load(names[picked])
    return control
