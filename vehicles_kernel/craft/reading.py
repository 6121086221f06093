"""Reads a craft file into a vehicle or a vessel."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Any

from voluptuous import Invalid

from ..errors import RulesError
from ..vehicles import Component, Section, Vehicle
from ..vehicles.layout import check_hull, fit_section
from ..vessels import Vessel
from ..words import Word
from .document import Document
from .schema import each, keyed, record, ruled

Craft = Vehicle | Vessel


class System(Word):
    """Which game a craft belongs to."""

    VEHICLE = "vehicle"
    VESSEL = "vessel"


def read(text: str | bytes) -> Craft:
    """The craft that this YAML describes, or an error giving the place and the cause."""
    document = Document(text)
    try:
        return _craft(document.data)
    except Invalid as error:
        raise RulesError(document.locate(error.path) + error.msg) from None


def _craft(data: Any) -> Craft:
    if not isinstance(data, dict) or "system" not in data:
        raise RulesError("A craft file needs the line “system: vehicle” or “system: vessel”.")
    system = keyed({"system": ruled(System)}, {})({"system": data.pop("system")})["system"]
    if system is System.VESSEL:
        vessel: Vessel = record(Vessel)(data)
        return vessel
    sections = {"sections": data.pop("sections", "")}
    vehicle: Vehicle = record(Vehicle)(data)
    return replace(vehicle, components=keyed({"sections": _hull}, {})(sections)["sections"])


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
    return (record(Component)(row),)
