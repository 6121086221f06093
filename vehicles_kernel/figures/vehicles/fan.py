"""Turning in pictures: the fan of headings around a hull, and the table behind it."""

from __future__ import annotations

from itertools import groupby
from math import cos, radians, sin

from ...chances import odds, percent
from ...switches import DEFAULT, Switches
from ...vehicles import (
    STANDARD,
    TURNS,
    Crew,
    Locomotion,
    Scene,
    Size,
    Strain,
    Vehicle,
    turn_strain,
    turn_vehicle,
    turning_capability,
)
from ...words import listed
from ..markup import Html, tag
from ..parts import table
from .course import hull_mark

_LOOKS = {
    Strain.FREE: ("good", "free"),
    Strain.CHECK: ("warn", "check"),
    Strain.HARD: ("bad", "disadv."),
    Strain.IMPOSSIBLE: ("plain", "✗"),
}
_SPEEDS_TABLED = 100


def turning_fan(
    vehicle: Vehicle,
    *,
    by: Crew | None = None,
    scene: Scene = STANDARD,
    switches: Switches = DEFAULT,
) -> Html:
    """Every turn that a vehicle might try, what it takes, and the chance of making it."""

    def chance(degrees: int) -> str:
        turned = odds(
            lambda dice: (
                turn_vehicle(vehicle, degrees, dice, by=by, scene=scene, switches=switches).verdict
            )
        )
        return percent(turned["turns"])

    strains = {degrees: turn_strain(vehicle, degrees, scene, switches) for degrees in TURNS}
    wedges = [
        _wedge(vehicle.heading.degrees + side * degrees, f"{degrees}°", *_LOOKS[strain])
        for degrees, strain in strains.items()
        for side in ([1] if degrees == TURNS[-1] else [1, -1])
    ]
    picture = tag(
        "svg",
        _wedge(vehicle.heading.degrees, "", "good", "ahead"),
        wedges,
        hull_mark(vehicle, 0, 0),
        viewBox="-122 -122 244 244",
        role="img",
        aria_label=" ".join(f"{degrees}°: {strain}." for degrees, strain in strains.items()),
    )
    drive = vehicle.drive.locomotion if vehicle.drive else "no drive"
    speed = f"{vehicle.current_speed} of {vehicle.top_speed} ft"
    rows = [
        (f"{degrees}°", strain, percent(0) if strain is Strain.IMPOSSIBLE else chance(degrees))
        for degrees, strain in strains.items()
    ]
    return tag(
        "div.vk-beside",
        tag(
            "figure.vk-board.vk-fan",
            picture,
            tag("figcaption", f"{vehicle.size.title()}, on {drive}, at {speed}"),
        ),
        table(["Turn", "Takes", "Made"], rows),
    )


def _wedge(degrees: int, label: str, tone: str, word: str) -> Html:
    def point(turn: float, radius: int) -> tuple[int, int]:
        angle = radians(degrees + turn)
        return round(radius * sin(angle)), round(-radius * cos(angle))

    corners = (*point(-22.5, 28), *point(-22.5, 120), *point(22.5, 120), *point(22.5, 28))
    x, y = point(0, 84)
    return tag(
        f"g.vk-wedge.vk-{tone}",
        tag("path", d="M{} {}L{} {}A120 120 0 0 1 {} {}L{} {}Z".format(*corners)),
        bool(label) and tag("text", label, x=x, y=y - 8),
        tag("text.vk-word", word, x=x, y=y + 8 if label else y),
    )


def turning_table(switches: Switches = DEFAULT) -> Html:
    """What every form of locomotion turns freely, with forms that turn alike on one row."""

    def bands(form: Locomotion) -> list[tuple[str, str, str]]:
        def turns(speed: int) -> list[int]:
            sizes = (Size.GARGANTUAN, Size.COLOSSAL)
            return [turning_capability(form, speed, size, switches) for size in sizes]

        found = []
        for degrees, alike in groupby(range(_SPEEDS_TABLED + 1), turns):
            speeds = list(alike)
            low, high = speeds[0], speeds[-1]
            span = f"{low}–{high} ft" if high < _SPEEDS_TABLED else f"{low}+ ft" if low else "any"
            usual, colossal = (f"{each}°" if each else "none" for each in degrees)
            found.append((span, usual, colossal))
        return found

    rows = []
    for found, forms in groupby(Locomotion, bands):
        cells = [
            [tag("div.vk-band", line) for line in column] for column in zip(*found, strict=True)
        ]
        rows.append([listed(forms, "or").capitalize(), *cells])
    return table(["Locomotion", "Speed", "Turn", "If colossal"], rows)
