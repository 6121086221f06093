"""Adds JupyterLite to the site, with the chapters and the package ready and nothing to fetch."""

import json
import os
import shutil
import sys
from collections.abc import Iterable
from datetime import date
from hashlib import sha256
from importlib.metadata import version
from mimetypes import guess_type
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from jupyter_core.paths import jupyter_path

from . import runtime
from .cache import NPM_VERSIONS, cached, digest, npm, run

FOLDER = "edit"
EXTENSIONS = ["@jupyterlite/pyodide-kernel-extension", "@jupyter-widgets/jupyterlab-manager"]
KERNEL_NEEDS = ["ipython", "jedi", "micropip"]
KERNELSPEC = {"display_name": "Python (Pyodide)", "language": "python", "name": "python"}


def link(chapter: str) -> str:
    """The way from the top of the site to a chapter in JupyterLite."""
    return f"{FOLDER}/lab/index.html?path={quote(chapter)}"


def add(site: Path, book: Path, names: Iterable[str], pyodide: str) -> None:
    """`names` are the book's files to offer, and `pyodide` is where the site already has it."""
    folder = site / FOLDER
    shutil.copytree(_application(), folder, dirs_exist_ok=True)
    packages = f"python-{_packages().name}"
    shutil.copytree(_kernel_packages(), folder / packages, dirs_exist_ok=True)
    shutil.copytree(_packages(), folder / packages, dirs_exist_ok=True)
    _add_contents(folder, {name: _content(book / name) for name in sorted(names)})

    settings = json.loads((folder / "jupyter-lite.json").read_bytes())
    config = settings["jupyter-config-data"]
    config["contentsAllJsonFile"] = "all.json"
    kernel = config.setdefault("litePluginSettings", {}).setdefault(f"{EXTENSIONS[0]}:kernel", {})
    kernel["disablePyPIFallback"] = True
    kernel["pyodideUrl"] = f"./../{pyodide}/pyodide.mjs"
    kernel["loadPyodideOptions"] = {
        "lockFileURL": f"./{packages}/pyodide-lock.json",
        "stdLibURL": f"./{packages}/python_stdlib.zip",
        "env": {"RULEBOOK_SHELF": "/drive/shelf"},
    }
    (folder / "jupyter-lite.json").write_text(json.dumps(settings))


def _application() -> Path:
    def fill(folder: Path) -> None:
        found = (filter(os.path.isdir, jupyter_path("labextensions", name)) for name in EXTENSIONS)
        options = {
            "apps": ["lab"],
            "federated_extensions": [next(places) for places in found],
            "ignore_sys_prefix": True,
            "no_sourcemaps": True,
            "no_unused_shared_packages": True,
            "output_dir": str(folder),
        }
        with TemporaryDirectory() as scratch:
            config = Path(scratch, "jupyter_lite_config.json")
            config.write_text(json.dumps({"LiteBuildConfig": options}))
            run(sys.executable, "-m", "jupyterlite_core", "build", cwd=config.parent)
        # With no icon named, a browser asks the host for one outside the site.
        page = folder / "lab" / "index.html"
        icon = b'<link rel="icon" href="favicon.ico"></head>'
        page.write_bytes(page.read_bytes().replace(b"</head>", icon, 1))

    makers = ["jupyterlite-core", "jupyterlite-pyodide-kernel", "jupyterlab-widgets"]
    return cached(f"lite/application-{digest(*map(version, makers), files=[Path(__file__)])}", fill)


