"""Runs code cells as a notebook does: in one namespace, showing each cell's last expression."""

import ast
import builtins
import sys
from inspect import CO_COROUTINE
from types import ModuleType
from typing import Any


class Cells:
    def __init__(self) -> None:
        # Dataclasses and enums look their module up by name.
        sys.modules["__chapter__"] = self._module = ModuleType("__chapter__")
        vars(self._module).update(__builtins__=builtins, display=self.display)
        self.shown: list[object] = []

    def display(self, *values: object) -> None:
        self.shown.extend(values)

    async def run(self, source: str, name: str) -> list[object]:
        """Run a cell, and return the values that it shows."""
        self.shown = []
        tree = ast.parse(source, name)
        last = tree.body[-1] if tree.body else None
        if isinstance(last, ast.Expr) and not source.rstrip().endswith(";"):
            tree.body.pop()
            await self._evaluate(tree, name, "exec")
            value = await self._evaluate(ast.Expression(last.value), name, "eval")
            if value is not None:
                self.display(value)
        else:
            await self._evaluate(tree, name, "exec")
        return self.shown

    async def _evaluate(self, tree: ast.Module | ast.Expression, name: str, mode: str) -> Any:
        code = compile(tree, name, mode, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
        value = eval(code, vars(self._module))
        return await value if code.co_flags & CO_COROUTINE else value
