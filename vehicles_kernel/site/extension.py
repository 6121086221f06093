"""The Sphinx extension: puts each cell's output and folded code on the page, and wakes panels."""

import json
import os
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from . import chapters, lite, look, runtime
from .live.chapter import Script
from .live.markup import tag

RUNTIME = "_static/live"


def heading_anchor(title: str) -> str:
    """JupyterLab's anchor for a heading, so that one link works there and on the site."""
    return title.replace(" ", "-")


def _fenced(kind: str, text: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{kind}\n{text}\n{fence}\n"


def _code_cell(source: str, output: str, tags: list[str]) -> str:
    if "show-code" in tags:
        return _fenced("python", source) + _fenced(
            "{raw} html", f'<div class="vk-cell">{output}</div>'
        )
    classes = "vk-code" if output else "vk-code vk-setup"
    summary = tag("summary", "Show the code" if output else "Set-up code")
    return (
        _fenced("{raw} html", f'<div class="vk-cell">{output}<details class="{classes}">{summary}')
        + _fenced("python", source)
        + _fenced("{raw} html", "</details></div>")
    )


def mark_callouts(app: Sphinx, doctree: nodes.document) -> None:
    """A quotation that opens with a bold word is a callout of that kind."""
    for quote in doctree.findall(nodes.block_quote):
        opening = [part for part in quote[0].children if part.astext()] if quote.children else []
        bold = opening[0].astext() if opening and isinstance(opening[0], nodes.strong) else ""
        if word := re.match(r"\w+", bold):
            quote["classes"] += ["vk-callout", f"vk-{word[0].lower()}"]


class LiveBook:
    def __init__(self, book: Path) -> None:
        self.book = book
        self.scripts: dict[str, Script | None] = {}
        self.folders: dict[str, Path] = {}

    def run_chapters(self, app: Sphinx, env: BuildEnvironment, unread: list[str]) -> None:
        paths = {name: Path(env.doc2path(name)) for name in sorted(env.found_docs)}
        notebooks = {name: path for name, path in paths.items() if path.suffix == ".ipynb"}
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            scripts = pool.map(
                lambda path: chapters.live_script(path, self.book), notebooks.values()
            )
            self.scripts = dict(zip(notebooks, scripts, strict=True))
        live = filter(None, self.scripts.values())
        self.folders = runtime.folders(cell for script in live for cell in script["cells"])

    def show_cells(self, app: Sphinx, name: str, source: list[str]) -> None:
        if name not in self.scripts:
            return
        chapter = Path(app.env.doc2path(name))
        for file in chapters.script(chapter, self.book)["files"]:
            app.env.note_dependency(file)
        outputs = iter(chapters.outputs(chapter, self.book))
        cells = []
        for number, cell in enumerate(json.loads(source[0])["cells"]):
            text = "".join(cell["source"])
            if chapters.is_code(cell):
                text = _code_cell(text, next(outputs), cell["metadata"].get("tags", []))
            elif cell["cell_type"] != "markdown":
                continue
            cells.append(
                {"cell_type": "markdown", "id": f"c{number}", "metadata": {}, "source": text}
            )
        source[0] = json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 5})

    def link_runtime(
        self, app: Sphinx, name: str, template: str, context: dict[str, Any], doctree: object
    ) -> None:
        def url(file: str) -> str:
            return str(context["pathto"](f"{RUNTIME}/{self.folders['scripts'].name}/{file}", 1))

        head = tag("script", src=url("page.js"), defer=True)
        if script := self.scripts.get(name):
            parts = {part: folder.name for part, folder in self.folders.items()}
            setup = json.dumps({**parts, "script": script}).replace("<", "\\u003c")
            head += tag("script", setup, type="application/json", id="vk-setup")
            head += tag("script", src=url("idiomorph.min.js"), defer=True)
            head += tag("script", src=url("panels.js"))
        # Among the meta tags, because a script that followed the stylesheets would wait for them.
        head += f'<link rel="stylesheet" href="{url("page.css")}">'
        if not app.config.html_favicon:
            head += f'<link rel="icon" href="{url("icon.svg")}">'
        context["metatags"] = context.get("metatags", "") + head

    def offer_editing(
        self, app: Sphinx, name: str, template: str, context: dict[str, Any], doctree: object
    ) -> None:
        if name in self.scripts:
            button = {
                "type": "link",
                "url": context["content_root"] + lite.link(f"{name}.ipynb"),
                "text": "Edit in JupyterLab",
                "tooltip": "Change and run this chapter in your browser",
                "icon": "fas fa-pen",
                "label": "vk-edit",
                "classes": "pst-js-only",
            }
            context["header_buttons"].insert(0, button)

    def copy_runtime(self, app: Sphinx, error: Exception | None) -> None:
        if error:
            return
        for folder in self.folders.values():
            shutil.copytree(folder, Path(app.outdir, RUNTIME, folder.name), dirs_exist_ok=True)
        names = {f"{name}.ipynb" for name in self.scripts}
        named = [chapters.script(self.book / name, self.book)["files"] for name in names]
        images = [name for name in app.env.images if not name.startswith("..")]
        pyodide = f"{RUNTIME}/{self.folders['pyodide'].name}"
        lite.add(Path(app.outdir), self.book, names.union(images, *named), pyodide)


def setup(app: Sphinx) -> dict[str, bool]:
    book = LiveBook(Path(app.srcdir).resolve())
    app.connect("env-before-read-docs", book.run_chapters)
    app.connect("source-read", book.show_cells)
    app.connect("doctree-read", mark_callouts)
    app.connect("html-page-context", book.link_runtime)
    app.connect("html-page-context", book.offer_editing, priority=600)
    app.connect("build-finished", book.copy_runtime)
    look.setup(app)
    return {"parallel_read_safe": False}
