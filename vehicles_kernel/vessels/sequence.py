"""The combat sequence: initiative, the start and end of a turn, and the end of a round."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from ..dice import Dice
from ..errors import IllegalActionError
from ..notation import Expression, Pool
from ..rolls import ability_modifier
from ..steps import Log
from ..words import Word
from .crew import Crew
from .damage import health, worsen
from .index import Rule
from .movement import move, squares_left
from .scene import Scene
from .sky import Initiative, Sky, SkyOutcome
from .special import flee
from .states import Altitude, Condition, Control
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


def spend(
    spent: Sequence[Action], action: Action | str, *, surprise: bool = False
) -> tuple[Action, ...]:
    """The actions used in a turn after one more, if there is room for it."""
    if (action := Action(action)) is Action.FREE:
        return tuple(spent)
    if surprise and spent:
        raise IllegalActionError(Rule.SEQUENCE, "The surprise round allows only one action.")
    if len(spent) > 1 or (action is Action.STANDARD and action in spent):
        reason = "A turn has one standard and one move-equivalent action, or two move-equivalent."
        raise IllegalActionError(Rule.SEQUENCE, reason)
    return (*spent, action)


def roll_initiative(sky: Sky, dice: Dice, *, surprised: Iterable[Vessel | str] = ()) -> SkyOutcome:
    """Start a fight: everyone is flat-footed, and the sky gains its `order`.

    Those aboard a `surprised` vessel roll last, and have no turn in the surprise round.
    """
    unaware = {
        sky[each].name for each in ([surprised] if isinstance(surprised, str) else surprised)
    }
    with Scene(sky) as scene:
        for vessel in sky.vessels:
            scene.put(
                replace(vessel, crew=tuple(replace(m, flat_footed=True) for m in vessel.crew))
            )
        scene.add(Rule.SEQUENCE, "The fight begins, and everyone is flat-footed.", after=scene.sky)
        ranks = {}
        for vessel in sorted(sky.vessels, key=lambda each: each.name in unaware):
            early = bool(unaware) and vessel.name not in unaware
            for member in vessel.crew:
                d20 = Expression((Pool(1, 20),), ability_modifier(member.dexterity))
                roll = dice.roll(d20, f"the initiative of {member.name}")
                entry = Initiative(vessel.name, member.name, roll.total, early)
                ranks[entry] = (roll.total, member.dexterity)
                template = "{member} of {vessel} rolls initiative"
                template += ", too late for the surprise round." if vessel.name in unaware else "."
                scene.add(Rule.SEQUENCE, template, entry._asdict(), roll=roll)
        scene.sky = replace(scene.sky, order=tuple(_ranked(ranks, dice, scene)))
        first = scene.sky.order[0]._asdict()
        scene.add(Rule.SEQUENCE, "{member} has the highest initiative.", first, after=scene.sky)
    return scene.outcome()


def _ranked(ranks: dict[Initiative, tuple[int, int]], dice: Dice, log: Log) -> list[Initiative]:
    """Highest first. Those who are level roll again among themselves."""
    order = []
    for _, group in groupby(sorted(ranks, key=ranks.__getitem__, reverse=True), ranks.__getitem__):
        level = list(group)
        if len(level) > 1:
            again = {}
            for entry in level:
                roll = dice.roll("d20", f"{entry.member} to break a tie")
                log.add(Rule.SEQUENCE, "{member} rolls to break a tie.", entry._asdict(), roll=roll)
                again[entry] = (roll.total, 0)
            level = _ranked(again, dice, log)
        order += level
    return order


def turns(sky: Sky, *, surprise: bool = False) -> list[Initiative]:
    """Who has a turn in a round, in order. A fallen pilot keeps one, for the vessel to move in."""

    def takes_part(entry: Initiative) -> bool:
        vessel = sky[entry.vessel]
        member = vessel.member(entry.member)
        return not vessel.lost and (not member.down or member is vessel.pilot)

    return [each for each in sky.order if takes_part(each) and (each.surprise_turn or not surprise)]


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


def close_round(sky: Sky, dice: Dice) -> SkyOutcome:
    """A round ends for every vessel in the sky."""
    with Scene(sky) as scene:
        for vessel in sky.vessels:
            scene.follow(end_round(vessel, dice))
    return scene.outcome()
