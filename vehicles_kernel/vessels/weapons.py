"""Rolling an attack with a personal, vessel or guided weapon."""

from __future__ import annotations

from dataclasses import dataclass

from ..dice import Dice
from ..errors import IllegalActionError
from ..guards import guarded
from ..notation import Expression
from ..rolls import Check
from ..steps import Log, Outcome
from ..words import Word
from .aiming import Aim, aim
from .arms import AnyWeapon, Save, Weapon
from .crew import Crew
from .damage import damage_part, take_damage
from .features import Feature
from .index import Rule
from .scene import Scene
from .sky import Sky, SkyOutcome
from .vessel import Vessel

NEVER_THREATENS = 21


class Result(Word):
    """The ways an attack can go."""

    MISS = "miss"
    EVADED = "saved, no damage"
    HALF = "saved, half damage"
    HIT = "hit"
    CRITICAL = "critical hit"


@dataclass(frozen=True, repr=False)
class Strike(Outcome[None]):
    """An attack's d20s, before any damage is rolled."""

    critical: bool = False


@dataclass(frozen=True, repr=False, kw_only=True)
class Attack(SkyOutcome):
    """The sky after an attack, and how the attack was made up."""

    aim: Aim


def roll_to_hit(
    aimed: Aim, dice: Dice, log: Log, rule: Rule, threat: int = NEVER_THREATENS
) -> Check:
    """The attack roll itself, told with its modifiers."""
    purpose = "the touch attack" if aimed.touch else "the attack"
    check = dice.attack(aimed.bonus.total, aimed.defense.total, purpose, threat=threat)
    verb = ("touches" if aimed.touch else "hits") if check.passed else "misses"
    template = "{attacker} {verb} {target} with {weapon} ({bonus})."
    log.add(rule, template, aimed.facts, roll=check, verb=verb, bonus=aimed.bonus)
    return check


@guarded
def roll_attack(aimed: Aim, dice: Dice) -> Strike:
    """Roll to hit, to confirm a threat, and to save against a guided weapon. Nothing changes."""
    with Log() as log:
        check = roll_to_hit(aimed, dice, log, aimed.rule, aimed.weapon.threat)
        with log.consequences():
            if not check.passed:
                if aimed.rule is Rule.GRENADES:
                    log.add(Rule.GRENADES, "It falls away, with no splash.")
                return Strike(None, log.steps, Result.MISS)
            critical = check.critical and _confirm(aimed, dice, log)
            result = _save(aimed, dice, log) or (Result.CRITICAL if critical else Result.HIT)
    return Strike(None, log.steps, result, critical)


def _confirm(aimed: Aim, dice: Dice, log: Log) -> bool:
    if isinstance(aimed.part, Feature) or (aimed.part is None and aimed.target.immune_to_criticals):
        log.add(Rule.RANGE, "Critical hits do nothing more to {target}.", aimed.facts)
        return False
    check = dice.attack(
        aimed.bonus.total, aimed.defense.total, "the confirmation", threat=NEVER_THREATENS
    )
    template = "The threat is confirmed: a critical hit, for ×{times} damage."
    template = template if check.passed else "The threat is not confirmed."
    log.add(Rule.RANGE, template, roll=check, times=aimed.weapon.multiplier)
    return check.passed


def _save(aimed: Aim, dice: Dice, log: Log) -> Result | None:
    if not isinstance(aimed.weapon, Weapon) or not (guided := aimed.weapon.guided):
        return None
    check = dice.check(aimed.target.reflex, guided.save_dc, "the Reflex save")
    result, template = None, "{vessel} fails its Reflex save."
    if check.passed and guided.on_save is Save.HALF:
        result, template = Result.HALF, "{vessel} makes its Reflex save, and takes half."
    elif check.passed:
        result, template = Result.EVADED, "{vessel} makes its Reflex save, and takes nothing."
    log.add(Rule.GUIDED, template, roll=check, vessel=aimed.target.name)
    return result


@guarded
def attack(
    sky: Sky,
    attacker: Vessel | str,
    target: Vessel | str,
    weapon: AnyWeapon | str,
    dice: Dice,
    *,
    by: Crew | str | None = None,
    at: Feature | Crew | str | None = None,
) -> Attack:
    """One attack with any weapon, from its modifiers to its damage. See `aim` for the options."""
    return resolve(aim(sky, attacker, target, weapon, by=by, at=at), dice)


@guarded
def resolve(aimed: Aim, dice: Dice) -> Attack:
    """Roll an attack that has been aimed, and deal its damage."""
    if aimed.damage is None:
        reason = f"{aimed.weapon.name} deals no damage, and can only grapple."
        raise IllegalActionError(Rule.GRAPPLING, reason)
    with Scene(aimed.sky) as scene:
        scene.follow(aimed.ready)
        strike = roll_attack(aimed, dice)
        scene.extend(strike.steps)
        if strike.verdict not in (Result.MISS, Result.EVADED):
            _land(aimed, aimed.damage, strike, dice, scene)
    done = scene.outcome()
    return Attack(done.sky, done.steps, strike.verdict, aim=aimed)


def _land(aimed: Aim, damage: Expression, strike: Strike, dice: Dice, scene: Scene) -> None:
    times = aimed.weapon.multiplier if strike.critical else 1
    roll = dice.roll(damage.times(times, modifier=True), "damage")
    amount, kind = max(1, roll.total), damage.damage_type  # a hit deals at least 1
    template = "It deals {rolled} {kind} damage" if kind else "It deals {rolled} damage"
    template += ", halved to {half}." if strike.verdict is Result.HALF else "."
    scene.add(aimed.rule, template, roll=roll, rolled=amount, half=amount // 2, kind=kind)
    amount //= 2 if strike.verdict is Result.HALF else 1
    if aimed.part:
        scene.follow(damage_part(aimed.target, aimed.part, amount, dice, damage_type=kind))
    else:
        scene.follow(take_damage(aimed.target, amount, dice, damage_type=kind))
