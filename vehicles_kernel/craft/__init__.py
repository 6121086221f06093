"""Craft files, the craft that come with the book, and the reader's own."""

from .library import Listing, bundled, catalog, keep, load
from .reading import Craft, System, read
from .writing import write

__all__ = ["Craft", "Listing", "System", "bundled", "catalog", "keep", "load", "read", "write"]
