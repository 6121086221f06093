"""A 5e fight: vehicles with their crews, and the order of a round."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from ... import vehicles as rules
from ...craft import System, catalog
from ...craft.schema import unique
from ...errors import RulesError
from ...grid import Heading, Square
from ...switches import DEFAULT, Switches
from ...vehicles import STANDARD, Crew, Kind, Scene, Vehicle
from ...words import plain, whole
from ..fray import MOST_AT_THE_START, MOST_CREW, Actor, Fray, Play, Stage, Standing, distinct
from .unit import Unit


@dataclass(frozen=True, kw_only=True)
class VehicleFray(Fray):
    """A 5e fight at one moment."""

    system = System.VEHICLE

    units: tuple[Unit, ...] = ()
    scene: Scene = STANDARD
    switches: Switches = DEFAULT
    reserve: tuple[Vehicle, ...] = ()  # the statistics of whatever waits in a berth
    moved: tuple[str, ...] = ()  # the vehicles that have moved this round
    walked: bool = False  # the acting character has changed station

    def unit(self, name: str) -> Unit:
        """One vehicle and its crew, by its exact name."""
        return next(each for each in self.units if each.vehicle.name == name)

    @cached_property
    def acting(self) -> tuple[Unit, Crew]:
        """Whose turn it is."""
        unit = self.unit(self.queue[0].craft)
        return unit, unit.member(self.queue[0].member)

    @cached_property
    def foes(self) -> list[Unit]:
        """The enemies of whoever is up that still fight, nearest first."""
        unit, _ = self.acting
        foes = [each for each in self.units if each.side != unit.side and each.fighting]
        if len(foes) > 1:
            foes.sort(key=lambda each: self.feet(unit.vehicle, each.vehicle))
        return foes

    @cached_property
    def drifted(self) -> set[str]:
        """The vehicles that have left the fight, because they cannot be turned back to it."""
        gone = set()
        for unit in self.units if self.round else ():
            if unit.adrift and unit.fighting:
                foes = [each for each in self.units if each.side != unit.side and each.fighting]
                if foes and all(unit.is_leaving(each, self.scene) for each in foes):
                    gone.add(unit.vehicle.name)
        return gone

    def berthed(self, name: str) -> Vehicle | None:
        """The statistics of a vehicle that a berth names, if there are any."""
        return next((each for each in self.reserve if plain(each.name) == plain(name)), None)

    def standings(self) -> list[Standing]:
        return [
            now._replace(fighting=False, troubles=(*now.troubles, "drifted away"))
            if now.craft.name in self.drifted
            else now
            for now in (each.standing for each in self.units)
        ]

    def sides_left(self) -> set[str]:
        return {e.side for e in self.units if e.fighting and e.vehicle.name not in self.drifted}

    def feet(self, one: Vehicle, other: Vehicle) -> int:
        return rules.sight(one, other, self.scene).distance

    @property
    def square_feet(self) -> int:
        return self.scene.square

    def post(self, actor: Actor) -> str:
        return f"at {self.unit(actor.craft).member(actor.member).station}, {actor.craft}"

    def can_act(self, actor: Actor) -> bool:
        unit = self.unit(actor.craft)
        return unit.afloat and unit.member(actor.member).hit_points > 0

    def place(self, craft: Vehicle, square: Square, heading: Heading) -> Vehicle:
        return craft.placed(square, heading, speed=craft.top_speed)

    def enlist(self, play: Turn, craft: Vehicle, side: str, crew: Sequence[Crew] = ()) -> None:
        aboard = list(crew)
        for stock in () if crew else rules.muster(craft)[:MOST_CREW]:
            everyone = [*aboard, *(each for unit in self.units for each in unit.crew)]
            aboard.append(replace(stock, name=unique(stock.name.split()[0], everyone)))
        if self.round:
            aboard = [play.take(rules.roll_initiative(each, play.dice)) for each in aboard]
            play.set(moved=(*self.moved, craft.name))  # it starts with the next round
        play.set(units=(*self.units, Unit(craft, tuple(aboard), side)))
        held = {plain(name) for berth in craft.fitted(Kind.BERTH) for name in berth.holds}
        # A berth may also hold a rowboat that nobody wrote statistics for.
        for listing in catalog(System.VEHICLE).values() if held else ():
            wanted = plain(listing.name) in held and not play.fray.berthed(listing.name)
            if wanted and len(play.fray.reserve) < MOST_AT_THE_START:
                with suppress(RulesError):
                    play.set(reserve=(*play.fray.reserve, listing.load()))

    def dismiss(self, play: Turn, name: str) -> None:
        play.set(units=tuple(each for each in self.units if each.vehicle.name != name))

    def begin_turn(self, play: Turn) -> None:
        play.set(stage=Stage.ACTING, walked=False)

    def end_turn(self, play: Turn) -> None:
        unit, member = self.acting
        if member is rules.pilot_of(unit.vehicle, unit.crew):
            travel(play, unit.vehicle.name)

    def next_round(self, play: Turn) -> None:
        for unit in self.units:  # those that no pilot moved
            travel(play, unit.vehicle.name)
        open_round(play)

    def check(self) -> None:
        for unit in self.units:
            whole(len(unit.crew), "The number of crew", 1, MOST_CREW)
            distinct(each.name for each in unit.crew)
            for member in unit.crew:
                unit.vehicle.component(member.station)
        super().check()


Turn = Play[VehicleFray]


def put(play: Turn, *changed: Unit | Vehicle) -> None:
    """Take in changed units, or changed vehicles with their crews as they were."""
    units = {each.vehicle.name: each for each in play.fray.units}
    for each in changed:
        unit = each if isinstance(each, Unit) else replace(units[each.name], vehicle=each)
        units[unit.vehicle.name] = unit
    play.set(units=tuple(units.values()))


def travel(play: Turn, name: str) -> None:
    """Make a vehicle's one move of the round, if it is still to come."""
    fray = play.fray
    if name in fray.moved or not (unit := fray.unit(name)).afloat:
        return
    if unit.vehicle.speed:
        others = [each.vehicle for each in fray.units if each is not unit]
        put(play, play.take(rules.move(unit.vehicle, fray.scene, others=others)))
    play.set(moved=(*fray.moved, name))


def open_round(play: Turn) -> None:
    """Queue everyone's turn."""
    order = rules.turn_order((each.vehicle, each.crew) for each in play.fray.units)
    queue = tuple(Actor(turn.vehicle.name, turn.crew.name) for turn in order if turn.crew)
    play.set(round=play.fray.round + 1, queue=queue, stage=Stage.WAITING, moved=())
