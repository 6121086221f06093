"""Reads a chapter's code, and gets what its cells show."""

import ast
import json
import subprocess
import sys
from functools import cache
from pathlib import Path
from typing import Any

from . import runtime
from .cache import BuildError, cached, digest
from .live.chapter import Script

PATIENCE = 300  # seconds that a chapter may take to run


def is_code(cell: dict[str, Any]) -> bool:
    return cell["cell_type"] == "code" and bool("".join(cell["source"]).strip())


def script(chapter: Path, book: Path) -> Script:
    name = chapter.relative_to(book)
    try:
        cells = [
            "".join(c["source"]) for c in json.loads(chapter.read_bytes())["cells"] if is_code(c)
        ]
    except (ValueError, KeyError, TypeError) as error:
        raise BuildError(f"{name} is not a notebook: {error}") from error
    files: dict[str, str] = {}
    for number, cell in enumerate(cells, 1):
        try:
            files |= _files_named(cell, chapter.parent, book)
        except SyntaxError as error:
            problem = f"{error.msg} in `{(error.text or '').strip()}`"
            raise BuildError(
                f"{name}: code cell {number} is not plain Python: {problem}"
            ) from error
    root = "../" * len(name.parent.parts)
    return {"cells": cells, "files": files, "folder": name.parent.as_posix(), "root": root}


def _files_named(cell: str, folder: Path, book: Path) -> dict[str, str]:
    """The book's files that a cell names in quotes: no others are published, nor is the shelf."""
    files = {}
    for node in ast.walk(ast.parse(cell)):
        name = node.value if isinstance(node, ast.Constant) else None
        if (
            isinstance(name, str)
            and len(name.encode(errors="replace")) < 255
            and name.isprintable()
        ):
            path = (folder / name).resolve()
            if (
                path.is_relative_to(book)
                and not path.is_relative_to(book / "shelf")
                and path.is_file()
            ):
                text = path.read_bytes().decode(errors="surrogateescape")
                files[path.relative_to(book).as_posix()] = text
    return files


@cache
def _package_digest() -> str:
    return digest(files=[*runtime.package_files(), runtime.HERE / "first_run.py"])


def outputs(chapter: Path, book: Path) -> list[str]:
    """The HTML that each code cell shows. A chapter runs again only if its code or ours changed."""
    code = script(chapter, book)
    name = chapter.relative_to(book)

    def fill(folder: Path) -> None:
        given = folder / "script.json"
        given.write_text(json.dumps(code))
        command: list[str | Path] = [
            sys.executable,
            "-m",
            f"{__package__}.first_run",
            given,
            folder / "outputs.json",
        ]
        try:
            # Started beside the package, so that it is this very copy that runs.
            subprocess.run(
                command,
                cwd=runtime.PACKAGE.parent,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=PATIENCE,
                check=True,
            )
        except subprocess.CalledProcessError as error:
            raise BuildError(f"{name}: {error.stderr.decode(errors='replace').strip()}") from error
        except subprocess.TimeoutExpired as error:
            raise BuildError(f"{name} was still running after {PATIENCE} seconds.") from error

    if not code["cells"]:
        return []
    folder = cached(f"chapters/{digest(code, _package_digest())}", fill)
    html: list[str] = json.loads((folder / "outputs.json").read_bytes())
    return html


def live_script(chapter: Path, book: Path) -> Script | None:
    """What the browser runs: the cells up to the last panel, if there is one."""
    panels = [cell for cell, html in enumerate(outputs(chapter, book)) if " data-panel=" in html]
    if not panels:
        return None
    code = script(chapter, book)
    code["cells"] = code["cells"][: panels[-1] + 1]
    for module in (module for cell in code["cells"] for module in runtime.imports_in(cell)):
        ours = module.partition(".")[0] in ("vehicles_kernel", "IPython")
        if not ours and not runtime.is_library(module):
            raise BuildError(
                f"{chapter.relative_to(book)} imports {module}, which the site's Python lacks. It "
                f"has the standard library, vehicles_kernel and {', '.join(runtime.LIBRARIES)}."
            )
    return code
