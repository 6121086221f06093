"""Before an action: which are legal, why the others are not, and what one would come to."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from ..chances import Odds
from ..dice import Dice, DieWantedError
from ..errors import RulesError
from ..guards import guarded
from ..steps import Step
from .asking import Ask, Question
from .engine import INITIATIVE, Battle, action_named, planned
from .fray import Fray, Play
from .game import Forecast, Order, Plan


class Option(NamedTuple):
    """Something that whoever is up might do: a legal way to do it, or why there is none."""

    label: str
    order: Order
    refusal: RulesError | None = None

    def __repr__(self) -> str:
        return f"{self.label}: {self.refusal or 'legal'}"


def _plan(fray: Fray, order: Order) -> Plan:
    return planned(action_named(fray, order.action)[1], fray, Ask(order.choices))


def _rolls(plan: Plan, play: Play[Fray]) -> bool:
    """Run a plan as far as its first die. Rules refuse before they roll, so that far is enough."""
    try:
        plan.run(play)
    except DieWantedError:
        return True
    return False


def _refusal(fray: Fray, order: Order) -> RulesError | None:
    try:
        _rolls(_plan(fray, order), Play(fray, Dice.scripted([])))
    except RulesError as error:
        return error
    return None


@guarded
def options(battle: Battle) -> list[Option]:
    """What whoever is up can do, and the reason against each thing that they cannot."""
    fray = battle.fray
    if not battle.up:
        order = Order(INITIATIVE)
        return [] if battle.over else [Option("Roll initiative", order, _refusal(fray, order))]
    found = (_best_way(fray, label, orders) for label, orders in battle.game.tries(fray))
    return [each for each in found if each]


def _best_way(fray: Fray, label: str, orders: Iterable[Order]) -> Option | None:
    """The first order that is legal, or else the first with its refusal."""
    first = None
    for order in orders:
        if not (refusal := _refusal(fray, order)):
            return Option(label, order)
        first = first or Option(label, order, refusal)
    return first


@guarded
def suggest(battle: Battle) -> Order:
    """What the book's plain tactic would do next."""
    if not battle.up:
        return Order(action_named(battle.fray, INITIATIVE)[0])
    return next(each for each in battle.game.tactic(battle.fray) if not _refusal(battle.fray, each))


class Preview(NamedTuple):
    """An action before it is taken."""

    questions: list[Question]
    refusal: RulesError | None = None
    forecast: Forecast | None = None
    steps: tuple[Step, ...] = ()  # what happens before the first die
    after: Fray | None = None  # the fight as the turn ends, if no die is needed


def preview(battle: Battle, order: Order, *, hand: bool = False) -> Preview:
    """For a form: an action's choices, and what would come of it with those answers."""
    ask, play = Ask(order.choices, forgiving=True), Play(battle.fray, Dice.scripted([]))
    forecast = None
    try:
        plan = planned(action_named(battle.fray, order.action, hand=hand)[1], battle.fray, ask)
        if _rolls(plan, play):
            with suppress(RulesError):  # odds too long to work out do not forbid the action
                forecast = plan.forecast and plan.forecast()
        else:
            with suppress(DieWantedError):
                play.settle()
                after = play.fray if hand else _turn_ended(battle, play.fray)
                return Preview(ask.questions, steps=play.steps, after=after)
    except RulesError as error:
        return Preview(ask.questions, error)
    return Preview(ask.questions, None, forecast, play.steps)


def _turn_ended(battle: Battle, fray: Fray) -> Fray:
    """If the turn is still going on, the fight once its craft has made the rest of its move."""
    play = Play(fray, Dice.scripted([]))
    if (
        battle.up
        and fray.queue[:1] == (battle.up,)
        and fray.round == battle.round
        and not fray.given
    ):
        with suppress(DieWantedError):
            fray.end_turn(play)
    return play.fray


@guarded
def odds(battle: Battle, action: str, /, **choices: object) -> Odds[str]:
    """The exact chance of each way that an action's roll can go."""
    plan = _plan(battle.fray, Order(action, choices))
    if not (_rolls(plan, Play(battle.fray, Dice.scripted([]))) and plan.forecast):
        raise RulesError("There is no attack roll or check in that to give the odds of.")
    return Odds(plan.forecast().odds)
