"""A plain way to play a d20 turn: stay aloft, close on the nearest foe, use the heaviest weapon."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from ... import vessels as rules
from ...vessels import Altitude, Condition, Control, Vessel, Weapon
from ...vessels.arms import AnyWeapon
from ...vessels.reach import in_range, working
from ...vessels.sky import bearing
from ...vessels.steering import angle
from ..game import Order
from .actions import ready
from .fray import VesselFray


def tactic(fray: VesselFray) -> Iterator[Order]:
    """Orders for whoever is up, best first. Some may be illegal."""
    vessel, member = fray.acting
    foes, flying = fray.foes, member is vessel.pilot
    if vessel.pilot.down:
        yield Order("take helm")
    if flying and vessel.control is Control.SPIRALING:
        yield Order("pull out")
    if vessel.condition is Condition.FAILING:
        yield Order("repair")
    weapons = dict(sorted(ready(fray).items(), key=lambda pair: -_might(pair[1])))
    if flying:
        yield from _flying(fray, vessel, foes, weapons)
    else:
        yield from _attacks(fray, vessel, foes, weapons)
    yield Order("end turn")


def _might(weapon: AnyWeapon) -> float:
    return float(weapon.damage.mean) if weapon.damage else 0


def _attacks(
    fray: VesselFray, vessel: Vessel, foes: list[Vessel], weapons: Mapping[str, AnyWeapon]
) -> Iterator[Order]:
    for name, weapon in weapons.items():
        for foe in foes:
            if in_range(fray.sky, vessel, foe, weapon):
                yield Order("attack", {"weapon": name, "target": foe.name})


def _flying(
    fray: VesselFray, vessel: Vessel, foes: list[Vessel], weapons: Mapping[str, AnyWeapon]
) -> Iterator[Order]:
    """A pilot keeps to the weapons at the helm, unless there is nobody else to fire the rest."""
    mounted = {name: each for name, each in weapons.items() if isinstance(each, Weapon)}
    at_helm = {name: each for name, each in mounted.items() if each.helm or vessel.creature}
    alone = all(each.down for each in vessel.crew if each is not vessel.pilot)
    if not vessel.steered and (fray.surprise or (alone and not at_helm)):
        yield from _attacks(fray, vessel, foes, at_helm if fray.surprise else mounted)
    main = max((e for e in vessel.weapons if working(vessel, e)), key=_might, default=None)
    if not vessel.steered:
        yield Order("steer", _course(fray, vessel, foes[0], main) if foes else {})
    if (
        foes
        and (climb := foes[0].altitude.band - vessel.altitude.band)
        and (not main or main.melee)
    ):
        yield Order("altitude", {"to": list(Altitude)[vessel.altitude.band + climb // abs(climb)]})
    if at_helm and rules.squares_left(fray.sky, vessel):
        yield Order("fly")
    yield from _attacks(fray, vessel, foes, at_helm)
    if vessel.grappled:
        yield Order("escape")


def _course(
    fray: VesselFray, vessel: Vessel, foe: Vessel, main: Weapon | None
) -> dict[str, object]:
    """Toward the foe, as far as the first range increment or the reach of the main weapon."""
    toward = bearing(vessel.square, foe.square) or vessel.heading
    heading = min(rules.headings(vessel), key=lambda each: angle(each, toward))
    near = (main.range_increment or main.reach) // fray.square_feet if main else 0
    gap = max(0, vessel.square.squares_to(foe.square) - near) if angle(heading, toward) < 90 else 0
    return {"heading": heading, "speed": min(vessel.top_speed, gap * fray.square_feet)}
