"""Serving a mounted weapon: where it bears, and the actions that make it ready."""

from __future__ import annotations

from dataclasses import replace

from ..errors import IllegalActionError
from ..guards import guarded
from ..steps import Log
from ..words import Word, whole
from .combat import STANDARD, Scene, sight
from .component import Component, Kind, Mount, Section
from .crew import Crew, require_kind, require_station
from .facing import Arc
from .index import Rule
from .vehicle import Vehicle, VehicleOutcome

_TURRET_ARCS = {
    Section.FRONT: (Arc.FRONT, Arc.LEFT, Arc.RIGHT),
    Section.CENTER: tuple(Arc),
    Section.REAR: (Arc.LEFT, Arc.RIGHT, Arc.REAR),
}


class Drill(Word):
    """What the next action spent on a weapon would do."""

    LOAD = "load"
    AIM = "aim"
    FIRE = "fire"


@guarded
def arcs_of(weapon: Component) -> tuple[Arc, ...]:
    """The arcs that a weapon component can attack into."""
    if weapon.weapon is None:
        return ()
    if weapon.mount is Mount.TURRET:
        return _TURRET_ARCS[weapon.section]
    return (Arc(weapon.facing or weapon.section),)


@guarded
def weapons_bearing(
    vehicle: Vehicle, target: Vehicle, scene: Scene = STANDARD
) -> tuple[Component, ...]:
    """The weapons whose arcs hold the target, whether or not they are fit to fire."""
    bearing = sight(vehicle, target, scene).bearing
    return tuple(each for each in vehicle.components if bearing in arcs_of(each))


@guarded
def next_drill(weapon: Component) -> Drill:
    """Loading comes first, then aiming, then the attack."""
    if not weapon.weapon or not weapon.actions_due:
        return Drill.FIRE
    return Drill.LOAD if weapon.actions_due > weapon.weapon.aim else Drill.AIM


@guarded
def is_ready(weapon: Component, scene: Scene = STANDARD) -> bool:
    """Whether one turn is enough to attack. A grand turn has time for the loading as well."""
    return weapon.actions_due < scene.scale


def spend(vehicle: Vehicle, weapon: Component | str) -> Vehicle:
    """The vehicle just after this weapon has attacked, with all its loading to do again."""
    mounted = require_kind(vehicle, weapon, Kind.WEAPON, Rule.RATE_OF_FIRE)
    due = mounted.weapon.preparation if mounted.weapon else 0
    return vehicle.with_component(replace(mounted, actions_due=due))


@guarded
def load_weapon(
    vehicle: Vehicle, weapon: Component | str, *, by: Crew | None = None, scene: Scene = STANDARD
) -> VehicleOutcome:
    """Spend one character's action on loading or aiming, whichever is next."""
    weapon = require_kind(vehicle, weapon, Kind.WEAPON, Rule.RATE_OF_FIRE)
    require_station(vehicle, by, (weapon,), Rule.RATE_OF_FIRE)
    drill = next_drill(weapon)
    if drill is Drill.FIRE:
        raise IllegalActionError(Rule.RATE_OF_FIRE, f"{weapon.name} can already attack.")
    due = max(0, weapon.actions_due - scene.scale)
    vehicle = vehicle.with_component(replace(weapon, actions_due=due))
    with Log() as log:
        left = "{due} more to go before the attack." if due else "ready to attack."
        facts = {"who": by.name if by else "The crew", "drill": drill, "weapon": weapon.name}
        log.add(
            Rule.RATE_OF_FIRE, "{who} {drill}s {weapon}: " + left, facts, after=vehicle, due=due
        )
    return VehicleOutcome(vehicle, log.steps, "not ready" if due else "ready")


@guarded
def firing_drill(
    vehicle: Vehicle, weapon: Component | str, *, hands: int, rounds: int
) -> list[list[Drill]]:
    """What each of several crew does, round by round, to keep one emptied weapon firing."""
    hands, rounds = whole(hands, "The crew", 1, 100), whole(rounds, "Rounds", 1, 100)
    vehicle = spend(vehicle, weapon)
    schedule: list[list[Drill]] = [[] for _ in range(rounds)]
    for actions in schedule:
        for _ in range(hands):
            actions.append(next_drill(vehicle.component(weapon)))
            fires = actions[-1] is Drill.FIRE
            vehicle = spend(vehicle, weapon) if fires else load_weapon(vehicle, weapon).vehicle
    return schedule
