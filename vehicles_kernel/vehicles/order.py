"""Who moves when: initiative, and where each vehicle's move falls in it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..dice import Dice
from ..errors import RulesError
from ..guards import guarded, require
from ..notation import d20
from ..rolls import ability_modifier
from ..steps import Log, Outcome
from ..words import as_list
from .component import Kind
from .crew import Crew
from .index import Rule
from .vehicle import Integrity, Vehicle


class Turn(NamedTuple):
    """One place in the order of a round."""

    vehicle: Vehicle
    crew: Crew | None  # None when a vehicle with no pilot moves by itself
    moves: bool  # whether the vehicle moves on this turn


@guarded
def roll_initiative(crew: Crew, dice: Dice) -> Outcome[Crew]:
    """A d20 and the character's own Dexterity modifier."""
    with Log() as log:
        roll = dice.roll(d20(ability_modifier(crew.dexterity)), f"the initiative of {crew.name}")
        crew = replace(crew, initiative=roll.total)
        template = "{crew} has initiative {count}."
        log.add(Rule.TURN_ORDER, template, roll=roll, after=crew, crew=crew.name, count=roll.total)
    return Outcome(crew, log.steps, str(roll.total))


@guarded
def pilot_of(vehicle: Vehicle, crew: Iterable[Crew]) -> Crew | None:
    """Who is up and at a working control station. Of several, the first to act."""
    controls = vehicle.working(Kind.CONTROL)
    able = (each for each in as_list(crew) if require(each, Crew, "crew").hit_points)
    at_the_helm = (each for each in able if vehicle.component(each.station) in controls)
    return min(at_the_helm, key=_lateness, default=None)


def turn_order(fleet: Iterable[tuple[Vehicle, Sequence[Crew]]]) -> list[Turn]:
    """A round's turns, given each vehicle with its crew. Wrecks and the fallen have none."""
    turns, drifting = [], []
    for pair in map(as_list, as_list(fleet)):
        if len(pair) != 2:
            raise RulesError("Give each vehicle with its crew, such as [(ship, [ada, bo])].")
        vehicle, crew = pair[0], as_list(pair[1])
        pilot = pilot_of(vehicle, crew)
        if vehicle.integrity is Integrity.DESTROYED:
            continue
        turns += [(each, Turn(vehicle, each, each is pilot)) for each in crew if each.hit_points]
        if pilot is None:
            drifting.append(Turn(vehicle, None, moves=True))
    return [turn for _, turn in sorted(turns, key=lambda pair: _lateness(pair[0]))] + drifting


def _lateness(crew: Crew) -> tuple[int, int]:
    return -crew.initiative, -crew.dexterity
