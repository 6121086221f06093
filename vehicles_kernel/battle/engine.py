"""A battle is a value. Each function here reads one, or gives back the next."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from ..craft import Craft
from ..dice import Dice
from ..drawn import Drawn
from ..errors import IllegalActionError
from ..guards import guarded, require
from ..steps import Step
from ..words import pick, plain
from . import vehicles, vessels
from .asking import Ask
from .fray import Actor, Fray, Play, Rule, Stage
from .game import Action, Game, Order, Plan
from .journal import Entry, Journal, Line

GAMES = {game.fray.system: game for game in (vehicles.GAME, vessels.GAME)}
INITIATIVE = "roll initiative"
MOST_IN_A_TURN = 12  # far more than the tactic takes


@dataclass(frozen=True, kw_only=True, repr=False)
class Battle(Drawn):
    """A fight, its log and its dice. To undo is to go back to an earlier one."""

    name: str
    fray: Fray
    seed: int
    actions: int = 0  # how many have been taken, which with the seed settles the next dice
    log: Journal = field(default_factory=Journal)
    steps: tuple[Step, ...] = field(default=(), compare=False)  # of the last action; not saved

    @property
    def game(self) -> Game:
        """Which of the two it is fought under."""
        return GAMES[self.fray.system]

    @property
    def round(self) -> int:
        """0 until initiative is rolled."""
        return self.fray.round

    @property
    def over(self) -> bool:
        """Whether it has been decided."""
        return self.fray.over

    @property
    def winner(self) -> str | None:
        """The side that is left, once it is over."""
        return min(self.fray.sides_left(), default=None) if self.over else None

    @property
    def up(self) -> Actor | None:
        """Whose turn it is."""
        return self.fray.queue[0] if self.round and not self.over else None

    @property
    def dice(self) -> Dice:
        """The dice that the next action rolls, unless it is given others."""
        return Dice(self.seed << 32 | self.actions)

    @property
    def status(self) -> str:
        """Where things stand, in a few words."""
        if self.over:
            return f"Victory for {self.winner}" if self.winner else "Nobody is left"
        if self.up:
            return f"{self.up} is up"
        ready = len(self.fray.sides_left()) > 1
        return "Ready for initiative" if ready else "Each of two sides needs a craft"

    def __getitem__(self, name: str) -> Craft:
        """A craft as it is now."""
        return self.fray.standing(name).craft

    def __contains__(self, name: object) -> bool:
        return plain(name) in map(plain, self.fray.names())

    def __repr__(self) -> str:
        craft = (f"  {each.side}: {each.craft!r}" for each in self.fray.standings())
        return "\n".join([f"{self.name}. {self.fray.when}. {self.status}.", *craft])


def action_named(fray: Fray, name: str, *, hand: bool = False) -> tuple[str, Action]:
    """An action or a change by hand, if this is a time for it."""
    game = GAMES[fray.system]
    if hand:
        return (name := pick(name, game.by_hand, "change by hand")), game.by_hand[name]
    name = pick(name, [*game.actions, INITIATIVE], "action")
    if fray.over:
        raise IllegalActionError(Rule.TURNS, "The battle is over.")
    if (name == INITIATIVE) == bool(fray.round):
        reason = "Initiative has been rolled." if fray.round else "Roll initiative first."
        raise IllegalActionError(Rule.TURNS, reason)
    if not fray.round and len(fray.sides_left()) < 2:
        raise IllegalActionError(Rule.TURNS, "A battle needs a craft on each of two sides.")
    return name, game.actions[name] if fray.round else game.initiative


def planned(action: Action, fray: Fray, ask: Ask) -> Plan:
    """The action with its questions answered."""
    plan = action(fray, ask)
    ask.close()
    return plan


def act(battle: Battle, action: str, /, dice: Dice | None = None, **choices: object) -> Battle:
    """Whoever is up takes an action. The turn passes on once they have nothing left to do."""
    return perform(battle, Order(action, choices), dice)


def by_hand(battle: Battle, change: str, /, dice: Dice | None = None, **choices: object) -> Battle:
    """The game master changes something, at any time and outside the order of turns."""
    return perform(battle, Order(change, choices), dice, hand=True)


@guarded
def perform(
    battle: Battle, order: Order, dice: Dice | None = None, *, hand: bool = False
) -> Battle:
    """Carry out an order, as `act` or as `by_hand`."""
    require(order, Order, "order")
    name, action = action_named(battle.fray, order.action, hand=hand)
    plan = planned(action, battle.fray, Ask(order.choices))
    who = "By hand" if hand else battle.up
    return _logged(battle, f"{who}: {name}" if who else name.capitalize(), plan.run, dice)


@guarded
def play_turn(battle: Battle, dice: Dice | None = None) -> Battle:
    """Play the rest of this turn by the book's plain tactic."""
    if not battle.up:
        return act(battle, INITIATIVE, dice)

    def run(play: Play[Any]) -> None:
        turn = (battle.round, len(battle.fray.queue), battle.up)
        for _ in range(MOST_IN_A_TURN):
            follow_tactic(play, battle.game)
            fray = play.fray
            if fray.over or (fray.round, len(fray.queue), fray.queue[0]) != turn:
                return

    return _logged(battle, str(battle.up), run, dice)


def carried_on(battle: Battle) -> Battle:
    """A battle that ended under an older rule, and is undecided now, goes on to its next turn."""
    fray = battle.fray
    playing = fray.queue and fray.stage is Stage.ACTING and fray.can_act(fray.queue[0])
    if playing or fray.over or not fray.round:
        return battle
    return _logged(battle, "Opened", lambda play: play.add(Rule.TURNS, "The battle goes on."), None)


def follow_tactic(play: Play[Any], game: Game) -> None:
    """Take the first of the tactic's orders that the rules allow."""
    for order in game.tactic(play.fray):
        with suppress(IllegalActionError):
            game.actions[order.action](play.fray, Ask(order.choices)).run(play)
            break
    play.settle()


def _logged(
    battle: Battle, title: str, run: Callable[[Play[Any]], object], dice: Dice | None
) -> Battle:
    with Play(battle.fray, dice or battle.dice) as play:
        run(play)
        if not play.steps:
            play.add(Rule.TURNS, "{actor} ends the turn.", actor=str(battle.up))
        verdict = play.verdict if battle.round and not play.verdict.lstrip("-").isdigit() else ""
        play.settle()
        after = replace(battle, fray=play.fray, actions=battle.actions + 1)
        if after.over and not battle.over:
            play.add(Rule.TURNS, "The battle is over. {status}.", status=after.status)
    told = [f"{verdict.capitalize()}."] if verdict else []
    upshot = " ".join([*told, *_news(battle.fray, play.fray)])
    entry = Entry(battle.fray.when, title, upshot, tuple(map(Line.of, play.steps)))
    return replace(after, log=battle.log.add(entry), steps=play.steps)


def _news(before: Fray, after: Fray) -> Iterator[str]:
    """What is newly wrong with each craft."""
    were = {each.craft.name: each for each in before.standings()}
    for now in after.standings():
        if was := were.get(now.craft.name):
            lost = was.craft.hit_points - now.craft.hit_points
            news = [f"−{lost} hit point{'s' * (lost > 1)}"] if lost > 0 else []
            news += [each for each in now.losses if each not in was.losses]
            news += [f"now {each}" for each in now.troubles if each not in was.troubles]
            if news:
                yield f"{now.craft.name}: {'; '.join(news)}."
