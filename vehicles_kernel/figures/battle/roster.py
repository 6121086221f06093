"""How each craft stands, and whose turn it is."""

from __future__ import annotations

from ...battle import Battle
from ...battle.fray import Fray, Standing
from ...battle.vehicles.fray import VehicleFray
from ...battle.vessels.fray import VesselFray
from ...vehicles import Kind, Vehicle, sight
from ...words import listed, minus
from ..drawing import draw
from ..markup import Html, join, tag
from ..parts import badge, table
from ..vehicles.stations import on_the_circuit, power_board
from .field import marks

NAMED_NEXT = 3
# A bare "220 ft left" reads as 220 ft to go.
_WAYS = {"front": "ahead", "left": "to the left", "right": "to the right", "rear": "behind"}


def roster(battle: Battle) -> Html:
    """A card for each craft, with its range from the one that is up."""
    standings = battle.fray.standings()
    key = marks(standings)
    viewer = next((e for e in standings if battle.up and e.craft.name == battle.up.craft), None)
    cards = (_card(battle.fray, each, viewer, *key[each.craft.name]) for each in standings)
    return tag("ul.vk-fleet", cards) if standings else Html()


def _card(fray: Fray, each: Standing, viewer: Standing | None, mark: str, tone: str) -> Html:
    craft = each.craft
    where = f"{each.side} · speed {each.speed}" if each.fighting else each.side
    if viewer and each is not viewer and each.fighting:
        way = "away"
        if isinstance(fray, VehicleFray):
            seen = sight(fray.acting[0].vehicle, fray.unit(craft.name).vehicle, fray.scene)
            way = _WAYS[seen.bearing]
        where = f"{each.side} · {fray.feet(viewer.craft, craft):,} ft {way}"
    share = max(0, craft.hit_points) / craft.max_hit_points
    return tag(
        f"li.vk-{tone}",
        tag("b.vk-mark", mark, aria_hidden="true"),
        tag("b", craft.name),
        tag("span", minus(craft.hit_points), tag("small", f"/{craft.max_hit_points}")),
        tag("span.vk-track", tag("i", style=f"width:{share:.0%}"), aria_hidden="true"),
        tag("small", where, [join(" ", tag("b.vk-bad", word)) for word in each.troubles]),
        aria_current="true" if each is viewer else None,
    )


def banner(battle: Battle) -> Html:
    """What the last action came to; then the round, who is up, and who follows."""
    news = [
        tag("p.vk-lately", tag("span.vk-aside", last.title, " · "), last.upshot)
        for last in battle.log.recent[-1:]
        if last.upshot
    ]
    return tag("div", news, _up(battle))


def _up(battle: Battle) -> Html:
    fray = battle.fray
    if not (up := battle.up):
        return tag("div.vk-up", tag("small", fray.when), tag("p", tag("b", battle.status)))
    coming = [each.member for each in fray.queue[1:] if fray.can_act(each)]
    then = f"then {', '.join(coming[:NAMED_NEXT])}" if coming else "last to act"
    post = f" {fray.post(up)}"
    if isinstance(fray, VesselFray) and fray.spent:
        post += f" · {listed(each.partition('-')[0] for each in fray.spent)} used"
    return tag(
        "div.vk-up", tag("small", f"{fray.when} · {then}"), tag("p", tag("b", up.member), post)
    )


def sheet(fray: Fray, name: str) -> Html:
    """All there is to know of one craft."""
    standing = fray.standing(name)
    craft = standing.craft
    height = f"{craft.altitude:,} ft" if isinstance(craft, Vehicle) else craft.altitude
    at = f"({craft.square.x}, {craft.square.y})"
    if isinstance(fray, VehicleFray) and fray.scene.grand:
        at = f"{craft.square.x * fray.square_feet:,} ft east"
    place = (
        f"{standing.side}. At {at}, heading {craft.heading} "
        f"at {standing.speed} ft. Altitude: {height}."
    )
    if not isinstance(craft, Vehicle):
        return join(tag("p.vk-aside", place), draw(craft))
    weapons = [
        (each.name, badge(*_readiness(each.works, each.actions_due)))
        for each in craft.fitted(Kind.WEAPON)
    ]
    return join(
        tag("p.vk-aside", place),
        draw(craft),
        [draw(each) for each in standing.crew],
        bool(weapons) and table(["Weapon", "State"], weapons),
        bool(on_the_circuit(craft)) and power_board(craft),
    )


def _readiness(works: bool, due: int) -> tuple[str, str]:
    if not works:
        return "out of action", "bad"
    return (f"{due} to go", "warn") if due else ("ready", "good")
