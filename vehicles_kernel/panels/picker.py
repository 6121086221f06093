"""A control that picks a craft."""

from __future__ import annotations

from ..craft import Craft, System, catalog
from ..words import pick
from .controls import Control, choice, offer


def craft(system: System | str, first: str | None = None, *, label: str = "") -> Control:
    """Any craft of one game, bundled or the reader's: `craft("vehicle", "sea-wren")`."""
    listings = catalog(system)
    keys = {label: label for label in listings} | {
        listing.key: label for label, listing in listings.items()
    }
    opening = listings[keys[pick(first, keys, str(System(system)))]] if first else None
    menu = choice(listings, opening, label=label)

    def read(_: str) -> Craft:
        offer(menu, catalog(system))  # the shipyard may be open in another tab
        picked: Craft = menu.read(menu.widget.value).load()
        return picked

    return Control(menu.widget, read)
