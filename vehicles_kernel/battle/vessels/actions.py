"""What a character can do on a d20 turn. Each action asks for its choices, then calls its rule."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from ... import vessels as rules
from ...chances import odds
from ...dice import Dice
from ...errors import IllegalActionError
from ...grid import Heading
from ...steps import Outcome
from ...vessels import Altitude, Crew, Hands, Rule, Vessel, Weapon
from ...vessels.arms import AnyWeapon
from ...vessels.hands import able
from ...vessels.reach import has_access, in_range, working
from ...words import capital, signed
from ..asking import Ask, apart
from ..fray import Stage
from ..game import Action, Forecast, Order, Plan, Tries, end_turn, gamble, offered_feet
from .fray import Turn, VesselFray, follow, open_round

Deed = Callable[[Dice], Outcome[Any]]


def initiative(fray: VesselFray, ask: Ask) -> Plan:
    """Everyone rolls. If one side is surprised, the others have a round to themselves."""
    side = ask.one("surprised", (each.side for each in fray.sky.vessels), blank="Nobody")
    unaware = [each for each in fray.sky.vessels if each.side == side]

    def run(play: Turn) -> None:
        follow(play, rules.roll_initiative(fray.sky, play.dice, surprised=unaware))
        play.set(round=1, surprise=bool(unaware))
        open_round(play)

    return Plan(run)


def _doing(
    fray: VesselFray, rule: str, deed: Deed, *, helm: bool = False
) -> Callable[[Turn], None]:
    """Spend what the rule of that name takes from the turn. `helm` keeps it for the pilot."""
    vessel, member = fray.acting

    def run(play: Turn) -> None:
        if helm and member is not vessel.pilot:
            raise IllegalActionError(Rule.STEERING, f"Only the pilot, {vessel.pilot}, can do that.")
        spent = rules.spend(fray.spent, rules.ACTIONS[rule], surprise=fray.surprise)
        follow(play, deed(play.dice))
        # After a standard action, only the helm has anything more for a character to do.
        pilot = play.fray.sky[vessel].pilot
        done = rules.Action.STANDARD in spent and pilot.name != member.name and not pilot.down
        play.set(spent=spent, stage=Stage.DONE if done else Stage.ACTING)

    return run


def _target(fray: VesselFray, ask: Ask, vessel: Vessel) -> Vessel:
    others = [each for each in fray.sky.vessels if each is not vessel]
    offers = [each for each in (*fray.foes, *others) if not each.lost]
    return fray.sky[ask.one("target", offers, also=others)]


def _armory(vessel: Vessel, member: Crew) -> dict[str, AnyWeapon]:
    """Every weapon that deals damage, by what orders call it. A carried one may share a name."""
    named: dict[str, AnyWeapon] = {each.name: each for each in vessel.weapons if each.damage}
    for carried in dict.fromkeys(member.weapons):
        named[apart(carried.name, [*vessel.weapons, *named])] = carried
    return named


def _at_hand(vessel: Vessel, member: Crew) -> dict[str, AnyWeapon]:
    return {
        name: each
        for name, each in _armory(vessel, member).items()
        if not isinstance(each, Weapon) or has_access(vessel, member, each)
    }


def ready(fray: VesselFray) -> dict[str, AnyWeapon]:
    """The weapons that whoever is up can attack with now, by what orders call them."""
    vessel, member = fray.acting
    if rules.Action.STANDARD in fray.spent:
        return {}
    return {
        name: each
        for name, each in _at_hand(vessel, member).items()
        if not isinstance(each, Weapon) or (working(vessel, each) and not each.reloading)
    }


def attack(fray: VesselFray, ask: Ask) -> Plan:
    """Attack a vessel, or a feature or character aboard it."""
    (vessel, member), sky = fray.acting, fray.sky
    weapons = _at_hand(vessel, member)
    name = ask.one("weapon", weapons, also=vessel.weapons)
    weapon = weapons.get(name, name)
    target = _target(fray, ask, vessel)
    at = ask.one("at", target.parts, label="aim at", blank="The vessel") or None

    def forecast() -> Forecast:
        aim = rules.aim(sky, vessel, target, weapon, by=member, at=at)
        caption = (
            f"{capital(name)} on {at or target}: "
            f"{signed(aim.bonus.total)} against {'touch ' * aim.touch}AC {aim.defense.total} "
            f"at {sky.feet(vessel, target):,} ft; {aim.damage}"
        )
        return Forecast(caption, odds(lambda dice: rules.roll_attack(aim, dice).verdict))

    deed = partial(rules.attack, sky, vessel, target, weapon, by=member, at=at)
    return Plan(_doing(fray, "attack", deed), forecast)


def grapple(fray: VesselFray, ask: Ask) -> Plan:
    """Take hold of a vessel."""
    vessel, member = fray.acting
    hooks = (each for each in vessel.weapons if rules.grip(vessel, each))
    weapon, target = ask.one("weapon", hooks, also=vessel.weapons), _target(fray, ask, vessel)
    deed = partial(rules.grapple, fray.sky, vessel, target, weapon, by=member)
    return gamble(fray, _doing(fray, "grapple", deed), "A touch attack, then opposed checks")


def escape(fray: VesselFray, ask: Ask) -> Plan:
    """Break every hold on the vessel."""
    deed = partial(rules.escape, fray.sky, fray.acting[0])
    return gamble(fray, _doing(fray, "escape", deed, helm=True), "Opposed grapple checks")


def release(fray: VesselFray, ask: Ask) -> Plan:
    """Let go."""
    return Plan(_doing(fray, "release", lambda _: rules.release(fray.sky, fray.acting[0])))


def steer(fray: VesselFray, ask: Ask) -> Plan:
    """Keep control, on a new heading and at a new speed if wanted."""
    vessel, _ = fray.acting
    heading = ask.one("heading", rules.headings(vessel), vessel.heading, also=Heading)
    now = min(vessel.current_speed, vessel.top_speed)
    speed = ask.among("speed", offered_feet(0, vessel.top_speed, now, fray.square_feet), now)
    return Plan(_doing(fray, "steer", lambda _: rules.steer(vessel, heading, speed), helm=True))


def fly(fray: VesselFray, ask: Ask) -> Plan:
    """Use some of the round's movement now. The rest is flown as the turn ends."""
    vessel, _ = fray.acting
    left = max(1, rules.squares_left(fray.sky, vessel))
    squares = ask.among("squares", {n: str(n) for n in range(1, left + 1)}, left)
    deed = partial(rules.move, fray.sky, vessel, squares=squares)
    return Plan(_doing(fray, "move", deed, helm=True))


