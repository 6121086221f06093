"""Grappling: claws, hooks and tractor beams."""

from __future__ import annotations

from dataclasses import replace

from ..dice import Dice
from ..errors import IllegalActionError, RulesError
from ..guards import guarded
from ..notation import d20
from ..rolls import Roll, ability_modifier
from ..steps import Log, Outcome
from ..words import Word
from .aiming import Aim, aim, attack_bonus
from .armor import Modifiers
from .arms import Grip, Weapon
from .crew import Crew
from .hands import able, piloting
from .index import Rule
from .scene import Scene
from .sky import Sky, SkyOutcome
from .states import Hold
from .vessel import Vessel
from .weapons import roll_to_hit


class Grapple(Word):
    """The ways a grapple, or an escape from one, can go."""

    MISS = "miss"
    FREE = "breaks free"
    HELD = "held"


@guarded
def grip(vessel: Vessel, weapon: Weapon) -> Grip | None:
    """How a weapon grapples, if it can. Any natural melee weapon does."""
    return weapon.grapple or (Grip.TWO_WAY if vessel.creature and weapon.melee else None)


def resisting(vessel: Vessel) -> Modifiers:
    """The grapple check of the vessel being held."""
    return Modifiers(piloting(vessel) | {"vessel Strength": ability_modifier(vessel.strength)})


def _hold(aimed: Aim) -> Hold:
    """The hold that an attack is trying for, if its weapon can take one."""
    holder, used, held = aimed.ready.vessel, aimed.weapon, aimed.target.name
    if not isinstance(used, Weapon) or not grip(holder, used):
        raise IllegalActionError(Rule.GRAPPLING, f"{used.name} cannot grapple a vessel.")
    if holder.holding(used):
        raise IllegalActionError(Rule.GRAPPLING, f"{used.name} already holds {held}.")
    one_way = grip(holder, used) is Grip.ONE_WAY
    return Hold(holder.name, used.name, aimed.member.name, held, one_way)


@guarded
def roll_grapple(aimed: Aim, dice: Dice) -> Outcome[None]:
    """The rolls of a grapple, for an attack aimed with `touch=True`. Nothing changes."""
    hold = _hold(aimed)
    if not aimed.touch or aimed.part:
        raise RulesError("A grapple is aimed at a whole vessel, with “touch=True”.")
    with Log() as log:
        if not roll_to_hit(aimed, dice, log, Rule.GRAPPLING).passed:
            return Outcome(None, log.steps, Grapple.MISS)
        if _contest(aimed.sky, hold, dice, log):
            return Outcome(None, log.steps, Grapple.HELD)
        log.add(Rule.GRAPPLING, "{held} slips the hold.", hold._asdict())
    return Outcome(None, log.steps, Grapple.FREE)


@guarded
def grapple(
    sky: Sky,
    attacker: Vessel | str,
    target: Vessel | str,
    weapon: Weapon | str,
    dice: Dice,
    *,
    by: Crew | str | None = None,
) -> SkyOutcome:
    """A touch attack, and then a contest to take hold."""
    aimed = aim(sky, attacker, target, weapon, by=by, touch=True)
    hold = _hold(aimed)
    with Scene(sky) as scene:
        scene.follow(aimed.ready)
        rolled = roll_grapple(aimed, dice)
        scene.extend(rolled.steps)
    if rolled.verdict is not Grapple.HELD:
        return scene.outcome(rolled.verdict)
    for end in (scene.sky[attacker], scene.sky[target]):
        vessel = replace(end, holds=(*end.holds, hold))
        scene.put(replace(vessel, current_speed=0, may_ram=False) if vessel.grappled else vessel)
    template = (
        "{held} is held fast, and {holder} is not."
        if hold.one_way
        else "{holder} and {held} are locked together, and neither can move."
    )
    scene.add(Rule.GRAPPLING, template, hold._asdict(), after=scene.sky)
    return scene.outcome(Grapple.HELD)


def _contest(sky: Sky, hold: Hold, dice: Dice, log: Log) -> bool:
    """Opposed grapple checks: whether the holder wins."""
    holder, held = sky[hold.holder], sky[hold.held]
    operator, weapon = holder.member(hold.operator), holder.weapon(hold.weapon)
    pull, resist = attack_bonus(sky, holder, operator, weapon, held), resisting(held)
    rolls: list[Roll] = []

    def attempt(dice: Dice) -> bool | None:
        rolls[:] = (
            dice.roll(d20(pull.total), "the holder's grapple check"),
            dice.roll(d20(resist.total), "the other vessel's grapple check"),
        )
        ours, theirs = ((roll.total, roll.expression.modifier) for roll in rolls)
        return None if ours == theirs else ours > theirs

    won = dice.until_settled(attempt)
    with log.consequences():
        facts = hold._asdict() | {"pull": pull, "resist": resist}
        log.add(Rule.GRAPPLING, "{holder} pulls ({pull}).", facts, roll=rolls[0])
        log.add(Rule.GRAPPLING, "{held} resists ({resist}).", facts, roll=rolls[1])
        if rolls[0].total == rolls[1].total:
            log.add(Rule.GRAPPLING, "A tie goes to the higher modifier.")
    return won


@guarded
def escape(sky: Sky, vessel: Vessel | str, dice: Dice) -> SkyOutcome:
    """The pilot repeats the contest against each weapon that holds the vessel."""
    vessel = sky[vessel]
    able(vessel, vessel.pilot, fleeing=True)
    if not (holds := [hold for hold in vessel.holds if hold.held == vessel.name]):
        raise IllegalActionError(Rule.GRAPPLING, f"No other vessel has hold of {vessel.name}.")
    verdict = Grapple.FREE
    with Scene(sky) as scene:
        for hold in holds:
            scene.add(Rule.GRAPPLING, "{held} strains against {weapon}.", hold._asdict())
            if _contest(scene.sky, hold, dice, scene):
                verdict = Grapple.HELD
                scene.add(Rule.GRAPPLING, "{holder} keeps its hold.", hold._asdict())
            else:
                template = "{held} breaks free of {holder}."
                scene.add(Rule.GRAPPLING, template, hold._asdict(), after=scene.let_go(hold))
    return scene.outcome(verdict)


@guarded
def release(sky: Sky, vessel: Vessel | str) -> SkyOutcome:
    """Let go of everything that this vessel holds."""
    name, scene = sky[vessel].name, Scene(sky)
    if not (holds := [hold for hold in sky[name].holds if hold.holder == name]):
        raise IllegalActionError(Rule.GRAPPLING, f"{name} is not holding anything.")
    for hold in holds:
        template = "{holder} lets go of {held}."
        scene.add(Rule.GRAPPLING, template, hold._asdict(), after=scene.let_go(hold))
    return scene.outcome(Grapple.FREE)
