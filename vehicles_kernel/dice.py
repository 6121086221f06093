"""Sources of dice. Every rule takes one, so one function rolls, replays and gives exact odds."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable
from random import Random
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from .errors import RulesError
from .notation import Expression, parse
from .rolls import Check, Roll, judge
from .words import as_list, whole

if TYPE_CHECKING:
    from .steps import Step

T = TypeVar("T")


class Total(NamedTuple):
    """In a script, what a handful of like dice came to, in place of each face."""

    pips: int


class DieWantedError(RulesError):
    """The scripted dice ran out. Says which die is wanted, and what for."""

    def __init__(self, sides: int, purpose: str, number: int = 1, of: int = 1) -> None:
        which = f" (die {number} of {of})" if of > 1 else ""
        super().__init__(f"Roll a d{sides}{f' for {purpose}' if purpose else ''}{which}.")
        self.sides = sides
        self.purpose = purpose
        self.number = number
        self.of = of
        self.steps: tuple[Step, ...] = ()  # what had happened by then
        self.takes_total = False

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.sides, self.purpose, self.number, self.of), vars(self)


class Dice:
    """Fresh dice, or with a seed the same dice every time."""

    def __init__(self, seed: int | str | None = None) -> None:
        self._random = Random(seed)

    @staticmethod
    def scripted(faces: Iterable[int | Total]) -> ScriptedDice:
        """Dice that show these faces in order: a worked example, or the dice on the table."""
        return ScriptedDice(faces)

    def roll(self, dice: str | int | Expression, purpose: str = "") -> Roll:
        """Roll an expression such as `2d6 + 1`. The total may be negative."""
        expression = parse(dice)
        total, shown = expression.modifier, []
        for count, sides, sign in expression.pools:
            pips, faces = self._pool(count, sides, purpose)
            total += sign * pips
            shown.append(faces)
        return Roll(expression, total, sum(shown, ()) if all(shown) else ())

    def check(
        self,
        modifier: int,
        dc: int,
        purpose: str = "a check",
        *,
        advantage: bool = False,
        disadvantage: bool = False,
    ) -> Check:
        """A d20 that passes on meeting the DC, with no automatic 1 or 20."""
        return self._d20(modifier, dc, purpose, bool(advantage) - bool(disadvantage), 0)

    def attack(
        self,
        bonus: int,
        ac: int,
        purpose: str = "the attack",
        *,
        advantage: bool = False,
        disadvantage: bool = False,
        threat: int = 20,
    ) -> Check:
        """A d20 on which 1 misses and 20 hits. A hit of `threat` or more is `critical`."""
        return self._d20(bonus, ac, purpose, bool(advantage) - bool(disadvantage), threat)

    def until_settled(self, attempt: Callable[[Dice], T | None]) -> T:
        """Repeat an attempt that gives None on a tie. Exact odds can follow this loop."""
        while (result := attempt(self)) is None:
            pass
        return result

    def _d20(self, modifier: int, target: int, purpose: str, edge: int, threat: int) -> Check:
        purpose = f"{purpose}, {'AC' if threat else 'DC'} {target}"
        return judge(self._faces(2 if edge else 1, 20, purpose), modifier, target, edge, threat)

    def _pool(self, count: int, sides: int, purpose: str) -> tuple[int, tuple[int, ...]]:
        faces = self._faces(count, sides, purpose)
        return sum(faces), faces

    def _faces(self, count: int, sides: int, purpose: str) -> tuple[int, ...]:
        # Only random() is promised to repeat across Python versions, and the site runs another.
        return tuple(1 + int(self._random.random() * sides) for _ in range(count))


class ScriptedDice(Dice):
    """Dice that show the faces they were given, then ask for more."""

    def __init__(self, faces: Iterable[int | Total]) -> None:
        self.unused = deque(as_list(faces))

    def _pool(self, count: int, sides: int, purpose: str) -> tuple[int, tuple[int, ...]]:
        if self.unused and isinstance(total := self.unused[0], Total):
            pips = whole(total.pips, f"The total of {count}d{sides}", count, count * sides)
            self.unused.popleft()
            return pips, ()
        try:
            return super()._pool(count, sides, purpose)
        except DieWantedError as wanted:
            wanted.takes_total = count > 1 and wanted.number == 1
            raise

    def _faces(self, count: int, sides: int, purpose: str) -> tuple[int, ...]:
        faces = []
        for number in range(1, count + 1):
            if not self.unused:
                raise DieWantedError(sides, purpose, number, count)
            faces.append(whole(self.unused.popleft(), f"The face of a d{sides}", 1, sides))
        return tuple(faces)
