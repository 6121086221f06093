"""Pictures for d20 vessels."""

from .stat_block import stat_block, summary
from .track import status, track

__all__ = ["stat_block", "status", "summary", "track"]
