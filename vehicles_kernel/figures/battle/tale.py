"""A battle in words: the odds before an action, the reasons against one, and the log after."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from ...battle import Battle, Option
from ...battle.fray import Rule
from ...battle.game import Forecast
from ...battle.journal import Entry, Line
from ...chances import percent
from ...errors import IllegalActionError
from ...steps import Citation
from ...vehicles import Vehicle
from ..links import rule_link
from ..markup import Html, join, tag
from ..story import story
from ..vehicles.deck import deck_plan


def forecast(coming: Forecast) -> Html:
    """Exact odds, in a single row."""
    shares = (
        tag("li", tag("b", percent(chance)), " ", result, style=f"--share:{float(chance):.0%}")
        for result, chance in coming.odds.items()
    )
    return tag("div.vk-forecast", tag("p.vk-aside", coming.caption), tag("ul", shares))


def reasons(options: Iterable[Option]) -> Html:
    """Why each thing that is not on offer is not, folded away. Like reasons are told once."""
    refused: dict[tuple[str, Citation | None], list[str]] = {}
    for label, _, error in options:
        if isinstance(error, IllegalActionError):
            refused.setdefault((error.reason, error.rule), []).append(label)
        elif error:
            refused.setdefault((str(error), None), []).append(label)
    items = [
        tag("li", tag("b", ", ".join(labels)), ": ", reason, " ", rule and rule_link(rule))
        for (reason, rule), labels in refused.items()
    ]
    fold = tag("details.vk-why", tag("summary", "Why not the other actions?"), tag("ul", items))
    return fold if items else Html()


def latest(battle: Battle) -> Html:
    """The last action, step by step. Its dice show their faces unless it came from a file."""
    if not battle.steps:
        return tale(battle, battle.log.recent[-1:])
    hits = [each for each in battle.steps if "place" in each.facts and each.after]
    lit = [place for each in hits if isinstance(place := each.facts["place"], int)]
    hull = battle[str(hits[0].after)] if hits else None
    struck = isinstance(hull, Vehicle) and deck_plan(hull, lit=lit)
    return join(tag("div", _heading(battle.log.recent[-1]), story(battle.steps)), struck)


def tale(battle: Battle, entries: Sequence[Entry]) -> Html:
    """Entries of the log, with a heading wherever the round changes."""
    rules = {each.title: each for each in (*battle.game.rules, *Rule)}
    parts, when = [], ""
    for entry in entries:
        if entry.when != when and len(entries) > 1:
            parts.append(tag("p.vk-name", when := entry.when))
        lines = tag("ol.vk-story", [_line(each, rules) for each in entry.lines])
        parts.append(tag("div.vk-entry", _heading(entry), lines))
    return join(parts)


def _heading(entry: Entry) -> Html:
    return tag("p.vk-deed", tag("b", entry.title), bool(entry.upshot) and f" · {entry.upshot}")


def _line(line: Line, rules: Mapping[str, Citation]) -> Html:
    return tag(
        "li",
        tag("span.vk-said", line.sentence),
        bool(line.dice) and join(" ", tag("span.vk-aside", line.dice)),
        line.rule in rules and join(" ", rule_link(rules[line.rule])),
        style=f"--depth:{min(line.depth, 4)}",
    )
