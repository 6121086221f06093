"""The deck plan: every slot of a vehicle, and the state it is in."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from fractions import Fraction

from ...chances import percent
from ...steps import Step
from ...vehicles import (
    Component,
    Condition,
    Integrity,
    Kind,
    Section,
    Vehicle,
    heavy_damage,
    losses,
)
from ...vehicles.component import SLOTS
from ...words import listed
from ..drawing import draw
from ..markup import Html, join, tag
from ..parts import badge, meter
from .ladder import INTEGRITY_TONES, ladder


@draw.register(Vehicle)
def _vehicle(vehicle: Vehicle, step: Step | None = None) -> Html:
    facts = step.facts if step else {}
    place, counted = facts.get("place"), facts.get("losses", losses(vehicle))
    return join(
        deck_plan(vehicle, lit=[place] if isinstance(place, int) else []),
        ladder(counted) if isinstance(counted, int) and (counted or step) else None,
    )


def deck_plan(
    vehicle: Vehicle,
    *,
    lit: Collection[int] = (),
    heat: Mapping[str, Fraction | float] | None = None,
) -> Html:
    """The hull, bow to the left. `lit` lists places; `heat` gives components a chance each."""
    heading = tag(
        "figcaption",
        tag("span.vk-name", vehicle.name),
        vehicle.integrity is not Integrity.SOUND
        and badge(vehicle.integrity, INTEGRITY_TONES[vehicle.integrity]),
        tag(
            "span.vk-aside",
            f"Threshold {vehicle.damage_threshold} · heavy hit {heavy_damage(vehicle)}+",
        ),
    )
    sections = (
        tag(
            "div.vk-section",
            tag("p", tag("b", section.title()), f" AC {vehicle.armor_class(section)}"),
            tag(
                "ul",
                [
                    _slot(vehicle, at, at in lit, heat or {})
                    for at in vehicle.hull.sections[section]
                ],
            ),
        )
        for section in Section
    )
    return tag(
        f"figure.vk-deck.vk-is-{vehicle.integrity}",
        heading,
        meter("Hit points", vehicle.hit_points, vehicle.max_hit_points),
        tag("div.vk-hull", sections),
    )


def _slot(vehicle: Vehicle, place: int, lit: bool, heat: Mapping[str, Fraction | float]) -> Html:
    _, slot, components, _, volatile = vehicle.hull.places[place]
    first, state = components[0], vehicle.wear.slots[place]
    classes = f"li.vk-slot.vk-is-{state}"
    if first.slots > 1:
        classes += ".vk-joined" if slot > first.slot else ""
        classes += ".vk-is-lost" if first.condition is Condition.DESTROYED else ""
    chance, hottest = heat.get(first.name), max(heat.values(), default=0) or 1
    return tag(
        classes + (".vk-core" if slot > SLOTS else ""),
        tag("span.vk-pip", slot if slot <= SLOTS else "C"),
        tag(
            "span",
            tag("span.vk-fitting", listed(components, "&")),
            volatile and tag("span.vk-flame", role="img", aria_label="volatile", title="Volatile"),
            tag("small", _note(first, state) if chance is None else percent(chance)),
        ),
        aria_current="true" if lit else None,
        style=None if chance is None else f"--heat:{float(chance / hottest):.0%}",
    )


def _note(component: Component, state: Condition) -> str:
    """The word under a slot: what has happened to it, or else what it is."""
    whole = component.condition
    if whole is Condition.DESTROYED:
        return whole
    if state is not Condition.INTACT:
        return state if state is whole else f"slot {state}"
    if whole is Condition.DAMAGED:
        return "whole damaged"
    what = component.weapon or component.locomotion or component.gas or component.kind
    note = f"armor {component.ac}" if component.kind is Kind.ARMOR else str(what)
    return f"{note}, exposed" if component.exposed else note
