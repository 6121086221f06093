"""The user's cache of fetched and built things, which any number of builds may share."""

import hashlib
import os
import shutil
import subprocess
import tarfile
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock
from platformdirs import user_cache_path

NPM_VERSIONS = {
    "@fontsource/alegreya": "5.3.0",
    "@fontsource/alegreya-sans": "5.3.0",
    "@fontsource/im-fell-english-sc": "5.3.0",
    "axe-core": "4.14.1",
    "idiomorph": "0.8.0",
    "pyodide": "314.0.8",
}


class BuildError(Exception):
    """A command cannot go on, for a reason that its user can put right."""


def root() -> Path:
    return Path(os.environ.get("RULEBOOK_CACHE") or user_cache_path("vehicles-kernel")).resolve()


def digest(*parts: object, files: Iterable[Path] = ()) -> str:
    """A short name for these values and for the names and contents of these files."""
    contents = [(file.name, hashlib.sha256(file.read_bytes()).digest()) for file in files]
    return hashlib.sha256(ascii((parts, contents)).encode()).hexdigest()[:16]


def cached(name: str, fill: Callable[[Path], object]) -> Path:
    """The cache's folder of this name. `fill` is called once, and the folder appears whole."""
    folder = root() / name
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            with TemporaryDirectory(dir=folder.parent) as scratch:
                draft = Path(scratch, "draft")
                draft.mkdir()
                fill(draft)
                draft.rename(folder)
        os.utime(folder)
    return folder


def sweep() -> None:
    """Drop whatever no build has used for a month."""
    for lock in root().glob("*/*.lock"):
        folder = lock.with_suffix("")
        with suppress(OSError), FileLock(lock, timeout=0):
            if time.time() - folder.stat().st_mtime > 30 * 24 * 3600:
                shutil.rmtree(folder)
                lock.unlink()


def run(program: str, *arguments: object, cwd: Path | None = None) -> None:
    """Run a tool quietly; if it fails, so does the build, with what the tool said."""
    path = shutil.which(program)
    if not path:
        raise BuildError(f"Building the site needs Node.js 20 or later: `{program}` was not found.")
    command = [path, *map(str, arguments)]
    result = subprocess.run(command, cwd=cwd, capture_output=True, check=False)
    if result.returncode:
        said = (result.stderr or result.stdout).decode(errors="replace").strip()
        raise BuildError(f"`{Path(program).name} {arguments[0]} …` failed:\n{said[-2000:]}")


def npm(package: str) -> Path:
    """The files of a pinned npm package."""
    pinned = f"{package}@{NPM_VERSIONS[package]}"

    def fetch(folder: Path) -> None:
        run("npm", "pack", "--ignore-scripts", pinned, cwd=folder)
        (tarball,) = folder.glob("*.tgz")
        with tarfile.open(tarball) as archive:
            archive.extractall(folder, filter="data")
        tarball.unlink()

    return cached(f"npm/{pinned.replace('/', '+')}", fetch) / "package"
