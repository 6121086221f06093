"""Writes small books for tests."""

from textwrap import dedent

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook


def text(source):
    return new_markdown_cell(dedent(source).strip())


def write_chapter(path, *cells):
    """A cell given as a string is code; use `text` for Markdown."""
    cells = [new_code_cell(dedent(c).strip()) if isinstance(c, str) else c for c in cells]
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(new_notebook(cells=cells), path)
    return path


def write_book(folder, chapters):
    """`chapters` maps names to cells. The first must be `index`."""
    for name, cells in chapters.items():
        write_chapter(folder / f"{name}.ipynb", *cells)
    listed = "".join(f"- file: {name}\n" for name in list(chapters)[1:])
    toc = "format: jb-book\nroot: index\n" + (listed and f"chapters:\n{listed}")
    (folder / "_toc.yml").write_text(toc)
    return folder
