"""Compiles for the browser. Bytecode suits one Python only, so Pyodide itself runs this file.

It finds sources in /job/source and leaves archives in /job. If /job/imports.txt is there, the
sources are libraries: they and the standard library are split into what those imports load
(core.zip) and the rest (spare.zip). Otherwise all of them go into package.zip.
"""

import marshal
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

WORK = Path("/job")
SOURCE = WORK / "source"


def write(archive: str, files: dict[str, bytes]) -> None:
    with ZipFile(WORK / archive, "w") as zipped:
        for name, content in sorted(files.items()):
            zipped.writestr(ZipInfo(name), content, ZIP_DEFLATED, 9)


def compiled(files: dict[str, bytes], optimize: int) -> dict[str, bytes]:
    header = MAGIC_NUMBER + bytes(12)
    return {name: content for name, content in files.items() if not name.endswith(".py")} | {
        f"{name}c": header + marshal.dumps(compile(content, name, "exec", optimize=optimize))
        for name, content in files.items()
        if name.endswith(".py")
    }


def module_name(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def split_libraries(files: dict[str, bytes], imports: list[str]) -> None:
    sys.dont_write_bytecode = True
    sys.path.append(str(SOURCE))
    import_module("headless").install(print, id)
    for name in imports:
        with suppress(ImportError):  # `from a import b` is listed as a.b, module or not
            import_module(name)
    del files["headless.py"]
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stdlib:
        files |= {name: stdlib.read(name) for name in stdlib.namelist() if name.endswith(".py")}
    core = {name: code for name, code in files.items() if module_name(name) in sys.modules}
    spare = {name: code for name, code in files.items() if name not in core}
    core["spare_modules.py"] = f"NAMES = {sorted(map(module_name, spare))}".encode()
    write("core.zip", compiled(core, optimize=2))
    write("spare.zip", spare)


if __name__ == "__main__":
    paths = [path for path in SOURCE.rglob("*") if path.is_file()]
    sources = {path.relative_to(SOURCE).as_posix(): path.read_bytes() for path in paths}
    if (WORK / "imports.txt").exists():
        split_libraries(sources, (WORK / "imports.txt").read_text().split())
    else:
        write("package.zip", compiled(sources, optimize=0))
