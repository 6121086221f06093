"""Small pictures that every chapter uses: tables, tiles, bars and meters."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from ..chances import Odds, percent
from ..errors import IllegalActionError, RulesError
from ..steps import Step
from ..words import capital
from .drawing import draw
from .links import rule_link
from .markup import Html, tag

Chance = Fraction | float


def table(
    head: Sequence[object], rows: Iterable[Sequence[object]], *, lit: int | None = None
) -> Html:
    """A table whose first column names each row. `lit` is the index of a row to pick out."""
    body = (
        tag(
            "tr",
            tag("th", first, scope="row"),
            [tag("td", cell) for cell in rest],
            aria_current="true" if index == lit else None,
        )
        for index, (first, *rest) in enumerate(rows)
    )
    heads = tag("tr", [tag("th", each, scope="col") for each in head])
    return tag("table.vk-table", tag("thead", heads), tag("tbody", body))


def tiles(facts: Mapping[str, object]) -> Html:
    """Headline figures, each large over its label."""
    return tag(
        "dl.vk-tiles",
        (tag("div", tag("dt", label), tag("dd", _shown(fact))) for label, fact in facts.items()),
    )


def _shown(fact: object) -> object:
    return percent(fact) if isinstance(fact, Fraction) else fact


def badge(word: object, tone: str = "plain") -> Html:
    """A state in a word. The tone is `good`, `warn`, `bad` or `plain`."""
    return tag(f"span.vk-badge.vk-{tone}", word)


def meter(label: str, value: int, most: int) -> Html:
    """A labelled bar, such as hit points."""
    share = max(0, value) / most if most else 0
    tone = "good" if share > 0.5 else "warn" if share > 0.2 else "bad"
    return tag(
        f"div.vk-meter.vk-{tone}",
        tag("span", label, " ", tag("b", value), f" of {most}"),
        _track(share),
    )


def _track(share: Chance, mark: Chance | None = None) -> Html:
    return tag(
        "span.vk-track",
        tag("i", style=f"width:{float(share):.1%}"),
        mark is not None and tag("u", style=f"left:{float(mark or 0):.1%}"),
        aria_hidden="true",
    )


def bars(
    chances: Mapping[Any, Chance], caption: str = "", *, seen: Mapping[Any, int] | None = None
) -> Html:
    """A bar for each chance. `seen` counts real rolls, to set beside the exact figures."""
    rolls = sum(seen.values()) if seen else 0
    rows = []
    for result, chance in chances.items():
        share = seen.get(result, 0) / rolls if seen else None
        rows.append(
            tag(
                "tr",
                tag("th", _label(result), scope="row"),
                tag("td.vk-bar", _track(chance, share)),
                tag("td", tag("b", percent(chance))),
                share is not None and tag("td.vk-seen", percent(share)),
            )
        )
    note = rolls and tag("span.vk-seen", f" ◆ marks what {rolls:,} rolls gave")
    return tag("table.vk-bars", bool(caption) and tag("caption", caption, note or None), rows)


def _label(result: object) -> str:
    return capital(("yes" if result else "no") if isinstance(result, bool) else str(result))


def stacks(
    rows: Mapping[Any, Mapping[Any, Chance]], tones: Mapping[Any, str], caption: str, head: str
) -> Html:
    """For each row, one bar split between results. `tones` gives their order and color."""
    heads = [tag(f"th.vk-key.vk-{tone}", _label(each), scope="col") for each, tone in tones.items()]
    body = []
    for label, chances in rows.items():
        shares = [(tone, chances.get(each, 0)) for each, tone in tones.items()]
        bar = (tag(f"i.vk-{tone}", style=f"width:{float(share):.1%}") for tone, share in shares)
        body.append(
            tag(
                "tr",
                tag("th", label, scope="row"),
                tag("td.vk-bar", tag("span.vk-track", bar, aria_hidden="true")),
                [tag("td", percent(share)) for _, share in shares],
            )
        )
    top = tag("tr", tag("th", head, scope="col"), tag("td.vk-bar"), heads)
    return tag(
        "table.vk-bars.vk-stacks", tag("caption", caption), tag("thead", top), tag("tbody", body)
    )


def refusal(error: RulesError) -> Html:
    """Why something cannot be done, with a link to the rule if there is one."""
    if isinstance(error, IllegalActionError):
        return tag("p.vk-refusal", error.reason, " ", rule_link(error.rule))
    return tag("p.vk-refusal", str(error))


@draw.register(Odds)
def _odds(odds: Odds[Any], step: Step | None = None) -> Html:
    if len(odds) <= 12 or not all(isinstance(result, int) for result in odds):
        return bars(odds, "Exact chances")
    tallest = max(odds.values())
    columns = (
        tag("i", style=f"height:{float(odds[n] / tallest):.1%}", title=f"{n}: {percent(odds[n])}")
        for n in odds
    )
    summary = f"From {min(odds)} to {max(odds)}, averaging {float(odds.mean):.4g}"
    return tag(
        "figure.vk-histogram",
        tag("div", columns, role="img", aria_label=summary),
        tag("figcaption", summary),
    )
