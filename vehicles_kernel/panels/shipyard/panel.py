"""The shipyard: pick a craft, change it a part at a time, and take it to the table."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import partial
from typing import Any, NamedTuple

import ipywidgets as widgets

from ...craft import Craft, System, catalog, edits, read
from ...craft.bench import Bench
from ...craft.document import decoded
from ...craft.draft import Draft, Path
from ...craft.writing import Data
from ...errors import RulesError
from ...figures import Html, draw, tag
from ...figures.sheet import record_sheet, sheet_page
from ...figures.vehicles import deck_plan
from ...vehicles import Component, Vehicle
from ...vehicles.component import SLOTS
from ..files import copier, download, printer, upload
from ..frame import Panel, View, row
from ..pool import Pool
from .form import Form
from .outline import Group, groups, nearest, part_labels, place_of

STATISTICS, SHEET, FILE = "Statistics", "Record sheet", "File"


class Page(NamedTuple):
    """What stands under the tabs."""

    controls: Sequence[Any] = ()
    tools: Sequence[Any] = ()
    lit: str | None = None  # the part to pick out in the picture


class Shipyard(Panel):
    """Whatever the reader does changes the bench, and the panel is then drawn from the bench."""

    def __init__(self, first: str) -> None:
        super().__init__("Shipyard")
        self.add_class("vk-yard")
        self.bench, self.pool = Bench(first), Pool(self)
        self.page = STATISTICS
        self.part: Path = ()
        self.pasted = ""
        self.last_whole: tuple[str, Craft] | None = None
        self.top, self.tabs, self.form = row("yard-top"), row("yard-tabs"), row("yard-form")
        self.tools, self.foot = row("buttons"), row("yard-foot")
        self.links, self.picture, self.status = View("links"), View(), View()
        self.picture.add_class("vk-yard-picture")
        self.file_links = View("links")
        self.messages = row("yard-messages", [self.notice, self.status])
        self.upload = upload(self, "Upload a file", self._bring_in)
        self.arrange(
            self.top, self.tabs, self.form, self.tools, self.links, self.picture, self.foot
        )
        self._draw()

    def attempt(self, work: Callable[[], object]) -> bool:
        """Do some work, and draw what came of it even if it was refused."""

        def and_draw() -> None:
            try:
                work()
            finally:
                self._draw()

        return super().attempt(and_draw)

    def edit(self, edit: Callable[..., Path], /, *given: Any, run: object = None) -> None:
        """Apply one of `edits` to the open craft, and turn to the part that it made."""
        data = deepcopy(self.bench.draft.data)
        assert data is not None
        self.part = edit(data, *given)
        self.bench.change(Draft.of_data(data), run)

    def _bring_in(self, file: str | bytes) -> None:
        self.pasted = decoded(file)  # if it is refused, it can be mended in the box
        if not self.pasted.strip():
            raise RulesError("There is nothing to add. Paste a craft file into the box first.")
        read(file)
        self.bench.add(Draft.of_text(self.pasted))
        self.pasted = ""

    def _duplicate(self) -> None:
        draft = self.bench.draft
        if draft.data:
            draft = Draft.of_data(draft.data | {"name": edits.unused(draft.data, self._name)})
        self.bench.add(draft)

    @property
    def _name(self) -> str:
        return str((self.bench.draft.data or {}).get("name", "craft"))

    def _draw(self) -> None:
        bench, pool, data = self.bench, self.pool, self.bench.draft.data
        pages = groups(System(data["system"])) if data else {}
        titles = (STATISTICS, *pages, SHEET, FILE) if data else (FILE,)
        self.page = self.page if self.page in titles else titles[0]
        self.top.children = [
            self._craft_menu(),
            pool.button("Duplicate", self._duplicate),
            pool.button("Delete", bench.delete, disabled=not bench.own),
        ]
        turn = partial(setattr, self, "page")
        self.tabs.children = [
            pool.control(
                widgets.ToggleButtons, titles, turn, options=titles, value=self.page, tooltip="Page"
            )
        ]
        page = self._file() if self.page == FILE or not data else self._page(data, pages)
        self.form.children, self.tools.children = page.controls, page.tools
        self._show(page.lit)
        undo = pool.button("Undo", bench.undo, disabled=not bench.can_undo)
        self.foot.children = [self.messages, undo]
        self.status.show(self._status())

    def _craft_menu(self) -> Any:
        keys = {
            f"{text} ({each.system.game if each.system else 'unreadable'})": each.key
            for text, each in catalog().items()
        }
        if self.bench.key not in keys.values():
            keys[f"{self._name} (deleted elsewhere)"] = self.bench.key
        return self.pool.control(
            widgets.Dropdown,
            "craft",
            lambda text: self.bench.open(keys[text]),
            description="Craft",
            options=tuple(keys),
            value=next(text for text, key in keys.items() if key == self.bench.key),
        )

    def _page(self, data: Data, pages: dict[str, Group]) -> Page:
        if self.page in pages:
            return self._parts(data, pages[self.page])
        if self.page == SHEET:
            return Page()
        apart = [group.path[0] for group in pages.values()]
        return Page(list(self._form(data, ()).record(System(data["system"]).kind, (), apart)))

    def _form(self, data: Data, path: Path) -> Form:
        return Form(self.pool, self.edit, data, path, self.bench.draft.fault_at)

    def _parts(self, data: Data, group: Group) -> Page:
        button, edit = self.pool.button, self.edit

        def add() -> None:
            edit(edits.add, group.path, edits.starter(data, group.kind, group.noun))

        tools = [button(f"Add {group.noun}", add, "add")]
        labels, filled = part_labels(data, group)
        if not labels:
            return Page((), tools)
        text = nearest(labels, group, self.part)
        path, title, skip = labels[text], group.noun.capitalize(), set()
        part = edits.at(data, path)
        if group.kind is Component:
            title += f" ({filled} of {SLOTS} slots filled)"
            skip = edits.hidden(part, path[1]) - part.keys()
            whole = part.get("slots", 1) != 1 or part.get("core") is True
            tools.append(button("Share slot", partial(edit, edits.share, path), disabled=whole))
        menu = self.pool.control(
            widgets.Dropdown,
            "part",
            lambda text: setattr(self, "part", labels[text]),
            description=title,
            options=tuple(labels),
            value=text,
            _dom_classes=("vk-wide", "vk-part"),
        )
        controls = [menu, *self._form(data, path).record(group.kind, path, skip)]
        index, rows = edits.row_of(path)[-1], len(edits.at(data, group.path))
        tools += [
            button("Copy", partial(edit, edits.duplicate, path)),
            button("Move up", partial(edit, edits.move, path, -1), disabled=index == 0),
            button("Move down", partial(edit, edits.move, path, 1), disabled=index == rows - 1),
            button("Remove", partial(edit, edits.remove, path)),
        ]
        return Page(controls, tools, part.get("name"))

    def _file(self) -> Page:
        area = partial(self.pool.control, widgets.Textarea)
        file = area(
            "file",
            lambda text: self.bench.change(Draft.of_text(text), run="file"),
            description="This craft's file",
            value=self.bench.draft.text,
            rows=12,
            _dom_classes=("vk-wide", "vk-yaml"),
        )
        paste = area(
            "paste",
            partial(setattr, self, "pasted"),
            description="Bring in another craft",
            placeholder="Paste a craft file here",
            value=self.pasted,
            rows=3,
            _dom_classes=("vk-wide", "vk-yaml"),
        )
        add = self.pool.button("Add pasted craft", lambda: self._bring_in(self.pasted))
        return Page([file, self.file_links, paste], [add, self.upload])

    def _show(self, lit: str | None) -> None:
        """The picture follows the draft, and while that is unfinished stays as it last was."""
        key, draft = self.bench.key, self.bench.draft
        if draft.craft:
            self.last_whole = key, draft.craft
        craft = self.last_whole[1] if self.last_whole and self.last_whole[0] == key else None
        self.links.show(None)
        if self.page == FILE:
            save = download("Download", self._name, ".yaml", draft.text)
            self.file_links.show([save, copier("Copy", draft.text)])
        if self.page == SHEET:
            self.picture.show(draft.craft and record_sheet(draft.craft))
            if draft.craft:
                page = download("Download the sheet", self._name, ".html", sheet_page(draft.craft))
                self.links.show([printer("Print"), page])
        elif craft and not draft.craft:
            note = tag("p.vk-aside", "As it was before the unfinished change:")
            self.picture.show([note, tag("div.vk-stale", _picture(craft, None))])
        else:
            self.picture.show(craft and _picture(craft, lit))

    def _status(self) -> list[Html]:
        bench, draft = self.bench, self.bench.draft
        said = [tag("p.vk-news", bench.news)] if bench.news else []
        if not bench.saved:
            said.append(tag("p.vk-refusal", "Not saved. Download it from the File page."))
        elif draft.fault:
            data = draft.data
            place = data and place_of(data, System(data["system"]), draft.fault_at)
            lead = tag("b", "Unfinished", place and f" at {place}", ". ")
            said.append(tag("p.vk-refusal", lead, draft.fault))
        elif not bench.own and not bench.news:
            said.append(tag("p.vk-aside", "Change anything, and you get a copy of your own."))
        elif bench.own:
            said.append(tag("p.vk-aside", "✓ Saved, and ready to pick in any chapter."))
        return said


def _picture(craft: Craft, lit: str | None) -> Html:
    if not isinstance(craft, Vehicle):
        return draw(craft)
    named = (each for each in craft.components if each.name == (lit or "").strip())
    return deck_plan(craft, lit=[at for each in named for at in craft.hull.places_of(each)])


def shipyard(first: str = "sea-wren") -> Shipyard:
    """The shipyard, open at the reader's last craft or else at this bundled one."""
    return Shipyard(first)
