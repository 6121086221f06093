"""Hits and damage: from the attack roll to the cascade."""

from __future__ import annotations

from dataclasses import dataclass, replace
from math import ceil

from ..damage_roll import roll_damage
from ..dice import Dice
from ..errors import IllegalActionError, RulesError
from ..guards import guarded
from ..notation import DamageType, Expression
from ..steps import Log, Outcome
from ..switches import DEFAULT, Switches
from ..words import Word, whole
from .cascade import Cascade
from .component import Component, Section
from .index import Rule
from .report import Report
from .vehicle import Integrity, Vehicle, VehicleOutcome
from .weapon import Weapon

ALWAYS_IMMUNE = (DamageType.POISON, DamageType.PSYCHIC)


class Impact(Word):
    """The four ways an attack can go."""

    MISS = "miss"
    BOUNCE = "bounces off"
    ORDINARY = "ordinary hit"
    HEAVY = "heavy hit"


@dataclass(frozen=True, repr=False)
class Shot(Outcome[None]):
    """An attack roll and its damage, before the target has been touched."""

    damage: int = 0
    damage_type: DamageType | None = None


def after_defenses(vehicle: Vehicle, damage: int, damage_type: DamageType | None = None) -> int:
    """Immunity, then resistance, then vulnerability."""
    if damage_type in (*ALWAYS_IMMUNE, *vehicle.immunities):
        return 0
    if damage_type in vehicle.resistances:
        damage //= 2
    return damage * 2 if damage_type in vehicle.vulnerabilities else damage


@guarded
def heavy_damage(vehicle: Vehicle) -> int:
    """The least damage that is a tenth of the vehicle's maximum hit points.

    It is never below the threshold, since a hit that bounces off cannot be heavy.
    """
    return max(ceil(vehicle.max_hit_points / 10), vehicle.damage_threshold)


def impact(vehicle: Vehicle, damage: int) -> Impact:
    """What damage that is past the defenses amounts to."""
    if damage < max(1, vehicle.damage_threshold):
        return Impact.BOUNCE
    return Impact.HEAVY if damage >= heavy_damage(vehicle) else Impact.ORDINARY


@guarded
def roll_attack(
    target: Vehicle,
    section: Section | str,
    weapon: Weapon | str,
    dice: Dice,
    *,
    bonus: int | None = None,
    advantage: bool = False,
    disadvantage: bool = False,
) -> Shot:
    """Roll to hit a section and roll the damage. `bonus` replaces the weapon's own."""
    require_standing(target)
    weapon, section = Weapon.named(weapon), Section(section)
    bonus = weapon.bonus if bonus is None else whole(bonus, "The attack bonus")
    ac = target.armor_class(section)
    with Log() as log:
        check = dice.attack(bonus, ac, advantage=advantage, disadvantage=disadvantage)
        facts = {"weapon": weapon.name, "target": target.name, "section": section}
        if not check.passed:
            template = "The {weapon} misses the {section} of {target}."
            log.add(Rule.ATTACK_ROLL, template, facts, roll=check)
            return Shot(None, log.steps, Impact.MISS)
        template = "The {weapon} hits the {section} of {target}."
        if check.critical:
            template += " A natural 20 doubles the dice."
        log.add(Rule.ATTACK_ROLL, template, facts, roll=check)
        rolled = weapon.damage.times(2) if check.critical else weapon.damage
        damage, kind = roll_damage(rolled, None, dice, log, Rule.ATTACK_ROLL)
    return Shot(None, log.steps, impact(target, after_defenses(target, damage, kind)), damage, kind)


@guarded
def shoot(
    target: Vehicle,
    section: Section | str,
    weapon: Weapon | str,
    dice: Dice,
    *,
    bonus: int | None = None,
    advantage: bool = False,
    disadvantage: bool = False,
    called: Component | str | None = None,
    switches: Switches = DEFAULT,
) -> VehicleOutcome:
    """Roll an attack on a section and follow a hit through its cascade."""
    called_place(target, Section(section), called)
    with Log() as log:
        shot = roll_attack(
            target,
            section,
            weapon,
            dice,
            bonus=bonus,
            advantage=advantage,
            disadvantage=disadvantage,
        )
        log.extend(shot.steps)
        if shot.verdict is not Impact.MISS:
            hit = take_damage(
                target,
                section,
                shot.damage,
                dice,
                damage_type=shot.damage_type,
                called=called,
                switches=switches,
            )
            log.extend(hit.steps)
            target = hit.vehicle
    return VehicleOutcome(target, log.steps, shot.verdict)


@guarded
def take_damage(
    vehicle: Vehicle,
    section: Section | str,
    damage: int | str | Expression,
    dice: Dice,
    *,
    damage_type: DamageType | str | None = None,
    called: Component | str | None = None,
    switches: Switches = DEFAULT,
) -> VehicleOutcome:
    """Deal one attack's damage, a number or dice, to a section or a `called` component of it."""
    section = Section(section)
    place = called_place(vehicle, section, called)
    with Log() as log:
        damage, kind = roll_damage(damage, damage_type, dice, log, Rule.DAMAGE)
        taken = after_defenses(vehicle, damage, kind)
        facts = {"vehicle": vehicle.name, "damage": taken, "section": section}
        if taken != damage:
            template = "Against {vehicle}, {rolled} {kind} damage counts as {damage}."
            log.add(Rule.DAMAGE, template, facts, rolled=damage, kind=kind)
        verdict = impact(vehicle, taken)
        if verdict is Impact.BOUNCE:
            template = "{damage} is below the threshold of {threshold}, and bounces off."
            template = template if taken else "{vehicle} takes no damage."
            log.add(Rule.DAMAGE, template, facts, threshold=vehicle.damage_threshold)
            return VehicleOutcome(vehicle, log.steps, verdict)

        vehicle = replace(vehicle, damage=min(vehicle.max_hit_points, vehicle.damage + taken))
        left = "has {left} hit points left." if vehicle.hit_points else "is destroyed."
        template = "{vehicle} takes {damage} damage in the {section} and " + left
        log.add(Rule.DAMAGE, template, facts, after=vehicle, left=vehicle.hit_points)
        if not vehicle.hit_points:
            return VehicleOutcome(vehicle, log.steps, verdict)

        heavy = verdict is Impact.HEAVY
        if heavy:
            template = "{damage} is at least a tenth of its {maximum} hit points: a heavy hit."
            log.add(Rule.HEAVY_HIT, template, facts, maximum=vehicle.max_hit_points)
        report = Report(vehicle, log, switches)
        Cascade(vehicle, switches, report).hit(
            vehicle.wear, section, dice, heavy=heavy, called=place
        )
    return VehicleOutcome(report.vehicle, log.steps, verdict)


def require_standing(vehicle: Vehicle) -> None:
    """Refuse to harm a wreck."""
    if vehicle.integrity is Integrity.DESTROYED:
        raise IllegalActionError(Rule.DAMAGE, f"{vehicle.name} is already destroyed.")


def called_place(vehicle: Vehicle, section: Section, called: Component | str | None) -> int | None:
    """Where a called hit starts. Also refuses a hit that cannot happen, before any die."""
    require_standing(vehicle)
    if not called:
        return None
    component = vehicle.component(called)
    if component.section is not section:
        raise RulesError(f"{component.name} is in the {component.section}, not the {section}.")
    places = vehicle.hull.places_of(component)
    return next((at for at in places if vehicle.hull.is_open(vehicle.wear.slots, at)), places[0])
