"""Moving on the grid, and the attacks of opportunity that it provokes."""

from __future__ import annotations

from dataclasses import replace

from ..dice import Dice
from ..errors import IllegalActionError
from ..guards import guarded
from ..words import whole
from .arms import AnyWeapon, Weapon
from .crew import Crew
from .hands import in_fight
from .index import Rule
from .reach import in_range, melee_weapons
from .scene import Scene
from .sky import Sky, SkyOutcome
from .states import Altitude, Control
from .steering import in_control, not_grappled
from .vessel import Vessel
from .weapons import attack


@guarded
def squares_left(sky: Sky, vessel: Vessel | str) -> int:
    """How far it has still to go this round. Any speed at all is worth one square."""
    vessel = sky[vessel]
    speed = min(vessel.current_speed, vessel.top_speed)
    return max(0, max(1, speed // sky.house.grid) - vessel.moved) if speed else 0


@guarded
def opportunities(sky: Sky, mover: Vessel | str) -> list[tuple[Vessel, Crew, AnyWeapon]]:
    """Who would strike, and with what, if this vessel left its square. Each takes their best."""
    mover, strikes = sky[mover], list[tuple[Vessel, Crew, AnyWeapon]]()
    for foe in sky.opponents(mover):
        armed = [
            (member, weapon)
            for member, weapon in melee_weapons(foe)
            if in_range(sky, foe, mover, weapon)
            and not (member.flat_footed or member.took_opportunity)
            and not (foe.flat_footed and isinstance(weapon, Weapon))
        ]
        armed.sort(key=lambda pair: -pair[1].damage.mean if pair[1].damage else 0)
        busy: set[str] = set()
        for member, weapon in armed:
            needs = {member.name, weapon.name} if isinstance(weapon, Weapon) else {member.name}
            if not needs & busy:
                busy |= needs
                strikes.append((foe, member, weapon))
    return strikes


def _provoke(scene: Scene, name: str, dice: Dice) -> None:
    for foe, member, weapon in opportunities(scene.sky, name):
        if scene.sky[name].lost:
            return
        after = scene.put(scene.sky[foe].with_part(member, took_opportunity=True))
        template = "{mover} is leaving a square that {foe} threatens: an attack of opportunity."
        scene.add(Rule.OPPORTUNITY, template, after=after, mover=name, foe=foe.name)
        with scene.consequences():
            scene.follow(attack(scene.sky, foe, name, weapon, dice, by=member))


@guarded
def move(sky: Sky, vessel: Vessel | str, dice: Dice, squares: int | None = None) -> SkyOutcome:
    """Fly straight ahead for some of this round's movement, or for all that is left of it."""
    vessel = sky[vessel]
    name, left = vessel.name, squares_left(sky, vessel)
    in_fight(vessel)
    not_grappled(vessel)
    if vessel.control is Control.SPIRALING:
        raise IllegalActionError(Rule.SPIRAL, f"{name} is spiraling, and moves only downward.")
    if not vessel.current_speed:
        raise IllegalActionError(Rule.MOVEMENT, f"{name} is still. Steer to give it some speed.")
    squares = left if squares is None else whole(squares, "The number of squares", 1)
    if not 0 < squares <= left:
        reason = f"{name} has {_squares(left)} left this round, and cannot run or move twice."
        raise IllegalActionError(Rule.MOVEMENT, reason)
    with Scene(sky) as scene:
        untold = 0
        for _ in range(squares):
            if opportunities(scene.sky, name):
                _tell(scene, name, untold)
                untold = 0
                _provoke(scene, name, dice)
            if not squares_left(scene.sky, name):
                break
            vessel = scene.sky[name]
            ahead = vessel.square.ahead(vessel.heading)
            scene.put(replace(vessel, square=ahead, moved=vessel.moved + 1, may_ram=True))
            untold += 1
        _tell(scene, name, untold)
    return scene.outcome()


def _squares(count: int) -> str:
    return "1 square" if count == 1 else f"{count or 'no'} squares"


def _tell(scene: Scene, name: str, squares: int) -> None:
    """A stretch of flight in which nothing happened is one step."""
    if squares:
        facts = {"vessel": name, "far": _squares(squares), "heading": scene.sky[name].heading}
        scene.add(Rule.MOVEMENT, "{vessel} flies {far} {heading}.", facts, after=scene.sky)


@guarded
def change_altitude(
    sky: Sky, vessel: Vessel | str, altitude: Altitude | str, dice: Dice
) -> SkyOutcome:
    """Climb or descend one band, as part of this round's steering. It leaves the old square."""
    vessel, altitude = sky[vessel], Altitude(altitude)
    name, climb = vessel.name, altitude.band - vessel.altitude.band
    in_control(vessel)
    if not vessel.steered:
        raise IllegalActionError(Rule.MOVEMENT, f"{name} needs a steer action to change altitude.")
    if not climb:
        raise IllegalActionError(Rule.MOVEMENT, f"{name} is already at {altitude} altitude.")
    if abs(climb) > 1 or vessel.changed_altitude:
        raise IllegalActionError(Rule.MOVEMENT, f"{name} can change altitude by one band a round.")
    if climb > 0 and not vessel.has_power:
        raise IllegalActionError(Rule.DISABLED, f"{name} has no power, and cannot climb.")
    with Scene(sky) as scene:
        _provoke(scene, name, dice)
        vessel = scene.sky[name]
        if vessel.control is Control.IN_CONTROL and (climb < 0 or vessel.has_power):
            after = scene.put(
                replace(vessel, altitude=altitude, changed_altitude=True, may_ram=True)
            )
            verb = "climbs" if climb > 0 else "descends"
            template = "{vessel} {verb} to {altitude} altitude."
            scene.add(
                Rule.MOVEMENT, template, after=after, vessel=name, verb=verb, altitude=altitude
            )
    return scene.outcome()
