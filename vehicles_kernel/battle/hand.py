"""Changes by hand that are the same in both games, and the questions that both ask."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from ..craft import Craft, catalog
from ..craft.library import Listing
from ..craft.schema import LONGEST_NAME, printable, unique
from ..errors import RulesError
from ..grid import Square
from ..notation import DamageType, Expression, parse
from .asking import Ask, apart
from .fray import MOST_CREW, Actor, Fray, Play, Rule, Stage, Standing
from .game import Plan
from .lineup import line_up, saveable

SIDES = ("Blue", "Red", "Green", "Gold", "Black", "White", "Violet", "Gray")
FARTHEST = 100_000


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


def along_the_line(ask: Ask, now: Square, feet: int) -> Square:
    """A place in grand combat, which has distances and no map. A square is so many `feet`."""
    east = ask.number("feet", now.x * feet, -FARTHEST * feet, FARTHEST * feet, "feet east")
    return now._replace(x=round(east / feet))


def damage(ask: Ask) -> tuple[Expression, str | None]:
    """An amount or dice, and a type if it has one."""
    amount = ask.typed("amount", parse(10), parse, "amount or dice")
    return amount, ask.one("type", DamageType, blank="Any") or None


def character(ask: Ask, standing: Standing) -> str | None:
    """The name of one of the crew, or None for someone new."""
    new = apart("Someone new", standing.crew)
    name = ask.one("member", [*standing.crew, new], label="character", leads=True)
    return None if name == new else name


def newcomer(standing: Standing) -> str:
    """A name for one more of the crew, if there is room."""
    if len(standing.crew) >= MOST_CREW:
        raise RulesError(f"A craft can have at most {MOST_CREW} characters aboard.")
    return unique("Hand", standing.crew)


def add(fray: Fray, ask: Ask) -> Plan:
    """Bring in a craft, bundled or the reader's own."""
    listings = catalog(system := fray.system)
    if isinstance(given := ask.given.get("craft"), Craft):  # from Python, and on no shelf
        if not isinstance(given, system.kind):
            raise RulesError(f"{given.name} is a craft of the other game.")
        listings = {given.name: Listing("", given.name, system, True, partial(saveable, given))}
    keys = {each.key: each for each in listings.values()}
    listing = (keys | listings)[ask.one("craft", listings, leads=True, also=keys)]
    name = ask.typed("name", unique(listing.name, fray.names()), named)
    team = side(fray, ask)

    def run(play: Play[Fray]) -> None:
        craft = replace(listing.load(), name=unique(name, fray.names()))
        play.add(Rule.BY_HAND, "{craft} joins {side}.", craft=craft.name, side=team)
        line_up(play, craft, team)

    return Plan(run)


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


IN_EITHER_GAME = {"give turn": give_turn, "remove": remove, "add": add}