def _kernel_packages() -> Path:
    """The standard library, and the kernel's wheels at the versions that Pyodide was made with."""

    def fill(folder: Path) -> None:
        lock = json.loads((npm("pyodide") / "pyodide-lock.json").read_bytes())
        needed, waiting = {}, list(KERNEL_NEEDS)
        while waiting:
            name = waiting.pop().replace("_", "-")
            if name not in runtime.LIBRARIES:
                needed[name] = lock["packages"][name]
                waiting += needed[name]["depends"]
        pins = [f"{name}=={entry['version']}" for name, entry in needed.items()]
        options = ["--no-deps", "--only-binary=:all:", "--python-version", lock["info"]["python"]]
        run(sys.executable, "-m", "pip", "download", *options, *pins, cwd=folder)
        for entry in needed.values():  # Pyodide's own copies are repacked, so their hashes differ
            entry["sha256"] = sha256((folder / entry["file_name"]).read_bytes()).hexdigest()
        (folder / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": needed}))
        shutil.copyfile(npm("pyodide") / "python_stdlib.zip", folder / "python_stdlib.zip")

    return cached(f"lite/kernel-{digest(NPM_VERSIONS['pyodide'], KERNEL_NEEDS)}", fill)


def _packages() -> Path:
    """Wheels of this package and its libraries, and a lock file that loads each on import."""
    needs = {"vehicles_kernel": list(runtime.LIBRARIES), "ipywidgets": ["comm", "traitlets"]}
    sources = {module: runtime.library_sources(module) for module in runtime.LIBRARIES}
    sources["vehicles_kernel"] = runtime.package_sources()
    releases = {module: version(name) for module, name in runtime.LIBRARIES.items()}

    def fill(folder: Path) -> None:
        lock = json.loads((_kernel_packages() / "pyodide-lock.json").read_bytes())
        for module, files in sources.items():
            release = releases.get(module, "0")
            wheel = _write_wheel(folder, module, release, files)
            name = module.replace("_", "-")
            lock["packages"][name] = {
                "name": name,
                "version": release,
                "file_name": wheel.name,
                "sha256": sha256(wheel.read_bytes()).hexdigest(),
                "depends": needs.get(module, []),
                "imports": [module],
                "install_dir": "site",
                "package_type": "package",
            }
        (folder / "pyodide-lock.json").write_text(json.dumps(lock))

    ours = [Path(__file__), *sources["vehicles_kernel"].values()]
    return cached(f"lite/{digest(_kernel_packages().name, releases, files=ours)}", fill)


def _write_wheel(folder: Path, module: str, release: str, files: dict[str, Path]) -> Path:
    wheel = folder / f"{module}-{release}-py3-none-any.whl"
    about = f"Metadata-Version: 2.1\nName: {module}\nVersion: {release}\n"
    contents = {name: path.read_bytes() for name, path in files.items()}
    contents[f"{module}-{release}.dist-info/METADATA"] = about.encode()
    with ZipFile(wheel, "w") as archive:
        for name, content in contents.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return wheel


def _content(path: Path) -> bytes:
    """A file as it is published. Stored outputs are dropped: they may show the author's shelf."""
    if path.suffix != ".ipynb":
        return path.read_bytes()
    notebook = json.loads(path.read_bytes())
    notebook["metadata"] = {"kernelspec": KERNELSPEC, "language_info": {"name": "python"}}
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return json.dumps(notebook).encode()


def _add_contents(folder: Path, files: dict[str, bytes]) -> None:
    """Write the files, and list them as Jupyter's contents API would, which is far quicker."""
    listings: dict[PurePosixPath, dict[str, dict[str, Any]]] = {}
    for name, content in files.items():
        (folder / "files" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "files" / name).write_bytes(content)
        path = PurePosixPath(name)
        kind = "notebook" if path.suffix == ".ipynb" else "file"
        listings.setdefault(path.parent, {})[name] = _entry(path, kind) | {"size": len(content)}
        for parent in path.parents[:-1]:
            listings.setdefault(parent.parent, {})[str(parent)] = _entry(parent, "directory")
    for path, entries in listings.items():
        listing = _entry(path, "directory") | {"content": list(entries.values()), "format": "json"}
        (folder / "api/contents" / path).mkdir(parents=True, exist_ok=True)
        (folder / "api/contents" / path / "all.json").write_text(json.dumps(listing))


def _entry(path: PurePosixPath, kind: str) -> dict[str, Any]:
    today = f"{date.today()}T00:00:00Z"
    return {
        **dict.fromkeys(["content", "format", "size"]),
        **dict.fromkeys(["created", "last_modified"], today),
        "mimetype": guess_type(path.name)[0] if kind == "file" else None,
        "name": path.name,
        "path": str(path) if path.name else "",
        "type": kind,
        "writable": True,
    }
