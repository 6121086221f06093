"""Attacks before the dice: what can be aimed at, and the odds of each way to shoot."""

from __future__ import annotations

from collections.abc import Mapping

from ...chances import percent
from ...steps import Step
from ...switches import DEFAULT, Switches
from ...vehicles import (
    STANDARD,
    WEAPONS,
    Aim,
    Arc,
    Component,
    Impact,
    Scene,
    Shot,
    Vehicle,
    can_be_called,
    chance_to_disable,
    next_drill,
    sight,
)
from ...words import listed, signed
from ..drawing import draw
from ..markup import Html, join, tag
from ..parts import bars, table, tiles
from ..story import story
from .deck import deck_plan


@draw.register(Aim)
def _aim(aim: Aim, step: Step | None = None) -> Html:
    chances = aim.chances()
    edge = {1: "advantage", 0: "one d20", -1: "disadvantage"}[aim.advantage - aim.disadvantage]
    return join(
        story(aim.steps),
        tiles({f"AC of the {aim.section}": aim.ac, f"To hit, {edge}": signed(aim.weapon.bonus)}),
        bars({each: chances[each] for each in Impact}, "Exact chances"),
    )


@draw.register(Shot)
def _shot(shot: Shot, step: Step | None = None) -> Html:
    return join(story(shot.steps), tiles({"This shot": shot.verdict}))


def gunsight(
    attacker: Vehicle, weapon: Component | str, target: Vehicle, scene: Scene = STANDARD
) -> Html:
    """The range and arc of a target, the state of one weapon, and the target's deck plan."""
    seen, weapon = sight(attacker, target, scene), attacker.component(weapon)
    struck = seen.shown.section
    facts = {
        "Range": f"{seen.distance:,} ft",
        f"Strikes the {struck}": f"AC {target.armor_class(struck)}",
        "Next action": next_drill(weapon),
    }
    stance = f"{attacker} is at {attacker.altitude:,} ft. {target} heads {target.heading}."
    return join(tiles(facts), tag("p.vk-aside", stance), deck_plan(target))


def in_view(target: Vehicle, arc: Arc | str, switches: Switches = DEFAULT) -> Html:
    """A deck plan lit wherever an attacker in this arc may call a shot."""
    arc = Arc(arc)
    named = can_be_called(target, arc, switches)
    places = [at for each in named for at in target.hull.places_of(each)]
    beyond = listed(each for each in named if each.section is not arc.section) or "nothing"
    return join(
        tag(
            "p",
            f"From the {arc}: the {arc.section} section. Exposed elsewhere: ",
            tag("b", beyond),
            ".",
        ),
        tag("div.vk-in-view", deck_plan(target, lit=places)),
    )


def shots_compared(
    aims: Mapping[str, Aim], component: Component | str, switches: Switches = DEFAULT
) -> Html:
    """Several ways to shoot, side by side, with the chance that each disables one component."""
    chances = [aim.chances() for aim in aims.values()]
    rows: list[list[object]] = [["Against", *(f"AC {aim.ac}" for aim in aims.values())]]
    rows += [[each.capitalize(), *(percent(way[each]) for way in chances)] for each in Impact]
    disabling = (percent(chance_to_disable(aim, component, switches)) for aim in aims.values())
    rows.append([f"{component} out of action", *disabling])
    return table(["Result", *aims], rows, lit=len(rows) - 1)


def weapon_table() -> Html:
    """The customary siege weapons."""
    rows = []
    for weapon in WEAPONS.values():
        reach = "melee" if weapon.melee else f"{weapon.normal_range:,}/{weapon.long_range:,}"
        near = weapon.minimum_range and tag("div.vk-aside", f"not within {weapon.minimum_range}")
        rows.append(
            (
                join(
                    weapon.name.capitalize(), tag("div.vk-aside", f"{signed(weapon.bonus)} to hit")
                ),
                str(weapon.damage),
                join(reach, near or None),
                f"{weapon.load}, {weapon.aim}",
            )
        )
    return table(["Weapon", "Damage", "Range, ft", "Load, aim"], rows)
