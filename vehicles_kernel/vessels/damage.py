"""Damage and destruction: from a hit to a wreck, and the repair that may stop it."""

from __future__ import annotations

from dataclasses import replace

from ..damage_roll import roll_damage
from ..dice import Dice
from ..errors import IllegalActionError
from ..guards import guarded
from ..notation import DamageType, Expression, parse
from ..steps import Log
from ..words import minus, whole
from .crew import Crew
from .features import Feature
from .hands import able, free_a_hand, hand_penalty, move_hands
from .index import Rule
from .resistances import soak
from .states import DESTROYED_AT, Condition, Control, Hands
from .steering import spiraling
from .traits import Effect
from .vessel import Vessel, VesselOutcome

REPAIR_DC = 15

Damage = int | str | Expression


@guarded
def take_damage(
    vessel: Vessel,
    damage: Damage,
    dice: Dice,
    *,
    damage_type: DamageType | str | None = None,
    sneak_attack: Damage | None = None,
) -> VesselOutcome:
    """Deal one hit, a number or dice. `sneak_attack` is extra damage that some vessels ignore."""
    if vessel.condition is Condition.DESTROYED:
        raise IllegalActionError(Rule.DESTROYED, f"{vessel.name} is already destroyed.")
    extra = None if sneak_attack is None else parse(sneak_attack)
    with Log() as log:
        amount, kind = roll_damage(damage, damage_type, dice, log, Rule.HIT_POINTS)
        if extra and vessel.immune_to_criticals:
            log.add(Rule.RESISTANCES, "{vessel} is immune to sneak attacks.", vessel=vessel.name)
        elif extra:
            amount += roll_damage(extra, kind, dice, log, Rule.RESISTANCES)[0]
        vessel = _wound(vessel, amount, kind, log)
        while due := _due(vessel):
            vessel = _fire(vessel, due[0], dice, log)
    return VesselOutcome(vessel, log.steps, vessel.condition)


def _wound(vessel: Vessel, damage: int, kind: DamageType | None, log: Log) -> Vessel:
    taken = soak(vessel, damage, kind, vessel.hardness, log)
    if not taken:
        log.add(Rule.HIT_POINTS, "{vessel} takes no damage.", vessel=vessel.name)
        return vessel
    hurt = replace(vessel, damage=vessel.damage + taken, patched=False)
    template = "{vessel} takes {taken} damage, leaving {left} of {most} hit points."
    log.add(Rule.HIT_POINTS, template, health(hurt), after=hurt, taken=taken)
    with log.consequences():
        return worsen(vessel, hurt, log)


def health(vessel: Vessel) -> dict[str, object]:
    """The facts for a sentence about hit points."""
    left = minus(vessel.hit_points)
    return {"vessel": vessel.name, "left": left, "most": vessel.max_hit_points}


def worsen(before: Vessel, vessel: Vessel, log: Log) -> Vessel:
    """Whatever follows from a change of condition or a loss of power."""
    condition = vessel.condition
    if condition is not before.condition:
        if condition is Condition.DESTROYED:
            vessel = spiraling(vessel)
            template = "{vessel} is destroyed, and spirals beyond any pilot's help."
            template = "{vessel} is destroyed." if vessel.control is Control.CRASHED else template
            log.add(Rule.DESTROYED, template, after=vessel, vessel=vessel.name)
            return vessel
        if condition is Condition.FAILING:
            template = "{vessel} is failing, and will lose 1 hit point at the end of each round."
            log.add(Rule.FAILING, template, vessel=vessel.name)
        elif condition is Condition.DISABLED:
            log.add(Rule.DISABLED, "{vessel} is disabled.", vessel=vessel.name)
    if before.has_power and not vessel.has_power and not vessel.lost:
        if vessel.glide and vessel.can_glide:
            speed = vessel.glide.speed
            vessel = replace(vessel, current_speed=min(vessel.current_speed, speed))
            template = "Its power stops, but it can glide at {speed} ft."
            log.add(Rule.DISABLED, template, after=vessel, speed=speed)
        else:
            vessel = spiraling(vessel)
            log.add(Rule.DISABLED, "Its power stops. It cannot glide, so it spirals.", after=vessel)
    return vessel


def waiting_effects(vessel: Vessel) -> list[tuple[int, Effect]]:
    """The effects that have not fired, each with its index, smallest percentage first."""
    waiting = [(n, effect) for n, effect in enumerate(vessel.effects) if not effect.fired]
    return sorted(waiting, key=lambda pair: pair[1].percent_lost)


def _due(vessel: Vessel) -> list[int]:
    most = vessel.max_hit_points
    return [n for n, effect in waiting_effects(vessel) if vessel.damage >= effect.due_at(most)]


def _spent(vessel: Vessel, which: list[int]) -> Vessel:
    effects = (replace(e, fired=True) if n in which else e for n, e in enumerate(vessel.effects))
    return replace(vessel, effects=tuple(effects))


