"""What the game master can set by hand in a 5e fight."""

from __future__ import annotations

from dataclasses import replace

from ... import vehicles as rules
from ...errors import RulesError
from ...grid import Heading
from ...vehicles import Condition, Crew, Integrity, Kind, Section
from ...vehicles.vehicle import HIGHEST
from .. import hand
from ..asking import Ask
from ..fray import Actor, distinct
from ..game import Action, Plan
from ..telling import changed, tell
from .fray import Turn, VehicleFray, put
from .unit import Unit

_SWITCHES = ("turn_at_middling_speed", "sheltered_cores", "spill", "count_slots")


def _unit(fray: VehicleFray, ask: Ask) -> Unit:
    return fray.unit(hand.which(fray, ask).craft.name)


def damage(fray: VehicleFray, ask: Ask) -> Plan:
    """A hit from a spell or anything else, with its whole cascade."""
    vehicle = _unit(fray, ask).vehicle
    amount, kind = hand.damage(ask)
    section = ask.one("section", Section, Section.CENTER)
    called = ask.one("called", vehicle.section(section), label="component", blank="Roll for it")

    def run(play: Turn) -> None:
        hit = rules.take_damage(
            vehicle,
            section,
            amount,
            play.dice,
            damage_type=kind,
            called=called or None,
            switches=fray.switches,
        )
        put(play, play.take(hit))

    return Plan(run)


def heal(fray: VehicleFray, ask: Ask) -> Plan:
    """Give back hit points."""
    old = _unit(fray, ask).vehicle
    amount = ask.number("amount", 10, 1, 100_000)

    def run(play: Turn) -> None:
        new = old.with_hit_points(min(old.max_hit_points, old.hit_points + amount))
        tell(play, old, hit_points=changed(old.hit_points, new.hit_points))
        put(play, new)

    return Plan(run)


def state(fray: VehicleFray, ask: Ask) -> Plan:
    """Set hit points, integrity and side, with no checks rolled."""
    unit = _unit(fray, ask)
    old, was = unit.vehicle, Integrity.after(unit.vehicle.failed_checks)
    left = ask.number("hit_points", old.hit_points, 0, old.max_hit_points, "hit points")
    integrity = Integrity(ask.one("integrity", Integrity, was))
    side = hand.side(fray, ask, unit.side)

    def run(play: Turn) -> None:
        tell(
            play,
            old,
            hit_points=changed(old.hit_points, left),
            integrity=changed(was, integrity),
            side=changed(unit.side, side),
        )
        new = replace(old.with_hit_points(left), failed_checks=list(Integrity).index(integrity))
        put(play, replace(unit, vehicle=new, side=side))

    return Plan(run)


def part(fray: VehicleFray, ask: Ask) -> Plan:
    """Set one component's condition, loading, spell or power."""
    vehicle = _unit(fray, ask).vehicle
    old = new = vehicle.component(ask.one("part", vehicle.components, leads=True))
    condition = ask.one("condition", Condition, old.condition)
    if old.weapon and (most := old.weapon.preparation):
        due = ask.number("actions_due", old.actions_due, 0, most, "actions until ready")
        new = replace(new, actions_due=due)
    if old.kind is Kind.EMITTER:
        new = replace(new, switched_on=ask.flag("switched_on", old.switched_on, "switched on"))
    if old.kind is Kind.POWER or old.power_needed or old.power_points:
        points = ask.number("power", old.power_points, 0, 1_000, "Power Points")
        new = replace(new, power_gained=old.power_gained + points - old.power_points)

    def run(play: Turn) -> None:
        now, power = changed(old.condition, condition), changed(old.power_points, new.power_points)
        tell(play, f"{old} of {vehicle}", (old, new), now=now, power=power)
        refitted = vehicle.with_component(new)
        put(play, refitted.with_condition(new, condition) if now else refitted)

    return Plan(run)


def place(fray: VehicleFray, ask: Ask) -> Plan:
    """Set where a vehicle is and how it is moving."""
    old = _unit(fray, ask).vehicle
    if fray.scene.grand:
        square = hand.along_the_line(ask, old.square, fray.square_feet)
    else:
        square = hand.square(ask, old.square)
    heading = ask.one("heading", Heading, old.heading)
    altitude = ask.number("altitude", old.altitude, -HIGHEST, HIGHEST)
    speed = ask.number("speed", old.current_speed, 0, old.top_speed)

    def run(play: Turn) -> None:
        new = old.placed(square, heading, altitude=altitude, speed=speed)
        tell(play, old, (old, new))
        put(play, new)

    return Plan(run)


def crew(fray: VehicleFray, ask: Ask) -> Plan:
    """Change, add or remove a character. A new initiative counts from the next round."""
    standing = hand.which(fray, ask)
    unit = fray.unit(craft := standing.craft.name)
    name = hand.character(ask, standing)
    joins = name is None
    station = unit.crew[-1].station
    old = Crew(name=hand.newcomer(standing), station=station) if name is None else unit.member(name)
    new = ask.record(old, station=unit.vehicle.components)
    new = replace(new, damage=ask.number("damage", old.damage, 0, 100_000, "damage taken"))
    if fray.round:
        new = replace(new, initiative=ask.number("initiative", old.initiative, -100, 100))
    leaves = not joins and ask.flag("leaves", label="leaves the crew")

    def run(play: Turn) -> None:
        left = changed(old.hit_points, new.hit_points)
        now = "aboard" if joins else "gone" if leaves else None
        tell(play, f"{new if joins else old} of {craft}", (old, new), hit_points_left=left, now=now)
        aboard = (*unit.crew, new) if joins else unit.with_member(old.name, new).crew
        aboard = tuple(each for each in aboard if not (leaves and each is new))
        if not aboard:
            raise RulesError(f"{craft} needs at least one character aboard.")
        distinct(each.name for each in aboard)
        put(play, replace(unit, crew=aboard))
        play.recast(Actor(craft, old.name), None if leaves else Actor(craft, new.name))

    return Plan(run)


def table_rules(fray: VehicleFray, ask: Ask) -> Plan:
    """The type of combat, the house numbers and the switches."""
    scene = ask.record(fray.scene, explained=True)
    switches = ask.record(fray.switches, _SWITCHES, explained=True)

    def run(play: Turn) -> None:
        tell(play, "The table's rules", (fray.scene, scene), (fray.switches, switches))
        play.set(scene=scene, switches=switches)

    return Plan(run)


BY_HAND: dict[str, Action] = {
    "damage": damage,
    "heal": heal,
    "state": state,
    "part": part,
    "place": place,
    "crew": crew,
    "rules": table_rules,
    **hand.IN_EITHER_GAME,
}
