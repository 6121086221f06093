"""What the game master can set by hand in a d20 fight."""

from __future__ import annotations

from dataclasses import replace

from ... import vessels as rules
from ...errors import RulesError
from ...grid import Heading
from ...steps import Outcome
from ...vessels import Altitude, Control, Crew, Hands, Initiative, Sky, Vessel, Weapon
from ...vessels.states import DESTROYED_AT
from ...vessels.steering import spiraling
from .. import hand
from ..asking import Ask
from ..fray import Actor
from ..game import Action, Plan
from ..telling import changed, tell
from .fray import Turn, VesselFray, follow, ranked


def _vessel(fray: VesselFray, ask: Ask) -> Vessel:
    return fray.sky[hand.which(fray, ask).craft.name]


def damage(fray: VesselFray, ask: Ask) -> Plan:
    """A hit from a spell or anything else, on the vessel or on something aboard."""
    vessel = _vessel(fray, ask)
    amount, kind = hand.damage(ask)
    at = ask.one("at", vessel.parts, label="to", blank="The vessel")

    def run(play: Turn) -> None:
        if at:
            follow(play, rules.damage_part(vessel, at, amount, play.dice, damage_type=kind))
        else:
            follow(play, rules.take_damage(vessel, amount, play.dice, damage_type=kind))

    return Plan(run)


def heal(fray: VesselFray, ask: Ask) -> Plan:
    """Give back hit points."""
    vessel = _vessel(fray, ask)
    amount = ask.number("amount", 10, 1, 100_000)
    left = min(vessel.max_hit_points, max(DESTROYED_AT, vessel.hit_points) + amount)
    return Plan(lambda play: follow(play, rules.set_hit_points(vessel, left)))


def state(fray: VesselFray, ask: Ask) -> Plan:
    """Set hit points, control, side, repair and grapples, with no checks rolled."""
    old = _vessel(fray, ask)
    left = ask.number("hit_points", old.hit_points, DESTROYED_AT, old.max_hit_points, "hit points")
    control = Control(ask.one("control", Control, old.control))
    side = hand.side(fray, ask, old.side)
    patched = ask.flag("patched", old.patched, "repaired, so not failing")
    loose = bool(old.holds) and not ask.flag("grappling", True)

    def run(play: Turn) -> None:
        if left != old.hit_points:
            follow(play, rules.set_hit_points(old, left))
        if loose:
            play.set(sky=play.fray.sky.without(*old.holds))
        now = play.fray.sky[old]
        new = replace(now, side=side, patched=patched if patched != old.patched else now.patched)
        if control is not old.control:
            new = replace(new, control=control)
            new = spiraling(new) if control is Control.SPIRALING else new
        if new != now or loose or not play.steps:
            tell(play, old, (now, new), grappling=False if loose else None)
        follow(play, Outcome(new, ()))

    return Plan(run)


def part(fray: VesselFray, ask: Ask) -> Plan:
    """Set a weapon's or a feature's hit points, and a weapon's reloading."""
    vessel = _vessel(fray, ask)
    parts = {each.name: each for each in (*vessel.weapons, *vessel.features)}
    old = parts[ask.one("part", parts, leads=True)]
    left = ask.number("hit_points", old.hit_points, 0, old.max_hit_points, "hit points")
    changes = {"damage_taken": old.max_hit_points - left}
    if isinstance(old, Weapon):
        label = "rounds until ready"
        changes["reloading"] = ask.number("reloading", old.reloading, 0, old.reload + 1, label)

    def run(play: Turn) -> None:
        new = vessel.with_part(old, **changes)
        subject, pair = f"{old} of {vessel}", (old, new.part(old))
        tell(play, subject, pair, hit_points=changed(old.hit_points, left))
        follow(play, Outcome(new, ()))

    return Plan(run)