def altitude(fray: VesselFray, ask: Ask) -> Plan:
    """Climb or descend a band."""
    vessel, _ = fray.acting
    near = (each for each in Altitude if abs(each.band - vessel.altitude.band) == 1)
    deed = partial(rules.change_altitude, fray.sky, vessel, ask.one("to", near, also=Altitude))
    return Plan(_doing(fray, "change_altitude", deed, helm=True))


def ram(fray: VesselFray, ask: Ask) -> Plan:
    """Ram a vessel in the square just entered."""
    (vessel, _), sky = fray.acting, fray.sky
    target = _target(fray, ask, vessel)
    dive = ask.flag("dive", label="after a Dive Attack")

    def forecast() -> Forecast:
        caption = f"A Piloting check; both take {rules.collision_damage(vessel, target, sky.house)}"
        chances = odds(lambda dice: rules.roll_ram(sky, vessel, target, dice).verdict)
        return Forecast(caption + ", tripled" * dive, chances)

    deed = partial(rules.ram, sky, vessel, target, dive=dive)
    return Plan(_doing(fray, "ram", deed, helm=True), forecast)


def hands(fray: VesselFray, ask: Ask) -> Plan:
    """Choose which hands stay on the controls."""
    vessel, _ = fray.acting
    held = ask.one(
        "hands", [each for each in Hands if each is not vessel.hands], label="on the helm"
    )
    light = held == Hands.PRIMARY and ask.flag("light", label="light weapon in the other")
    deed = partial(rules.set_hands, vessel, held, light=light)
    return Plan(_doing(fray, "set_hands", lambda _: deed(), helm=True))


def repair(fray: VesselFray, ask: Ask) -> Plan:
    """Try to stop the vessel failing."""
    deed = partial(rules.repair, *fray.acting)
    return gamble(fray, _doing(fray, "repair", deed), f"Repair, DC {rules.REPAIR_DC}")


def pull_out(fray: VesselFray, ask: Ask) -> Plan:
    """Try to end a spiral."""
    deed = partial(rules.regain_control, fray.acting[0], house=fray.sky.house)
    run = _doing(fray, "regain_control", deed, helm=True)
    return gamble(fray, run, f"Piloting, DC {fray.sky.house.regain_dc}")


def take_helm(fray: VesselFray, ask: Ask) -> Plan:
    """Become the pilot."""
    return Plan(_doing(fray, "take_helm", lambda _: rules.take_helm(*fray.acting)))


def turn_undead(fray: VesselFray, ask: Ask) -> Plan:
    """Apply a turning attempt that has succeeded at the table."""
    vessel, member = fray.acting
    target = _target(fray, ask, vessel)

    def deed(dice: Dice) -> Outcome[Any]:
        able(vessel, member)
        return rules.turn_pilot(fray.sky, target, vessel)

    return Plan(_doing(fray, "turn_pilot", deed))


ACTIONS: dict[str, Action] = {
    "steer": steer,
    "attack": attack,
    "fly": fly,
    "altitude": altitude,
    "ram": ram,
    "grapple": grapple,
    "escape": escape,
    "release": release,
    "repair": repair,
    "pull out": pull_out,
    "take helm": take_helm,
    "hands": hands,
    "turn undead": turn_undead,
    "end turn": end_turn,
}


def tries(fray: VesselFray) -> Tries:
    """Everything that this vessel is fitted for, whoever is asking."""
    vessel, member = fray.acting
    foes, usable = fray.foes, ready(fray)

    def against(action: str, among: Iterable[Vessel], **fixed: object) -> list[Order]:
        """If there is nobody worth trying, the nearest foe will give the reason."""
        return [Order(action, {"target": e.name, **fixed}) for e in list(among) or foes[:1]]

    yield "Steer", [Order("steer")]
    for name, weapon in _armory(vessel, member).items():
        near = (e for e in foes if name in usable and in_range(fray.sky, vessel, e, weapon))
        yield f"Attack with {name}", against("attack", near, weapon=name)
    yield "Fly", [Order("fly")]
    yield "Altitude", [Order("altitude")]
    yield "Ram", against("ram", (each for each in foes if each.square == vessel.square))
    for hook in vessel.weapons:
        if rules.grip(vessel, hook):
            yield f"Grapple with {hook}", against("grapple", foes, weapon=hook.name)
    for action in ("escape", "release", "repair", "pull out", "take helm", "hands"):
        yield action.capitalize(), [Order(action)]
    if undead := [each for each in foes if each.pilot.undead]:
        yield "Turn undead", against("turn undead", undead)
    yield "End turn", [Order("end turn")]
