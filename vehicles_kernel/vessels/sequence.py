"""The combat sequence: the actions of a turn, its start and end, and the end of a round."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace

from ..dice import Dice
from ..errors import IllegalActionError
from ..guards import guarded
from ..steps import Log
from ..words import Word, as_list
from .crew import Crew
from .damage import health, worsen
from .index import Rule
from .initiative import turns
from .movement import move, squares_left
from .scene import Scene
from .sky import Sky, SkyOutcome
from .special import flee
from .states import Altitude, Condition, Control
from .steering import steer
from .vessel import Vessel, VesselOutcome


class Action(Word):
    """How much of a turn something takes."""

    STANDARD = "standard"
    MOVE = "move-equivalent"
    FREE = "free"


# By the name of the function. The pilot's free ones are all part of the vessel's movement.
ACTIONS = {
    **dict.fromkeys(("attack", "grapple", "escape", "repair", "turn_pilot"), Action.STANDARD),
    **dict.fromkeys(("steer", "take_helm", "regain_control"), Action.MOVE),
    **dict.fromkeys(("move", "change_altitude", "ram", "set_hands", "release"), Action.FREE),
}


@guarded
def spend(
    spent: Sequence[Action], action: Action | str, *, surprise: bool = False
) -> tuple[Action, ...]:
    """The actions used in a turn after one more, if there is room for it."""
    spent = [Action(each) for each in as_list(spent)]
    if (action := Action(action)) is Action.FREE:
        return tuple(spent)
    if surprise and spent:
        raise IllegalActionError(Rule.SEQUENCE, "The surprise round allows only one action.")
    if len(spent) > 1 or (action is Action.STANDARD and action in spent):
        reason = "A turn has one standard and one move-equivalent action, or two move-equivalent."
        raise IllegalActionError(Rule.SEQUENCE, reason)
    return (*spent, action)


@guarded
def begin_turn(sky: Sky, vessel: Vessel | str, member: Crew | str | None = None) -> SkyOutcome:
    """A character's turn comes up: the pilot's, unless another is named."""
    vessel, scene = sky[vessel], Scene(sky)
    member = vessel.member(member)
    flying = member is vessel.pilot
    template = "{member} acts."
    if member.down:
        template = "{member} is down, and cannot act."
    elif member.flat_footed:
        both = flying and vessel.control is not Control.SPIRALING
        template = "{member} acts, and is no longer flat-footed."
        template += " Nor is {vessel}." if both else ""
    vessel = vessel.with_part(
        member, flat_footed=member.flat_footed and member.down, charging=False
    )
    after = scene.put(replace(vessel, charging=False) if flying else vessel)
    scene.add(Rule.SEQUENCE, template, after=after, member=member.name, vessel=vessel.name)
    if flying and member.turned and not (member.down or vessel.lost):
        scene.follow(flee(scene.sky, scene.sky[vessel]))
    return scene.outcome()


@guarded
def end_turn(
    sky: Sky,
    vessel: Vessel | str,
    dice: Dice,
    member: Crew | str | None = None,
    *,
    surprise: bool = False,
) -> SkyOutcome:
    """A turn ends. If it was the pilot's, the vessel flies on, and must have been steered."""
    name, member = sky[vessel].name, sky[vessel].member(member)
    facts = {"vessel": name, "member": member.name}
    with Scene(sky) as scene:
        if member is sky[name].pilot:
            if squares_left(sky, name):
                scene.follow(move(sky, name, dice))
            vessel = replace(scene.sky[name], may_ram=False)
            scene.put(vessel)
            unsteered = vessel.control is Control.IN_CONTROL and not vessel.steered
            if unsteered and surprise:
                scene.add(Rule.STEERING, "{member} need not steer in the surprise round.", facts)
            elif unsteered:
                after = scene.put(replace(vessel, control=Control.OUT_OF_CONTROL))
                template = "{member} took no steer action, so {vessel} is out of control."
                scene.add(Rule.STEERING, template, facts, after=after)
        if member.turned:
            after = scene.put(scene.sky[name].with_part(member, turned=member.turned - 1))
            if member.turned == 1:
                scene.add(Rule.TURNING, "{member} is no longer turned.", facts, after=after)
    return scene.outcome()


@guarded
def end_round(vessel: Vessel, dice: Dice) -> VesselOutcome:
    """A round ends for one vessel: failing, spiraling and reloading each move on by one."""
    log = Log()
    vessel = replace(
        vessel,
        steered=False,
        moved=0,
        changed_altitude=False,
        may_ram=False,
        crew=tuple(
            replace(m, took_opportunity=False) if m.took_opportunity else m for m in vessel.crew
        ),
    )
    for weapon in vessel.weapons:
        if weapon.reloading:
            vessel = vessel.with_part(weapon, reloading=weapon.reloading - 1)
            if weapon.reload:
                template = (
                    "{weapon} will be ready {when}."
                    if weapon.reloading > 1
                    else "{weapon} is reloaded."
                )
                log.add(
                    Rule.OPERATING,
                    template,
                    after=vessel,
                    weapon=weapon.name,
                    when=vessel.weapon(weapon).ready,
                )
    falling = vessel.control is Control.SPIRALING and not vessel.grappled
    if vessel.condition is Condition.FAILING:
        before, vessel = vessel, replace(vessel, damage=vessel.damage + 1)
        template = "{vessel} is failing, and slips to {left}."
        log.add(Rule.FAILING, template, health(vessel), after=vessel)
        with log.consequences():
            vessel = worsen(before, vessel, log)
    if falling and vessel.altitude is Altitude.LOW:
        vessel = replace(vessel, control=Control.CRASHED)
        log.add(
            Rule.SPIRAL, "{vessel} runs out of sky, and crashes.", after=vessel, vessel=vessel.name
        )
    elif falling:
        vessel = replace(vessel, altitude=list(Altitude)[vessel.altitude.band - 1])
        template = "{vessel} spirals down to {altitude} altitude."
        log.add(Rule.SPIRAL, template, after=vessel, vessel=vessel.name, altitude=vessel.altitude)
    return VesselOutcome(vessel, log.steps, vessel.condition)


@guarded
def close_round(sky: Sky, dice: Dice) -> SkyOutcome:
    """A round ends for every vessel in the sky."""
    with Scene(sky) as scene:
        for vessel in sky.vessels:
            scene.follow(end_round(vessel, dice))
    return scene.outcome()


@guarded
def quiet_round(
    sky: Sky, dice: Dice, *, surprise: bool = False, unsteered: Collection[str] = ()
) -> SkyOutcome:
    """A whole round in which pilots only steer, and those of `unsteered` vessels not even that."""
    skipped = sky.names(unsteered)
    if not (order := turns(sky, surprise=surprise)):
        return SkyOutcome(sky, ())
    with Scene(sky) as scene:
        template = "The surprise round begins." if surprise else "A regular round begins."
        scene.add(Rule.SEQUENCE, template, surprise=surprise)
        for turn in order:
            start = len(scene.steps)
            with scene.consequences():
                scene.follow(begin_turn(scene.sky, turn.vessel, turn.member))
                vessel = scene.sky[turn.vessel]
                needed = not (surprise or vessel.steered or vessel.name in skipped)
                if needed and turn.member == vessel.pilot.name:
                    with suppress(IllegalActionError):  # a pilot who cannot steer does not
                        scene.follow(steer(vessel))
                scene.follow(end_turn(scene.sky, vessel, dice, turn.member, surprise=surprise))
            scene.note(start, turn=turn, surprise=surprise)
        scene.follow(close_round(scene.sky, dice))
    return scene.outcome()
