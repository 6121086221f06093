"""The Craft and Log tabs, which show the battle and change nothing in it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as widgets

from ...battle import Battle
from ...figures.battle import sheet, tale
from ..files import download
from ..pool import Pool


class Records:
    """Remembers which craft, and which page of the log, the reader is looking at."""

    def __init__(self, pool: Pool, redraw: Callable[[], object]) -> None:
        self._pool, self._redraw = pool, redraw
        self.craft = ""
        self.page: int | None = None  # None is the latest

    def sheets(self, battle: Battle) -> list[Any]:
        """One craft in full."""
        fray, pool = battle.fray, self._pool
        if not (names := tuple(fray.names())):
            return [pool.view("sheet", "There are no craft yet.")]
        if self.craft not in names:
            self.craft = fray.queue[0].craft if fray.queue else names[0]
        picker = pool.control(
            widgets.ToggleButtons,
            "craft",
            partial(self._look_at, "craft"),
            options=names,
            value=self.craft,
            tooltip="Craft",
            _dom_classes=("vk-chips",),
        )
        return [picker, pool.view("sheet", sheet(fray, self.craft))]

    def log(self, battle: Battle) -> list[Any]:
        """One page of the story, newest first."""
        pool, last = self._pool, len(battle.log.pages)
        page = last if self.page is None else self.page
        turn_to = partial(self._look_at, "page")
        pager = pool.row(
            "even",
            pool.button("‹ Earlier", partial(turn_to, page - 1), disabled=not page),
            pool.button("Later ›", partial(turn_to, page + 1), disabled=page == last),
        )
        told = tale(battle, battle.log.page(page)[::-1]) or "Nothing has happened yet."
        file = download(
            "Download the story", battle.name, ".txt", f"{battle.name}\n\n{battle.log}\n"
        )
        return [pool.view("story", file), *[pager] * bool(last), pool.view("log", told)]

    def _look_at(self, what: str, which: object) -> None:
        setattr(self, what, which)
        self._redraw()
