"""Pictures for lessons and practice, which must not give an answer away."""

from __future__ import annotations

from collections.abc import Mapping

from ..grid import Square
from ..steps import Outcome
from ..vehicles import Vehicle
from ..vessels import Vessel
from ..words import listed
from .board import Token, board
from .drawing import draw
from .markup import Html, tag
from .vehicles import deck_plan

_LEAST_MARGIN, _LEAST_SPAN = 1, 5


def chart(first: Vehicle | Vessel, *others: Vehicle | Vessel) -> Html:
    """Craft on a bare grid, with the place of each told in squares from the first."""
    fleet = (first, *others)
    (west, east), (south, north) = map(_span, zip(*(each.square for each in fleet), strict=True))
    told = [f"{first.name} ({first.name[0]}) heads {first.heading}."]
    told += [f"{each.name} ({each.name[0]}) is {_offset(first, each)}." for each in others]
    tokens = (
        Token(each.square, each.name[0], each.heading, "own" if each is first else "foe")
        for each in fleet
    )
    headings = listed(f"{each.name} heads {each.heading}" for each in fleet)
    corners = Square(west, south), Square(east, north)
    return board(*corners, f"A map. {headings}.", tokens=tokens, caption=" ".join(told))


def _span(places: tuple[int, ...]) -> tuple[int, int]:
    low, high = min(places), max(places)
    margin = max(_LEAST_MARGIN, (_LEAST_SPAN - (high - low)) // 2)
    return low - margin, high + margin


def _offset(start: Vehicle | Vessel, end: Vehicle | Vessel) -> str:
    x, y = end.square.x - start.square.x, end.square.y - start.square.y
    ways = {"east": x, "west": -x, "north": y, "south": -y}
    far = listed(f"{n} square{'s' * (n > 1)} {way}" for way, n in ways.items() if n > 0)
    return f"{far} of it" if far else "in the same square"


def aftermath(outcome: Outcome[Vehicle]) -> Html:
    """The deck plan after a hit, lit wherever the hit did something."""
    places = (step.facts.get("place") for step in outcome.steps if step.after)
    return deck_plan(outcome.after, lit=[each for each in places if isinstance(each, int)])


def side_by_side(pictures: Mapping[str, object]) -> Html:
    """Pictures in columns under their headings, or one above another on a phone."""
    columns = (
        tag("div", tag("p.vk-name", heading), draw(picture))
        for heading, picture in pictures.items()
    )
    return tag("div.vk-columns", columns)
