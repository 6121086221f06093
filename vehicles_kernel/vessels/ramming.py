"""Ramming, which takes the place of the bull rush."""

from __future__ import annotations

from dataclasses import replace
from math import cos, radians, sqrt

from ..damage_roll import roll_damage
from ..dice import Dice
from ..errors import IllegalActionError, RulesError
from ..guards import guarded
from ..notation import DamageType, Expression, Pool, parse
from ..steps import Log, Outcome
from .armor import defense
from .damage import Damage, take_damage
from .hands import in_fight, piloting
from .house import HOUSE, House
from .index import Rule
from .reach import parallel
from .scene import Scene
from .sky import Sky, SkyOutcome
from .steering import angle, in_control
from .vessel import Vessel
from .weapons import Result

DIVE = 3


@guarded
def closing_speed(one: Vessel, other: Vessel) -> int:
    """The length of the difference between two velocities, in whole feet a round."""
    a, b, between = one.current_speed, other.current_speed, angle(one.heading, other.heading)
    length = sqrt(a * a + b * b - 2 * a * b * cos(radians(between)))
    return int(round(length, 6))  # so that 149.999… at a right angle is 150


@guarded
def collision_damage(one: Vessel, other: Vessel, house: House = HOUSE) -> Expression:
    """Our house rule: dice in step with the closing speed."""
    dice = min(house.collision_dice, closing_speed(one, other) // house.collision_feet)
    return Expression((Pool(dice, 6),) if dice else (), 0, DamageType.BLUDGEONING)


@guarded
def roll_ram(sky: Sky, attacker: Vessel | str, target: Vessel | str, dice: Dice) -> Outcome[None]:
    """The pilot's check to ram. Nothing changes."""
    attacker, target = sky[attacker], sky[target]
    in_control(attacker)
    in_fight(target)
    if attacker is target:
        raise RulesError(f"{attacker.name} cannot ram itself.")
    if (attacker.square, attacker.altitude) != (target.square, target.altitude):
        reason = f"{attacker.name} must be in the same square as {target.name}, at its altitude."
        raise IllegalActionError(Rule.RAMMING, reason)
    if not attacker.may_ram:
        reason = f"{attacker.name} can ram only on entering a square, and only once there."
        raise IllegalActionError(Rule.RAMMING, reason)
    bonus, ac = piloting(attacker), defense(target, crossing=not parallel(attacker, target))
    log, check = Log(), replace(dice.check(bonus.total, ac.total, "Piloting"), against="AC")
    template = "{attacker} rams {target}" if check.passed else "{attacker} sweeps past {target}"
    facts = {"attacker": attacker.name, "target": target.name, "bonus": bonus}
    log.add(Rule.RAMMING, template + " ({bonus}).", facts, roll=check)
    return Outcome(None, log.steps, Result.HIT if check.passed else Result.MISS)


@guarded
def ram(
    sky: Sky,
    attacker: Vessel | str,
    target: Vessel | str,
    dice: Dice,
    *,
    dive: bool = False,
    damage: Damage | None = None,
) -> SkyOutcome:
    """Ram a vessel in the square just entered.

    `dive` says that a Dive Attack succeeded. `damage` replaces the house collision dice.
    """
    attacker, target = sky[attacker], sky[target]
    collision = collision_damage(attacker, target, sky.house) if damage is None else parse(damage)
    with Scene(sky) as scene:
        check = roll_ram(sky, attacker, target, dice)
        scene.extend(check.steps)
        scene.put(replace(attacker, may_ram=False))
        if check.verdict is Result.MISS:
            return scene.outcome(check.verdict)
        speed = closing_speed(attacker, target)
        scene.add(Rule.RAMMING, "They collide at a closing speed of {speed} ft.", speed=speed)
        with scene.consequences():
            amount, kind = roll_damage(collision, None, dice, scene, Rule.RAMMING)
            if dive:
                amount *= DIVE
                scene.add(Rule.RAMMING, "The dive triples it to {amount}, for both.", amount=amount)
            for vessel in (target, attacker):
                scene.follow(take_damage(scene.sky[vessel], amount, dice, damage_type=kind))
    return scene.outcome(check.verdict)
