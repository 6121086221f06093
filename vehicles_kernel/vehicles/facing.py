"""Facing: the four arcs around a hull, and the maneuver check."""

from __future__ import annotations

from ..dice import Dice
from ..guards import as_square, guarded
from ..rolls import ability_modifier
from ..steps import Log, Outcome
from ..words import Word, listed, whole
from .component import Section
from .crew import Crew, require_able
from .index import Rule
from .vehicle import Integrity, Vehicle

MANEUVER_DC = 10


class Arc(Word):
    """The four quarters around a vehicle, as its crew sees them."""

    FRONT = "front"
    LEFT = "left"
    RIGHT = "right"
    REAR = "rear"

    @property
    def section(self) -> Section:
        """The section that an attack from this arc strikes."""
        return {Arc.FRONT: Section.FRONT, Arc.REAR: Section.REAR}.get(self, Section.CENTER)


class Maneuver(Word):
    """How a maneuver check went."""

    PASSES = "passes"
    FAILS = "fails"


@guarded
def arc_toward(vehicle: Vehicle, square: tuple[int, int]) -> Arc:
    """The arc of the vehicle that a square lies in. A boundary goes to the arc nearer the bow."""
    there, (east, north) = as_square(square), vehicle.heading.step
    x, y = there.x - vehicle.square.x, there.y - vehicle.square.y
    ahead, to_the_right = x * east + y * north, x * north - y * east
    if ahead >= abs(to_the_right):
        return Arc.FRONT
    if -ahead > abs(to_the_right):
        return Arc.REAR
    return Arc.RIGHT if to_the_right > 0 else Arc.LEFT


@guarded
def maneuver_check(
    vehicle: Vehicle,
    dice: Dice,
    *,
    by: Crew | None = None,
    dc: int = MANEUVER_DC,
    advantage: bool = False,
    disadvantage: bool = False,
) -> Outcome[None]:
    """Roll the vehicle's Dexterity, adding the proficiency bonus of a proficient pilot."""
    require_able(vehicle, by, Rule.MANEUVER)
    compromised = vehicle.integrity is Integrity.COMPROMISED
    skill = by.proficiency if by and by.proficient else 0
    with Log() as log:
        check = dice.check(
            ability_modifier(vehicle.dexterity) + skill,
            whole(dc, "The DC", 0, 100),
            "the maneuver check",
            advantage=advantage,
            disadvantage=disadvantage or compromised,
        )
        verdict = Maneuver.PASSES if check.passed else Maneuver.FAILS
        edges = {"advantage": advantage, "disadvantage": disadvantage and not compromised}
        edges["the disadvantage of compromised integrity"] = compromised
        edge = listed(name for name, applies in edges.items() if applies)
        template = "{vehicle} {verdict} a maneuver check" + (", with {edge}." if edge else ".")
        log.add(
            Rule.MANEUVER, template, roll=check, vehicle=vehicle.name, verdict=verdict, edge=edge
        )
    return Outcome(None, log.steps, verdict)
