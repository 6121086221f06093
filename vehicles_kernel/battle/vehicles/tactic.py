"""A plain way to play a 5e turn: close on the nearest foe, bring a weapon to bear, keep firing."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from math import hypot

from ... import vehicles as rules
from ...grid import Square
from ...vehicles import Component, Crew, Kind, Sighting, Vehicle, Weapon
from ..game import Order
from .fray import VehicleFray
from .shooting import at_hand, carried

_GENTLEST_FIRST = (0, 45, -45, 90, -90, 135, -135, 180)


def tactic(fray: VehicleFray) -> Iterator[Order]:
    """Orders for whoever is up, best first. Some may be illegal."""
    unit, member = fray.acting
    vehicle, foes = unit.vehicle, [each.vehicle for each in fray.foes]
    station, helmsman = vehicle.component(member.station), rules.pilot_of(vehicle, unit.crew)
    weapons = [each for each in at_hand(vehicle, member) if each.works]
    shots = [
        {"weapon": weapon.name, "target": foe.name}
        for weapon in weapons
        if rules.is_ready(weapon, fray.scene)
        for foe in foes
        if _covers(weapon, rules.sight(vehicle, foe, fray.scene))
    ]
    if member is helmsman:
        tasks = list(_course(fray, vehicle, foes[0]).items())
        yield from (Order("pilot", dict(tasks[:1]) | shot) for shot in shots)
        if tasks:
            yield Order("pilot", dict(tasks[:2]))
    else:
        yield from (Order("attack", shot) for shot in shots)
        if not fray.walked and (post := _post(fray, vehicle, station, helmsman, foes[0])):
            yield Order("walk", {"station": post.name})
        if station.actions_due:
            yield Order("load")
    for foe in foes:
        if member.arms.damage.mean >= foe.damage_threshold:
            yield Order("attack", {"weapon": carried(vehicle, member), "target": foe.name})
    yield Order("end turn")


def _covers(mounted: Component, sighting: Sighting) -> bool:
    """Whether a shot is worth asking the rules about."""
    weapon = mounted.weapon
    if not weapon or sighting.bearing not in rules.arcs_of(mounted):
        return False
    return not 0 < sighting.distance <= weapon.minimum_range


def _post(
    fray: VehicleFray, vehicle: Vehicle, station: Component, helmsman: Crew | None, foe: Vehicle
) -> Component | None:
    """For someone whose weapon is no use now: an empty helm, or the best weapon that bears."""
    sighting = rules.sight(vehicle, foe, fray.scene)
    if station.works and _covers(station, sighting):
        return None
    helms = () if helmsman else vehicle.working(Kind.CONTROL)
    bearing = (each for each in vehicle.working(Kind.WEAPON) if _covers(each, sighting))
    engines = [each for each in bearing if each.weapon and not each.weapon.melee]
    return helms[0] if helms else max(engines, key=lambda each: _might(each.weapon), default=None)


def _course(fray: VehicleFray, vehicle: Vehicle, foe: Vehicle) -> dict[str, int]:
    """The changes wanted, most pressing first. No turn is made that needs a check."""
    distance = fray.feet(vehicle, foe)
    guns = [(each, each.weapon) for each in vehicle.working(Kind.WEAPON) if each.weapon]
    usable = [pair for pair in guns if not 0 < distance <= pair[1].minimum_range] or guns
    best = max((weapon for _, weapon in usable), key=_might, default=None)
    gap = distance - max(best.normal_range if best else 0, fray.scene.square)
    arcs = {arc for each, weapon in usable if weapon == best for arc in rules.arcs_of(each)}
    there = Square(foe.square.x, vehicle.square.y) if fray.scene.grand else foe.square
    x, y = there.x - vehicle.square.x, there.y - vehicle.square.y

    def toward(degrees: int) -> float:
        east, north = vehicle.heading.turned(degrees).step
        return (x * east + y * north) / hypot(east, north)

    def bears(degrees: int) -> bool:
        turned = replace(vehicle, heading=vehicle.heading.turned(degrees)) if degrees else vehicle
        return rules.arc_toward(turned, there) in arcs

    free = rules.free_turn(vehicle, fray.scene, fray.switches)
    bearing = next(filter(bears, _GENTLEST_FIRST), None) if gap <= 0 else None
    turn = min(max(max(_GENTLEST_FIRST, key=toward) if bearing is None else bearing, -free), free)
    low, high = rules.altitude_limits(vehicle, fray.scene)
    altitude = min(max(foe.altitude, low), high) if gap > 0 else vehicle.altitude
    wanted = {"turn": turn, "speed": _speed(fray, vehicle, gap), "altitude": altitude}
    now = {"turn": 0, "speed": vehicle.current_speed, "altitude": vehicle.altitude}
    return {task: value for task, value in wanted.items() if value != now[task]}


def _might(weapon: Weapon | None) -> float:
    return float(weapon.damage.mean) if weapon else 0


def _speed(fray: VehicleFray, vehicle: Vehicle, gap: int) -> int:
    """The speed that best closes the gap, among those at which the drive can still turn."""
    if not (drive := vehicle.drive) or not (form := drive.locomotion):
        return 0
    low, high = rules.speed_limits(vehicle, fray.scene)
    wanted = max(0, -(-gap // fray.scene.scale))
    speeds = sorted({high, *range(low, high, 5)}, key=lambda each: (abs(each - wanted), -each))
    if gap > 0:
        speeds.sort(key=lambda each: not each)
    nimble = (e for e in speeds if rules.turning_capability(form, e, vehicle.size, fray.switches))
    return next(nimble, speeds[0])
