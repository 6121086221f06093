"""Surprise and initiative: who has a turn, and in what order."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from ..dice import Dice
from ..errors import RulesError
from ..guards import guarded
from ..notation import d20
from ..rolls import ability_modifier
from ..steps import Log
from .index import Rule
from .scene import Scene
from .sky import Initiative, Sky, SkyOutcome
from .vessel import Vessel


@guarded
def roll_initiative(sky: Sky, dice: Dice, *, surprised: Iterable[Vessel | str] = ()) -> SkyOutcome:
    """Start a fight: everyone is flat-footed, and the sky gains its `order`.

    Those aboard a `surprised` vessel roll last, and have no turn in the surprise round.
    """
    if not sky.vessels:
        raise RulesError("A fight needs at least one vessel.")
    unaware = sky.names(surprised)
    if len(unaware) == len(sky.vessels):  # with everyone surprised, there is no surprise round
        unaware = set()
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
                die = d20(ability_modifier(member.dexterity))
                roll = dice.roll(die, f"the initiative of {member.name}")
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


@guarded
def turns(sky: Sky, *, surprise: bool = False) -> list[Initiative]:
    """Who has a turn in a round, in order. A fallen pilot keeps one, for the vessel to move in."""

    def takes_part(entry: Initiative) -> bool:
        vessel = sky[entry.vessel]
        member = vessel.member(entry.member)
        return not vessel.lost and (not member.down or member is vessel.pilot)

    return [each for each in sky.order if takes_part(each) and (each.surprise_turn or not surprise)]
