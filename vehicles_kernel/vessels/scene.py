"""Runs one rule after another on a sky, and lets go of any grapple that they break."""

from __future__ import annotations

from ..guards import guarded
from ..steps import Log, Outcome
from .index import Rule
from .reach import in_range, working
from .sky import Sky, SkyOutcome
from .states import Hold
from .vessel import Vessel


class Scene(Log):
    """A log that also keeps the sky as it stands."""

    def __init__(self, sky: Sky) -> None:
        super().__init__()
        self.sky = sky

    def put(self, changed: Vessel) -> Sky:
        """Take in a changed vessel. The new sky comes back, to be a step's `after`."""
        self.sky = self.sky.with_vessel(changed)
        return self.sky

    def follow(self, outcome: Outcome[Vessel] | Outcome[Sky]) -> None:
        """Take in the steps and the result of another rule."""
        self.extend(
            step._replace(after=self.sky.with_vessel(step.after))
            if isinstance(step.after, Vessel)
            else step
            for step in outcome.steps
        )
        after = outcome.after
        self.sky = after if isinstance(after, Sky) else self.sky.with_vessel(after)

    def note(self, start: int, **facts: object) -> None:
        """Add facts to every step from `start` on, for a picture to use."""
        noted = (step._replace(facts={**step.facts, **facts}) for step in self.steps[start:])
        self.steps = (*self.steps[:start], *noted)

    def let_go(self, hold: Hold) -> Sky:
        """End a grapple at both of its ends."""
        self.sky = self.sky.without(hold)
        return self.sky

    def outcome(self, verdict: str = "") -> SkyOutcome:
        """Close the scene."""
        for hold in [h for v in self.sky.vessels for h in v.holds if h.holder == v.name]:
            holder, held = self.sky[hold.holder], self.sky[hold.held]
            weapon = holder.weapon(hold.weapon)
            if held.lost or not (
                working(holder, weapon) and in_range(self.sky, holder, held, weapon)
            ):
                template = "{holder} can no longer hold {held}, and the grapple ends."
                self.add(Rule.GRAPPLING, template, hold._asdict(), after=self.let_go(hold))
        return SkyOutcome(self.sky, self.steps, verdict)


@guarded
def within(sky: Sky, outcome: Outcome[Vessel]) -> SkyOutcome:
    """Carry a rule for one vessel into its sky: `within(sky, repair(sky["Kestrel"], 4, dice))`."""
    scene = Scene(sky)
    scene.follow(outcome)
    return scene.outcome(outcome.verdict)
