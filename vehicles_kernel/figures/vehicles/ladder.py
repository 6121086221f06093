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


def rungs() -> dict[str, int]:
    """Each integrity DC, by the run of losses that it is for: `3–5`."""
    return {
        f"{least}–{beyond - 1}" if beyond else f"{least}+": INTEGRITY_DCS[least]
        for least, beyond in pairwise([*INTEGRITY_DCS, 0])
    }


def ladder(destroyed: int | None = None) -> Html:
    """The integrity DCs as rising steps, with a marker on the one that applies."""
    now = None if destroyed is None else integrity_dc(destroyed)
    steps = (
        tag(
            "li",
            tag("b", f"DC {dc}"),
            tag("small", losses),
            style=f"--rung:{height}",
            aria_current="true" if dc == now else None,
        )
        for height, (losses, dc) in enumerate(rungs().items())
    )
    count = "by the number destroyed" if destroyed is None else f"with {destroyed} destroyed"
    return tag("figure.vk-ladder", tag("figcaption", f"Integrity DC {count}"), tag("ol", steps))


def outlook(chances: Mapping[int, Odds[Integrity]]) -> Html:
    """The chance of each state of integrity after each further loss."""
    return stacks(chances, INTEGRITY_TONES, "As more components fall", "Lost")
