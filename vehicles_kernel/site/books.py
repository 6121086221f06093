"""Finds the book to work on: the checkout's, the installed one, or the reader's own copy."""

import shutil
from pathlib import Path

from .cache import BuildError
from .publish import MANIFEST
from .runtime import PACKAGE, files_under

INSTALLED = (PACKAGE / "book").is_dir()
HOME = PACKAGE if INSTALLED else PACKAGE.parent
ORIGINAL = HOME / "book"


def _is_book(folder: Path) -> bool:
    return (folder / "_toc.yml").is_file()


def _own_copy() -> Path:
    return Path.home() / "hull-and-helm"


def find(given: Path | None) -> Path:
    if given and not _is_book(given):
        raise BuildError(f"{given} is not a book: it has no _toc.yml.")
    nearby = [Path.cwd(), Path.cwd() / "book", *([_own_copy()] if INSTALLED else [])]
    return (given or next(filter(_is_book, nearby), ORIGINAL)).resolve()


def config(book: Path) -> Path:
    places = [book / "_config.yml", book.parent / "_config.yml"][: 2 if book.name == "book" else 1]
    return next(filter(Path.is_file, places), HOME / "_config.yml")


def editable(given: Path | None) -> Path:
    """A book that the reader may change, which is copied out first if there is none."""
    if given and not _is_book(given):
        return _copy_to(given.resolve())
    book = find(given)
    return _copy_to(_own_copy()) if INSTALLED and book == ORIGINAL.resolve() else book


def _copy_to(folder: Path) -> Path:
    copies = {folder / "_config.yml": HOME / "_config.yml"}
    # The table of contents goes last: it is what marks a folder as a whole book.
    for path in sorted(sources(ORIGINAL), key=lambda path: path.name == "_toc.yml"):
        copies[folder / path.relative_to(ORIGINAL)] = path
    for copy, original in copies.items():
        if not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(original, copy)
    if not (folder / ".gitignore").exists():
        (folder / ".gitignore").write_text("shelf/\n.ipynb_checkpoints/\n")
    return folder


def sources(book: Path) -> list[Path]:
    """A book's own files, without the reader's shelf or any site built inside it."""
    sites = (manifest.parent for manifest in book.glob(f"*/{MANIFEST}"))
    skipped = [book / "shelf", book / "_build", *sites]
    return [path for path in files_under(book) if not any(map(path.is_relative_to, skipped))]


def notebooks(book: Path) -> list[Path]:
    return [path for path in sources(book) if path.suffix == ".ipynb"]
