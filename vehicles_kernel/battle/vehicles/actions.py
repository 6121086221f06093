"""What a character can do on a 5e turn. Each action asks for its choices, then calls its rule."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from ... import vehicles as rules
from ...chances import odds, percent
from ...craft.schema import unique
from ...errors import IllegalActionError
from ...rolls import Check
from ...steps import Outcome
from ...vehicles import TURNS, Aim, Component, Handling, Kind, Rule, Strain, Vehicle
from ...vehicles.crew import require_station
from ..asking import Ask
from ..fray import MOST_CRAFT, Stage
from ..game import Action, Forecast, Order, Plan, Tries, end_turn, gamble, offered_feet
from .fray import Turn, VehicleFray, open_round, put, travel
from .shooting import at_hand, attack, carried, edge_choice, forecast_of, shoot_crew, shot_choices

_STRAINS = {Strain.FREE: "", Strain.CHECK: " (check)", Strain.HARD: " (hard check)"}


def initiative(fray: VehicleFray, ask: Ask) -> Plan:
    """Everyone rolls, and the first round opens."""

    def run(play: Turn) -> None:
        for unit in fray.units:
            crew = tuple(play.take(rules.roll_initiative(each, play.dice)) for each in unit.crew)
            put(play, replace(unit, crew=crew))
        open_round(play)

    return Plan(run)


def pilot(fray: VehicleFray, ask: Ask) -> Plan:
    """The Pilot action: up to two of turning, speed, altitude and an attack."""
    unit, member = fray.acting
    vehicle = unit.vehicle
    table: dict[str, Any] = {"scene": fray.scene, "switches": fray.switches}
    turns = {}
    for degrees in (*(-each for each in TURNS[-2::-1]), 0, *TURNS):
        if (strain := rules.turn_strain(vehicle, degrees, fray.scene, fray.switches)) in _STRAINS:
            way = f"{'Right' if degrees > 0 else 'Left'} {abs(degrees)}°{_STRAINS[strain]}"
            turns[degrees] = way if degrees else "None"
    tasks: dict[str, Any] = {"turn": ask.among("turn", turns, 0), **table}
    drives, geared = vehicle.working(Kind.DRIVE), vehicle
    if len(drives) > 1 or "drive" in ask.given:
        tasks["drive"] = ask.one("drive", drives, vehicle.drive, also=vehicle.components)
        geared = replace(vehicle, speed=vehicle.current_speed, chosen_drive=tasks["drive"])
    speeds = offered_feet(*rules.speed_limits(geared, fray.scene), geared.current_speed)
    tasks["speed"] = ask.among("speed", speeds, geared.current_speed)
    heights = offered_feet(*rules.altitude_limits(vehicle, fray.scene), vehicle.altitude, 10)
    tasks["altitude"] = ask.among("altitude", heights, vehicle.altitude)
    weapons, shot = at_hand(vehicle, member), dict[str, Any]()
    if name := ask.one("weapon", weapons, label="attack", blank="No", also=vehicle.components):
        shot = {"weapon": name, **shot_choices(fray, ask, unit)}

    def run(play: Turn) -> None:
        piloting = rules.pilot(vehicle, member, play.dice, **tasks, **shot)
        put(play, play.take(piloting), *filter(None, [piloting.target]))
        for step in piloting.steps:
            if isinstance(step.roll, Check) and step.rule is Rule.ATTACK_ROLL:
                play.verdict = "hit" if step.roll.passed else "miss"
        play.set(stage=Stage.DONE)

    def forecast() -> Forecast:
        handling = odds(lambda dice: rules.pilot(vehicle, member, dice, **tasks).verdict)
        if not shot:
            return Forecast("The maneuver check", handling)
        aim: Callable[..., Aim] = partial(rules.take_aim, by=member, **shot, **table)
        heading = vehicle.heading.turned(tasks["turn"])
        try:
            caption, chances = forecast_of(
                aim(replace(vehicle, heading=heading, altitude=tasks["altitude"]))
            )
        except IllegalActionError:  # the shot is taken before the maneuver
            return forecast_of(aim(vehicle))
        if (works := handling[Handling.AS_ORDERED]) < 1:
            caption += f", if the maneuver succeeds ({percent(works)})"
        return Forecast(caption, chances)

    return Plan(run, forecast)


def move_first(fray: VehicleFray, ask: Ask) -> Plan:
    """Make the vehicle's move before the pilot acts, as for a ram."""
    unit, member = fray.acting
    name = unit.vehicle.name

    def run(play: Turn) -> None:
        if member is not rules.pilot_of(unit.vehicle, unit.crew):
            raise IllegalActionError(Rule.TURN_ORDER, f"{name} moves on its pilot's turn.")
        if name in fray.moved or not unit.vehicle.current_speed:
            raise IllegalActionError(Rule.TURN_ORDER, f"{name} has no move left this round.")
        travel(play, name)

    return Plan(run)


def maneuver(fray: VehicleFray, ask: Ask) -> Plan:
    """A maneuver check that the game master calls for. It takes no action."""
    unit, member = fray.acting
    dc, edge = ask.number("dc", fray.scene.maneuver_dc, 0, 100, "DC"), edge_choice(ask)

    def run(play: Turn) -> None:
        require_station(unit.vehicle, member, unit.vehicle.fitted(Kind.CONTROL), Rule.MANEUVER)
        play.take(rules.maneuver_check(unit.vehicle, play.dice, by=member, dc=dc, **edge))

    return gamble(fray, run, "The maneuver check")


