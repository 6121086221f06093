"""Vessel combat for d20."""

from .vessel import Vessel

__all__ = ["Vessel"]
