"""The shipyard. It is imported by itself, so that other pages do not pay for it."""

from .panel import Shipyard, shipyard

__all__ = ["Shipyard", "shipyard"]
