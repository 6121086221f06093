"""Reads a craft file into a vehicle or a vessel."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Any

from voluptuous import Invalid

from ..entries import entries
from ..errors import RulesError
from ..vehicles import Component, Section, Vehicle
from ..vehicles.layout import check_hull, fit_section
from ..vessels import Vessel
from ..words import Word, quoted
from .document import Document
from .schema import Validator, each, keyed, record, ruled

Craft = Vehicle | Vessel


class System(Word):
    """Which game a craft belongs to."""

    VEHICLE = "vehicle"
    VESSEL = "vessel"

    @staticmethod
    def of(craft: Craft) -> System:
        """The game of a craft."""
        if not isinstance(craft, Craft):
            raise RulesError(f'Give a craft, such as vk.load("sea-wren"), not {quoted(craft)}.')
        return System.VEHICLE if isinstance(craft, Vehicle) else System.VESSEL

    @property
    def game(self) -> str:
        """What players call it."""
        return "5e" if self is System.VEHICLE else "d20"

    @property
    def kind(self) -> type:
        """The class of this game's craft."""
        return Vehicle if self is System.VEHICLE else Vessel


def read(text: str | bytes) -> Craft:
    """The craft that this YAML describes, or an error giving the place and the cause."""
    document = Document(text)
    try:
        return from_data(document.data)
    except Invalid as error:
        raise RulesError(document.locate(error.path) + error.msg) from None


def from_data(data: Any) -> Craft:
    """The craft in a file's dicts and lists. Raises `Invalid`, which has the path to the fault."""
    system = system_of(data)
    apart = ["system", "sections"] if system is System.VEHICLE else ["system"]
    statistics = _known([*apart, *entries(system.kind)])(data)
    given = {key: statistics.pop(key, "") for key in apart}
    craft: Craft = record(system.kind)(statistics)
    if isinstance(craft, Vessel):
        return craft
    hull = keyed({"system": str, "sections": _hull}, {})(given)["sections"]
    return replace(craft, components=hull)


def system_of(data: Any) -> System:
    """The game that a file's data is for."""
    if isinstance(data, dict):
        if "system" in data:
            checked = keyed({"system": ruled(System)}, {})({"system": data["system"]})
            return System(checked["system"])
        _known(["system", "sections", *entries(Vehicle), *entries(Vessel)])(data)  # misspelled?
    raise Invalid("A craft file needs the line “system: vehicle” or “system: vessel”.")


def _known(keys: list[str]) -> Validator:
    return keyed({}, dict.fromkeys(keys, lambda value: value))


def _hull(sections: Any) -> tuple[Component, ...]:
    fitted = keyed({section.value: partial(_section, section) for section in Section}, {})(sections)
    components = tuple(component for section in Section for component in fitted[section])
    ruled(check_hull)(components)
    return components


def _section(section: Section, rows: Any) -> Any:
    return ruled(partial(fit_section, section))(each(_row)(rows))


def _row(row: Any) -> Any:
    if isinstance(row, dict) and "shared" in row:
        return keyed({"shared": each(record(Component))}, {})(row)["shared"]
    if isinstance(row, dict) and "kind" not in row:
        _known(["shared", *entries(Component)])(row)  # “shared” may be what is misspelled
    return (record(Component)(row),)
