"""Standard and grand combat: how vehicles stand to each other, and how they move in a round."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..entries import entry
from ..grid import Heading, Square
from ..guards import guarded, require, settle
from ..steps import Log
from ..words import Word, as_list
from .crew import require_able
from .facing import MANEUVER_DC, Arc, arc_toward
from .index import Rule
from .vehicle import Integrity, Size, Vehicle, VehicleOutcome


class Combat(Word):
    """The two types of combat."""

    STANDARD = "standard"
    GRAND = "grand"

    @property
    def seconds(self) -> int:
        """How long a round lasts."""
        return 60 if self is Combat.GRAND else 6

    def suits(self, size: Size | str) -> bool:
        """Whether it is recommended for vehicles of this size. Gargantuan takes either."""
        if self is Combat.GRAND:
            return Size(size) in (Size.GARGANTUAN, Size.COLOSSAL)
        return Size(size) is not Size.COLOSSAL


@dataclass(frozen=True, kw_only=True)
class Scene:
    """The type of combat, and the house numbers that hold for a whole fight."""

    combat: Combat = entry("Standard rounds on a grid, or grand rounds without", Combat.STANDARD)
    square: int = entry("Feet across one square", 10, low=1, high=1_000)
    maneuver_dc: int = entry("The DC of a maneuver check", MANEUVER_DC, high=100)

    def __post_init__(self) -> None:
        settle(self)

    @property
    def grand(self) -> bool:
        """Grand combat keeps every vehicle on one west-to-east line, so only x counts."""
        return self.combat is Combat.GRAND

    @property
    def scale(self) -> int:
        """How many standard rounds of movement and loading fit in one round."""
        return self.combat.seconds // Combat.STANDARD.seconds


STANDARD = Scene()
GRAND = Scene(combat=Combat.GRAND)


class Sighting(NamedTuple):
    """How a target stands to the vehicle that is looking at it."""

    distance: int  # in feet, altitude included
    bearing: Arc  # the viewer's arc that the target lies in
    shown: Arc  # the target's arc that the viewer lies in


@guarded
def sight(viewer: Vehicle, target: Vehicle, scene: Scene = STANDARD) -> Sighting:
    """The distance between two vehicles, and the arc that each shows the other."""
    there = _square_of(target, viewer, scene)
    across = viewer.square.squares_to(there) * scene.square
    return Sighting(
        max(across, abs(target.altitude - viewer.altitude)),
        arc_toward(viewer, there),
        arc_toward(target, _square_of(viewer, target, scene)),
    )


def _square_of(other: Vehicle, viewer: Vehicle, scene: Scene) -> Square:
    return Square(other.square.x, viewer.square.y) if scene.grand else other.square


@guarded
def move(
    vehicle: Vehicle, scene: Scene = STANDARD, *, others: Iterable[Vehicle] = ()
) -> VehicleOutcome:
    """One round's travel, straight ahead. It pulls up alongside any of `others` in its way."""
    rule = Rule.GRAND_COMBAT if scene.grand else Rule.STANDARD_COMBAT
    require_able(vehicle, None, rule)
    speed = vehicle.current_speed
    facts = {"vehicle": vehicle.name, "speed": speed}
    with Log() as log:
        if speed < vehicle.speed:
            vehicle = replace(vehicle, speed=speed)
            template = "{vehicle} has lost a drive, and its speed drops to {speed} ft."
            log.add(Rule.OUT_OF_ACTION, template, facts, after=vehicle)
        course, feet = _course(vehicle, scene)
        if not feet:
            template = (
                "{vehicle} holds its distance, side on." if speed else "{vehicle} lies still."
            )
            log.add(rule, template, facts)
            return VehicleOutcome(vehicle, log.steps, "stays")
        squares, headway = divmod(feet + vehicle.headway, scene.square)
        template = "{vehicle} moves {feet:,} ft {course}."
        for other in as_list(others):
            require(other, Vehicle, "others")
            if 1 < (away := _squares_ahead(vehicle, course, other, scene)) <= squares:
                squares, headway, facts["other"] = away - 1, 0, other.name
                feet = squares * scene.square
                template = "{vehicle} moves {feet:,} ft {course}, and pulls up alongside {other}."
        vehicle = replace(vehicle, square=vehicle.square.ahead(course, squares), headway=headway)
        log.add(rule, template, facts, after=vehicle, feet=feet, course=course)
    return VehicleOutcome(vehicle, log.steps, "moves")


def _course(vehicle: Vehicle, scene: Scene) -> tuple[Heading, int]:
    """Which way a round carries the vehicle, and how many feet."""
    feet = vehicle.current_speed * scene.scale
    if not scene.grand:
        return vehicle.heading, feet
    east, north = vehicle.heading.step
    return Heading.EAST if east > 0 else Heading.WEST, abs(east) * feet // (2 if north else 1)


def _squares_ahead(vehicle: Vehicle, course: Heading, other: Vehicle, scene: Scene) -> int:
    """How far along the course the other stands in the way, or 0 if it does not."""
    there = _square_of(other, vehicle, scene)
    squares = vehicle.square.squares_to(there)
    level = abs(other.altitude - vehicle.altitude) <= scene.square
    whole_hull = other.integrity is not Integrity.DESTROYED
    return squares if level and whole_hull and vehicle.square.ahead(course, squares) == there else 0
