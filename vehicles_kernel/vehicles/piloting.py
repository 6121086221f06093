"""The Pilot action: up to two of turning, speed, altitude and an attack."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from ..dice import Dice
from ..errors import IllegalActionError, RulesError
from ..guards import guarded
from ..steps import Log
from ..switches import DEFAULT, Switches
from ..words import Word, whole
from .attacks import resolve
from .combat import STANDARD, Scene
from .component import Component, Kind, Locomotion
from .crew import Crew, require_kind, require_station, require_working
from .facing import Maneuver, maneuver_check
from .index import Rule
from .targeting import Aim, take_aim
from .turning import require_turn, turn_vehicle
from .vehicle import HIGHEST, Vehicle, VehicleOutcome

MOST_TASKS = 2
_LIFTING = (Locomotion.ROTARY_WING, Locomotion.ORNITHOPTER_WINGS, Locomotion.SOARWOOD)


class Handling(Word):
    """How the maneuvers of a Pilot action went."""

    AS_ORDERED = "as ordered"
    NO_TURN = "the turn fails"
    FUMBLED = "no response"


@dataclass(frozen=True, repr=False)
class Piloting(VehicleOutcome):
    """The piloted vehicle afterward and, if it had one, its target."""

    target: Vehicle | None = None


@guarded
def has_lift(vehicle: Vehicle) -> bool:
    """A working gasbag, wing or soarwood lifts. So does a propeller, on a craft with no gasbag."""
    lifting = _LIFTING if vehicle.fitted(Kind.GASBAG) else (*_LIFTING, Locomotion.PROPELLER)
    drives = vehicle.working(Kind.DRIVE)
    return bool(vehicle.working(Kind.GASBAG)) or any(each.locomotion in lifting for each in drives)


@guarded
def speed_limits(vehicle: Vehicle, scene: Scene = STANDARD) -> tuple[int, int]:
    """The least and the greatest speed that one task can set."""
    speed, change = vehicle.current_speed, vehicle.acceleration * scene.scale
    return max(0, speed - change), min(vehicle.top_speed, speed + change)


@guarded
def altitude_limits(vehicle: Vehicle, scene: Scene = STANDARD) -> tuple[int, int]:
    """The least and the greatest altitude that one task can reach. A depth is negative."""
    now, change = vehicle.altitude, vehicle.climb * scene.scale
    floor, ceiling = -vehicle.max_depth, HIGHEST if has_lift(vehicle) else 0
    return max(min(floor, now), now - change), min(max(ceiling, now), now + change)


@guarded
def pilot(
    vehicle: Vehicle,
    crew: Crew,
    dice: Dice,
    *,
    turn: int = 0,
    speed: int | None = None,
    drive: Component | str | None = None,
    altitude: int | None = None,
    weapon: Component | str | None = None,
    target: Vehicle | None = None,
    called: Component | str | None = None,
    advantage: bool = False,
    disadvantage: bool = False,
    scene: Scene = STANDARD,
    switches: Switches = DEFAULT,
) -> Piloting:
    """Take the Pilot action. It does not move the vehicle: `move` does that.

    `turn` is in degrees, negative to the left. `speed` and `altitude` are the new values, and a
    change of `drive` is part of the speed task. To attack, give `weapon` and `target`.
    """
    require_station(vehicle, crew, vehicle.fitted(Kind.CONTROL), Rule.PILOT)
    turn = whole(turn, "A turn in degrees")
    require_turn(vehicle, turn, scene, switches)
    ordered = _with_altitude(_with_speed(vehicle, speed, drive, scene), altitude, scene)
    new_speed = (ordered.current_speed, ordered.drive) != (vehicle.current_speed, vehicle.drive)
    new_altitude = ordered.altitude != vehicle.altitude
    tasks = sum(map(bool, (turn, new_speed, new_altitude, weapon)))
    if tasks > MOST_TASKS:
        raise IllegalActionError(Rule.PILOT, f"One action covers two tasks, not {tasks}.")
    if bool(weapon) != bool(target) or (called and not weapon):
        raise RulesError("The pilot's attack needs both a weapon and a target.")
    aim = None
    if weapon and target:
        aim = partial(
            take_aim,
            weapon=weapon,
            target=target,
            by=crew,
            called=called,
            advantage=advantage,
            disadvantage=disadvantage,
            scene=scene,
            switches=switches,
        )
        if not _first_aim(aim, vehicle):
            aim(replace(ordered, heading=vehicle.heading.turned(turn)))

    before, verdict = vehicle, Handling.AS_ORDERED
    facts = {"crew": crew.name, "vehicle": vehicle.name}
    with Log() as log:
        if not tasks:
            log.add(Rule.PILOT, "{crew} holds {vehicle} steady.", facts)
        elif not crew.proficient and not _copes(vehicle, crew, dice, scene, log):
            verdict = Handling.FUMBLED
        else:
            if turn:
                turned = turn_vehicle(vehicle, turn, dice, by=crew, scene=scene, switches=switches)
                log.extend(turned.steps)
                vehicle = turned.vehicle
                verdict = Handling.NO_TURN if vehicle.heading is before.heading else verdict
            if new_speed:
                vehicle = replace(vehicle, speed=ordered.speed, chosen_drive=ordered.chosen_drive)
                template = "{crew} sets a speed of {speed} ft on {drive}."
                now = {"speed": vehicle.current_speed, "drive": str(vehicle.drive)}
                log.add(Rule.PILOT, template, facts | now, after=vehicle)
            if new_altitude:
                vehicle = replace(vehicle, altitude=ordered.altitude)
                way = "rises" if vehicle.altitude > before.altitude else "sinks"
                measure = "a depth" if vehicle.altitude < 0 else "an altitude"
                template = "{vehicle} " + f"{way} to {measure} of " + "{feet:,} ft."
                log.add(Rule.PILOT, template, facts, after=vehicle, feet=abs(vehicle.altitude))
        if aim and (shot := _first_aim(aim, vehicle, before)):
            if shot.attacker is not vehicle:
                log.add(Rule.PILOT, "{crew} had the shot before that maneuver, and took it.", facts)
            exchange = resolve(shot, dice, switches)
            log.extend(exchange.steps)
            vehicle = vehicle.with_component(exchange.attacker.component(str(weapon)))
            target = exchange.target
        elif aim:
            log.add(Rule.PILOT, "Without that maneuver there is no shot to take.")
    return Piloting(vehicle, log.steps, verdict, target)


def _with_speed(
    vehicle: Vehicle, speed: int | None, drive: Component | str | None, scene: Scene
) -> Vehicle:
    if drive:
        chosen = require_kind(vehicle, drive, Kind.DRIVE, Rule.PILOT)
        require_working(vehicle, chosen)
        vehicle = replace(vehicle, speed=vehicle.current_speed, chosen_drive=chosen.name)
    speed = vehicle.current_speed if speed is None else whole(speed, "Speed")
    least, most = speed_limits(vehicle, scene)
    if speed and not vehicle.drive:
        raise IllegalActionError(Rule.OUT_OF_ACTION, f"{vehicle.name} has no working drive.")
    if not least <= speed <= most:
        reason = f"{vehicle.name} can be brought to a speed of {least} to {most} ft, not {speed}."
        raise IllegalActionError(Rule.PILOT, reason)
    return replace(vehicle, speed=speed)


def _with_altitude(vehicle: Vehicle, altitude: int | None, scene: Scene) -> Vehicle:
    altitude = vehicle.altitude if altitude is None else whole(altitude, "Altitude")
    least, most = altitude_limits(vehicle, scene)
    if least <= altitude <= most:
        return replace(vehicle, altitude=altitude)
    if altitude > max(0, most) and not has_lift(vehicle):
        raise IllegalActionError(
            Rule.PILOT, f"{vehicle.name} has nothing working that can lift it."
        )
    reason = f"{vehicle.name} can reach an altitude of {least} to {most} ft, not {altitude}."
    raise IllegalActionError(Rule.PILOT, reason)


def _copes(vehicle: Vehicle, crew: Crew, dice: Dice, scene: Scene, log: Log) -> bool:
    """The one check that an unproficient pilot makes for the whole action."""
    facts = {"crew": crew.name, "vehicle": vehicle.name}
    log.add(Rule.PILOT, "{crew} is not proficient with {vehicle}, which calls for a check.", facts)
    with log.consequences():
        check = maneuver_check(vehicle, dice, by=crew, dc=scene.maneuver_dc)
        log.extend(check.steps)
    if check.verdict is Maneuver.FAILS:
        log.add(Rule.PILOT, "{vehicle} keeps its heading, speed and altitude.", facts)
    return check.verdict is Maneuver.PASSES


def _first_aim(aim: Callable[[Vehicle], Aim], *stances: Vehicle) -> Aim | None:
    """The pilot may attack after the maneuver or before it, whichever has the shot."""
    for stance in stances:
        with suppress(IllegalActionError):
            return aim(stance)
    return None
