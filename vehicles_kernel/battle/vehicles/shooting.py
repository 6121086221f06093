"""The attacks of a 5e turn, and their odds."""

from __future__ import annotations

from functools import lru_cache, partial
from typing import Any

from ... import vehicles as rules
from ...chances import Odds
from ...entries import entries
from ...vehicles import Aim, Component, Crew, Kind, Vehicle
from ...words import Word, signed
from ..asking import Ask, apart
from ..fray import Stage
from ..game import Forecast, Plan, gamble
from .fray import Turn, VehicleFray, put
from .unit import Unit


class Edge(Word):
    """What the game master may grant a roll."""

    ADVANTAGE = "advantage"
    DISADVANTAGE = "disadvantage"


def carried(vehicle: Vehicle, member: Crew) -> str:
    """What orders call a personal weapon. The vehicle may mount one of the same name."""
    return apart(member.weapon.capitalize(), vehicle.components)


def at_hand(vehicle: Vehicle, member: Crew) -> list[Component]:
    """The mounted weapons that a character can use from where they are."""
    station = vehicle.component(member.station)
    if station.kind is Kind.CONTROL:
        return [each for each in vehicle.components if each.fires_from_helm]
    return [station] if station.weapon else []


def _target(fray: VehicleFray, ask: Ask, unit: Unit) -> Unit:
    others = [each for each in fray.units if each is not unit]
    offers = (each.vehicle for each in (*fray.foes, *others) if each.afloat)
    return fray.unit(ask.one("target", offers, also=(each.vehicle for each in others)))


def edge_choice(ask: Ask) -> dict[str, Any]:
    """Advantage or disadvantage, as the rules take them."""
    edge = ask.one("edge", Edge, label="advantage", blank="No")
    return {"advantage": edge == Edge.ADVANTAGE, "disadvantage": edge == Edge.DISADVANTAGE}


def shot_choices(fray: VehicleFray, ask: Ask, unit: Unit) -> dict[str, Any]:
    """The choices that any attack on a vehicle has, as the rules take them."""
    target = _target(fray, ask, unit).vehicle
    shown = rules.sight(unit.vehicle, target, fray.scene).shown
    in_view = rules.can_be_called(target, shown, fray.switches)
    called = ask.one("called", in_view, label="called shot", blank="No", also=target.components)
    return {"target": target, "called": called or None, **edge_choice(ask)}


def forecast_of(aim: Aim) -> Forecast:
    """The odds of an attack that has been lined up."""
    edge = {1: ", with advantage", -1: ", with disadvantage"}.get(aim.advantage - aim.disadvantage)
    caption = (
        f"{aim.mounted or aim.weapon.name.capitalize()} on {aim.target}: "
        f"{signed(aim.weapon.bonus)} against AC {aim.ac} ({aim.section}) "
        f"at {aim.sighting.distance:,} ft{edge or ''}; {aim.weapon.damage}"
    )
    return Forecast(caption, _chances(_Roll(aim)))


_STATISTICS = [each.name for key, each in entries(Vehicle).items() if key != "name"]


class _Roll:
    """An aim, equal to any other with the same weapon, edge and AC on the same statistics."""

    def __init__(self, aim: Aim) -> None:
        self.aim = aim
        statistics = (getattr(aim.target, each) for each in _STATISTICS)
        self.key = (aim.weapon, aim.advantage - aim.disadvantage, aim.ac, *statistics)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Roll) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)


@lru_cache(maxsize=64)  # a cannon's odds are the slowest thing in a turn, and come round again
def _chances(roll: _Roll) -> Odds[str]:
    return roll.aim.chances()


def attack(fray: VehicleFray, ask: Ask) -> Plan:
    """Attack a vehicle with a mounted weapon or a personal one."""
    unit, member = fray.acting
    vehicle = unit.vehicle
    own = carried(vehicle, member)
    name = ask.one("weapon", [*at_hand(vehicle, member), own], also=vehicle.components)
    weapon = member.arms if name == own else name
    shot = shot_choices(fray, ask, unit)
    shot.update(by=member, scene=fray.scene, switches=fray.switches)

    def run(play: Turn) -> None:
        exchange = rules.attack(vehicle, weapon, dice=play.dice, **shot)
        put(play, play.take(exchange), exchange.attacker)
        play.set(stage=Stage.DONE)

    return Plan(run, lambda: forecast_of(rules.take_aim(vehicle, weapon, **shot)))


def shoot_crew(fray: VehicleFray, ask: Ask) -> Plan:
    """Shoot a personal weapon at someone aboard another vehicle."""
    unit, member = fray.acting
    target = _target(fray, ask, unit)
    victim = target.member(ask.one("victim", target.crew))
    advantage = ask.flag("advantage")

    def run(play: Turn) -> None:
        rule = partial(rules.attack_crew, advantage=advantage, scene=fray.scene)
        hurt = play.take(rule(unit.vehicle, member, target.vehicle, victim, play.dice))
        put(play, target.with_member(victim.name, hurt))
        play.set(stage=Stage.DONE)

    return gamble(fray, run, f"The {member.weapon} against {victim}, at {victim.station}")
