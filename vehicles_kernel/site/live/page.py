"""The browser's side of a chapter. The worker calls `Page`, and the two trade JSON."""

import asyncio
import gc
import json
import os
import traceback
from contextvars import ContextVar
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .chapter import Script, prepare
from .shelf import Shelf

if TYPE_CHECKING:
    from collections.abc import Callable

    from .panel import LivePanel

FRAME = 0.04  # seconds between repaints while a task is at work
UNSAVED = "Not saved: this browser's storage is full or blocked. Download what you want to keep."

# The panel last acted on. A task inherits it, so that its failure is shown in the right place.
_acting: ContextVar[str | None] = ContextVar("acting", default=None)


class Page:
    def __init__(self, script: Script, home: Path, wake: "Callable[[], None]") -> None:
        """`wake` asks the worker to save and repaint, when no event is there to prompt it."""
        os.environ["RULEBOOK_SHELF"] = str(home / "shelf")
        self._shelf = Shelf(home / "shelf")
        self._saving: dict[str, str | None] = {}
        self._wake = wake
        self._timer: asyncio.TimerHandle | None = None
        self._changed: set[Any] = set()
        self._panels: dict[str, LivePanel] = {}
        self._status: dict[str, tuple[str, str]] = {}
        self._last: str | None = None
        self._loop = asyncio.get_event_loop()
        self._loop.set_task_factory(self._watched_task)
        self._sources = script["cells"]
        self._cells = prepare(script, home / "book", self._notice_change)

    async def run(self, cell: int) -> str:
        """Run a cell and wake its panels. The result says what went wrong, if anything did."""
        from .panel import panels_in  # ipywidgets can be imported only after `prepare`

        try:
            shown = await self._cells.run(self._sources[cell], f"cell {cell + 1}")
        except Exception:  # noqa: BLE001 - the other cells may not depend on this one
            return traceback.format_exc()
        finally:
            gc.freeze()  # what a cell made is here to stay, and sweeping it would stall a repaint
            gc.enable()
        for panel in panels_in(cell, shown).values():
            self._panels[panel.name] = panel
            self._status[panel.name] = ("live", "")
        return ""

    def handle(self, message: str) -> None:
        from .events import Refused, deliver

        event = json.loads(message)
        os.environ["RULEBOOK_PAGE_URL"] = event["url"]
        panel = self._panels[event["panel"]]
        self._last = panel.name
        _acting.set(panel.name)
        self._status[panel.name] = ("live", "")
        panel.forget(event["key"])
        try:
            if event["key"] in panel.widgets:
                deliver(panel.widgets[event["key"]], event["value"])
        except Refused as refusal:
            self._status[panel.name] = ("live", str(refusal))
        except Exception as error:  # noqa: BLE001 - any callback may fail; its panel says so
            self._fail(panel.name, error)

    def refresh(self, stored: str) -> None:
        if copies := self._shelf.refresh(json.loads(stored)):
            kept = ", ".join(copies)
            self._tell(f"Another tab saved at the same time. This tab's version is kept as {kept}.")

    def unsaved(self) -> str:
        self._saving = self._shelf.changes()
        return json.dumps(self._saving)

    def saved(self, accepted: bool) -> None:
        if accepted:
            self._shelf.kept(self._saving)
        elif self._saving:
            self._tell(UNSAVED)

    def paint(self) -> str:
        """Each panel's state, its message, and the patches that bring it up to date."""
        if self._timer:
            self._timer.cancel()
        changed, self._changed, self._timer = self._changed, set(), None
        updates = []
        for name, panel in self._panels.items():
            try:
                patches = panel.patches(changed)
            except Exception as error:  # noqa: BLE001 - the other panels must still be drawn
                patches = []
                self._fail(name, error)
            state, message = self._status[name]
            updates.append({"id": name, "state": state, "message": message, "patches": patches})
        return json.dumps(updates)

    def _concerned(self, name: str | None) -> list[str]:
        return [name] if name else list(self._panels)

    def _tell(self, message: str) -> None:
        for name in self._concerned(self._last):
            if self._status[name][0] == "live":
                self._status[name] = ("live", message)

    def _fail(self, panel: str | None, error: BaseException) -> None:
        traceback.print_exception(error)
        for name in self._concerned(panel):
            self._status[name] = ("failed", f"That did not work. {type(error).__name__}: {error}")

    def _notice_change(self, widget: Any) -> None:
        self._changed.add(widget)
        self._timer = self._timer or self._loop.call_later(FRAME, self._wake)

    def _watched_task(self, loop: Any, coroutine: Any, **options: Any) -> "asyncio.Task[Any]":
        panel = _acting.get()

        def finished(task: "asyncio.Task[Any]") -> None:
            if not task.cancelled() and (error := task.exception()):
                self._fail(panel, error)
            self._wake()

        task = asyncio.Task(coroutine, loop=loop, **options)
        task.add_done_callback(finished)
        return task
