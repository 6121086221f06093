"""Dice as people write them: `d20`, `2D6 − 1`, `16 (3d10) piercing damage`."""

from __future__ import annotations

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from .errors import RulesError
from .words import DASHES, Word, quoted

MOST_DICE = 200
MOST_SIDES = 100
LARGEST_NUMBER = 100_000
LONGEST_TEXT = 200


class DamageType(Word):
    """Every kind of damage that either game names."""

    ACID = "acid"
    BLUDGEONING = "bludgeoning"
    COLD = "cold"
    ELECTRICITY = "electricity"
    FIRE = "fire"
    FORCE = "force"
    LIGHTNING = "lightning"
    NECROTIC = "necrotic"
    PIERCING = "piercing"
    POISON = "poison"
    PSYCHIC = "psychic"
    RADIANT = "radiant"
    SLASHING = "slashing"
    SONIC = "sonic"
    SUBDUAL = "subdual"
    THUNDER = "thunder"


class Pool(NamedTuple):
    """Like dice, added to the total or taken from it."""

    dice: int
    sides: int
    sign: int = 1


class Expression(NamedTuple):
    """Some dice, a flat modifier and, if one was named, a damage type."""

    pools: tuple[Pool, ...] = ()
    modifier: int = 0
    damage_type: DamageType | None = None

    @property
    def mean(self) -> Fraction:
        """The exact average."""
        doubled = sum(pool.sign * pool.dice * (pool.sides + 1) for pool in self.pools)
        return Fraction(doubled, 2) + self.modifier

    @property
    def average(self) -> int:
        """The average as a stat block gives it: rounded down."""
        return self.mean // 1

    def times(self, factor: int, *, modifier: bool = False) -> Expression:
        """Roll the dice `factor` times over, and count the modifier as often if asked."""
        return self._replace(
            pools=tuple(pool._replace(dice=pool.dice * factor) for pool in self.pools),
            modifier=self.modifier * (factor if modifier else 1),
        )

    def __str__(self) -> str:
        terms = [(pool.sign, f"{pool.dice}d{pool.sides}") for pool in self.pools]
        if self.modifier or not terms:
            terms.append((self.modifier, str(abs(self.modifier))))
        text = " ".join(f"{'−' if sign < 0 else '+'} {term}" for sign, term in terms)
        return f"{text.removeprefix('+ ')} {self.damage_type or ''}".strip()

    def __repr__(self) -> str:
        return repr(str(self))


def d20(modifier: int) -> Expression:
    """A d20 whose total matters, as in initiative."""
    return Expression((Pool(1, 20),), modifier)


_TERM = r"(?:([0-9]+) ?)?d ?([0-9]+)|([0-9]+)"
_SUM = rf"(?:[+-] ?)?(?:{_TERM})(?: ?[+-] ?(?:[+-] ?)?(?:{_TERM}))*"
_WRITTEN = re.compile(
    rf"(?:(?P<average>[0-9]+)? ?(?P<open>\() ?)?(?P<sum>{_SUM})(?(open) ?\))"
    r"(?: ?(?!damage)(?P<type>[a-z]{3,}?))??(?: damage)?\.?"
)


def parse(written: str | int | Expression) -> Expression:
    """Read the whole of a dice expression, or refuse it."""
    if isinstance(written, float) and written.is_integer():
        written = int(written)
    return written if isinstance(written, Expression) else _parse(str(written))


@lru_cache(maxsize=256)
def _parse(written: str) -> Expression:
    if len(written) > LONGEST_TEXT:
        raise RulesError(f"A dice expression can be at most {LONGEST_TEXT} characters long.")
    text = " ".join(written.translate(DASHES).lower().split())
    if not (match := _WRITTEN.fullmatch(text)):
        raise RulesError(
            f"{quoted(written)} cannot be read as dice. "
            "Write something like d20, 2d6 + 1 or 3d10 piercing."
        )
    pools, modifier = [], 0
    for signs, dice, sides, number in re.findall(rf"([+\- ]*)(?:{_TERM})", match["sum"]):
        sign = -1 if signs.count("-") % 2 else 1
        if number:
            modifier += sign * int(number)
        else:
            pools.append(Pool(int(dice or 1), int(sides), sign))
    damage_type = DamageType(match["type"]) if match["type"] else None
    expression = _within_limits(Expression(tuple(pools), modifier, damage_type))
    if match["average"] and int(match["average"]) != expression.average:
        raise RulesError(
            f"{quoted(written)} disagrees with itself: those dice average {expression.average}. "
            "Give the dice alone, or the number alone."
        )
    return expression


def _within_limits(expression: Expression) -> Expression:
    if any(pool.dice < 1 for pool in expression.pools):
        raise RulesError("Roll at least one die, or write a plain number.")
    if sum(pool.dice for pool in expression.pools) > MOST_DICE:
        raise RulesError(f"One roll can have at most {MOST_DICE} dice.")
    if any(not 1 <= pool.sides <= MOST_SIDES for pool in expression.pools):
        raise RulesError(f"A die has from 1 to {MOST_SIDES} sides.")
    if abs(expression.modifier) > LARGEST_NUMBER:
        raise RulesError(f"A roll can add or subtract at most {LARGEST_NUMBER:,}.")
    return expression
