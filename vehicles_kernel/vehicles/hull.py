"""A vehicle's slots in one row, front to rear, which is how a cascade sees them."""

from __future__ import annotations

from typing import NamedTuple

from ..errors import RulesError
from .component import DESTROYED, SLOTS, Component, Condition, Section, condition_of

Slots = tuple[Condition, ...]

_NUMBERED = {(section, slot) for section in Section for slot in range(1, SLOTS + 1)}


class Wear(NamedTuple):
    """All that a cascade can change: each slot's state, and the failed integrity checks."""

    slots: Slots
    failed_checks: int


class Place(NamedTuple):
    """One slot, and what fills it."""

    section: Section
    slot: int
    components: tuple[Component, ...]  # several, if they are small
    span: slice  # the places that they fill; several, if oversized
    volatile: bool


class Hull:
    """The layout of a vehicle. A place is a slot's index in the row."""

    def __init__(self, components: tuple[Component, ...]) -> None:
        filling: dict[tuple[Section, int], list[Component]] = {}
        for each in components:
            if len(each.slot_conditions) != each.slots:
                raise RulesError(f"{each.name} changed size. Lay the hull out in a craft file.")
            for slot in range(each.slot, each.slot + each.slots):
                filling.setdefault((each.section, slot), []).append(each)
        if not filling.keys() >= _NUMBERED:
            raise RulesError(f"A hull needs components in all {SLOTS} slots of every section.")
        self.place_of = {where: place for place, where in enumerate(filling)}
        places = []
        for (section, slot), within in filling.items():
            span = self.places_of(within[0])
            volatile = any(each.volatile for each in within)
            places.append(
                Place(section, slot, tuple(within), slice(span.start, span.stop), volatile)
            )
        self.places = tuple(places)
        self.conditions: Slots = tuple(
            first.slot_conditions[slot - first.slot] for (_, slot), (first, *_) in filling.items()
        )
        self.sections = {
            section: [place for (where, _), place in self.place_of.items() if where is section]
            for section in Section
        }

    def places_of(self, component: Component) -> range:
        """The places that a component fills."""
        first = self.place_of[component.section, component.slot]
        return range(first, first + component.slots)

    def condition(self, slots: Slots, place: int) -> Condition:
        """The condition of whatever fills a place."""
        return condition_of(slots[self.places[place].span])

    def is_open(self, slots: Slots, place: int) -> bool:
        """A slot can be hit until it or its component is destroyed."""
        return slots[place] is not DESTROYED and self.condition(slots, place) is not DESTROYED

    def next_open(self, slots: Slots, place: int, *, spill: bool = False) -> int | None:
        """Where a hit lands: here, or on up to 6, through the cores and round to 1."""
        if self.is_open(slots, place):
            return place
        own = self.sections[self.places[place].section]
        order = [*range(place + 1, own[-1] + 1), *range(own[0], place)]
        if spill:
            order += [*range(own[-1] + 1, len(slots)), *range(own[0])]
        return next((each for each in order if self.is_open(slots, each)), None)

    def losses(self, slots: Slots, *, count_slots: bool = False) -> int:
        """What the integrity DC counts: destroyed components, or destroyed slots."""
        if count_slots:
            return slots.count(DESTROYED)
        spans = {self.places[at].span.start for at, slot in enumerate(slots) if slot is DESTROYED}
        return sum(
            len(self.places[at].components)
            for at in spans
            if self.condition(slots, at) is DESTROYED
        )
