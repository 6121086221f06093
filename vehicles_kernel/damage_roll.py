"""Damage as either game is given it: a number, or dice still to be rolled."""

from __future__ import annotations

from .dice import Dice
from .errors import RulesError
from .notation import DamageType, Expression, parse
from .steps import Citation, Log


def roll_damage(
    damage: int | str | Expression,
    damage_type: DamageType | str | None,
    dice: Dice,
    log: Log,
    rule: Citation,
) -> tuple[int, DamageType | None]:
    """The amount and its type. Dice may total less than nothing, but damage is never negative."""
    expression = Expression((), damage) if type(damage) is int else parse(damage)
    kind = DamageType(damage_type) if damage_type else expression.damage_type
    if expression.damage_type not in (None, kind):
        raise RulesError(f"The damage is given as both {expression.damage_type} and {kind}.")
    if not expression.pools:
        if expression.modifier < 0:
            raise RulesError(f"Damage cannot be negative, so not {expression}.")
        return expression.modifier, kind
    roll = dice.roll(expression, "damage")
    amount = max(0, roll.total)
    template = "It deals {damage} {kind} damage." if kind else "It deals {damage} damage."
    log.add(rule, template, roll=roll, damage=amount, kind=kind)
    return amount, kind
