"""Changes by hand that are the same in both games, and the questions that both ask."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..craft import Craft, catalog
from ..craft.schema import LONGEST_NAME, printable
from ..entries import fields_of
from ..errors import RulesError
from ..grid import Heading, Square
from ..notation import DamageType, Expression, parse
from ..words import listed
from .asking import Ask
from .fray import (
    MOST_AT_THE_START,
    MOST_CRAFT,
    MOST_CREW,
    Actor,
    Fray,
    Play,
    Rule,
    Stage,
    Standing,
    unique,
)
from .game import Game, Plan

SIDES = ("Blue", "Red", "Green", "Gold", "Black", "White", "Violet", "Gray")
FARTHEST = 100_000
NEWCOMER = "Someone new"
NO_CHANGE = "That changes nothing."

# Where each side lines up, as a heading from the middle of the map.
_CORNERS = tuple(map(Heading.WEST.turned, (0, 180, 90, 270, 45, 225, 135, 315)))


def named(typed: object) -> str:
    """A name that can be shown and saved."""
    name = " ".join(printable(str(typed)).split())
    if not 1 <= len(name) <= LONGEST_NAME:
        raise RulesError(f"A name must have from 1 to {LONGEST_NAME} characters.")
    return name


def which(fray: Fray, ask: Ask) -> Standing:
    """The craft to change. It opens on the one whose turn it is."""
    acting = fray.queue[0].craft if fray.queue else None
    return fray.standing(ask.one("craft", fray.names(), acting, leads=True))


def side(fray: Fray, ask: Ask, default: str | None = None) -> str:
    """A side in the battle, or a new one. It opens on the smaller of the first two."""
    taken = [each.side for each in fray.standings()]
    sides = list(dict.fromkeys([*taken, *SIDES]))
    return ask.one("side", sides, default or min(sides[:2], key=taken.count))


def square(ask: Ask, now: Square) -> Square:
    """A place on the map."""
    x = ask.number("x", now.x, -FARTHEST, FARTHEST, "squares east")
    return Square(x, ask.number("y", now.y, -FARTHEST, FARTHEST, "squares north"))


def damage(ask: Ask) -> tuple[Expression, str | None]:
    """An amount or dice, and a type if it has one."""
    amount = ask.typed("amount", parse(10), parse, "amount or dice")
    return amount, ask.one("type", DamageType, blank="Any") or None


def newcomer(standing: Standing) -> str:
    """A name for one more of the crew, if there is room."""
    if len(standing.crew) >= MOST_CREW:
        raise RulesError(f"A craft can have at most {MOST_CREW} characters aboard.")
    return unique("Hand", standing.crew)


def tell(play: Play[Any], subject: object, *pairs: tuple[Any, Any], **others: object) -> None:
    """Log what differs between each record and its new self, and any `others` that are given."""
    changes = {
        field.key: getattr(new, field.name)
        for old, new in pairs
        for field in fields_of(old.__class__)
        if getattr(old, field.name) != getattr(new, field.name) and field.name not in _TOLD_APART
    } | {key: value for key, value in others.items() if value is not None}
    if not changes:
        raise RulesError(NO_CHANGE)
    told = listed(f"{key.replace('_', ' ')} {_shown(value)}" for key, value in changes.items())
    play.add(Rule.BY_HAND, "{subject}: {told}.", subject=str(subject), told=told)


# Fields that mean little to a reader, and are told in other words.
_TOLD_APART = ("damage", "damage_taken", "failed_checks", "components", "headway", "power_gained")


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, Square):
        return f"({value.x}, {value.y})"
    return (", ".join(map(str, value)) or "none") if type(value) is tuple else str(value)


def changed(old: object, new: object) -> object:
    """The new value, if it differs."""
    return new if new != old else None


def line_up(play: Play[Any], game: Game, craft: Craft, team: str, feet: int = 240) -> None:
    """Add a craft to its side's line, facing the middle and that far from the line opposite."""
    fray, standings = play.fray, play.fray.standings()
    most = MOST_CRAFT if fray.round else MOST_AT_THE_START
    if len(standings) >= most:
        raise RulesError(
            f"A battle starts with at most {MOST_AT_THE_START} craft, and grows to {MOST_CRAFT}."
        )
    sides = [each.side for each in standings]
    corner = _CORNERS[list(dict.fromkeys([*sides, team])).index(team) % len(_CORNERS)]
    rank, apart = sides.count(team), feet // fray.square_feet
    abreast = (rank + 1) // 2 * (-1) ** rank * max(1, 30 // fray.square_feet)
    there = Square().ahead(corner, (apart + len(sides) % 2) // 2).ahead(corner.turned(90), abreast)
    craft = replace(craft, name=unique(craft.name, fray.names()))
    fray.enlist(play, game.place(craft, there, corner.turned(180)), team)


def adding(game: Callable[[], Game]) -> Callable[[Fray, Ask], Plan]:
    """The change that adds one of a game's craft, bundled or the reader's own."""

    def add(fray: Fray, ask: Ask) -> Plan:
        listings = catalog(game().system)
        keys = {each.key: each for each in listings.values()}
        listing = (keys | listings)[ask.one("craft", listings, leads=True, also=keys)]
        name = ask.typed("name", unique(listing.name, fray.names()), named)
        team = side(fray, ask)

        def run(play: Play[Fray]) -> None:
            craft = replace(listing.load(), name=unique(name, fray.names()))
            play.add(Rule.BY_HAND, "{craft} joins {side}.", craft=craft.name, side=team)
            line_up(play, game(), craft, team)

        return Plan(run)

    return add


def remove(fray: Fray, ask: Ask) -> Plan:
    """Take out a craft that flees or surrenders."""
    standing = which(fray, ask)
    name = standing.craft.name

    def run(play: Play[Fray]) -> None:
        play.add(Rule.BY_HAND, "{craft} leaves the battle.", craft=name)
        for member in standing.crew:
            play.recast(Actor(name, member.name), None)
        play.fray.dismiss(play, name)

    return Plan(run)


def give_turn(fray: Fray, ask: Ask) -> Plan:
    """Let a character act now, as with a readied action. The order then goes on as before."""
    standing = which(fray, ask)
    actor = Actor(standing.craft.name, ask.one("member", standing.crew, label="character"))

    def run(play: Play[Fray]) -> None:
        if not fray.round or fray.over or not fray.can_act(actor):
            raise RulesError(f"{actor} cannot take a turn now.")
        play.add(Rule.BY_HAND, "{actor} is given a turn.", actor=str(actor))
        play.set(queue=(actor, *fray.queue), stage=Stage.WAITING, given=fray.given + 1)

    return Plan(run)