def _fire(vessel: Vessel, which: int, dice: Dice, log: Log) -> Vessel:
    effect = vessel.effects[which]
    before, vessel = vessel, _spent(vessel, [which])
    template = "{effect}: {vessel} has lost {percent}% of its hit points or more."
    facts = {"effect": effect.name, "vessel": vessel.name, "percent": effect.percent_lost}
    log.add(Rule.EFFECTS, template, facts, after=vessel)
    with log.consequences():
        vessel = worsen(before, vessel, log)
        if effect.damage is None:
            return vessel
        amount, kind = roll_damage(effect.damage, None, dice, log, Rule.EFFECTS)
        if effect.hurts_vessel:
            vessel = _wound(vessel, amount, kind, log)
        for member in vessel.crew if effect.hurts_crew else ():
            vessel = _hurt(vessel, member, amount, log, Rule.EFFECTS)
    return vessel


def _hurt(vessel: Vessel, member: Crew, damage: int, log: Log, rule: Rule) -> Vessel:
    vessel = vessel.with_part(member, damage=member.damage + damage)
    member = vessel.member(member)
    template = "{member} takes {taken} damage"
    template += " and is down." if member.down else ", leaving {left} hit points."
    log.add(rule, template, after=vessel, member=member.name, taken=damage, left=member.hit_points)
    if member.down and member is vessel.pilot:
        with log.consequences():
            return move_hands(vessel, Hands.NONE, log)
    return vessel


def standing(vessel: Vessel, name: Feature | Crew | str) -> Feature | Crew:
    """The feature or character of that name, so long as there is anything left to hit."""
    part = vessel.part(name)
    if part.hit_points <= 0:
        state = "down" if isinstance(part, Crew) else "destroyed"
        raise IllegalActionError(Rule.OBJECTS, f"{part.name} is already {state}.")
    return part


@guarded
def damage_part(
    vessel: Vessel,
    part: Feature | Crew | str,
    damage: Damage,
    dice: Dice,
    *,
    damage_type: DamageType | str | None = None,
) -> VesselOutcome:
    """Deal one hit to a weapon, feature or character. The vessel's own hit points are untouched."""
    part = standing(vessel, part)
    with Log() as log:
        amount, kind = roll_damage(damage, damage_type, dice, log, Rule.OBJECTS)
        if isinstance(part, Crew):
            vessel = _hurt(vessel, part, amount, log, Rule.PERSONAL_WEAPONS)
            return VesselOutcome(vessel, log.steps)
        taken = soak(vessel, amount, kind, part.hardness, log)
        vessel = vessel.with_part(part, damage_taken=part.damage_taken + taken)
        left = vessel.part(part).hit_points
        template = "{taken} damage leaves {part} with {left} hit points."
        template = template if left else "{taken} damage destroys {part}."
        template = template if taken else "No damage gets through to {part}."
        log.add(Rule.OBJECTS, template, after=vessel, taken=taken, part=part.name, left=left)
    return VesselOutcome(vessel, log.steps)


@guarded
def set_hit_points(vessel: Vessel, hit_points: int) -> VesselOutcome:
    """Set the hit points by hand. Effects passed on the way count as spent, with no dice rolled."""
    left = whole(hit_points, "Hit points", DESTROYED_AT, vessel.max_hit_points)
    log, changed = Log(), replace(vessel, damage=vessel.max_hit_points - left, patched=False)
    changed = _spent(changed, _due(changed))
    template = "{vessel} is set to {left} of {most} hit points."
    log.add(Rule.HIT_POINTS, template, health(changed), after=changed)
    with log.consequences():
        changed = worsen(vessel, changed, log)
    return VesselOutcome(changed, log.steps, changed.condition)


def _is_character(vessel: Vessel, repairer: object) -> bool:
    """Text is a name if it has a letter in it, or if someone aboard is called that."""
    if not isinstance(repairer, str):
        return isinstance(repairer, Crew)
    return any(map(str.isalpha, repairer)) or repairer in map(str, vessel.crew)


@guarded
def repair(vessel: Vessel, repairer: int | Crew | str, dice: Dice) -> VesselOutcome:
    """A Repair check to stop a vessel failing, with a given bonus or by a character aboard."""
    if vessel.condition is not Condition.FAILING:
        reason = f"{vessel.name} is {vessel.condition}, and Repair helps only a failing vessel."
        raise IllegalActionError(Rule.REPAIR, reason)
    with Log() as log:
        if _is_character(vessel, repairer):
            member = vessel.member(str(repairer))
            able(vessel, member)
            bonus = member.repair
            if member is vessel.pilot:
                vessel = free_a_hand(vessel, log)
                bonus += hand_penalty(vessel, on_controls=False)
        else:
            bonus = whole(repairer, "The Repair bonus")
        check = dice.check(bonus, REPAIR_DC, "Repair")
        template = "The repair does not hold, and {vessel} is still failing."
        if check.passed:
            vessel = replace(vessel, patched=True)
            template = "The repair holds. {vessel} stops losing hit points, but stays disabled."
        log.add(Rule.REPAIR, template, roll=check, after=vessel, vessel=vessel.name)
    return VesselOutcome(vessel, log.steps, vessel.condition)
