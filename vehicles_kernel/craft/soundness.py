"""Refuses a saved state that play could never have reached."""

from __future__ import annotations

from functools import singledispatch

from ..errors import RulesError
from ..vehicles import Section, Vehicle
from ..vehicles.layout import check_hull, fit_section
from ..vehicles.vehicle import FAILURES_TO_DESTROY
from ..words import whole
from .writing import rows


@singledispatch
def check(value: object) -> None:
    """Called on every record that is decoded, for checks too slow for its `__post_init__`."""


@check.register
def _vehicle(vehicle: Vehicle) -> None:
    whole(vehicle.damage, "Damage", 0, 10**9)
    whole(vehicle.failed_checks, "Failed integrity checks", 0, FAILURES_TO_DESTROY)
    check_hull(vehicle.components)
    refitted = []
    for section in Section:
        fitted = rows(vehicle.section(section))
        refitted += fit_section(section, fitted)
        for row in fitted:
            if any(each.slot_conditions != row[0].slot_conditions for each in row):
                raise RulesError(f"{row[0].name} and what shares its slot must fare alike.")
    for saved, fresh in zip(vehicle.components, refitted, strict=True):
        if len(saved.slot_conditions) != saved.slots:
            raise RulesError(f"{saved.name} needs a condition for each of its slots.")
        if (saved.name, saved.slot) != (fresh.name, fresh.slot):
            raise RulesError(f"{saved.name} is out of its place in the {saved.section}.")
