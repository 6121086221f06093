"""The damage cascade: where a blow lands, and every check that it sets off."""

from __future__ import annotations

from functools import cache, partial
from typing import NamedTuple

from ..dice import Dice
from ..notation import parse
from ..rolls import Check, Roll, ability_modifier
from ..switches import Switches
from .component import DAMAGED, DESTROYED, INTACT, SLOTS, Section
from .hull import Slots, Wear
from .integrity import roll_integrity
from .vehicle import FAILURES_TO_DESTROY, Vehicle

VOLATILE_DC = 15
_LOCATION_DIE = parse(f"d{SLOTS}")


class Witness:
    """Is told each event of a cascade. This one ignores them, which keeps long odds fast."""

    def located(self, place: int, roll: Roll | None, *, second: bool) -> None:
        """A d6, or a called shot, chose a place."""

    def passed_on(self, start: int, place: int | None) -> None:
        """The chosen place was not open."""

    def struck(self, place: int, before: Wear, after: Wear, *, heavy: bool) -> None:
        """A slot got worse."""

    def checked_integrity(self, place: int, losses: int, check: Check, after: Wear) -> None:
        """The vehicle rolled for a destroyed component."""

    def checked_volatile(self, place: int, check: Check) -> None:
        """The vehicle rolled for a volatile component."""


class _Harm(NamedTuple):
    slots: Slots
    lost: int  # components destroyed just now
    losses: int  # what the integrity DC counts
    sparked: bool  # a volatile component's state changed


class Cascade:
    """The cascade on one vehicle's layout. It changes only `Wear`, never hit points."""

    def __init__(
        self, vehicle: Vehicle, switches: Switches, witness: Witness | None = None
    ) -> None:
        self.hull = vehicle.hull
        self.constitution = vehicle.constitution
        self.witness = witness or Witness()
        # Long odds come back to the same slots many times, and these parts roll no dice.
        self._next_open = cache(partial(self.hull.next_open, spill=switches.spill))
        self._losses = cache(partial(self.hull.losses, count_slots=switches.count_slots))
        self._harm = cache(self._work_out_harm)

    def hit(
        self, wear: Wear, section: Section, dice: Dice, *, heavy: bool, called: int | None = None
    ) -> Wear:
        """One hit: a blow, and a second, ordinary blow if the hit was heavy."""
        wear = self.blow(wear, section, dice, heavy=heavy, called=called)
        return self.blow(wear, section, dice, second=True) if heavy else wear

    def blow(
        self,
        wear: Wear,
        section: Section,
        dice: Dice,
        *,
        heavy: bool = False,
        called: int | None = None,
        second: bool = False,
    ) -> Wear:
        """Choose a slot with a d6, unless one was called, and strike until nothing more goes up."""
        if wear.failed_checks >= FAILURES_TO_DESTROY:
            return wear
        place = self.locate(section, dice, called, second)
        wear, again = self.strike(wear, place, dice, heavy)
        while again is not None:
            wear, again = self.strike(wear, again, dice)
        return wear

    def locate(
        self, section: Section, dice: Dice, called: int | None = None, second: bool = False
    ) -> int:
        """The place where a blow starts."""
        roll = None
        if called is None:
            roll = dice.roll(_LOCATION_DIE, "the second slot hit" if second else "the slot hit")
            called = self.hull.place_of[section, roll.total]
        self.witness.located(called, roll, second=second)
        return called

    def strike(
        self, wear: Wear, start: int, dice: Dice, heavy: bool = False
    ) -> tuple[Wear, int | None]:
        """Harm the first open slot from `start`, and roll its checks.

        With the new wear comes the place to strike again, if something volatile went up.
        """
        place = self._next_open(wear.slots, start)
        if place != start:
            self.witness.passed_on(start, place)
        if place is None:
            return wear, None
        slots, lost, losses, sparked = self._harm(wear.slots, place, heavy)
        after = Wear(slots, wear.failed_checks)
        self.witness.struck(place, wear, after, heavy=heavy)
        for _ in range(lost):
            check = roll_integrity(losses, self.constitution, dice)
            if not check.passed:
                after = Wear(slots, after.failed_checks + 1)
            self.witness.checked_integrity(place, losses, check, after)
            if after.failed_checks >= FAILURES_TO_DESTROY:
                return after, None
        if sparked:
            modifier = ability_modifier(self.constitution)
            check = dice.check(modifier, VOLATILE_DC, "the volatile check")
            self.witness.checked_volatile(place, check)
            if not check.passed:
                return after, place
        return after, None

    def _work_out_harm(self, before: Slots, place: int, heavy: bool) -> _Harm:
        hull, filled = self.hull, self.hull.places[place]
        harmed = DAMAGED if before[place] is INTACT and not heavy else DESTROYED
        slots = (*before[:place], harmed, *before[place + 1 :])
        condition = hull.condition(slots, place)
        return _Harm(
            slots,
            lost=len(filled.components) if condition is DESTROYED else 0,
            losses=self._losses(slots),
            sparked=filled.volatile and condition is not hull.condition(before, place),
        )
