"""The record sheet of a 5e vehicle."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ...rolls import ability_modifier
from ...vehicles import (
    INTEGRITY_DCS,
    Component,
    Condition,
    Integrity,
    Kind,
    Section,
    Vehicle,
    heavy_damage,
    integrity_dc,
)
from ...vehicles.cascade import VOLATILE_DC
from ...vehicles.component import SLOTS
from ...vehicles.gunnery import arcs_of
from ...vehicles.hull import Place
from ...words import listed, signed
from ..markup import Html, tag
from ..parts import table, tiles
from .paper import blanks, block, checklist, countdown, sheet, ticks


def vehicle_sheet(vehicle: Vehicle) -> Html:
    """Hit points, integrity, every slot and every weapon."""
    headline = {
        "Hit points": vehicle.max_hit_points,
        "Threshold": vehicle.damage_threshold,
        "Heavy hit": f"{heavy_damage(vehicle)}+",
        f"Dexterity {vehicle.dexterity}": signed(ability_modifier(vehicle.dexterity)),
        f"Constitution {vehicle.constitution}": signed(ability_modifier(vehicle.constitution)),
    }
    guns = [_weapon(each) for each in vehicle.fitted(Kind.WEAPON)]
    return sheet(
        vehicle,
        f"{vehicle.size.title()} vehicle · 5e",
        tiles(headline),
        tag("p", ". ".join(_traits(vehicle)), "."),
        block("Hit points", countdown(vehicle.max_hit_points, 50)),
        block(
            "Slots",
            tag("div.vk-sheet-hull", [_section(vehicle, section) for section in Section]),
            aside=f"/ damaged, × destroyed. A volatile component checks at DC {VOLATILE_DC}.",
        ),
        block(
            "Integrity", _integrity(), aside="Tick each component destroyed, and check at its DC."
        ),
        bool(guns)
        and block("Weapons", table(["Name", "Arcs", "Attack", "Range", "Load, aim"], guns)),
        blanks(["Hit points left", "Pilot", "Speed", "Heading", "Altitude"]),
    )


def _traits(vehicle: Vehicle) -> Iterator[str]:
    depth = f", to a depth of {vehicle.max_depth} ft" if vehicle.max_depth else ""
    speed, height = vehicle.acceleration, vehicle.climb
    yield f"One task changes speed by {speed} ft or height by {height} ft{depth}"
    defenses = {
        "Also immune to": vehicle.immunities,
        "Resists": vehicle.resistances,
        "Vulnerable to": vehicle.vulnerabilities,
    }
    yield from (f"{words} {listed(kinds)}" for words, kinds in defenses.items() if kinds)


def _section(vehicle: Vehicle, section: Section) -> Html:
    intact = tuple(_in(each, Condition.INTACT) for each in vehicle.section(section))
    whole = replace(vehicle, components=intact)
    return tag(
        "div",
        tag("p", tag("b", section.title()), f" AC {whole.armor_class(section)}"),
        tag("ul", [_slot(vehicle.hull.places[at]) for at in vehicle.hull.sections[section]]),
    )


def _slot(place: Place) -> Html:
    first = place.components[0]
    fittings = (
        tag("span", tag("b", each.name), " ", tag("small", ", ".join(_notes(each))))
        for each in place.components
    )
    return tag(
        "li.vk-sheet-more" if place.slot > first.slot else "li",
        tag("i", place.slot if place.slot <= SLOTS else "C"),
        tag("div", fittings if place.slot == first.slot else tag("small", first.name)),
        ticks("/×"),
    )


def _notes(component: Component) -> Iterator[str]:
    if component.kind is Kind.ARMOR:
        yield "AC " + " / ".join(str(_in(component, state).armor_class) for state in Condition)
    elif component.locomotion:
        yield f"{component.locomotion} {component.speed} ft"
    else:
        yield str(component.weapon or component.gas or component.spell or component.kind)
    facts = {
        f"{component.cargo} loads": component.cargo,
        f"holds {listed(component.holds)}": component.holds,
        f"{component.power_points} PP": component.power_points,
        f"needs {component.power_needed} PP": component.power_needed,
        "automated": component.automated,
        "exposed": component.exposed,
        "volatile": component.volatile,
    }
    yield from (words for words, so in facts.items() if so)


def _in(component: Component, state: Condition) -> Component:
    return replace(component, slot_conditions=(state,) * component.slots)


def _integrity() -> Html:
    counts = range(1, max(INTEGRITY_DCS) + 4)
    rungs = (
        tag("span", tag("b", f"DC {dc}"), ticks(n for n in counts if integrity_dc(n) == dc))
        for dc in INTEGRITY_DCS.values()
    )
    return tag("div.vk-sheet-row", rungs, checklist(list(Integrity)[1:]))


def _weapon(mounted: Component) -> list[object]:
    weapon = mounted.weapon
    assert weapon
    reach = f"{weapon.normal_range}{f'/{weapon.long_range}' if weapon.long_range else ''} ft"
    near = f", not within {weapon.minimum_range}" if weapon.minimum_range else ""
    return [
        mounted.name,
        ", ".join(arcs_of(mounted)),
        f"{signed(weapon.bonus)}, {weapon.damage}",
        f"melee, {reach}" if weapon.melee else reach + near,
        ticks("L" * weapon.load + "A" * weapon.aim)
        if weapon.preparation <= 6
        else f"{weapon.load}, {weapon.aim}",
    ]
