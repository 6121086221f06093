"""Pictures for d20 vessels."""

from .order import turn_order
from .prospects import fates
from .sky_map import altitudes, roster, sky_map
from .stat_block import stat_block, summary
from .sums import increments, itemized
from .track import status, track

__all__ = [
    "altitudes",
    "fates",
    "increments",
    "itemized",
    "roster",
    "sky_map",
    "stat_block",
    "status",
    "summary",
    "track",
    "turn_order",
]
