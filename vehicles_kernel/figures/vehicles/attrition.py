"""How a vehicle fares as hits pile up."""

from __future__ import annotations

from ...chances import percent
from ...steps import Step
from ...vehicles.survival import Attrition
from ..chart import columns
from ..drawing import draw
from ..markup import Html

_TONES = {
    "Sound": "good",
    "Compromised": "warn",
    "Lost to integrity": "bad",
    "Lost to hit points": "plain",
}


@draw.register(Attrition)
def _attrition(attrition: Attrition, step: Step | None = None) -> Html:
    fates = attrition.fates
    hits, fate = next(
        ((hits, fate) for hits, fate in enumerate(fates, 1) if fate.lasting < 0.5),
        (len(fates), fates[-1]),
    )
    verdict = "More likely lost than not" if fate.lasting < 0.5 else "Likely to be fighting still"
    summary = f"{verdict} after hit {hits}, with a {percent(fate.lasting)} chance of lasting."
    return columns(fates, _TONES, along="Hits", summary=summary, width=attrition.hits)
