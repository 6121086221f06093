"""Craft files, and the craft that come with the book."""

from .library import bundled, load
from .reading import Craft, System, read

__all__ = ["Craft", "System", "bundled", "load", "read"]
