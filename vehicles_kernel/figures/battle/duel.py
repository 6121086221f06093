"""Who won a run of duels, and in which round."""

from __future__ import annotations

from ...battle import Tally
from ...chances import percent
from ...steps import Step
from ..chart import columns
from ..drawing import draw
from ..markup import Html, join, tag
from ..parts import tiles

FEWEST_COLUMNS = 10


@draw.register(Tally)
def _tally(tally: Tally, step: Step | None = None) -> Html:
    first, second, drawn = map(percent, tally.shares)
    labels = [f"{name} wins" for name in tally.names]
    took = f"A win takes {tally.rounds:.1f} rounds on average. " if tally.rounds else ""
    last = max((n for n, ending in enumerate(tally.endings, 1) if any(ending)), default=0)
    series = [[wins / tally.fights for wins in ending] for ending in tally.endings[:last]]
    return join(
        tiles({labels[0]: first, labels[1]: second, "Drawn": drawn}),
        tag(
            "p.vk-aside",
            f"{took}After {tally.fights:,} of {tally.planned:,} fights, the margin of error is "
            f"±{100 * tally.margin:.0f} percentage points.",
        ),
        bool(series)
        and columns(
            series,
            dict(zip(labels, ("own", "warn"), strict=True)),
            along="Round",
            summary="When the wins came, as a share of all fights",
            width=max(FEWEST_COLUMNS, last),
        ),
    )
