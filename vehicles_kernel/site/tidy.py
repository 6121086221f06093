"""Runs chapters and stores their plain-text outputs alone, so that a diff shows what changed."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from .cache import BuildError, digest
from .chapters import PATIENCE

METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def tidy(chapter: Path) -> bool:
    """Tidy a chapter in place, and say whether that changed it."""
    before = chapter.read_bytes()
    notebook = _read(before, chapter)
    if any(cell.cell_type == "code" for cell in notebook.cells):
        _execute(notebook, chapter)
    notebook.metadata = nbformat.from_dict(METADATA)
    for cell in notebook.cells:
        cell.metadata = {"tags": cell.metadata["tags"]} if cell.metadata.get("tags") else {}
        for output in cell.get("outputs", ()):
            if "data" in output:
                output.data = {"text/plain": output.data.get("text/plain", "")}
                output.metadata = {}
    after = f"{nbformat.writes(notebook)}\n".encode()
    if chapter.read_bytes() != before:
        raise BuildError(f"{chapter} was edited while it ran, so it is left as it is.")
    if after != before:
        draft = chapter.with_name(f".{chapter.name}.tidy")
        draft.write_bytes(after)
        draft.replace(chapter)
    return after != before


def _read(content: bytes, chapter: Path) -> Any:
    try:
        notebook = nbformat.reader.reads(content)
    except (ValueError, AttributeError, nbformat.ValidationError) as error:
        raise BuildError(f"{chapter} is not a notebook: {error}") from error
    notebook.nbformat_minor = 5
    ids = set()
    for number, cell in enumerate(notebook.cells):
        if "id" not in cell or cell.id in ids:
            cell.id = digest(number, cell.source)[:8]
        ids.add(cell.id)
    return notebook


def _execute(notebook: Any, chapter: Path) -> None:
    client = NotebookClient(
        notebook,
        kernel_name="python3",
        timeout=PATIENCE,
        coalesce_streams=True,
        store_widget_state=False,
        extra_arguments=["--log-level=ERROR"],
    )
    with TemporaryDirectory() as shelf:
        try:
            client.execute(cwd=chapter.parent, env=os.environ | {"RULEBOOK_SHELF": shelf})
        except CellExecutionError as error:
            raise BuildError(f"{chapter}: {error}") from error
