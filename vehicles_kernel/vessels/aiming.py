"""Before the dice: whether an attack can be made, and everything that is added to it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ..drawn import Drawn
from ..errors import IllegalActionError, RulesError
from ..guards import guarded
from ..notation import Expression
from ..rolls import ability_modifier
from ..steps import Log
from ..words import pick, signed
from .armor import CHARGE, Modifiers, defense
from .arms import AnyWeapon, PersonalWeapon, Weapon
from .crew import Crew
from .damage import standing
from .features import Feature
from .hands import able, free_a_hand, hand_penalty, in_fight, move_hands
from .index import Rule
from .reach import FLANKING, has_access, in_range, parallel, range_penalty, threat_opposite, working
from .sky import Sky
from .states import Hands
from .vessel import Vessel, VesselOutcome


@dataclass(frozen=True, repr=False)
class Aim(Drawn):
    """A legal attack, not yet rolled."""

    sky: Sky
    ready: VesselOutcome  # the attacker once the weapon is in use, and how it got so
    member: Crew
    weapon: AnyWeapon
    target: Vessel
    part: Feature | Crew | None
    touch: bool
    bonus: Modifiers
    defense: Modifiers
    damage: Expression | None

    @property
    def rule(self) -> Rule:
        """The rule for this kind of weapon."""
        if isinstance(self.weapon, PersonalWeapon):
            return Rule.GRENADES if self.weapon.grenade else Rule.PERSONAL_WEAPONS
        if self.weapon.guided:
            return Rule.GUIDED
        return Rule.PERSONAL_WEAPONS if self.ready.vessel.creature else Rule.VESSEL_WEAPONS

    @property
    def facts(self) -> dict[str, object]:
        """The names for a sentence about it."""
        attacker, target = self.ready.vessel, self.target.name
        natural = attacker.creature and isinstance(self.weapon, Weapon)
        return {
            "attacker": attacker.name if natural else self.member.name,
            "weapon": self.weapon.name,
            "target": f"{self.part.name} on {target}" if self.part else target,
        }

    def __repr__(self) -> str:
        ac = f"{'touch ' if self.touch else ''}AC {self.defense.total}"
        return f"{self.weapon}: {signed(self.bonus.total)} ({self.bonus}) against {ac}"


@guarded
def aim(
    sky: Sky,
    attacker: Vessel | str,
    target: Vessel | str,
    weapon: AnyWeapon | str,
    *,
    by: Crew | str | None = None,
    at: Feature | Crew | str | None = None,
    touch: bool = False,
) -> Aim:
    """Check an attack and total its modifiers.

    `by` is who makes it: if left out, whoever is best placed. `at` names a feature or character
    aboard the target. `touch` makes a touch attack with any weapon, as a grapple does.
    """
    attacker, target = sky[attacker], sky[target]
    member, weapon = _wielder(attacker, weapon, by)
    able(attacker, member)
    in_fight(target)
    if attacker is target:
        raise RulesError(f"{attacker.name} cannot attack itself.")
    part = None if at is None else standing(target, at)
    guided = isinstance(weapon, Weapon) and weapon.guided is not None
    grenade = isinstance(weapon, PersonalWeapon) and weapon.grenade
    if isinstance(weapon, Weapon):
        _operable(attacker, member, weapon, target)
    if guided and isinstance(part, Crew):
        raise IllegalActionError(Rule.GUIDED, "A guided weapon cannot pick out one character.")
    if weapon.melee and not in_range(sky, attacker, target, weapon):
        level = attacker.altitude is target.altitude
        where = f"beyond the reach of {weapon.name}" if level else "at another altitude"
        raise IllegalActionError(Rule.RANGE, f"{target.name} is {where}.")

    log = Log()
    attacker = _take_up(attacker, member, weapon, log)
    bonus = attack_bonus(sky, attacker, member, weapon, target)
    crossing = not parallel(attacker, target)
    if crossing and _personal(attacker, weapon) and _as_melee(sky, weapon):
        bonus["charge"] = CHARGE
        natural = isinstance(weapon, Weapon)
        attacker = (
            replace(attacker, charging=True)
            if natural
            else attacker.with_part(member, charging=True)
        )
    if weapon.melee and threat_opposite(sky, attacker, target):
        bonus["flanking"] = FLANKING
    touch = touch or guided or grenade
    return Aim(
        sky,
        VesselOutcome(attacker, log.steps),
        member,
        weapon,
        target,
        part,
        touch,
        bonus,
        defense(target, at=part, touch=touch, crossing=crossing),
        weapon_damage(attacker, member, weapon),
    )


def attack_bonus(
    sky: Sky, attacker: Vessel, member: Crew, weapon: AnyWeapon, target: Vessel
) -> Modifiers:
    """The attack roll for this kind of weapon, before any charge or flanking."""
    carried = isinstance(weapon, PersonalWeapon)
    as_melee = _as_melee(sky, weapon)
    body = attacker if attacker.creature and not carried else member
    bonus = Modifiers({"base attack": body.base_attack})
    if _personal(attacker, weapon):
        ability, score = ("Strength", body.strength) if as_melee else ("Dexterity", body.dexterity)
        bonus[ability] = ability_modifier(score)
    if not carried:
        bonus["vessel size"] = attacker.size_modifier
    bonus["accuracy"] = weapon.accuracy
    if not weapon.melee:
        penalty = range_penalty(weapon, sky.feet(attacker, target))  # refuses a shot too long
        bonus["range"] = 0 if as_melee else penalty
    if carried and member.name == attacker.pilot.name:
        bonus["one hand"] = hand_penalty(attacker, on_controls=False)
    return bonus


def _personal(vessel: Vessel, weapon: AnyWeapon) -> bool:
    """A creature's natural weapons count as personal ones."""
    return isinstance(weapon, PersonalWeapon) or vessel.creature


