"""The hit point track, from whole down to −10, and the words for a vessel's state."""

from __future__ import annotations

from ...vessels import Condition, Control, Hands, Vessel
from ...vessels.states import DESTROYED_AT
from ...words import minus
from ..markup import Html, join, tag
from ..parts import badge

TONES = dict(zip(Condition, ("good", "warn", "bad", "bad"), strict=True))


def status(vessel: Vessel) -> Html:
    """A badge for the vessel's condition, and one for each other thing amiss."""
    flying = vessel.control in (Control.IN_CONTROL, Control.OUT_OF_CONTROL)
    amiss = {
        "patched": vessel.patched,
        "gliding": flying and not vessel.has_power,
        vessel.control: vessel.control is not Control.IN_CONTROL,
        "flat-footed": vessel.flat_footed and not vessel.lost,
        "grappled": vessel.grappled,
        "one-handed": vessel.hands in (Hands.PRIMARY, Hands.OFF),
        "fleeing": vessel.pilot.turned,
    }
    badges = [badge(vessel.condition, TONES[vessel.condition])]
    badges += [badge(word, "warn") for word, so in amiss.items() if so]
    return join([each, " "] for each in badges)


def track(vessel: Vessel, *, brief: bool = False) -> Html:
    """A bar for hit points above 0, then boxes to −10. `brief` omits the boxes until needed."""
    left, most = vessel.hit_points, vessel.max_hit_points
    marks = (
        tag(
            f"u{'.vk-fired' if effect.fired else ''}",
            title=effect.name,
            style=f"left:{effect.percent_lost}%",
        )
        for effect in vessel.effects
    )
    boxes = (
        tag(
            f"span.vk-box.vk-{TONES[Condition.at(points)]}{'.vk-gone' if left < points else ''}",
            minus(points),
            data_here=max(left, DESTROYED_AT) == points,
        )
        for points in range(0, DESTROYED_AT - 1, -1)
    )
    fill = tag("i.vk-good", style=f"width:{max(0, left) / most:.1%}")
    return tag(
        "div.vk-life",
        tag("p", "Hit points ", tag("b", minus(left)), f" of {most}"),
        tag("span.vk-track", fill, marks, aria_hidden="true"),
        not (brief and left > 0)
        and tag(
            "div.vk-boxes",
            boxes,
            [tag("small", word) for word in list(Condition)[1:]],
            aria_hidden="true",
        ),
    )
