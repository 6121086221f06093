"""Fetches the modules left out of the first download, if one is ever imported."""

import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from pathlib import Path
from zipimport import zipimporter


class SpareModules:
    def __init__(self, names: list[str], archive: str, fetch: Callable[[], None]) -> None:
        self._names, self._archive, self._fetch = set(names), Path(archive), fetch
        sys.meta_path.append(self)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self._names:
            return None
        if not self._archive.exists():
            self._fetch()
        return zipimporter(str(self._archive.joinpath(*name.split(".")[:-1]))).find_spec(name)
