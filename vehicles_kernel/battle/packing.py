"""Text made small, for a link or for the older pages of a log."""

from __future__ import annotations

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from ..errors import RulesError


def compact(data: object) -> str:
    """JSON with no spaces."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def pack(text: bytes) -> str:
    """Compressed, in letters that are safe in a link."""
    return urlsafe_b64encode(zlib.compress(text)).decode().rstrip("=")


def unpack(packed: str, most: int) -> bytes:
    """What was packed, so long as it is whole and no longer than `most`."""
    stream = zlib.decompressobj()
    try:
        text = stream.decompress(urlsafe_b64decode(packed + "A" * (-len(packed) % 4)), most + 1)
    except (ValueError, zlib.error):
        raise RulesError("It has been altered, or cut short.") from None
    if len(text) > most:
        raise RulesError("It unpacks to more than a battle can hold.")
    if not stream.eof:
        raise RulesError("It has been cut short.")
    return text
