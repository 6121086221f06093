"""Panels: ipywidgets controls wired to the rules and figures."""

from .calculator import calculate
from .controls import choice, slider, text, toggle
from .explorer import explore
from .frame import Panel
from .picker import craft
from .player import play
from .roller import roll

__all__ = [
    "Panel",
    "calculate",
    "choice",
    "craft",
    "explore",
    "play",
    "roll",
    "slider",
    "text",
    "toggle",
]
