"""Modifiers laid out one by one, as a player would add them up."""

from __future__ import annotations

from ...steps import Step
from ...vessels import Aim, Attack, Modifiers, longest_range, range_penalty
from ...vessels.arms import Arms
from ...words import minus, signed, whole
from ..drawing import draw
from ..markup import Html, join, tag
from ..story import story
from .stat_block import summary


def itemized(modifiers: Modifiers, label: str = "Total") -> Html:
    """Each modifier over its cause, and then their total. An AC is known by its base."""
    is_ac = "base" in modifiers
    terms = (
        tag(
            f"span.vk-term.vk-{'bad' if number < 0 else 'plain'}",
            tag("b", number if cause == "base" else signed(number)),
            " ",
            tag("small", cause),
            " ",
        )
        for cause, number in modifiers.items()
        if number
    )
    total = tag("b", minus(modifiers.total) if is_ac else signed(modifiers.total))
    return tag(
        "p.vk-sum",
        tag("span.vk-term.vk-total", total, " ", tag("small", label), " "),
        tag("span.vk-terms", terms),
    )


@draw.register(Modifiers)
def _modifiers(modifiers: Modifiers, step: Step | None = None) -> Html:
    return itemized(modifiers)


@draw.register(Aim)
def _aim(aimed: Aim, step: Step | None = None) -> Html:
    ac = itemized(aimed.defense, "touch AC" if aimed.touch else "AC")
    return tag("div.vk-sums", itemized(aimed.bonus, "to hit"), ac)


@draw.register(Attack)
def _attack(attack: Attack, step: Step | None = None) -> Html:
    return join(
        draw(attack.aim), story(attack.steps), summary(attack.sky[attack.aim.target], brief=True)
    )


def increments(weapon: Arms, feet: int) -> Html:
    """A weapon's range increments with their penalties, lighting the one that holds `feet`."""
    range_penalty(weapon, 0)  # refuses a melee weapon
    size, feet = weapon.range_increment, whole(feet, "The range", 0, 10**9)
    cells = (
        tag(
            "li",
            tag("b", minus(range_penalty(weapon, far))),
            " ",
            tag("small", f"to {far:,}"),
            aria_current="true" if far - size < max(1, feet) <= far else None,
        )
        for far in range(size, longest_range(weapon) + 1, size)
    )
    upshot = "is out of range"
    if feet <= longest_range(weapon):
        upshot = f"takes {minus(range_penalty(weapon, feet) or 'no penalty')}"
    caption = tag("figcaption", f"A shot at {feet:,} ft ", tag("b", upshot), ".")
    return tag("figure.vk-increments", tag("ol", cells), caption)
