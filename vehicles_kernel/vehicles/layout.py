"""Fits components into a hull: six slots to a section, and up to two cores."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ..errors import RulesError
from ..words import repeated
from .component import INTACT, SLOTS, Component, Mount, Section, Side

MOST_CORES = 2
MOST_SHARING = 4


def fit_section(section: Section, rows: Sequence[Sequence[Component]]) -> list[Component]:
    """Give each row of a section its slot. A row is one component, or the small ones sharing."""
    fitted, slot = [], 1
    for row in sorted(rows, key=lambda row: any(each.core for each in row)):
        if not 1 <= len(row) <= MOST_SHARING:
            raise RulesError(f"A slot holds from 1 to {MOST_SHARING} components, not {len(row)}.")
        for each in row:
            if len(row) > 1 and (each.slots > 1 or each.core):
                raise RulesError(f"{each.name} cannot share a slot: it is oversized or a core.")
            _check_facing(each, section)
            whole = (INTACT,) * each.slots
            fitted.append(replace(each, section=section, slot=slot, slot_conditions=whole))
        slot += row[0].slots
    filled = sum(row[0].slots for row in rows if not row[0].core)
    if filled != SLOTS:
        raise RulesError(f"The {section} fills {filled} slots, and a section has exactly {SLOTS}.")
    return fitted


def check_hull(components: Sequence[Component]) -> None:
    """Refuse a third core, or two components with one name."""
    cores = [each for each in components if each.core]
    if len(cores) > MOST_CORES:
        raise RulesError(
            f"{cores[MOST_CORES].name} is a third core, and a vehicle has at most two."
        )
    if name := repeated(each.name for each in components):
        raise RulesError(f"Two components are called {name}. Give each its own name.")


def _check_facing(component: Component, section: Section) -> None:
    broadside = component.weapon and component.mount is Mount.FIXED and section is Section.CENTER
    if broadside and component.facing is None:
        raise RulesError(
            f"{component.name} is fixed in the center, so it needs a facing: {' or '.join(Side)}."
        )
    if component.facing and not broadside:
        raise RulesError(f"{component.name} takes no facing: only a fixed center weapon has one.")
