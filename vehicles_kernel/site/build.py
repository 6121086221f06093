"""Builds a book into a static site in the cache, if it is out of date."""

import shutil
import sys
from importlib.metadata import version
from io import StringIO
from pathlib import Path

from filelock import FileLock

from . import books, cache, runtime
from .cache import BuildError, digest
from .publish import publish


def build(book: Path, target: Path | None = None) -> Path:
    """Bring the book's site up to date, copy it to `target` if given, and return where it is."""
    work = cache.root() / "books" / digest(book)
    work.mkdir(parents=True, exist_ok=True)
    site, stamp = work / "site", work / "stamp"
    with FileLock(f"{work}.lock"):
        work.touch()
        ours = [*runtime.package_files(), *runtime.files_under(runtime.HERE), books.config(book)]
        tools = digest(sys.version, version("jupyter-book"), version("sphinx"), files=ours)
        sources = books.sources(book)
        state = f"{tools} {digest(sources, files=sources)}"
        before = stamp.read_text() if stamp.exists() else ""
        if state != before or not site.exists():
            print(f"Building {book} …", flush=True)
            # Sphinx warns only as it reads, so what it read is trusted only after a clean build.
            stamp.unlink(missing_ok=True)
            if not before.startswith(tools):
                shutil.rmtree(work / "doctrees", ignore_errors=True)
            shutil.rmtree(work / "html", ignore_errors=True)
            _sphinx(book, work)
            publish(work / "html", site)
            shutil.rmtree(work / "html")
            stamp.write_text(state)
            cache.sweep()
        if target:
            publish(site, target)
        for name in (path.relative_to(book) for path in sources):
            if name.suffix == ".ipynb" and not (site / name).with_suffix(".html").exists():
                print(f"{name} is left out, because _toc.yml does not list it.")
    return target or site


def _sphinx(book: Path, work: Path) -> None:
    from jsonschema import ValidationError
    from jupyter_book.config import get_final_config
    from sphinx.application import Sphinx
    from sphinx.errors import SphinxError
    from sphinx.util.console import nocolor
    from sphinx.util.docutils import docutils_namespace, patch_docutils
    from yaml import YAMLError

    toc = {"external_toc_path": str(book / "_toc.yml"), "latex_individualpages": False}
    config = books.config(book)
    try:
        settings, _ = get_final_config(
            user_yaml=config, cli_config=toc, sourcedir=book, raise_on_invalid=True
        )
    except (YAMLError, ValidationError, ValueError) as error:
        raise BuildError(f"{config} cannot be used: {error}") from error
    warnings = StringIO()
    nocolor()
    try:
        with patch_docutils(), docutils_namespace():
            folders = (str(book), None, str(work / "html"), str(work / "doctrees"))
            Sphinx(*folders, "html", settings, status=None, warning=warnings).build(force_all=True)
    except SphinxError as error:
        cause = error.__cause__
        raise (cause if isinstance(cause, BuildError) else BuildError(error)) from error
    if warnings.getvalue():
        raise BuildError(f"The book has faults:\n{warnings.getvalue().strip()}")
