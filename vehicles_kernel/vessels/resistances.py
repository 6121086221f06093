"""What a vessel shrugs off."""

from __future__ import annotations

from collections.abc import Iterator

from ..dice import Dice
from ..errors import IllegalActionError
from ..guards import guarded
from ..notation import DamageType
from ..steps import Log, Outcome
from ..words import whole
from .index import Rule
from .vessel import Vessel

# Two names for one thing: a player of 5e will write the first.
_D20_NAMES = {DamageType.LIGHTNING: DamageType.ELECTRICITY, DamageType.THUNDER: DamageType.SONIC}


def _layers(
    vessel: Vessel, damage: int, kind: DamageType | None, hardness: int
) -> Iterator[tuple[Rule, str, int]]:
    """Each defense that applies, in order: its rule, its sentence, and the damage it leaves."""
    same = {kind, *(name for pair in _D20_NAMES.items() if kind in pair for name in pair)}
    if kind is DamageType.SUBDUAL:
        yield Rule.SUBDUAL, "{vessel} ignores subdual damage, as every vessel does.", 0
    if same.intersection(vessel.immunities):
        yield Rule.RESISTANCES, "{vessel} is immune to {kind} damage.", 0
    if points := [each.points for each in vessel.energy_resistance if each.damage_type in same]:
        damage = max(0, damage - max(points))
        yield Rule.RESISTANCES, "Resistance to {kind} takes {before} down to {left}.", damage
    if same.intersection(vessel.half_damage):
        damage //= 2
        yield Rule.RESISTANCES, "{vessel} halves {kind} damage, from {before} to {left}.", damage
    if hardness:
        yield Rule.RESISTANCES, "Hardness takes {before} down to {left}.", max(0, damage - hardness)


def soak(vessel: Vessel, damage: int, kind: DamageType | None, hardness: int, log: Log) -> int:
    """Pass damage through each defense until none is left."""
    for rule, template, left in _layers(vessel, damage, kind, hardness):
        if not damage:
            break
        log.add(rule, template, vessel=vessel.name, kind=kind, before=damage, left=left)
        damage = left
    return damage


@guarded
def damage_taken(vessel: Vessel, damage: int, damage_type: DamageType | str | None = None) -> int:
    """How much of a hit would come off the vessel's hit points."""
    kind = DamageType(damage_type) if damage_type else None
    return soak(vessel, whole(damage, "Damage", 0, 10**9), kind, vessel.hardness, Log())


@guarded
def resist_spell(vessel: Vessel, caster_level: int, dice: Dice) -> Outcome[None]:
    """A caster level check against the vessel's spell resistance."""
    level = whole(caster_level, "The caster level", 1, 100)
    if not vessel.spell_resistance:
        raise IllegalActionError(Rule.RESISTANCES, f"{vessel.name} has no spell resistance.")
    log, check = Log(), dice.check(level, vessel.spell_resistance, "spell resistance")
    template = "The spell affects {vessel}." if check.passed else "{vessel} resists the spell."
    log.add(Rule.RESISTANCES, template, roll=check, vessel=vessel.name)
    return Outcome(None, log.steps, "affected" if check.passed else "resisted")
