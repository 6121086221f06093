"""The square grid seen from above, with craft on it. Both games draw their maps here."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ..grid import Heading, Square
from .markup import Html, tag

_CELL = 40
HULL = "M0-18C8-11 10-2 10 6L8 16H-8L-10 6C-10-2-8-11 0-18Z"


class Token(NamedTuple):
    """A craft or a person on the board."""

    square: Square
    label: str  # a letter or two
    heading: Heading | None = None  # None draws a disc
    tone: str = "own"  # own, foe, good, warn, bad or plain
    note: str = ""  # a few characters in the corner, such as altitude
    lit: bool = False


class Shade(NamedTuple):
    """A tinted square. Give it a mark, so that color is not the only sign."""

    tone: str
    mark: str = ""


def board(
    corner: Square,
    opposite: Square,
    described: str,
    *,
    tokens: Iterable[Token] = (),
    shades: Mapping[Square, Shade] | None = None,
    lines: Iterable[tuple[Square, Square]] = (),
    caption: object = None,
) -> Html:
    """The squares between two corners. `described` says in words what the picture shows."""
    (west, east), (south, north) = (sorted(pair) for pair in zip(corner, opposite, strict=True))
    width, height = (east - west + 1) * _CELL, (north - south + 1) * _CELL

    def center(square: Square) -> tuple[int, int]:
        return (square.x - west) * _CELL + _CELL // 2, (north - square.y) * _CELL + _CELL // 2

    rules = [f"M{x} 0V{height}" for x in range(0, width + 1, _CELL)]
    rules += [f"M0 {y}H{width}" for y in range(0, height + 1, _CELL)]
    crowds: dict[Square, list[Token]] = {}
    for token in tokens:
        crowds.setdefault(token.square, []).append(token)
    picture = tag(
        "svg",
        [_shade(shade, *center(square)) for square, shade in (shades or {}).items()],
        tag("path.vk-squares", d="".join(rules)),
        [tag("path.vk-sight", d="M{} {}L{} {}".format(*center(a), *center(b))) for a, b in lines],
        [
            _token(token, *center(square), n, len(crowd))
            for square, crowd in crowds.items()
            for n, token in enumerate(crowd)
        ],
        viewBox=f"-1 -1 {width + 2} {height + 2}",
        style=f"max-width:{width * 1.1:.0f}px",
        role="img",
        aria_label=described,
    )
    return tag("figure.vk-board", picture, caption is not None and tag("figcaption", caption))


def _shade(shade: Shade, x: int, y: int) -> Html:
    half = _CELL // 2
    return tag(
        f"g.vk-shade.vk-{shade.tone}",
        tag("rect", x=x - half, y=y - half, width=_CELL, height=_CELL),
        bool(shade.mark) and tag("text", shade.mark, x=x, y=y),
    )


def _token(token: Token, x: int, y: int, place: int, crowd: int) -> Html:
    """Tokens that share a square shrink and stand side by side."""
    shift = (place - (crowd - 1) / 2) * _CELL / crowd
    turn = token.heading and f"rotate({token.heading.degrees})"
    return tag(
        f"g.vk-token.vk-{token.tone}",
        token.lit and tag("circle.vk-halo", r=22),
        tag("path", d=HULL, transform=turn) if turn else tag("circle", r=13),
        tag("text", token.label),
        bool(token.note) and tag("text.vk-note", token.note, x=14, y=-13),
        transform=f"translate({x + shift:g} {y}) scale({1 if crowd == 1 else 0.75})",
    )
