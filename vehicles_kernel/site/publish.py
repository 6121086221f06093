"""Copies a built site into a folder, touching only what an earlier build put there."""

import filecmp
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from .cache import BuildError

MANIFEST = ".rulebook-files"


def _written_before(target: Path) -> set[str]:
    manifest = target / MANIFEST
    names = manifest.read_text("utf-8").splitlines() if manifest.exists() else []
    return {name for name in names if name and (target / name).resolve().is_relative_to(target)}


def publish(site: Path, target: Path) -> None:
    target = target.resolve()
    old = _written_before(target)
    new = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    new.discard(MANIFEST)
    changed = []
    for name in sorted(new, key=lambda name: (name.endswith(".html"), name)):  # pages go last
        path = target / name
        if path.is_file() and filecmp.cmp(site / name, path, shallow=False):
            if name not in old:
                new.remove(name)  # the owner's own copy, which no later build may delete
            continue
        in_the_way = [parent for parent in path.parents if parent.is_file()]
        if in_the_way or path.is_dir() or (path.exists() and name not in old):
            raise BuildError(
                f"{next(iter(in_the_way), path)} was not written by a build and would be replaced. "
                "Move it, or build into another folder."
            )
        changed.append(name)

    # Everything is copied before anything is replaced, so a full disk leaves the old site whole.
    target.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=target, prefix=".rulebook-") as scratch:
        for number, name in enumerate(changed):
            shutil.copyfile(site / name, Path(scratch, str(number)))
        for draft, names in (("during", old | new), ("after", new)):
            Path(scratch, draft).write_text("".join(f"{n}\n" for n in sorted(names)), "utf-8")
        Path(scratch, "during").replace(target / MANIFEST)
        for number, name in enumerate(changed):
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, str(number)).replace(target / name)
        for name in old - new:
            _remove(target, Path(name))
        Path(scratch, "after").replace(target / MANIFEST)


def _remove(target: Path, name: Path) -> None:
    (target / name).unlink(missing_ok=True)
    with suppress(OSError):  # stop at the first folder that still holds something
        for folder in name.parents[:-1]:
            (target / folder).rmdir()
