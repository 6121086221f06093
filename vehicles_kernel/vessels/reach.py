"""How far weapons carry: range, threatened squares and flanking."""

from __future__ import annotations

from ..errors import IllegalActionError
from ..grid import Square
from ..guards import guarded
from ..words import plain, whole
from .arms import AnyWeapon, Arms, PersonalWeapon, Weapon
from .crew import Crew
from .index import Rule
from .sky import Sky, bearing
from .states import Hands
from .vessel import Vessel

FLANKING = 2
PER_INCREMENT = -2
INCREMENTS = 10
THROWN_INCREMENTS = 5


@guarded
def longest_range(weapon: Arms) -> int:
    """Ten increments, or five for something thrown."""
    thrown = isinstance(weapon, PersonalWeapon) and (weapon.thrown or weapon.grenade)
    return weapon.range_increment * (THROWN_INCREMENTS if thrown else INCREMENTS)


@guarded
def range_penalty(weapon: Arms, feet: int) -> int:
    """The penalty for each increment after the first. Beyond the last there is no shot."""
    feet = whole(feet, "The range", 0, 10**9)
    if weapon.melee:
        raise IllegalActionError(Rule.RANGE, f"{weapon.name} is a melee weapon, and has no range.")
    if feet > longest_range(weapon):
        reason = f"{feet:,} ft is beyond the {longest_range(weapon):,} ft range of {weapon.name}."
        raise IllegalActionError(Rule.RANGE, reason)
    return PER_INCREMENT * (max(0, feet - 1) // weapon.range_increment)


def reach_in_squares(sky: Sky, weapon: Arms) -> int:
    """Reach that is less than the grid is zero, which covers only the vessel's own square."""
    return weapon.reach // sky.house.grid


def in_range(sky: Sky, attacker: Vessel, target: Vessel, weapon: Arms) -> bool:
    """Whether a weapon carries that far. A melee weapon never crosses altitudes."""
    if not weapon.melee:
        return sky.feet(attacker, target) <= longest_range(weapon)
    near = attacker.square.squares_to(target.square) <= reach_in_squares(sky, weapon)
    return near and attacker.altitude is target.altitude


def working(vessel: Vessel, weapon: Weapon) -> bool:
    """Whole enough to use, and with power if it needs any, as a creature's own weapons do."""
    fed = vessel.has_power or not (weapon.powered or vessel.creature)
    return fed and weapon.hit_points > 0 and not vessel.lost


def has_access(vessel: Vessel, member: Crew, weapon: Weapon) -> bool:
    """Whether a character can reach a weapon's controls."""
    if weapon.helm or vessel.creature:
        return member.name == vessel.pilot.name
    return not member.stations or plain(weapon.name) in map(plain, member.stations)


def melee_weapons(vessel: Vessel) -> list[tuple[Crew, AnyWeapon]]:
    """Who aboard could strike with what, without the pilot letting go of the helm."""
    ready = [each for each in vessel.weapons if working(vessel, each) and not each.reloading]
    ready = [each for each in ready if not vessel.holding(each)]
    armed: list[tuple[Crew, AnyWeapon]] = []
    for member in vessel.crew:
        if member.down or member.turned or vessel.lost:
            continue
        mounted = [each for each in ready if has_access(vessel, member, each)]
        carried = list(member.weapons)
        if member is vessel.pilot and vessel.hands is Hands.NONE:
            mounted = [each for each in mounted if vessel.creature or not each.helm]
        elif member is vessel.pilot:
            both = vessel.hands is Hands.BOTH
            mounted = [each for each in mounted if vessel.creature or (each.helm and both)]
            free = vessel.one_handed or not both
            carried = [each for each in carried if free and not each.two_handed]
        weapons: list[AnyWeapon] = [*mounted, *carried]
        armed += [(member, each) for each in weapons if each.melee and each.damage]
    return armed


@guarded
def threatened_squares(sky: Sky, vessel: Vessel | str) -> list[Square]:
    """The squares, at its own altitude, that a vessel and those aboard can strike in melee."""
    vessel = sky[vessel]
    reach = max((reach_in_squares(sky, each) for _, each in melee_weapons(vessel)), default=-1)
    (x, y), span = vessel.square, range(-reach, reach + 1)
    return [Square(x + east, y + north) for east in span for north in span]


@guarded
def threatens(sky: Sky, vessel: Vessel | str, target: Vessel | str) -> bool:
    """Whether any melee weapon aboard one vessel reaches the other."""
    vessel, target = sky[vessel], sky[target]
    return any(in_range(sky, vessel, target, each) for _, each in melee_weapons(vessel))


@guarded
def flanks(sky: Sky, attacker: Vessel | str, target: Vessel | str) -> bool:
    """Whether the attacker and another opponent threaten the target from opposite sides."""
    return threatens(sky, attacker, target) and threat_opposite(sky, sky[attacker], sky[target])


def threat_opposite(sky: Sky, attacker: Vessel, target: Vessel) -> bool:
    """Whether another opponent threatens the target from the side opposite the attacker."""
    side = bearing(target.square, attacker.square)
    if side is None or attacker.altitude is not target.altitude:
        return False
    return any(
        bearing(target.square, other.square) is side.turned(180) and threatens(sky, other, target)
        for other in sky.opponents(target)
    )


@guarded
def parallel(one: Vessel, other: Vessel) -> bool:
    """On the same heading, or both still."""
    return one.heading is other.heading or not (one.current_speed or other.current_speed)
