"""The initiative order, with who is flat-footed and who must steer."""

from __future__ import annotations

from ...steps import Step
from ...vessels import Control, Sky, Vessel, armor_class
from ...words import minus
from ..markup import Html, join, tag
from ..parts import badge, table


def turn_order(sky: Sky, step: Step | None = None) -> Html:
    """A row for each character. A step of `quiet_round` lights the one whose turn it is."""
    facts = step.facts if step else {}
    totals = {(each.vessel, each.member): minus(each.total) for each in sky.order}
    everyone = [(vessel.name, member.name) for vessel in sky.vessels for member in vessel.crew]
    rows = []
    for name, who in totals or everyone:
        vessel = sky[name]
        member = vessel.member(who)
        flying = member is vessel.pilot
        role = f"pilot of {name}, AC {minus(armor_class(vessel))}" if flying else f"aboard {name}"
        footing = badge("flat-footed", "warn") if member.flat_footed else badge("ready", "good")
        helm = flying and _helm(vessel, surprise=bool(facts.get("surprise")))
        person = join(who, " ", tag("small.vk-under", role))
        rows.append([person, totals.get((name, who), "–"), join(footing, " ", helm)])
    lit = next((n for n, each in enumerate(sky.order) if each == facts.get("turn")), None)
    return table(["Character", "Initiative", "State"], rows, lit=lit)


def _helm(vessel: Vessel, *, surprise: bool) -> Html:
    if vessel.control is not Control.IN_CONTROL:
        return badge(vessel.control, "bad")
    if vessel.steered:
        return badge("has steered", "good")
    return badge("need not steer" if surprise else "must steer")
