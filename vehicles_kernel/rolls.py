"""What the dice showed: a sum, or a d20 against a number."""

from __future__ import annotations

from dataclasses import dataclass

from .drawn import Drawn
from .errors import RulesError
from .notation import Expression
from .words import signed


def _known(faces: tuple[int, ...] | None) -> tuple[int, ...]:
    if faces is None:
        raise RulesError(
            "Exact odds follow a sum's total and a check's success, not the faces. "
            "To get the odds of a face, roll that die by itself."
        )
    return faces


@dataclass(frozen=True, repr=False)
class Roll(Drawn):
    """A rolled sum of dice."""

    expression: Expression
    total: int
    shown: tuple[int, ...] | None  # None under exact odds, which do not tell faces apart

    @property
    def faces(self) -> tuple[int, ...]:
        """Each die in order; empty if a total was entered instead."""
        return _known(self.shown)

    def __repr__(self) -> str:
        dice = self.expression._replace(damage_type=None)
        if self.shown and self.shown != (self.total,):
            return f"{dice}: {', '.join(map(str, self.shown))} → {self.total}"
        return f"{dice}: {self.total}"


@dataclass(frozen=True, repr=False)
class Check(Drawn):
    """A d20 and a modifier against a DC or an AC."""

    modifier: int
    target: int
    against: str  # "DC" or "AC"
    edge: int  # 1 with advantage, -1 with disadvantage
    passed: bool
    critical: bool
    shown: tuple[int, ...] | None

    @property
    def faces(self) -> tuple[int, ...]:
        """The d20, or both of them with advantage or disadvantage."""
        return _known(self.shown)

    @property
    def face(self) -> int:
        """The d20 that counts."""
        return kept(self.faces, self.edge)

    @property
    def total(self) -> int:
        """The face and the modifier together."""
        return self.face + self.modifier

    @property
    def working(self) -> str:
        """The arithmetic after the die: `+ 3 = 12 against DC 10`."""
        sign, size = signed(self.modifier)[0], abs(self.modifier)
        return f"{sign} {size} = {self.total} against {self.against} {self.target}"

    def __repr__(self) -> str:
        if self.shown is None:
            return "passed" if self.passed else "failed"
        if self.edge:
            which = "higher" if self.edge > 0 else "lower"
            return (
                f"{which} of d20s {self.faces[0]} and {self.faces[1]}: {self.face} {self.working}"
            )
        return f"d20: {self.face} {self.working}"


def kept(faces: tuple[int, ...], edge: int) -> int:
    """The higher face with advantage, the lower with disadvantage."""
    return max(faces) if edge > 0 else min(faces)


def judge(faces: tuple[int, ...], modifier: int, target: int, edge: int, threat: int) -> Check:
    """Settle a d20 roll. `threat` is 0 for a check, which has no automatic 1 or 20."""
    face = kept(faces, edge)
    passed = face + modifier >= target
    if not threat:
        return Check(modifier, target, "DC", edge, passed, False, faces)
    passed = face == 20 or (passed and face != 1)
    return Check(modifier, target, "AC", edge, passed, passed and face >= threat, faces)


def ability_modifier(score: int) -> int:
    """What an ability score adds to a roll, in either game."""
    return (score - 10) // 2
