"""How a vessel fares as hits pile up."""

from __future__ import annotations

from collections.abc import Sequence

from ...vessels.prospects import Fate
from ..chart import columns
from ..markup import Html, join
from ..parts import tiles

_TONES = {"Functional": "good", "Disabled or failing": "warn", "Destroyed": "bad"}


def fates(after_each_hit: Sequence[Fate]) -> Html:
    """The chance of each condition after every hit, and the hit at which each becomes likely."""

    def likely(chances: Sequence[float]) -> object:
        hits = (hit for hit, chance in enumerate(chances, 1) if chance >= 0.5)
        return next(hits, f"over {len(chances)}")

    disabled, destroyed = zip(*after_each_hit, strict=True)
    series = [(1 - out, out - gone, gone) for out, gone in after_each_hit]
    return join(
        tiles(
            {
                "Hits to disable, at even odds": likely(disabled),
                "Hits to destroy, at even odds": likely(destroyed),
            }
        ),
        columns(series, _TONES, along="Hits", summary="Its condition after each hit"),
    )
