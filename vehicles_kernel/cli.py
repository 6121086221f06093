"""The `rulebook` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from .site import books
from .site.build import build
from .site.cache import BuildError
from .site.serve import Server

PORT = 8000
# These stop JupyterLab asking about its news, in a box over the chapter.
LAB_SETTINGS = Path(__file__).parent / "site" / "lab"


def _build(options: argparse.Namespace) -> None:
    site = build(books.find(options.book), options.folder)
    print(f"The site is in {site}")


def _serve(options: argparse.Namespace) -> None:
    site = build(books.find(options.book))
    try:
        server = Server(site, PORT if options.port is None else options.port)
    except (OSError, OverflowError) as error:
        if options.port is not None:
            raise BuildError(f"Port {options.port} cannot be used: {error}") from error
        # A browser keeps saved craft by address, so a new port will look empty.
        print(f"Port {PORT} is taken. Craft and battles saved there will not show on another.")
        server = Server(site)
    with server:
        print(f"The book is at {server.url} (Ctrl+C stops it)", flush=True)
        server.serve_forever()


def _lab(options: argparse.Namespace) -> None:
    from jupyterlab.labapp import LabApp

    book = books.editable(options.book)
    (book / "shelf").mkdir(exist_ok=True)
    os.environ["RULEBOOK_SHELF"] = str(book / "shelf")
    print(f"Your chapters are in {book}", flush=True)
    LabApp.launch_instance(
        [
            "--ip=127.0.0.1",
            f"--ServerApp.root_dir={book}",
            "--LabApp.default_url=/lab/tree/index.ipynb",
            f"--LabApp.app_settings_dir={LAB_SETTINGS}",
            "--LabApp.news_url=None",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.extension_manager=readonly",
            *options.jupyter,
        ]
    )


def _tidy(options: argparse.Namespace) -> None:
    from .site.tidy import tidy

    for chapter in options.notebooks or books.notebooks(books.find(options.book)):
        print(f"{'Tidied' if tidy(chapter) else 'Already tidy:'} {chapter}", flush=True)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="rulebook", description="Read, build and edit the book.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    made = {}
    for name, action, summary in [
        ("serve", _serve, "build the site if it is out of date, and serve it on 127.0.0.1"),
        ("build", _build, "write the static site into a folder"),
        ("lab", _lab, "open the chapters in JupyterLab, which is given any other options"),
        ("tidy", _tidy, "run chapters and store only their plain-text outputs"),
    ]:
        made[name] = commands.add_parser(name, help=summary, description=summary)
        made[name].set_defaults(action=action)
        made[name].add_argument(
            "--book",
            type=Path,
            metavar="FOLDER",
            help="the folder with _toc.yml (default: the one here, your own copy, or the original)",
        )
    made["serve"].add_argument("--port", type=int, help=f"default: {PORT}, or any free port")
    made["build"].add_argument("folder", type=Path, metavar="DIR")
    made["tidy"].add_argument("notebooks", type=Path, nargs="*", metavar="NOTEBOOK")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    options, others = parser.parse_known_args(arguments)
    if others and options.action is not _lab:
        parser.error(f"unrecognized arguments: {' '.join(others)}")
    options.jupyter = others
    try:
        options.action(options)
    except (BuildError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
