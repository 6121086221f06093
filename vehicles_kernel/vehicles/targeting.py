"""Targeting: whether an attack is allowed, what it strikes, and what hinders it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from ..chances import Odds, odds
from ..dice import Dice
from ..drawn import Drawn
from ..errors import IllegalActionError
from ..guards import guarded
from ..steps import Log, Step
from ..switches import DEFAULT, Switches
from ..words import listed, whole
from .combat import STANDARD, Scene, Sighting, sight
from .component import Component, Kind, Section
from .crew import Crew, require_able, require_kind, require_station, require_working
from .damage import Shot, after_defenses, roll_attack
from .facing import Arc
from .gunnery import arcs_of, is_ready
from .index import Rule
from .vehicle import Integrity, Vehicle
from .weapon import Weapon


@dataclass(frozen=True, kw_only=True, repr=False)
class Aim(Drawn):
    """A legal attack with everything settled but the dice."""

    attacker: Vehicle
    target: Vehicle
    weapon: Weapon
    mounted: Component | None  # None for a personal weapon
    called: Component | None
    sighting: Sighting
    section: Section
    advantage: bool
    disadvantage: bool
    steps: tuple[Step, ...]  # how it was lined up

    @property
    def ac(self) -> int:
        """The AC of the section that it will strike."""
        return self.target.armor_class(self.section)

    def roll(self, dice: Dice) -> Shot:
        """The attack and damage rolls with no cascade, which makes for quick odds."""
        return roll_attack(
            self.target,
            self.section,
            self.weapon,
            dice,
            advantage=self.advantage,
            disadvantage=self.disadvantage,
        )

    @cached_property
    def strikes(self) -> Odds[tuple[str, bool]]:
        """The odds of each impact, with whether its damage would take the last hit point."""

        def strike(dice: Dice) -> tuple[str, bool]:
            shot = self.roll(dice)
            taken = after_defenses(self.target, shot.damage, shot.damage_type)
            return shot.verdict, taken >= self.target.hit_points

        return odds(strike)

    def chances(self) -> Odds[str]:
        """The exact odds of a miss, a bounce, an ordinary hit and a heavy hit."""
        return self.strikes.then(lambda strike, _: strike[0])

    def __repr__(self) -> str:
        return "\n".join(step.sentence for step in self.steps)


@guarded
def can_be_called(
    target: Vehicle, arc: Arc | str, switches: Switches = DEFAULT
) -> tuple[Component, ...]:
    """The components that an attacker in this arc of the target may name."""
    section = Arc(arc).section
    in_view = (each for each in target.components if each.exposed or each.section is section)
    return tuple(each for each in in_view if not (each.core and switches.sheltered_cores))


@guarded
def take_aim(
    attacker: Vehicle,
    weapon: Component | str | Weapon,
    target: Vehicle,
    *,
    by: Crew | None = None,
    called: Component | str | None = None,
    bonus: int | None = None,
    advantage: bool = False,
    disadvantage: bool = False,
    scene: Scene = STANDARD,
    switches: Switches = DEFAULT,
) -> Aim:
    """Line up an attack, or refuse it. A `Weapon` such as `crew.arms` is one held in the hand."""
    require_able(attacker, by, Rule.TARGETING)
    if target is attacker:
        raise IllegalActionError(Rule.TARGETING, f"{attacker.name} cannot attack itself.")
    require_able(target, None, Rule.TARGETING)
    sighting = sight(attacker, target, scene)
    mounted = None
    if not isinstance(weapon, Weapon):
        mounted = require_kind(attacker, weapon, Kind.WEAPON, Rule.TARGETING)
        _require_served(attacker, mounted, by, scene)
        _require_bearing(mounted, target, sighting.bearing)
        assert mounted.weapon
        weapon = mounted.weapon
    if bonus is not None:
        weapon = replace(weapon, bonus=whole(bonus, "The attack bonus"))
    far = _is_long_range(weapon, target, sighting.distance, scene)
    called = _called(target, called, sighting.shown, far, switches) if called else None
    section = called.section if called else sighting.shown.section
    shaken = bool(mounted) and attacker.integrity is Integrity.COMPROMISED

    facts = {
        "attacker": by.name if by and not mounted else attacker.name,
        "weapon": mounted.name if mounted else f"the {weapon.name}",
        "target": target.name,
        "called": str(called),
        "section": section,
        **sighting._asdict(),
    }
    with Log() as log:
        template = (
            "{attacker} attacks {target} with {weapon}, from {distance:,} ft off its {shown}."
        )
        log.add(Rule.TARGETING, template, facts)
        with log.consequences():
            if far:
                log.add(Rule.TARGETING, "That is long range: disadvantage.")
            if called:
                log.add(Rule.CALLED_SHOT, "The shot is called on {called}: disadvantage.", facts)
            if section is not sighting.shown.section:
                log.add(
                    Rule.EXPOSED, "An exposed part of the {section} is in view from here.", facts
                )
            if shaken:
                log.add(Rule.COMPROMISED, "{attacker} is compromised: disadvantage.", facts)
    return Aim(
        attacker=attacker,
        target=target,
        weapon=weapon,
        mounted=mounted,
        called=called,
        sighting=sighting,
        section=section,
        advantage=bool(advantage),
        disadvantage=any((disadvantage, far, shaken, called)),
        steps=log.steps,
    )


def _require_served(vehicle: Vehicle, weapon: Component, by: Crew | None, scene: Scene) -> None:
    require_working(vehicle, weapon)
    helms = vehicle.fitted(Kind.CONTROL)
    if by and not weapon.fires_from_helm and vehicle.component(by.station) in helms:
        reason = f"A pilot attacks only with a melee or automated weapon, so not {weapon.name}."
        raise IllegalActionError(Rule.PILOT, reason)
    require_station(
        vehicle, by, (weapon, *(helms if weapon.fires_from_helm else ())), Rule.TARGETING
    )
    # Loading is done at the weapon, so a grand turn at the helm has no time to spare for it.
    at_hand = by is None or vehicle.component(by.station) == weapon
    if not is_ready(weapon, scene if at_hand else STANDARD):
        actions = (
            "1 more action" if weapon.actions_due == 1 else f"{weapon.actions_due} more actions"
        )
        reason = f"It will take {actions} to make {weapon.name} ready."
        raise IllegalActionError(Rule.RATE_OF_FIRE, reason)


def _require_bearing(weapon: Component, target: Vehicle, bearing: Arc) -> None:
    if bearing not in (arcs := arcs_of(weapon)):
        reason = f"{target} is to the {bearing}, and {weapon} can cover only the {listed(arcs)}."
        raise IllegalActionError(Rule.BEARING, reason)


def _is_long_range(weapon: Weapon, target: Vehicle, distance: int, scene: Scene) -> bool:
    normal = max(weapon.normal_range, scene.square) if weapon.melee else weapon.normal_range
    away = f"{target.name} is {distance:,} ft away, and the {weapon.name}"
    if distance > (reach := max(normal, weapon.long_range)):
        raise IllegalActionError(Rule.TARGETING, f"{away} reaches {reach:,} ft.")
    if weapon.minimum_range and distance <= weapon.minimum_range:
        reason = f"{away} cannot hit within {weapon.minimum_range:,} ft."
        raise IllegalActionError(Rule.TARGETING, reason)
    return distance > normal


def _called(
    target: Vehicle, name: Component | str, arc: Arc, far: bool, switches: Switches
) -> Component:
    component = target.component(name)
    if far:
        reason = "A shot can be called only within the weapon's normal range."
    elif component in can_be_called(target, arc, switches):
        return component
    elif component in can_be_called(target, arc):
        reason = f"Cores are sheltered at this table, so {component.name} cannot be named."
    else:
        reason = (
            f"From the {arc} only the {arc.section} and exposed components can be named, "
            f"and {component.name} is in the {component.section}."
        )
    raise IllegalActionError(Rule.CALLED_SHOT, reason)
