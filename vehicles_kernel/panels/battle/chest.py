"""The Battles tab: start one, open one, and take the present one away as a file or a link."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import ipywidgets as widgets

from ...battle import SCENARIOS, Battle, blank, link, open_link, read, scenario, write
from ...battle.hand import named
from ...battle.table import BATTLES, Table, shelved
from ...craft import System
from ...errors import RulesError
from ...figures import Html, join, refusal, tag
from ..files import copier, download, upload
from ..frame import Panel, View, row
from ..pool import Pool


def page_address() -> str:
    """Where this page is, on the site. JupyterLab has no such address."""
    return os.environ.get("RULEBOOK_PAGE_URL", "")


class Chest:
    """`opened` is called once another battle is on the table, and `redraw` after anything else."""

    def __init__(
        self, panel: Panel, table: Table, opened: Callable[[], object], redraw: Callable[[], object]
    ) -> None:
        self._table, self._opened, self._redraw = table, opened, redraw
        self._pool = pool = Pool(panel)
        self._picked, self._doomed = "", ""
        self._takeaway, self._shelf = View("links"), row("shelved")
        cards = []
        for name, (system, story, *_) in SCENARIOS.items():
            blurb = View("blurb")
            blurb.show(tag("p", tag("b", system.game), " · ", story))
            begin = pool.button(name, partial(self._open, scenario, name))
            cards.append(row("scenario", [begin, blurb]))
        own = [
            pool.button(f"Your own {system.game} fight", partial(self._open, blank, system))
            for system in System
        ]
        self._new = [pool.heading("Start a battle"), row("scenarios", cards), row("even", own)]
        self._upload = upload(panel, "Open a file", partial(self._open, read))
        self._pasted = widgets.Text(description="Or paste a link", placeholder="…#b=…")
        follow = pool.button("Open the link", self._follow)
        self._bring = [self._upload, row("shelved", [self._pasted, follow])]

    def draw(self) -> list[Any]:
        """The present battle, those on the shelf, and new ones."""
        pool, battle = self._pool, self._table.battle
        saved = [pool.heading("Open a battle"), *self._saved(), *self._bring]
        if not battle:
            return [*self._new, *saved]
        name = pool.control(
            widgets.Text,
            "name",
            self._rename,
            description="This battle's name",
            value=battle.name,
            continuous_update=False,
        )
        file = download("Download it", battle.name, ".json", write(battle))
        self._takeaway.show(join(file, _sharing(battle)))
        return [name, self._takeaway, *self._new, *saved]

    def _saved(self) -> list[Any]:
        labels, pool = shelved(), self._pool
        labels.pop(self._table.copy.key if self._table.copy else "", None)
        if not labels:
            return []
        self._picked = self._picked if self._picked in labels else next(iter(labels))
        menu = pool.control(
            widgets.Dropdown,
            "shelf",
            self._pick,
            description="On your shelf",
            options=tuple((label, key) for key, label in labels.items()),
            value=self._picked,
        )
        delete = "Really delete" if self._doomed == self._picked else "Delete"
        buttons = [
            pool.button("Open", self._take_down),
            pool.button(delete, self._delete, "delete"),
        ]
        self._shelf.children = [menu, *buttons]
        return [self._shelf]

    def _open(self, make: Callable[[Any], Battle], source: object) -> None:
        self._table.open(make(source))
        self._opened()

    def _follow(self) -> None:
        self._open(open_link, self._pasted.value)
        self._pasted.value = ""

    def _rename(self, name: str) -> None:
        if battle := self._table.battle:
            self._table.do(replace(battle, name=named(name)))
            self._redraw()

    def _pick(self, key: str) -> None:
        self._picked, self._doomed = key, ""
        self._redraw()

    def _take_down(self) -> None:
        self._table.take_down(self._picked)
        self._doomed = ""
        self._opened()

    def _delete(self) -> None:
        """The first press only asks."""
        sure, self._doomed = self._doomed == self._picked, self._picked
        if sure:
            self._doomed = ""
            if copy := BATTLES.get(self._picked):
                BATTLES.remove(copy)
        self._redraw()


def _sharing(battle: Battle) -> Html:
    try:
        address = link(battle, page_address() or "table/battle.html")
    except RulesError as error:
        return refusal(error)
    return copier("Copy a link to it", address) or tag(
        "p.vk-address", "Its link, to follow the address of the site: ", tag("code", address)
    )
