"""A d20 fight: a sky, and what has been spent of the present turn."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ... import vessels as rules
from ...craft import System
from ...craft.schema import unique
from ...errors import RulesError
from ...grid import Heading, Square
from ...steps import Outcome
from ...vessels import Altitude, Condition, Control, Crew, Initiative, Sky, Vessel
from ..fray import Actor, Fray, Play, Stage, Standing

_EMPTY = Sky(())
_HEIGHTS = {Altitude.LOW: "low", Altitude.MIDDLE: "mid", Altitude.HIGH: "high"}


@dataclass(frozen=True, kw_only=True)
class VesselFray(Fray):
    """A d20 fight at one moment."""

    system = System.VESSEL

    sky: Sky = _EMPTY
    surprise: bool = False  # this is the surprise round, which comes before round 1
    spent: tuple[rules.Action, ...] = ()

    @cached_property
    def acting(self) -> tuple[Vessel, Crew]:
        """Whose turn it is."""
        vessel = self.sky[self.queue[0].craft]
        return vessel, vessel.member(self.queue[0].member)

    @cached_property
    def foes(self) -> list[Vessel]:
        """The enemies of whoever is up that still fight, nearest first."""
        vessel, _ = self.acting
        foes = filter(_fighting, self.sky.opponents(vessel))
        return sorted(foes, key=lambda each: self.sky.feet(vessel, each))

    def unsettled(self) -> bool:
        return any(map(_falling, self.sky.vessels))

    @property
    def when(self) -> str:
        return "Surprise round" if self.surprise else super().when

    def standings(self) -> list[Standing]:
        return self._standings

    @cached_property
    def _standings(self) -> list[Standing]:
        return [_standing(each) for each in self.sky.vessels]

    def sides_left(self) -> set[str]:
        return {each.side for each in self.sky.vessels if _fighting(each)}

    def feet(self, one: Vessel, other: Vessel) -> int:
        return self.sky.feet(one, other)

    @property
    def square_feet(self) -> int:
        return self.sky.house.grid

    def post(self, actor: Actor) -> str:
        flying = self.sky[actor.craft].pilot.name == actor.member
        return f"{'flying' if flying else 'aboard'} {actor.craft}"

    def can_act(self, actor: Actor) -> bool:
        vessel = self.sky[actor.craft]
        return not (vessel.lost or vessel.member(actor.member).down)

    def place(self, craft: Vessel, square: Square, heading: Heading) -> Vessel:
        return rules.place(craft, square, heading, speed=craft.top_speed // 2)

    def enlist(self, play: Turn, craft: Vessel, side: str, crew: Sequence[Crew] = ()) -> None:
        everyone = [each for vessel in self.sky.vessels for each in vessel.crew]
        aboard = list(crew or craft.crew)
        for n, member in enumerate(aboard):
            taken = [*everyone, *aboard[:n], *aboard[n + 1 :], *craft.weapons, *craft.features]
            aboard[n] = replace(member, name=unique(member.name, taken))
        alone = Sky((replace(craft, side=side, crew=tuple(aboard)),))
        if self.round:
            rolled = rules.roll_initiative(alone, play.dice)
            play.extend(step for step in rolled.steps if step.roll)
            alone = rolled.sky
        vessels, order = (*self.sky.vessels, *alone.vessels), (*self.sky.order, *alone.order)
        play.set(sky=replace(self.sky, vessels=vessels, order=ranked(order)))

    def dismiss(self, play: Turn, name: str) -> None:
        def forgetting(vessel: Vessel) -> Vessel:
            crew = (
                replace(each, turned=0, turned_by="") if each.turned_by == name else each
                for each in vessel.crew
            )
            return replace(vessel, crew=tuple(crew))

        sky = self.sky.without(*self.sky[name].holds)
        vessels = tuple(forgetting(each) for each in sky.vessels if each.name != name)
        order = tuple(each for each in sky.order if each.vessel != name)
        play.set(sky=replace(sky, vessels=vessels, order=order))

    def begin_turn(self, play: Turn) -> None:
        vessel, member = self.acting
        begun = rules.begin_turn(self.sky, vessel, member)
        # That someone acts is news only the first time.
        play.extend(begun.steps[0 if member.flat_footed and self.can_act(self.queue[0]) else 1 :])
        fled = member.turned and begun.sky[vessel].steered and not vessel.steered
        play.set(sky=begun.sky, stage=Stage.ACTING, spent=(rules.Action.MOVE,) if fled else ())

    def end_turn(self, play: Turn) -> None:
        vessel, member = self.acting
        if not vessel.lost:
            follow(
                play, rules.end_turn(self.sky, vessel, play.dice, member, surprise=self.surprise)
            )

    def next_round(self, play: Turn) -> None:
        follow(play, rules.close_round(self.sky, play.dice))
        play.set(round=self.round + (not self.surprise), surprise=False)
        open_round(play)

    def check(self) -> None:
        super().check()
        ordered = [(each.vessel, each.member) for each in self.sky.order]
        aboard = [(each.name, member.name) for each in self.sky.vessels for member in each.crew]
        if sorted(ordered) != sorted(aboard if self.round else []):
            raise RulesError("The initiative order does not match those aboard.")
        for vessel in self.sky.vessels:
            if not vessel.side:
                raise RulesError(f"{vessel.name} is on no side.")
            for hold in vessel.holds:
                self.sky[hold.holder].member(hold.operator)
                if not (hold in self.sky[hold.holder].holds and hold in self.sky[hold.held].holds):
                    raise RulesError(f"The grapple on {hold.held} has only one end.")
            for member in vessel.crew:
                if member.turned:
                    self.sky[member.turned_by]


Turn = Play[VesselFray]


def _fighting(vessel: Vessel) -> bool:
    return not vessel.lost and not all(each.down for each in vessel.crew)


def _falling(vessel: Vessel) -> bool:
    spirals = vessel.control is Control.SPIRALING and not vessel.grappled
    return (spirals or vessel.condition is Condition.FAILING) and _fighting(vessel)


def _standing(vessel: Vessel) -> Standing:
    troubles = {
        str(vessel.condition): vessel.condition is not Condition.FUNCTIONAL,
        str(vessel.control): vessel.control is not Control.IN_CONTROL
        and vessel.condition is not Condition.DESTROYED,
        "grappled": vessel.grappled,
        "pilot turned": vessel.pilot.turned > 0,
        "crew down": not (vessel.lost or _fighting(vessel)),
    }
    losses = [
        f"{e.name} destroyed" for e in (*vessel.weapons, *vessel.features) if not e.hit_points
    ]
    losses += [f"{each.name} down" for each in vessel.crew if each.down]
    return Standing(
        vessel,
        vessel.side,
        vessel.crew,
        _fighting(vessel),
        vessel.current_speed,
        _HEIGHTS[vessel.altitude],
        tuple(word for word, applies in troubles.items() if applies),
        tuple(losses),
    )


def follow(play: Turn, outcome: Outcome[Sky] | Outcome[Vessel]) -> None:
    """Take in a rule for the whole sky, or for one vessel of it."""
    if isinstance(after := outcome.after, Vessel):
        outcome = rules.within(play.fray.sky, Outcome(after, outcome.steps, outcome.verdict))
    play.set(sky=play.take(outcome))


def ranked(order: Iterable[Initiative]) -> tuple[Initiative, ...]:
    """Highest first. A latecomer goes after those that they are level with."""
    return tuple(sorted(order, key=lambda each: -each.total))


def open_round(play: Turn) -> None:
    """Queue everyone's turn."""
    turns = rules.turns(play.fray.sky, surprise=play.fray.surprise)
    play.set(queue=tuple(Actor(each.vessel, each.member) for each in turns), stage=Stage.WAITING)
