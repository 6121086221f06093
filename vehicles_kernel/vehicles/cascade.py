"""The damage cascade: where a blow lands, and every check that it sets off."""

from __future__ import annotations

from ..dice import Dice
from ..notation import parse
from ..rolls import Check, Roll, ability_modifier
from ..switches import Switches
from .component import DAMAGED, DESTROYED, INTACT, SLOTS, Section
from .hull import Wear
from .integrity import integrity_check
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


class Cascade:
    """The cascade on one vehicle's layout. It changes only `Wear`, never hit points."""

    def __init__(
        self, vehicle: Vehicle, switches: Switches, witness: Witness | None = None
    ) -> None:
        self.hull = vehicle.hull
        self.constitution = vehicle.constitution
        self.switches = switches
        self.witness = witness or Witness()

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
        """Choose a slot with a d6, unless one was called, and strike it."""
        if wear.failed_checks >= FAILURES_TO_DESTROY:
            return wear
        roll = None
        if called is None:
            roll = dice.roll(_LOCATION_DIE, "the second slot hit" if second else "the slot hit")
            called = self.hull.place_of[section, roll.total]
        self.witness.located(called, roll, second=second)
        return self.strike(wear, called, dice, heavy=heavy)

    def strike(self, wear: Wear, start: int, dice: Dice, *, heavy: bool = False) -> Wear:
        """Harm the first open slot from `start`, then roll the checks that follow."""
        hull, slots = self.hull, wear.slots
        place = hull.next_open(slots, start, spill=self.switches.spill)
        if place != start:
            self.witness.passed_on(start, place)
        if place is None:
            return wear
        harmed = DAMAGED if slots[place] is INTACT and not heavy else DESTROYED
        after = Wear((*slots[:place], harmed, *slots[place + 1 :]), wear.failed_checks)
        self.witness.struck(place, wear, after, heavy=heavy)

        condition = hull.condition(after.slots, place)
        if condition is DESTROYED:
            after = self._check_integrity(after, place, dice)
        if (
            hull.places[place].volatile
            and condition is not hull.condition(slots, place)
            and after.failed_checks < FAILURES_TO_DESTROY
        ):
            check = dice.check(
                ability_modifier(self.constitution), VOLATILE_DC, "the volatile check"
            )
            self.witness.checked_volatile(place, check)
            if not check.passed:
                return self.strike(after, place, dice)
        return after

    def _check_integrity(self, wear: Wear, place: int, dice: Dice) -> Wear:
        losses = self.hull.losses(wear.slots, count_slots=self.switches.count_slots)
        for _ in self.hull.places[place].components:
            check = integrity_check(losses, self.constitution, dice)
            if not check.passed:
                wear = Wear(wear.slots, wear.failed_checks + 1)
            self.witness.checked_integrity(place, losses, check, wear)
            if wear.failed_checks >= FAILURES_TO_DESTROY:
                break
        return wear