def place(fray: VesselFray, ask: Ask) -> Plan:
    """Set where a vessel is and how it is moving."""
    old = _vessel(fray, ask)
    square, heading = hand.square(ask, old.square), ask.one("heading", Heading, old.heading)
    altitude = ask.one("altitude", Altitude, old.altitude)
    speed = ask.number("speed", min(old.current_speed, old.top_speed), 0, old.top_speed)

    def run(play: Turn) -> None:
        new = rules.place(old, square, heading, speed=speed, altitude=altitude)
        tell(play, old, (old, new))
        follow(play, Outcome(new, ()))

    return Plan(run)


def crew(fray: VesselFray, ask: Ask) -> Plan:
    """Change, add or remove a character. A new initiative counts from the next round."""
    standing = hand.which(fray, ask)
    vessel = fray.sky[craft := standing.craft.name]
    name = hand.character(ask, standing)
    joins = name is None
    old = Crew(name=hand.newcomer(standing)) if name is None else vessel.member(name)
    new = ask.record(old)
    new = replace(new, damage=ask.number("damage", old.damage, 0, 100_000, "damage taken"))
    was = total = next((e.total for e in fray.sky.order if e[:2] == (craft, old.name)), 0)
    if fray.round:
        total = ask.number("initiative", was, -100, 100)
        new = replace(new, flat_footed=ask.flag("flat_footed", old.flat_footed, "flat-footed"))
    if old.turned:
        new = replace(new, turned=ask.number("turned", old.turned, 0, 100, "rounds turned"))
    flies = old is vessel.pilot or ask.flag("pilot", label="takes the helm")
    leaves = not joins and ask.flag("leaves", label="leaves the crew")

    def run(play: Turn) -> None:
        if leaves and flies:
            raise RulesError(f"Give the helm of {craft} to someone else first.")
        promoted = flies and old is not vessel.pilot
        tell(
            play,
            f"{new if joins else old} of {craft}",
            (old, new),
            hit_points_left=changed(old.hit_points, new.hit_points),
            initiative=changed(was, total),
            now="the pilot" if promoted else "aboard" if joins else "gone" if leaves else None,
        )
        aboard = [new if each is old else each for each in vessel.crew] + [new] * joins
        aboard = [each for each in aboard if not (leaves and each is new)]
        helm = aboard.index(new if flies else vessel.pilot)
        grip = Hands.BOTH if promoted else vessel.hands
        manned = replace(vessel, crew=tuple(aboard), at_helm=helm, hands=grip)
        before, after = Actor(craft, old.name), None if leaves else Actor(craft, new.name)
        sky = _recast(fray.sky.with_vessel(manned), before, after)
        if fray.round and after:
            order = [e._replace(total=total) if e[:2] == after else e for e in sky.order]
            sky = replace(sky, order=ranked(order + [Initiative(*after, total, False)] * joins))
        play.set(sky=sky)
        play.recast(before, after)

    return Plan(run)


def _recast(sky: Sky, old: Actor, new: Actor | None) -> Sky:
    """Follow a character's change of name, or their leaving, through the order and the grapples."""
    theirs = [each for each in sky[old.craft].holds if (each.holder, each.operator) == old]
    if new is None:
        return replace(sky.without(*theirs), order=tuple(e for e in sky.order if e[:2] != old))
    for vessel in sky.vessels:
        holds = (e._replace(operator=new.member) if e in theirs else e for e in vessel.holds)
        sky = sky.with_vessel(replace(vessel, holds=tuple(holds)))
    order = (each._replace(member=new.member) if each[:2] == old else each for each in sky.order)
    return replace(sky, order=tuple(order))


def table_rules(fray: VesselFray, ask: Ask) -> Plan:
    """The house numbers, and the one switch that this game has."""
    old = fray.sky
    house = ask.record(old.house, explained=True)
    switches = ask.record(old.switches, ["ranged_grenades"], explained=True)

    def run(play: Turn) -> None:
        tell(play, "The table's rules", (old.house, house), (old.switches, switches))
        play.set(sky=replace(old, house=house, switches=switches))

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