def walk(fray: VehicleFray, ask: Ask) -> Plan:
    """Go to another station, and still have the turn's action."""
    unit, member = fray.acting
    others = [each for each in unit.vehicle.components if each.name != member.station]
    others.sort(key=lambda each: (each.kind not in (Kind.WEAPON, Kind.CONTROL), not each.works))
    station = ask.one("station", others)

    def run(play: Turn) -> None:
        if fray.walked:
            raise IllegalActionError(Rule.TURN_ORDER, f"{member} has already moved this turn.")
        moved = play.take(rules.change_station(unit.vehicle, member, station))
        put(play, unit.with_member(member.name, moved))
        play.set(walked=True)

    return Plan(run)


def _task(rule: Callable[[], Outcome[Vehicle]]) -> Plan:
    """An action that changes only the character's own vehicle."""

    def run(play: Turn) -> None:
        put(play, play.take(rule()))
        play.set(stage=Stage.DONE)

    return Plan(run)


def load(fray: VehicleFray, ask: Ask) -> Plan:
    """Load or aim the weapon at the character's station."""
    unit, member = fray.acting
    vehicle = unit.vehicle
    return _task(partial(rules.load_weapon, vehicle, member.station, by=member, scene=fray.scene))


def emitter(fray: VehicleFray, ask: Ask) -> Plan:
    """Switch a spell emitter on or off."""
    unit, member = fray.acting
    vehicle = unit.vehicle
    name = ask.one("emitter", vehicle.fitted(Kind.EMITTER))
    return _task(partial(rules.switch_emitter, vehicle, name, by=member))


def _wired(vehicle: Vehicle) -> list[Component]:
    wired = (e for e in vehicle.components if e.kind is Kind.POWER or e.power or e.power_needed)
    return sorted(wired, key=lambda each: each.power_needed - each.power_points)


def power(fray: VehicleFray, ask: Ask) -> Plan:
    """Move Power Points."""
    unit, member = fray.acting
    vehicle = unit.vehicle
    wired, parts = _wired(vehicle), vehicle.components
    holding = [each for each in parts if each.power_points and each not in wired]
    source = ask.one("source", [*wired, *holding], label="from", also=parts)
    others = (each for each in wired[::-1] if each.name != source)
    to = ask.one("destination", others, label="to", also=parts)
    most = max(1, rules.available_power(vehicle, source))
    points = ask.among("points", {n: str(n) for n in range(1, most + 1)}, 1)
    return _task(partial(rules.redirect_power, vehicle, source, to, points, by=member))


def launch(fray: VehicleFray, ask: Ask) -> Plan:
    """Launch a vehicle from a berth. It joins the fight with a stock crew, from the next round."""
    unit, member = fray.acting
    berth = unit.vehicle.component(ask.one("berth", unit.vehicle.fitted(Kind.BERTH)))
    name = ask.one("vehicle", berth.berthed or berth.holds or ["nothing"])

    def run(play: Turn) -> None:
        known = fray.berthed(name)
        craft = replace(known, name=name) if known else name
        launching = rules.launch(unit.vehicle, berth, craft, by=member)
        if known and len(fray.units) >= MOST_CRAFT:
            raise IllegalActionError(Rule.LAUNCH, f"A battle holds at most {MOST_CRAFT} craft.")
        put(play, play.take(launching))
        if launched := launching.launched:
            launched = replace(launched, name=unique(name, fray.names()))
            play.fray.enlist(play, launched, unit.side)
        play.verdict = ""
        play.set(stage=Stage.DONE)

    return Plan(run)


ACTIONS: dict[str, Action] = {
    "pilot": pilot,
    "attack": attack,
    "load": load,
    "move first": move_first,
    "shoot crew": shoot_crew,
    "emitter": emitter,
    "power": power,
    "launch": launch,
    "maneuver": maneuver,
    "walk": walk,
    "end turn": end_turn,
}


def _each(action: str, name: str, values: Iterable[object], **fixed: object) -> Iterable[Order]:
    return (Order(action, {name: str(value), **fixed}) for value in values)


def tries(fray: VehicleFray) -> Tries:
    """Everything that this vehicle is fitted for, whoever is asking."""
    unit, member = fray.acting
    vehicle, foes = unit.vehicle, fray.foes
    targets = [each.vehicle for each in foes]
    yield "Pilot", [Order("pilot")]
    own = carried(vehicle, member)
    ready = [e.name for e in at_hand(vehicle, member) if e.works and rules.is_ready(e, fray.scene)]
    for weapon in map(str, (*vehicle.fitted(Kind.WEAPON), own)):
        tried = targets if weapon in (*ready, own) else targets[:1]  # one will give the reason
        yield f"Attack with {weapon}", _each("attack", "target", tried, weapon=weapon)
    if vehicle.component(member.station).weapon:
        yield "Load", [Order("load")]
    yield "Move first", [Order("move first")]
    near = [e for e in foes if fray.feet(vehicle, e.vehicle) <= member.arms.normal_range]
    marks = ({"target": e.vehicle.name, "victim": m.name} for e in near or foes[:1] for m in e.crew)
    yield "Shoot crew", (Order("shoot crew", each) for each in marks)
    if emitters := vehicle.fitted(Kind.EMITTER):
        yield "Emitter", _each("emitter", "emitter", emitters)
    if len(wired := _wired(vehicle)) > 1:
        routes = ({"source": a.name, "destination": b.name} for a in wired for b in wired[::-1])
        yield "Power", (Order("power", each) for each in routes if len({*each.values()}) > 1)
    if berths := vehicle.fitted(Kind.BERTH):
        yield "Launch", _each("launch", "berth", berths)
    for action in ("maneuver", "walk", "end turn"):
        yield action.capitalize(), [Order(action)]
