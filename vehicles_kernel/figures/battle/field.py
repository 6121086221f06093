"""The battlefield: a map that zooms to hold every craft, or the line of grand combat."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import product

from ...battle.fray import Fray, Standing
from ...battle.vehicles.fray import VehicleFray
from ...battle.vessels.fray import VesselFray
from ...grid import Square
from ...vehicles import Arc, Kind, arc_toward, arcs_of
from ...vessels import threatened_squares
from ..board import Shade, Token, board
from ..markup import Html, tag
from ..vehicles.course import hull_mark

COLUMNS, ROWS = 11, 6  # what a phone can show with tokens still legible
_TONES = ("own", "foe", "good", "warn")
_LINE, _LANE = 360, 30

Cell = Callable[[Square], Square]


def marks(standings: Sequence[Standing]) -> dict[str, tuple[str, str]]:
    """For each craft, the letters that stand for it and the tone of its side."""
    names = (each.craft.name.upper().split() for each in standings)
    letters = [first[0] + (rest[-1][0] if rest else "") for first, *rest in names]
    sides, uses = list(dict.fromkeys(each.side for each in standings)), Counter(letters)
    return {
        each.craft.name: (
            mark if uses[mark] == 1 else f"{mark[0]}{n}",
            _TONES[sides.index(each.side) % len(_TONES)] if each.fighting else "plain",
        )
        for n, (each, mark) in enumerate(zip(standings, letters, strict=True), 1)
    }


def field(fray: Fray, *, after: Fray | None = None, target: str = "", weapon: str = "") -> Html:
    """Everyone's place. Given the fight `after` an order, it shows where that would lead."""
    if not (standings := fray.standings()):
        return Html()
    if isinstance(fray, VehicleFray) and fray.scene.grand:
        return _line(fray, standings)
    up = fray.queue[0].craft if fray.queue and not fray.over else ""
    craft, key = {each.craft.name: each.craft for each in standings}, marks(standings)
    ghosts = [
        each.craft
        for each in (after.standings() if after else ())
        if (now := craft.get(each.craft.name))
        and (now.square, now.heading) != (each.craft.square, each.craft.heading)
    ]
    framed = [each for each in standings if each.fighting] or standings
    zoom, cell = _frame([each.craft.square for each in framed], [each.square for each in ghosts])
    level = len({each.height for each in standings}) == 1
    tokens = [Token(cell(each.square), "", each.heading, "ghost") for each in ghosts]
    for each in standings:
        name, note = each.craft.name, "" if level else each.height
        label, tone = key[name]
        tokens.append(
            Token(cell(each.craft.square), label, each.craft.heading, tone, note, name == up)
        )
    aimed = [(up, target)] if up and target in craft else []
    held = [(e.holder, e.held) for one in craft.values() for e in getattr(one, "holds", ())]
    shades, shaded = _shades(fray, weapon, zoom, cell) if up else ({}, "")
    described = " ".join(
        f"{each.name} is at {each.square.x}, {each.square.y}, heading {each.heading}."
        for each in craft.values()
    )
    return board(
        Square(0, 0),
        Square(COLUMNS - 1, ROWS - 1),
        described,
        tokens=[each for each in tokens if _in_view(each.square)],
        shades=shades,
        lines=[(cell(craft[a].square), cell(craft[b].square)) for a, b in sorted({*aimed, *held})],
        caption=f"{zoom * fray.square_feet:,} ft a square" + f" · {shaded}" * bool(shades),
    )


def _in_view(cell: Square) -> bool:
    return 0 <= cell.x < COLUMNS and 0 <= cell.y < ROWS


def _frame(squares: Sequence[Square], also: Sequence[Square]) -> tuple[int, Cell]:
    """How many squares each drawn one stands for, and which drawn one a square falls in."""
    xs, ys = zip(*squares, *also, strict=True)
    west, south, wide, tall = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    zoom = max(1, -(-wide // (COLUMNS - 1)), -(-tall // (ROWS - 1)))

    def steps(squares: int) -> int:
        return (2 * squares + zoom) // (2 * zoom)

    left, below = (COLUMNS - 1 - steps(wide)) // 2, (ROWS - 1 - steps(tall)) // 2
    return zoom, lambda at: Square(left + steps(at.x - west), below + steps(at.y - south))


def _shades(fray: Fray, weapon: str, zoom: int, cell: Cell) -> tuple[dict[Square, Shade], str]:
    """In 5e, where a weapon bears. In d20, where leaving a square would draw an attack."""
    if isinstance(fray, VesselFray):
        vessel = fray.acting[0]
        near = [e for e in fray.foes if e.altitude is vessel.altitude and zoom == 1]
        threats = {cell(square) for foe in near for square in threatened_squares(fray.sky, foe)}
        return dict.fromkeys(sorted(filter(_in_view, threats)), Shade("bad", "×")), "× threatened"
    assert isinstance(fray, VehicleFray)
    vehicle, member = fray.acting[0].vehicle, fray.acting[1]
    guns = vehicle.working(Kind.WEAPON)
    chosen = [each for each in guns if each.name == (weapon or member.station)]
    arcs = {arc for each in chosen or guns for arc in arcs_of(each)}
    if len(arcs) == len(Arc) or (weapon and not chosen):
        return {}, ""  # it bears everywhere
    hull = replace(vehicle, square=cell(vehicle.square))
    cells = map(Square._make, product(range(COLUMNS), range(ROWS)))
    covered = (each for each in cells if each != hull.square and arc_toward(hull, each) in arcs)
    return dict.fromkeys(
        covered, Shade("warn")
    ), f"tint: arc of {chosen[0] if chosen else 'its weapons'}"


def _line(fray: VehicleFray, standings: Sequence[Standing]) -> Html:
    """Each vehicle in a lane of its own, since only the distance from west to east counts."""
    fleet, key = [each.vehicle for each in fray.units], marks(standings)
    xs = [each.square.x for each in fleet]
    west, span = min(xs), max(xs) - min(xs)
    scale = (_LINE - 48) / max(span, 20)
    hulls = (
        hull_mark(each, 24 + (x - west) * scale, 22 + _LANE * n, *key[each.name][::-1])
        for n, (each, x) in enumerate(zip(fleet, xs, strict=True))
    )
    described = " ".join(
        f"{each.name} is {(each.square.x - west) * fray.square_feet:,} ft along." for each in fleet
    )
    view = f"0 0 {_LINE} {_LANE * len(fleet) + 14}"
    return tag(
        "figure.vk-board.vk-line",
        tag("svg", hulls, viewBox=view, role="img", aria_label=described),
        tag("figcaption", f"Grand combat · {span * fray.square_feet:,} ft from end to end"),
    )
