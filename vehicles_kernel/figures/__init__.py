"""A value in, HTML or SVG out. Each game's own pictures are in `vehicles` and `vessels`."""

from . import vehicles, vessels
from .board import Shade, Token, board
from .drawing import draw, standalone
from .markup import Html, join, stylesheet, tag
from .parts import badge, bars, meter, refusal, stacks, table, tiles
from .story import story

__all__ = [
    "Html",
    "Shade",
    "Token",
    "badge",
    "bars",
    "board",
    "draw",
    "join",
    "meter",
    "refusal",
    "stacks",
    "standalone",
    "story",
    "stylesheet",
    "table",
    "tag",
    "tiles",
    "vehicles",
    "vessels",
]
