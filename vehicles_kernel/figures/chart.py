"""A chart of chances that change along a run of hits or rounds."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..chances import percent
from .markup import Html, tag
from .parts import table


def columns(
    series: Sequence[Sequence[float]],
    tones: Mapping[str, str],
    *,
    along: str,
    summary: str,
    width: int | None = None,
) -> Html:
    """A stacked column for 1, 2, 3 … with a key, and the figures in a folded table.

    `tones` names each part, from the bottom up. `width` keeps room for columns still to come.
    """
    width = width or len(series)
    every = 1 if width <= 12 else 2 if width <= 24 else 5 * -(-width // 60)
    tallest = max(map(sum, series), default=0) or 1
    stacked = (
        tag(
            "div",
            [
                tag(f"i.vk-{tone}", style=f"height:{share / tallest:.1%}")
                for tone, share in zip(tones.values(), shares, strict=False)
            ],
            n % every == 0 and tag("small", n),
        )
        for n, shares in enumerate([*series, *[()] * (width - len(series))], 1)
    )
    scale = tag("span", [tag("small", percent(tallest * share)) for share in (1, 0.5, 0)])
    figures = table([along, *tones], ([n, *map(percent, row)] for n, row in enumerate(series, 1)))
    return tag(
        "figure.vk-chart",
        tag("figcaption", summary),
        tag("div.vk-plot", scale, stacked, role="img", aria_label=summary),
        tag("p.vk-along", along),
        tag("p.vk-keys", [tag("span", tag(f"i.vk-{tone}"), name) for name, tone in tones.items()]),
        tag("details", tag("summary", "The figures"), figures),
    )
