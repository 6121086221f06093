"""Gathers what a browser downloads to run the panels, in folders named by their content."""

import ast
import json
import shutil
import sys
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

from .cache import NPM_VERSIONS, cached, digest, npm, run

HERE = Path(__file__).parent
PACKAGE = HERE.parent

# The libraries that the browser has, by import name and by distribution.
LIBRARIES = {
    "comm": "comm",
    "ipywidgets": "ipywidgets",
    "traitlets": "traitlets",
    "voluptuous": "voluptuous",
    "yaml": "PyYAML",
}
# Python imports these only at the moment of need, which no reading of our code would show.
LATE_IMPORTS = [
    "_strptime",
    "encodings.ascii",
    "encodings.cp437",
    "encodings.latin_1",
    "encodings.unicode_escape",
    "encodings.utf_8_sig",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.cp1252",
    "importlib.readers",
    "importlib.resources._adapters",
    "pyodide._package_loader",
]


def files_under(folder: Path) -> list[Path]:
    """Every file in a folder, in a steady order, but for hidden ones and Python's caches."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.is_file()
        and not any(
            part.startswith((".", "__pycache__")) for part in path.relative_to(folder).parts
        )
    )


def package_files() -> list[Path]:
    """The part of this package that runs in the browser."""
    left_out = [HERE, PACKAGE / "book", PACKAGE / "cli.py", PACKAGE / "_config.yml"]
    rules = [path for path in files_under(PACKAGE) if not any(map(path.is_relative_to, left_out))]
    return [*rules, HERE / "__init__.py", *files_under(HERE / "live")]


def package_sources() -> dict[str, Path]:
    return {path.relative_to(PACKAGE.parent).as_posix(): path for path in package_files()}


def library_sources(module: str) -> dict[str, Path]:
    """The Python files of an installed library, by their path within an archive."""
    return {
        file.as_posix(): Path(file.locate())
        for file in metadata.files(LIBRARIES[module]) or ()
        if file.parts[0] == module and file.suffix == ".py" and "tests" not in file.parts
    }


def imports_in(source: str | bytes) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


def is_library(module: str) -> bool:
    top = module.partition(".")[0]
    return top in sys.stdlib_module_names or top in LIBRARIES


def folders(cells: Iterable[str]) -> dict[str, Path]:
    """Each part of the runtime, ready in the cache. `cells` are all that the site will run."""
    sources = [path.read_bytes() for path in package_files() if path.suffix == ".py"]
    code: list[str | bytes] = [*sources, *cells]
    imports = {name for source in code for name in imports_in(source) if is_library(name)}
    return {
        "pyodide": _pyodide(),
        "libraries": _libraries(sorted({*imports, *LIBRARIES, *LATE_IMPORTS})),
        "bundle": _bundle(),
        "scripts": _scripts(),
    }


def _pyodide() -> Path:
    def fill(folder: Path) -> None:
        for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
            shutil.copyfile(npm("pyodide") / name, folder / name)
        lock = json.loads((npm("pyodide") / "pyodide-lock.json").read_bytes())
        (folder / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": {}}))
        (folder / "NOTICE.txt").write_text(
            "Pyodide is under the Mozilla Public License 2.0, and Python under the PSF License.\n"
            "Source and licenses: https://github.com/pyodide/pyodide\n"
        )

    return cached(f"runtime/pyodide-{NPM_VERSIONS['pyodide']}", fill)


def _compile(sources: dict[str, Path], folder: Path, imports: list[str] | None = None) -> None:
    with TemporaryDirectory() as scratch:
        work = Path(scratch)
        for name, path in sources.items():
            (work / "source" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, work / "source" / name)
        if imports:
            (work / "imports.txt").write_text("\n".join(imports))
        run("node", HERE / "bytecode.mjs", npm("pyodide"), work)
        for archive in work.glob("*.zip"):
            shutil.copyfile(archive, folder / archive.name)


def _compiler() -> str:
    return digest(NPM_VERSIONS["pyodide"], files=[HERE / "bytecode.py", HERE / "bytecode.mjs"])


def _libraries(imports: list[str]) -> Path:
    headless = HERE / "live" / "headless.py"

    def fill(folder: Path) -> None:
        sources = {"headless.py": headless}
        for module, name in LIBRARIES.items():
            sources |= library_sources(module)
            for file in metadata.files(name) or ():
                if file.name.startswith(("LICENSE", "COPYING")):
                    shutil.copyfile(file.locate(), folder / f"LICENSE-{module}.txt")
        _compile(sources, folder, imports)

    versions = [metadata.version(name) for name in LIBRARIES.values()]
    name = digest(_compiler(), versions, imports, files=[headless])
    return cached(f"runtime/libraries-{name}", fill)


def _bundle() -> Path:
    sources = package_sources()
    name = digest(_compiler(), list(sources), files=sources.values())
    return cached(f"runtime/package-{name}", lambda folder: _compile(sources, folder))


def _scripts() -> Path:
    files = [*files_under(HERE / "static"), npm("idiomorph") / "dist" / "idiomorph.min.js"]

    def fill(folder: Path) -> None:
        for file in files:
            shutil.copyfile(file, folder / file.name)
        shutil.copyfile(npm("idiomorph") / "LICENSE", folder / "LICENSE-idiomorph.txt")

    return cached(f"runtime/scripts-{digest(files=files)}", fill)
