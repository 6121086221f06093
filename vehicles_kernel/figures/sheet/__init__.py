"""Record sheets: a craft on one printed page, with boxes to tick."""

from __future__ import annotations

from ...craft import Craft
from ...vehicles import Vehicle
from ..markup import Html, tag
from .vehicle import vehicle_sheet
from .vessel import vessel_sheet

__all__ = ["record_sheet", "sheet_page"]


def record_sheet(craft: Craft) -> Html:
    """A blank sheet for a craft of either game."""
    return vehicle_sheet(craft) if isinstance(craft, Vehicle) else vessel_sheet(craft)


def sheet_page(craft: Craft) -> str:
    """The sheet as a web page that needs no other file."""
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"{tag('title', craft.name)}<body>{record_sheet(craft)._repr_html_()}</body></html>"
    )
