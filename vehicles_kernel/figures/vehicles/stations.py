"""Life aboard: the crew, the order of their turns, power, berths and gun drill."""

from __future__ import annotations

from collections.abc import Sequence

from ...steps import Step
from ...vehicles import Component, Crew, Drill, Kind, Turn, Vehicle
from ...words import listed
from ..drawing import draw
from ..markup import Html, join, tag
from ..parts import badge, meter, table, tiles

_MOST_PIPS = 10


@draw.register(Crew)
def _crew(crew: Crew, step: Step | None = None) -> Html:
    return meter(f"{crew.name} ({crew.station})", crew.hit_points, crew.max_hit_points)


def order_of_turns(turns: Sequence[Turn], *, lit: int | None = None) -> Html:
    """A round from first to last, marking where each vehicle moves."""
    rows = [
        (
            turn.crew.initiative if turn.crew else "last",
            join(turn.crew.name, tag("div.vk-aside", turn.crew.station))
            if turn.crew
            else "No pilot",
            turn.moves and badge(f"{turn.vehicle.name} moves", "good"),
        )
        for turn in turns
    ]
    return table(["Count", "Who acts", "Movement"], rows, lit=lit)


def power_board(vehicle: Vehicle, step: Step | None = None) -> Html:
    """Where the Power Points are, what they are running, and which spells are in effect."""
    rows = [(each.name, _pips(each), _running(vehicle, each)) for each in on_the_circuit(vehicle)]
    return table([vehicle.name, "Power Points", "State"], rows)


def on_the_circuit(vehicle: Vehicle) -> list[Component]:
    """The components that supply, hold or need power, and the spell emitters."""
    return [
        each
        for each in vehicle.components
        if each.kind in (Kind.POWER, Kind.EMITTER) or each.power_points or each.power_needed
    ]


def _pips(component: Component) -> Html:
    held, needed = component.power_points, component.power_needed
    pips = "●" * held + "○" * (needed - held)
    return join(
        len(pips) <= _MOST_PIPS and tag("span.vk-pips", pips, aria_hidden="true"),
        tag("div.vk-aside", f"{held}, needs {needed}" if needed else f"{held} spare"),
    )


def _running(vehicle: Vehicle, component: Component) -> Html:
    if not component.works:
        return badge(component.condition, "bad")
    if not vehicle.powers(component):
        return badge("no power", "warn")
    if component.kind is not Kind.EMITTER:
        return badge("running", "good")
    spell = bool(component.spell) and tag("div.vk-aside", component.spell)
    return join(badge("on", "good") if component.switched_on else badge("off"), spell)


def berths(vehicle: Vehicle, step: Step | None = None) -> Html:
    """What each berth holds, and what has left it."""
    rows = [
        (
            join(each.name, tag("div.vk-aside", each.condition)),
            listed(each.berthed) or "nothing",
            listed(each.launched) or "nothing",
        )
        for each in vehicle.fitted(Kind.BERTH)
    ]
    return table(["Berth", "Aboard", "Launched"], rows)


def drill_chart(schedule: Sequence[Sequence[Drill]]) -> Html:
    """A gun crew's actions, a row to each round."""
    firing = [n for n, actions in enumerate(schedule, 1) if Drill.FIRE in actions]
    shots = sum(actions.count(Drill.FIRE) for actions in schedule)
    rows = [
        (n, [join(tag(f"span.vk-drill.vk-is-{each}", each), " ") for each in actions])
        for n, actions in enumerate(schedule, 1)
    ]
    first = f"round {firing[0]}" if firing else "later"
    return join(
        tiles({"First shot": first, f"Shots in {len(schedule)} rounds": shots}),
        table(["Round", "One action each"], rows),
    )
