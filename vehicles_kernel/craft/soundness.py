"""Refuses a saved state that play could never have reached."""

from __future__ import annotations

from collections import Counter
from functools import singledispatch

from ..errors import RulesError
from ..vehicles import Component, Section, Vehicle
from ..vehicles.layout import check_hull, fit_section
from ..vehicles.vehicle import FAILURES_TO_DESTROY
from ..vessels import Crew, Feature, Vessel, Weapon
from ..words import whole
from .writing import rows

_ENDLESS = 10**12


@singledispatch
def check(value: object) -> None:
    """Called on every record that is decoded, for checks too slow for its `__post_init__`."""


@check.register
def _vehicle(vehicle: Vehicle) -> None:
    whole(vehicle.damage, "Damage", 0, _ENDLESS)
    whole(vehicle.failed_checks, "Failed integrity checks", 0, FAILURES_TO_DESTROY)
    whole(
        vehicle.speed, "Speed", 0, max((each.speed or 0 for each in vehicle.components), default=0)
    )
    whole(vehicle.headway, "Headway", 0)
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


@check.register
def _component(component: Component) -> None:
    preparation = component.weapon.preparation if component.weapon else 0
    whole(component.actions_due, "Actions still due", 0, preparation)
    whole(component.power_points, "Power Points", 0, _ENDLESS)
    if Counter(component.launched) - Counter(component.holds):
        raise RulesError(f"{component.name} has launched a vehicle that it never held.")


@check.register
def _vessel(vessel: Vessel) -> None:
    whole(vessel.damage, "Damage", 0, _ENDLESS)
    whole(vessel.current_speed, "Speed", 0)
    whole(vessel.moved, "Squares moved", 0, _ENDLESS)
    for hold in vessel.holds:
        if hold.holder == vessel.name:
            vessel.weapon(hold.weapon)
        elif hold.held != vessel.name:
            raise RulesError(f"{vessel.name} lists a grapple that it has no part in.")


@check.register
def _feature(feature: Feature) -> None:
    whole(feature.damage_taken, "Damage", 0, _ENDLESS)
    if isinstance(feature, Weapon):
        whole(feature.reloading, "Rounds of reloading", 0, feature.reload + 1)


@check.register
def _character(character: Crew) -> None:
    whole(character.damage, "Damage", 0, _ENDLESS)
    whole(character.turned, "Turns of flight", 0)
