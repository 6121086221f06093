"""Turning: how far each form of locomotion turns freely, and the check for going further."""

from __future__ import annotations

from dataclasses import replace

from ..dice import Dice
from ..errors import IllegalActionError
from ..guards import guarded
from ..steps import Log
from ..switches import DEFAULT, Switches
from ..words import Word, whole
from .combat import STANDARD, Scene
from .component import Kind, Locomotion
from .crew import Crew, require_station
from .facing import Maneuver, maneuver_check
from .index import Rule
from .vehicle import Size, Vehicle, VehicleOutcome

TURNS = (45, 90, 135, 180)

# The other three forms turn by their speed.
_AT_ANY_SPEED = {
    Locomotion.LEGS: 135,
    Locomotion.ROTARY_WING: 135,
    Locomotion.PROPELLER: 90,
    Locomotion.ORNITHOPTER_WINGS: 90,
    Locomotion.CONTINUOUS_TRACK: 90,
    Locomotion.OARS: 45,
    Locomotion.RIGGING: 45,
}


class Strain(Word):
    """What a turn asks of a vehicle."""

    FREE = "no check"
    CHECK = "check"
    HARD = "check with disadvantage"
    IMPOSSIBLE = "cannot turn"


@guarded
def turning_capability(
    locomotion: Locomotion | str,
    speed: int,
    size: Size | str = Size.GARGANTUAN,
    switches: Switches = DEFAULT,
) -> int:
    """The degrees that a vehicle turns without a check. At 0 it cannot turn at all."""
    locomotion, speed, size = Locomotion(locomotion), whole(speed, "Speed", 0), Size(size)
    if locomotion in _AT_ANY_SPEED:
        degrees = _AT_ANY_SPEED[locomotion]
    elif speed >= 30:
        degrees = 90
    elif 5 <= speed <= (29 if switches.turn_at_middling_speed else 15):
        degrees = 45
    else:
        return 0
    return max(45, degrees - 45) if size is Size.COLOSSAL else degrees


@guarded
def free_turn(vehicle: Vehicle, scene: Scene = STANDARD, switches: Switches = DEFAULT) -> int:
    """The degrees that this vehicle can turn without a check, as it is now."""
    if not (drive := vehicle.drive) or not drive.locomotion:
        return 0
    degrees = turning_capability(drive.locomotion, vehicle.current_speed, vehicle.size, switches)
    return min(TURNS[-1], degrees * scene.scale)


@guarded
def turn_strain(
    vehicle: Vehicle, degrees: int, scene: Scene = STANDARD, switches: Switches = DEFAULT
) -> Strain:
    """What a turn of so many degrees, right or left, would ask of the vehicle."""
    degrees = whole(degrees, "A turn in degrees", -TURNS[-1], TURNS[-1])
    vehicle.heading.turned(degrees)  # refuses what is not a multiple of 45°
    free = free_turn(vehicle, scene, switches)
    if abs(degrees) <= free:
        return Strain.FREE
    if not free:
        return Strain.IMPOSSIBLE
    return Strain.HARD if 2 * vehicle.current_speed > vehicle.top_speed else Strain.CHECK


def require_turn(vehicle: Vehicle, degrees: int, scene: Scene, switches: Switches) -> Strain:
    """Refuse a turn that allows no check."""
    strain = turn_strain(vehicle, degrees, scene, switches)
    if strain is not Strain.IMPOSSIBLE:
        return strain
    if drive := vehicle.drive:
        speed = vehicle.current_speed
        reason = f"{vehicle.name} cannot turn at {speed} ft on its {drive.locomotion}."
        raise IllegalActionError(Rule.TURNING, reason)
    raise IllegalActionError(Rule.OUT_OF_ACTION, f"{vehicle.name} has no working drive to turn on.")


@guarded
def turn_vehicle(
    vehicle: Vehicle,
    degrees: int,
    dice: Dice,
    *,
    by: Crew | None = None,
    scene: Scene = STANDARD,
    switches: Switches = DEFAULT,
) -> VehicleOutcome:
    """The turning task by itself: right if positive, left if negative. `pilot` is the action."""
    require_station(vehicle, by, vehicle.fitted(Kind.CONTROL), Rule.TURNING)
    degrees = whole(degrees, "A turn in degrees")
    strain = require_turn(vehicle, degrees, scene, switches)
    facts = {"vehicle": vehicle.name, "degrees": abs(degrees)}
    with Log() as log:
        if not degrees:
            log.add(Rule.TURNING, "{vehicle} holds its heading.", facts)
            return VehicleOutcome(vehicle, log.steps, "does not turn")
        if strain is not Strain.FREE:
            template = "A turn of {degrees}° is beyond the {free}° that {vehicle} can make freely"
            template += ", and it is above half speed." if strain is Strain.HARD else "."
            log.add(Rule.TURNING, template, facts, free=free_turn(vehicle, scene, switches))
            with log.consequences():
                check = maneuver_check(
                    vehicle, dice, by=by, dc=scene.maneuver_dc, disadvantage=strain is Strain.HARD
                )
                log.extend(check.steps)
            if check.verdict is Maneuver.FAILS:
                log.add(Rule.TURNING, "{vehicle} does not turn at all.", facts)
                return VehicleOutcome(vehicle, log.steps, "does not turn")
        vehicle = replace(vehicle, heading=vehicle.heading.turned(degrees))
        side = "right" if degrees > 0 else "left"
        template = "{vehicle} turns {degrees}° {side}, to head {heading}."
        log.add(Rule.TURNING, template, facts, after=vehicle, side=side, heading=vehicle.heading)
    return VehicleOutcome(vehicle, log.steps, "turns")