def _as_melee(sky: Sky, weapon: AnyWeapon) -> bool:
    """A flask is rolled as a melee attack too, unless the switch says otherwise."""
    flask = isinstance(weapon, PersonalWeapon) and weapon.grenade
    return weapon.melee or (flask and not sky.switches.ranged_grenades)


@guarded
def usual_attack(vessel: Vessel, weapon: Weapon | str) -> tuple[Crew, Modifiers]:
    """Who would use a weapon, and with what bonus at close range: the figure for a stat block."""
    member, used = _wielder(vessel, vessel.weapon(weapon), None)
    return member, attack_bonus(Sky((vessel,)), vessel, member, used, vessel)


def _wielder(
    vessel: Vessel, weapon: AnyWeapon | str, by: Crew | str | None
) -> tuple[Crew, AnyWeapon]:
    """Who attacks, and with what. Left to choose, spare the pilot and take the best shot."""
    crew = [vessel.member(by)] if by is not None else list(vessel.crew)
    crew.sort(key=lambda each: (each.down, each is vessel.pilot, -each.base_attack))
    if not isinstance(weapon, PersonalWeapon):
        known: dict[str, AnyWeapon] = {w.name: w for each in crew[::-1] for w in each.weapons}
        known |= {each.name: each for each in vessel.weapons}
        weapon = known[pick(str(weapon), known, f"weapon at hand aboard {vessel.name}")]
    if isinstance(weapon, Weapon):
        placed = [each for each in crew if has_access(vessel, each, weapon)]
    else:
        placed = [each for each in crew if weapon in each.weapons]
    return (placed or crew)[0], weapon


def _operable(vessel: Vessel, member: Crew, weapon: Weapon, target: Vessel) -> None:
    if not weapon.hit_points:
        raise IllegalActionError(Rule.OBJECTS, f"{weapon.name} has been destroyed.")
    if not working(vessel, weapon):
        raise IllegalActionError(Rule.DISABLED, f"{vessel.name} has no power for {weapon.name}.")
    if not has_access(vessel, member, weapon):
        reason = f"{member.name} cannot reach the controls of {weapon.name}."
        raise IllegalActionError(Rule.OPERATING, reason)
    if weapon.helm and not vessel.creature and vessel.hands is not Hands.BOTH:
        reason = f"{member.name} needs both hands on the helm to use {weapon.name}."
        raise IllegalActionError(Rule.OPERATING, reason)
    if weapon.reloading:
        raise IllegalActionError(Rule.OPERATING, f"{weapon.name} will be ready {weapon.ready}.")
    if (held := vessel.holding(weapon)) and held != target.name:
        raise IllegalActionError(Rule.GRAPPLING, f"{weapon.name} is busy holding {held}.")


def _take_up(vessel: Vessel, member: Crew, weapon: AnyWeapon, log: Log) -> Vessel:
    """Using a weapon takes the pilot's hands, and starts its reloading."""
    flying = member is vessel.pilot
    if isinstance(weapon, PersonalWeapon):
        if flying and weapon.two_handed:
            return move_hands(vessel, Hands.NONE, log)
        return free_a_hand(vessel, log, light=weapon.light) if flying else vessel
    if flying and not (weapon.helm or vessel.creature):
        vessel = move_hands(vessel, Hands.NONE, log)
    if weapon.melee and not weapon.reload:
        return vessel
    return vessel.with_part(weapon, reloading=weapon.reload + 1)  # the rest of this round too


def weapon_damage(vessel: Vessel, member: Crew, weapon: AnyWeapon) -> Expression | None:
    """Strength adds to a blow or a throw: half in the off hand, and half again with both."""
    if weapon.damage is None:
        return None
    strength = 0
    if isinstance(weapon, Weapon):
        strength = ability_modifier(vessel.strength) if vessel.creature and weapon.melee else 0
    elif weapon.melee or (weapon.thrown and not weapon.grenade):
        strength = ability_modifier(member.strength)
        if strength > 0 and weapon.two_handed:
            strength += strength // 2
        elif strength > 0 and member.name == vessel.pilot.name and vessel.hands is Hands.PRIMARY:
            strength //= 2
    return weapon.damage._replace(modifier=weapon.damage.modifier + strength)
