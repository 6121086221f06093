"""Arcs on the grid: where an attacker stands, and where a weapon bears."""

from __future__ import annotations

from collections.abc import Collection
from itertools import product

from ...grid import Square
from ...vehicles import (
    Arc,
    Component,
    Kind,
    Mount,
    Section,
    Side,
    Vehicle,
    Weapon,
    arc_toward,
    arcs_of,
)
from ...words import listed
from ..board import Shade, Token, board
from ..markup import Html, join, tag
from ..parts import table, tiles

_SHADES = {
    Arc.FRONT: Shade("warn", "F"),
    Arc.LEFT: Shade("own", "L"),
    Arc.RIGHT: Shade("own", "R"),
    Arc.REAR: Shade("bad", "B"),
}


def arc_map(vehicle: Vehicle, other: Square, who: str, arcs: Collection[Arc], caption: str) -> Html:
    """The squares around a hull with some of its arcs shaded, and someone in one of them."""
    here = vehicle.square
    reach = min(max(3, here.squares_to(other)), 10)
    span = range(-reach, reach + 1)
    around = [Square(here.x + x, here.y + y) for x, y in product(span, span)]
    shades = {
        square: _SHADES[arc]
        for square in around
        if square != here and (arc := arc_toward(vehicle, square)) in arcs
    }
    return board(
        around[0],
        around[-1],
        f"{vehicle.name} heads {vehicle.heading}, with the {who} in its "
        f"{arc_toward(vehicle, other)} arc, at {other.x} east and {other.y} north.",
        tokens=[Token(here, "", vehicle.heading), Token(other, who[0].upper(), tone="foe")],
        shades=shades,
        lines=[(here, other)],
        caption=caption,
    )


def facing(vehicle: Vehicle, attacker: tuple[int, int]) -> Html:
    """The arc that an attacker stands in, the section it strikes and that section's AC."""
    arc = arc_toward(vehicle, attacker)
    key = "A is the attacker. The arcs: F front, L left, R right, B behind (rear)."
    return join(
        tiles({"Arc": arc, "Section struck": arc.section, "AC": vehicle.armor_class(arc.section)}),
        arc_map(vehicle, Square(*attacker), "attacker", tuple(Arc), key),
    )


def bearing(vehicle: Vehicle, weapon: Component | str | None, target: tuple[int, int]) -> Html:
    """One weapon's field of fire, and which of all the vehicle's weapons bear on a square."""
    if weapon is None:
        return tag("p.vk-text", f"{vehicle.name} has no weapons.")
    weapon, weapons = vehicle.component(weapon), vehicle.fitted(Kind.WEAPON)
    arc, arcs = arc_toward(vehicle, target), arcs_of(weapon)
    caption = f"Shaded for {weapon.name}: {listed(arcs)}. The target, T, is to the {arc}."
    rows = [(each.name, _fitting(each), _yes(arc in arcs_of(each))) for each in weapons]
    return tag(
        "div.vk-beside",
        arc_map(vehicle, Square(*target), "target", arcs, caption),
        table(["Weapon", "Mount", "Bears"], rows, lit=weapons.index(weapon) if arcs else None),
    )


def bearing_table() -> Html:
    """The arcs of every way to mount a weapon."""
    rows = []
    for mount, section in product(Mount, Section):
        broadside = mount is Mount.FIXED and section is Section.CENTER
        for side in Side if broadside else [None]:
            gun = Component(
                name="",
                kind=Kind.WEAPON,
                weapon=Weapon.named("ballista"),
                mount=mount,
                section=section,
                facing=side,
            )
            rows.append([_fitting(gun), *("✓" if arc in arcs_of(gun) else "–" for arc in Arc)])
    return table(["Mount", *(arc.title() for arc in Arc)], rows)


def _fitting(weapon: Component) -> str:
    side = f", {weapon.facing}" if weapon.facing else ""
    return f"{weapon.mount.title()}, {weapon.section}{side}"


def _yes(bears: bool) -> Html:
    return tag("b.vk-good", "✓\u00a0yes") if bears else tag("b.vk-bad", "✗\u00a0no")
