"""The reference part's lists, drawn from the package so that they cannot drift from it."""

from __future__ import annotations

import inspect
from operator import attrgetter
from types import ModuleType

from .. import chances, notation
from ..entries import fields_of
from ..switches import Switches
from ..vehicles.survival import MOST_HITS
from ..vehicles.tables import MOST_SUMS
from ..vessels import prospects
from .links import book_link, rule_link, section_id
from .markup import Html, tag
from .parts import table


def _short_name(module: ModuleType) -> str:
    return module.__name__.replace("vehicles_kernel", "vk").removeprefix("vk.")


def rule_index(game: ModuleType) -> Html:
    """Each rule of `vehicles` or `vessels`, linked to its section and to its function."""

    def function(name: str) -> Html:
        return tag("code", book_link(name, "reference/api", f"{_short_name(game)}.{name}"))

    rows = ((rule_link(rule), function(rule.function)) for rule in game.Rule)
    return table(["Rule", "Function"], rows)


def rulings(game: ModuleType) -> Html:
    """Each ruling of a game in brief, under a link to the section that gives its reason."""
    ruled = (rule for rule in game.Rule if rule.ruling)
    return tag(
        "dl.vk-entries", ([tag("dt", rule_link(rule)), tag("dd", rule.ruling)] for rule in ruled)
    )


def switches() -> Html:
    """What each switch does when it is on."""
    rows = (
        (tag("code", each.name), each.about and each.about.meaning) for each in fields_of(Switches)
    )
    return table(["Switch", "When it is on"], rows)


def limits() -> Html:
    """The most that dice and exact odds will take on."""
    most = {
        "Dice in one roll": notation.MOST_DICE,
        "Sides on a die": notation.MOST_SIDES,
        "A plain number in a roll": notation.LARGEST_NUMBER,
        "Characters in a roll": notation.LONGEST_TEXT,
        "Branches in exact odds": chances.MOST_BRANCHES,
        "Rolls in one branch": chances.MOST_ROLLS,
        "Hits in a vehicle's survival": MOST_HITS,
        "Its hit points in play, times the totals of one hit": MOST_SUMS,
        "Hits in a vessel's fates": prospects.MOST_HITS,
        "Ways for those hits to go": prospects.MOST_PATHS,
    }
    return table(["What", "At most"], ((what, f"{limit:,}") for what, limit in most.items()))


def api(module: ModuleType) -> Html:
    """A module's public functions, and whatever else its rules cite, each in a line or two."""
    names = {name for name in module.__all__ if inspect.isroutine(getattr(module, name))}
    names |= {rule.function for rule in getattr(module, "Rule", ())}
    entries = []
    for name in sorted(names, key=str.lower):
        thing, full = attrgetter(name)(module), f"{_short_name(module)}.{name}"
        summary = (inspect.getdoc(thing) or "").partition("\n\n")[0]
        call = tag("code", tag("b", name), _parameters(thing))
        entries += [tag("dt", call, id=section_id(full)), tag("dd", _with_code(summary))]
    return tag("dl.vk-entries", entries)


def _parameters(thing: object) -> str:
    """Names only, with `=…` after those that may be left out."""
    if not callable(thing) or isinstance(thing, type):
        return ""
    names = []
    for each in inspect.signature(thing).parameters.values():
        if each.kind is each.KEYWORD_ONLY and "*" not in names:
            names.append("*")
        stars = {each.VAR_POSITIONAL.name: "*", each.VAR_KEYWORD.name: "**"}.get(each.kind.name, "")
        names.append(f"{stars}{each.name}{'' if each.default is each.empty else '=…'}")
    return f"({', '.join(name for name in names if name != 'self')})"


def _with_code(text: str) -> list[object]:
    return [tag("code", part) if n % 2 else part for n, part in enumerate(text.split("`"))]
