"""The record sheet of a d20 vessel."""

from __future__ import annotations

from itertools import groupby

from ...vessels import Condition, Control, Crew, Feature, Vessel, Weapon
from ...vessels.states import DESTROYED_AT, Altitude
from ...words import minus
from ..markup import Html, tag
from ..vessels import stat_block
from .paper import blanks, block, checklist, countdown, sheet, tick, ticks


def vessel_sheet(vessel: Vessel) -> Html:
    """The stat block, then hit points for the vessel and for everything aboard."""
    last_points = (
        tag("span", tag("b", condition.title()), ticks(map(minus, points)))
        for condition, points in groupby(range(0, DESTROYED_AT - 1, -1), Condition.at)
    )
    effects = (
        tag("span", tick(), f"{each.name} ({each.percent_lost}% lost)") for each in vessel.effects
    )
    states = ["flat-footed", *list(Control)[1:], "grappled", "patched"]
    return sheet(
        vessel,
        f"{vessel.size.title()} {'creature' if vessel.creature else 'vessel'} · d20",
        stat_block(vessel),
        block(
            "Hit points",
            countdown(vessel.max_hit_points, 60),
            tag("div.vk-sheet-row", last_points),
            bool(vessel.effects) and tag("span.vk-checklist", effects),
        ),
        block("State", checklist(states), checklist(f"{band} altitude" for band in Altitude)),
        block(
            "Aboard", tag("ul.vk-sheet-parts", map(_part, vessel.parts)), aside="Hit points of each"
        ),
        blanks(["Hit points left", "Initiative", "Speed", "Heading"]),
    )


def _part(part: Feature | Crew) -> Html:
    rounds = part.reload if isinstance(part, Weapon) else 0
    reload = rounds > 0 and tag("span", tag("small", "Reload "), countdown(rounds, 4))
    return tag("li", tag("b", part.name), reload, countdown(part.max_hit_points, 10))
