"""Whole attacks: on a vehicle, from positions to the cascade, and on one of its crew."""

from __future__ import annotations

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, partial

from ..chances import expected
from ..damage_roll import roll_damage
from ..dice import Dice
from ..errors import IllegalActionError
from ..guards import guarded
from ..steps import Log, Outcome
from ..switches import DEFAULT, Switches
from ..words import Word
from .cascade import Cascade
from .combat import STANDARD, Scene
from .component import INTACT, Component
from .crew import Crew, PersonalWeapon
from .damage import Impact, called_place, shoot
from .gunnery import spend
from .hull import Wear
from .index import Rule
from .targeting import Aim, take_aim
from .vehicle import FAILURES_TO_DESTROY, Vehicle, VehicleOutcome
from .weapon import Weapon


@dataclass(frozen=True, repr=False, kw_only=True)
class Exchange(VehicleOutcome):
    """Both vehicles after an attack. The one that it draws is the target."""

    attacker: Vehicle

    @property
    def target(self) -> Vehicle:
        """The target afterward."""
        return self.after


@guarded
def attack(
    attacker: Vehicle,
    weapon: Component | str | Weapon,
    target: Vehicle,
    dice: Dice,
    *,
    by: Crew | None = None,
    called: Component | str | None = None,
    bonus: int | None = None,
    advantage: bool = False,
    disadvantage: bool = False,
    scene: Scene = STANDARD,
    switches: Switches = DEFAULT,
) -> Exchange:
    """Attack from where the vehicles stand: bearing, range, the roll and the whole cascade."""
    aim = take_aim(
        attacker,
        weapon,
        target,
        by=by,
        called=called,
        bonus=bonus,
        advantage=advantage,
        disadvantage=disadvantage,
        scene=scene,
        switches=switches,
    )
    return resolve(aim, dice, switches)


def resolve(aim: Aim, dice: Dice, switches: Switches = DEFAULT) -> Exchange:
    """Roll an attack that has been lined up. Hit or miss, a mounted weapon is spent."""
    with Log() as log:
        log.extend(aim.steps)
        shot = shoot(
            aim.target,
            aim.section,
            aim.weapon,
            dice,
            advantage=aim.advantage,
            disadvantage=aim.disadvantage,
            called=aim.called,
            switches=switches,
        )
        log.extend(shot.steps)
    attacker = spend(aim.attacker, aim.mounted) if aim.mounted else aim.attacker
    return Exchange(shot.vehicle, log.steps, shot.verdict, attacker=attacker)


@guarded
def chance_to_disable(
    aim: Aim, component: Component | str, switches: Switches = DEFAULT
) -> Fraction:
    """The exact chance that an attack leaves a component out of action, or the target a wreck."""
    target, section, cascade = aim.target, aim.section, Cascade(aim.target, switches)
    mark = target.hull.places_of(target.component(component))[0]
    called = called_place(target, section, aim.called)

    # One strike at a time, so that all the ways to one state go on together.
    @cache
    def chance(wear: Wear, place: int | None, heavy: bool, second_due: bool) -> Fraction:
        wrecked = wear.failed_checks >= FAILURES_TO_DESTROY
        if wrecked or target.hull.condition(wear.slots, mark) is not INTACT:
            return Fraction(1)
        if place is not None:
            return expected(
                lambda dice: chance(*cascade.strike(wear, place, dice, heavy), False, second_due)
            )
        if second_due:
            return expected(lambda dice: chance(wear, cascade.locate(section, dice), False, False))
        return Fraction(0)

    def after(strike: tuple[str, bool], dice: Dice) -> Fraction:
        impact, deadly = strike
        if impact not in (Impact.ORDINARY, Impact.HEAVY):
            return chance(target.wear, None, False, False)
        if deadly:
            return Fraction(1)
        heavy = impact is Impact.HEAVY
        return chance(target.wear, cascade.locate(section, dice, called), heavy, heavy)

    return sum(
        (share * expected(partial(after, strike)) for strike, share in aim.strikes.items()),
        Fraction(0),
    )


class Cover(Word):
    """What a component gives those inside it."""

    HALF = "half"
    THREE_QUARTERS = "three-quarters"
    TOTAL = "total"


COVER_BONUS = {Cover.HALF: 2, Cover.THREE_QUARTERS: 5}


class Wound(Word):
    """The three ways a shot at crew can go."""

    MISS = "miss"
    HIT = "hit"
    DOWN = "down"


@guarded
def cover_in(component: Component) -> Cover:
    """A core hides its crew wholly, an exposed component by half, any other by three-quarters."""
    if component.core:
        return Cover.TOTAL
    return Cover.HALF if component.exposed else Cover.THREE_QUARTERS


@guarded
def attack_crew(
    attacker: Vehicle,
    shooter: Crew,
    target: Vehicle,
    victim: Crew,
    dice: Dice,
    *,
    weapon: Weapon | PersonalWeapon | str | None = None,
    advantage: bool = False,
    scene: Scene = STANDARD,
) -> Outcome[Crew]:
    """Call a shot with a personal weapon on someone aboard the target. Gives the victim after."""
    station = target.component(victim.station)
    if (cover := cover_in(station)) is Cover.TOTAL:
        raise IllegalActionError(Rule.CREW, f"{victim} has total cover in {station}, a core.")
    if not victim.hit_points:
        raise IllegalActionError(Rule.CREW, f"{victim} is already down.")
    if not isinstance(weapon, Weapon):
        weapon = replace(shooter, weapon=PersonalWeapon(weapon or shooter.weapon)).arms
    aim = take_aim(attacker, weapon, target, by=shooter, called=station, scene=scene)
    ac = victim.ac + COVER_BONUS[cover]
    facts = {"victim": victim.name, "station": station.name, "cover": cover, "ac": ac}
    with Log() as log:
        log.extend(aim.steps)
        log.add(Rule.CREW, "The mark is {victim}, who has {cover} cover there: AC {ac}.", facts)
        check = dice.attack(weapon.bonus, ac, advantage=advantage, disadvantage=aim.disadvantage)
        if not check.passed:
            log.add(Rule.CREW, "The shot misses {victim}.", facts, roll=check)
            return Outcome(victim, log.steps, Wound.MISS)
        doubled = " A natural 20 doubles the dice." if check.critical else ""
        log.add(Rule.CREW, "The shot hits {victim}." + doubled, facts, roll=check)
        rolled = weapon.damage.times(2) if check.critical else weapon.damage
        damage, _ = roll_damage(rolled, None, dice, log, Rule.CREW)
        victim = victim.with_hit_points(max(0, victim.hit_points - damage))
        left = "is at {left} of {most} hit points." if victim.hit_points else "is down."
        health = {"left": victim.hit_points, "most": victim.max_hit_points}
        log.add(Rule.CREW, "{victim} " + left, facts | health, after=victim)
    return Outcome(victim, log.steps, Wound.HIT if victim.hit_points else Wound.DOWN)
