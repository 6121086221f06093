"""A battle's pictures. They are imported only when one is drawn, so other pages do not pay."""

from ...battle import Battle
from ...steps import Step
from ..drawing import draw
from ..markup import Html, join
from . import duel
from .field import field
from .roster import banner, roster, sheet
from .tale import forecast, latest, reasons, tale

__all__ = ["banner", "duel", "field", "forecast", "latest", "reasons", "roster", "sheet", "tale"]


@draw.register(Battle)
def _battle(battle: Battle, step: Step | None = None) -> Html:
    return join(field(battle.fray), roster(battle), banner(battle), latest(battle))
