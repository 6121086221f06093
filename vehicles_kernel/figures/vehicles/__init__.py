"""Pictures for 5e vehicles."""

from .deck import deck_plan
from .ladder import ladder, outlook

__all__ = ["deck_plan", "ladder", "outlook"]
