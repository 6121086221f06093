"""A chapter being run, whether by the build or by the browser."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypedDict

from . import headless
from .cells import Cells


class Script(TypedDict):
    """All that is needed to run a chapter."""

    cells: list[str]
    files: dict[str, str]  # the files that the cells name, by their path in the book
    folder: str  # the chapter's folder in the book
    root: str  # the way from its page to the top of the site


def prepare(script: Script, book: Path, changed: Callable[[Any], None]) -> Cells:
    """Lay the chapter's files out under `book`, move there, and get ready to run its cells."""
    for name, text in script["files"].items():
        (book / name).parent.mkdir(parents=True, exist_ok=True)
        (book / name).write_bytes(text.encode(errors="surrogateescape"))
    (book / script["folder"]).mkdir(parents=True, exist_ok=True)
    os.chdir(book / script["folder"])

    cells = Cells()
    headless.install(cells.display, changed)
    from vehicles_kernel.figures import links

    links.site_root = script["root"]
    return cells
