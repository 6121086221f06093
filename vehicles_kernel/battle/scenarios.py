"""Ways to begin: a ready scenario, or sides of your own choosing."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from random import getrandbits
from typing import Any, NamedTuple

from ..craft import Craft, System, load
from ..dice import Dice
from ..errors import RulesError
from ..grid import Heading, Square
from ..vehicles import GRAND, STANDARD, Scene, muster
from ..vessels import Altitude
from ..words import as_list, pick, whole
from .engine import GAMES, Battle
from .fray import Fray, Play
from .hand import named
from .lineup import line_up, saveable
from .vehicles.fray import VehicleFray
from .vessels.fray import VesselFray

LARGEST_SEED = 2**32 - 1


class Entrant(NamedTuple):
    """A bundled craft's place in a scenario."""

    craft: str
    side: str
    square: tuple[int, int]
    heading: str
    altitude: int | Altitude
    name: str = ""
    crew: str = ""  # names for a 5e vehicle's stock crew, pilot first


class Scenario(NamedTuple):
    """A fight that is ready to play."""

    system: System
    story: str
    entrants: tuple[Entrant, ...]
    scene: Scene = STANDARD


SCENARIOS = {
    "Ambush on the Salt Road": Scenario(
        System.VEHICLE,
        "Two clockwork raiders swoop on a pair of wagons. Short, and a good first fight.",
        (
            Entrant("war-wagon", "Caravan", (0, 0), "east", 0, "Lead Wagon", "Marta Finch"),
            Entrant("war-wagon", "Caravan", (-3, 0), "east", 0, "Rear Wagon", "Odo Sable"),
            Entrant("dragonfly", "Raiders", (14, 6), "southwest", 30, "Gadfly", "Kite"),
            Entrant("dragonfly", "Raiders", (12, -5), "northwest", 30, "Midge", "Wick"),
        ),
    ),
    "Running the Blockade": Scenario(
        System.VEHICLE,
        "Two armed traders close on a flying fortress, in grand combat with no map.",
        (
            Entrant("sea-wren", "Traders", (0, 0), "east", 100, "", "Anwen Bosun Cobb Dara"),
            Entrant("sea-wren", "Traders", (-10, 0), "east", 100, "Petrel", "Emric Fen Gale Hob"),
            Entrant(
                "thunderhead", "Blockade", (140, 0), "west", 200, "", "Varga Ash Bell Crow Dunn"
            ),
        ),
        GRAND,
    ),
    "The Courier and the Hornet": Scenario(
        System.VESSEL,
        "A lone fighter runs down a skyship. One on one, with guided weapons.",
        (
            Entrant("kestrel", "Couriers", (0, 0), "northeast", Altitude.HIGH),
            Entrant("hornet", "Hunters", (8, 3), "west", Altitude.HIGH),
        ),
    ),
    "Salvage Rights": Scenario(
        System.VESSEL,
        "A hulk with a tractor beam and a dead captain wants the Kestrel. A drake objects.",
        (
            Entrant("kestrel", "Couriers", (0, 0), "east", Altitude.MIDDLE),
            Entrant("storm-drake", "Couriers", (-1, 3), "east", Altitude.HIGH),
            Entrant("grave-tide", "Wreckers", (6, 1), "west", Altitude.MIDDLE),
            Entrant("hornet", "Wreckers", (8, 4), "southwest", Altitude.HIGH),
        ),
    ),
}


def _battle(name: str, fray: Fray, seed: int | None) -> Battle:
    seed = getrandbits(32) if seed is None else whole(seed, "The seed", 0, LARGEST_SEED)
    return Battle(name=named(name), fray=fray, seed=seed)


def scenario(name: str, *, seed: int | None = None) -> Battle:
    """One of `SCENARIOS`, ready for initiative."""
    name = pick(name, SCENARIOS, "scenario")
    system, _, entrants, scene = SCENARIOS[name]
    play = Play[Fray](
        VehicleFray(scene=scene) if system is System.VEHICLE else VesselFray(), Dice()
    )
    for each in entrants:
        craft: Any = play.fray.place(load(each.craft), Square(*each.square), Heading(each.heading))
        craft = replace(craft, name=each.name or craft.name, altitude=each.altitude)
        stock = zip(muster(craft), each.crew.split(), strict=True) if each.crew else ()
        play.fray.enlist(play, craft, each.side, [replace(one, name=name) for one, name in stock])
    return _battle(name, play.fray, seed)


def blank(system: System | str, *, name: str = "Our battle", seed: int | None = None) -> Battle:
    """A battle with nobody in it yet. Add craft with `by_hand`."""
    return _battle(name, GAMES[System(system)].fray(), seed)


def start(
    sides: Mapping[str, Iterable[Craft | str] | Craft | str],
    *,
    name: str = "Our battle",
    feet: int = 240,
    seed: int | None = None,
) -> Battle:
    """Sides lined up so many feet apart: `start({"Blue": ["kestrel"], …})`."""
    if not isinstance(sides, Mapping):
        raise RulesError('Give each side with its craft, as in {"Blue": ["kestrel"], "Red": …}.')
    entrants = [
        (named(side), saveable(each)) for side, fleet in sides.items() for each in as_list(fleet)
    ]
    systems = {System.of(craft) for _, craft in entrants}
    if len({side for side, _ in entrants}) < 2 or len(systems) > 1:
        raise RulesError("A battle needs two sides or more, all with craft of the same game.")
    play = Play(GAMES[systems.pop()].fray(), Dice())
    for side, craft in entrants:
        line_up(play, craft, side, whole(feet, "The distance in feet", 0))
    return _battle(name, play.fray, seed)
