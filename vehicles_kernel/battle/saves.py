"""A battle as a file and as a link. Both hold the state itself, so no rule is run to open one."""

from __future__ import annotations

import json
import re
from dataclasses import replace
from functools import lru_cache
from typing import Any
from urllib.parse import unquote

from ..craft import System
from ..craft.codec import decode, encode
from ..errors import RulesError
from ..guards import guarded
from ..words import whole
from .engine import GAMES, Battle, carried_on
from .hand import named
from .journal import Journal, Page, read_journal
from .packing import compact, pack, unpack
from .scenarios import LARGEST_SEED

FORMAT = 1
LARGEST_FILE = 5_000_000
LONGEST_LINK = 60_000
ENTRIES_IN_A_LINK = 10

_KEYS = ("format", "name", "system", "seed", "actions", "state", "log_cut", "log_pages", "log")


@guarded
def write(battle: Battle) -> str:
    """The battle as JSON text, with its craft and its whole log."""
    return stored(battle).decode()


def stored(battle: Battle) -> bytes:
    """The same as UTF-8. This runs after every action, so a long log is only copied."""
    head = [FORMAT, battle.name, battle.fray.system, battle.seed, battle.actions]
    values = [compact(each).encode() for each in (*head, encode(battle.fray), battle.log.cut)]
    values += [_listed(battle.log.pages), compact(battle.log.recent).encode()]
    lines = (b' "%b": %b' % (key.encode(), value) for key, value in zip(_KEYS, values, strict=True))
    return b"{\n%b\n}\n" % b",\n".join(lines)


@lru_cache(maxsize=2)
def _listed(pages: tuple[Page, ...]) -> bytes:
    return compact([page.packed for page in pages]).encode()


def read(file: str | bytes) -> Battle:
    """The battle in a saved file's text."""
    try:
        return _battle(_data(file))
    except RulesError as error:
        raise RulesError(f"This battle cannot be opened. {error}") from None
    except (ValueError, RecursionError):
        raise RulesError("This is not a saved battle, or it is damaged or cut short.") from None


def _data(file: str | bytes) -> dict[str, Any]:
    if not isinstance(file, str | bytes):
        raise RulesError("Give what is in the file, as with Path(…).read_bytes().")
    if len(file) > LARGEST_FILE:
        raise RulesError(f"A saved battle can be at most {LARGEST_FILE // 10**6} MB.")
    data = json.loads(file.encode() if isinstance(file, str) else file, object_pairs_hook=_once)
    if not isinstance(data, dict) or "format" not in data:
        raise RulesError("It does not say which format it is in.")
    if whole(data["format"], "Its format", 1) > FORMAT:
        raise RulesError("It was saved by a later edition of the book. Open it there.")
    if odd := sorted(data.keys() ^ set(_KEYS)):
        raise RulesError(
            f"“{odd[0][:40]}” is {'missing' if odd[0] in _KEYS else 'not part of one'}."
        )
    return data


def _once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(data := dict(pairs)) < len(pairs):
        raise RulesError("A key is repeated.")
    return data


def _battle(data: dict[str, Any]) -> Battle:
    fray = decode(data["state"], GAMES[System(str(data["system"]))].fray)
    fray.check()
    battle = Battle(
        name=named(decode(data["name"], str)),
        fray=fray,
        seed=whole(data["seed"], "Its seed", 0, LARGEST_SEED),
        actions=whole(data["actions"], "Its count of actions", 0, 10**12),
        log=read_journal(data["log_pages"], data["log"], decode(data["log_cut"], bool)),
    )
    return carried_on(battle)


@guarded
def link(battle: Battle, page: str = "") -> str:
    """An address on the battle's page that holds the battle itself, and the end of its log."""
    log = battle.log
    before = log.pages[-1].entries() if log.pages else ()
    ending = (*before, *log.recent)[-ENTRIES_IN_A_LINK:]
    cut = log.cut or bool(log.pages) or len(ending) < len(log.recent)
    packed = pack(stored(replace(battle, log=Journal((), ending, cut))))
    if len(packed) > LONGEST_LINK:
        raise RulesError("These craft are too large for a link. Send the file instead.")
    return f"{str(page).partition('#')[0]}#b={packed}"


def payload(address: str) -> str | None:
    """The battle's part of a link, however a message has wrapped, quoted or bracketed it."""
    found = re.search(
        r"#b=([\w-]*)", "".join(unquote(str(address)[: 4 * LONGEST_LINK]).split()), re.ASCII
    )
    return found[1] if found else None


def open_link(address: str) -> Battle:
    """The battle in a link."""
    if (packed := payload(address)) is None:
        raise RulesError("That is not a link to a battle, which has “#b=” in it.")
    try:
        if len(packed) > LONGEST_LINK:
            raise RulesError(f"It is longer than {LONGEST_LINK:,} characters.")
        text = unpack(packed, LARGEST_FILE)
    except RulesError as error:
        raise RulesError(f"This link cannot be opened. {error}") from None
    return read(text)
