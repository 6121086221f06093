"""Integrity in pictures: the ladder of DCs, and the outlook as components fall."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import pairwise

from ...chances import Odds
from ...vehicles import INTEGRITY_DCS, Integrity, integrity_dc
from ..markup import Html, tag
from ..parts import stacks

INTEGRITY_TONES = {
    Integrity.SOUND: "good",
    Integrity.COMPROMISED: "warn",
    Integrity.DESTROYED: "bad",
}


def ladder(destroyed: int | None = None) -> Html:
    """The integrity DCs as rising steps, with a marker on the one that applies."""
    now = None if destroyed is None else integrity_dc(destroyed)
    rungs = []
    for height, (least, beyond) in enumerate(pairwise([*INTEGRITY_DCS, None])):
        dc = INTEGRITY_DCS[least or 0]
        rungs.append(
            tag(
                "li",
                tag("b", f"DC {dc}"),
                tag("small", f"{least}–{beyond - 1}" if beyond else f"{least}+"),
                style=f"--rung:{height}",
                aria_current="true" if dc == now else None,
            )
        )
    count = "by the number destroyed" if destroyed is None else f"with {destroyed} destroyed"
    return tag("figure.vk-ladder", tag("figcaption", f"Integrity DC {count}"), tag("ol", rungs))


def outlook(chances: Mapping[int, Odds[Integrity]]) -> Html:
    """The chance of each state of integrity after each further loss."""
    return stacks(chances, INTEGRITY_TONES, "As more components fall", "Lost")
