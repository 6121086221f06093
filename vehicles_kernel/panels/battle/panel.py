"""The table at which a battle is played: one tab at a time, over a battle that is always kept."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

import ipywidgets as widgets

from ...battle import Battle, Order, options, perform, play_turn, suggest
from ...battle.engine import INITIATIVE
from ...battle.fray import MOST_AT_THE_START
from ...battle.table import Table
from ...figures import story, tag
from ...figures.battle import banner, field, latest, reasons, roster
from ..frame import Panel, row
from ..pool import Pool
from ..tray import Steps, Tray
from .chest import Chest, page_address
from .orders import OrderForm
from .records import Records

FIGHT, CRAFT, BY_HAND, LOG, BATTLES = TABS = ("Fight", "Craft", "By hand", "Log", "Battles")
END_TURN = Order("end turn")
STEPS_WHILE_ROLLING = 3


class BattleTable(Panel):
    """Only the open tab is drawn. So a click made while the page loads, on the list of scenarios
    that it was built with, finds nothing to press once a kept battle has taken the list's place."""

    def __init__(self, battle: Battle | None) -> None:
        super().__init__("Tonight's battle")
        self.add_class("vk-battle")
        self.table, self.tab = Table(), FIGHT
        self.pool = Pool(self)
        self.form = OrderForm(self.pool, self.redraw, self._carry_out)
        self.tray = Tray(self, self._paused)
        self.pending: Steps | None = None  # the steps so far, while a real die is awaited
        self.records = Records(self.pool, self.redraw)
        self._offered: dict[str, Order] = {}
        self._reasons = reasons(())
        self.body = row("body")
        self.arrange(self.body)
        self.attempt(partial(self.table.open, battle) if battle else self._resume)
        self._opened()

    def _resume(self) -> None:
        self.table.resume(page_address())

    @property
    def battle(self) -> Battle:
        """The battle as it stands."""
        assert self.table.battle
        return self.table.battle

    @cached_property
    def chest(self) -> Chest:
        """The Battles tab, which a reader who is carrying on may never open."""
        return Chest(self, self.table, self._opened, self.redraw)

    def _opened(self) -> None:
        self._turn_to(FIGHT if self.table.battle else BATTLES)

    def _turn_to(self, tab: str) -> None:
        self.tab, self.records.page = tab, None
        self.form.start_over(Order(""))
        self._moved_on()

    def _carry_out(self, order: Order) -> None:
        battle = self.battle
        rule = partial(perform, battle, order, hand=order.action in battle.game.by_hand)
        self.tray.run(rule, self._record, battle.dice)

    def play_turn(self) -> None:
        """Play the present turn by the plain tactic."""
        self._record(play_turn(self.battle))

    def _record(self, battle: Battle) -> None:
        self.table.do(battle)
        self._moved_on()

    def _step(self, move: Callable[[], None]) -> None:
        move()
        self._moved_on()

    def _paused(self, steps: Steps | None) -> None:
        self.pending = steps
        self.redraw()

    def _moved_on(self) -> None:
        """Work out what is on offer, and open the form on the likeliest of it."""
        self.tray.close()
        self.pending = None
        if battle := self.table.battle:
            self._offered, self._reasons = {}, reasons(())
            if self.tab == BY_HAND:
                self._offered = {each: Order(each) for each in battle.game.by_hand}
                self.form.start_over()
            elif self.tab == FIGHT and battle.up:
                found, likeliest = options(battle), suggest(battle)
                for _, order, refusal in found:
                    if not refusal and (order != END_TURN or likeliest == END_TURN):
                        self._offered.setdefault(order.action, order)
                self._offered[likeliest.action], self._reasons = likeliest, reasons(found)
                self.form.start_over(likeliest)
            elif self.tab == FIGHT and not battle.round:
                self._offered = {each: Order(each) for each in _setting_up(battle)}
                self.form.start_over()
        self.redraw()

    def redraw(self) -> None:
        """Bring the open tab up to date."""
        news = self.pool.view("news", self.table.news and tag("p.vk-news", self.table.news))
        if not self.table.battle:
            self.body.children = [self.notice, *self.chest.draw()]
            return
        self.children[1].show(tag("p", self.battle.name))
        tabs = self.pool.control(
            widgets.ToggleButtons,
            "tabs",
            self._turn_to,
            options=TABS,
            value=self.tab,
            tooltip="Parts of the table",
            _dom_classes=("vk-parts",),
        )
        self.body.children = [tabs, news, *self._page()]

    def _page(self) -> list[Any]:
        if self.tab in (FIGHT, BY_HAND):
            return self._fight()
        if self.tab == BATTLES:
            return [self.notice, *self.chest.draw()]
        draw = self.records.sheets if self.tab == CRAFT else self.records.log
        return [self.notice, *draw(self.battle)]

    def _fight(self) -> list[Any]:
        """The Fight and By hand tabs, which differ only in what the form offers."""
        battle, asking, picture = self.battle, list[Any](), None
        if self.pending is not None:
            asking = [self.pool.view("so far", story(self.pending[-STEPS_WHILE_ROLLING:]))]
        elif self._offered:
            asking, seen = self.form.draw(battle, self._offered, self.tray.own_dice)
            said = {e.name: e.answer for e in seen.questions if e.name in ("target", "weapon")}
            picture = field(battle.fray, after=seen.after, **said)
        mapped = self.tab == FIGHT or self.form.order.action in ("place", "add")
        overview = (
            self.pool.view("field", mapped and (picture or field(battle.fray))),
            self.pool.view("roster", roster(battle)),
        )
        turn = (
            self._tools(),
            self.pool.view("banner", banner(battle)),
            *asking,
            self.notice,
            self.tray.box,
            *[self.tray.own_dice] * (self.pending is not None),  # unticking it rolls the rest
            self.pool.view("reasons", self._reasons),
        )
        last = self.pool.view("latest", self.pending is None and latest(battle))
        halves = self.pool.row("overview", *overview), self.pool.row("turn", *turn)
        return [self.pool.row("halves", *halves, last)]

    def _tools(self) -> widgets.Box:
        table, button = self.table, self.pool.button
        idle = not self.battle.up or self.pending is not None
        return self.pool.row(
            "even",
            button("Undo", partial(self._step, table.undo), disabled=not table.past),
            button("Redo", partial(self._step, table.redo), disabled=not table.future),
            button("Auto turn", self.play_turn, disabled=idle),
            button("End turn", partial(self._carry_out, END_TURN), disabled=idle),
        )


def _setting_up(battle: Battle) -> list[str]:
    """What makes sense before the first round."""
    craft = len(battle.fray.names())
    sensible = {
        INITIATIVE: len(battle.fray.sides_left()) > 1,
        "add": craft < MOST_AT_THE_START,
        **dict.fromkeys(("place", "crew", "remove"), craft > 0),
        "rules": True,
    }
    return [change for change, offered in sensible.items() if offered]


def battle_table(battle: Battle | None = None) -> BattleTable:
    """The panel. It carries on with the reader's last battle, unless it is given another."""
    return BattleTable(battle)
