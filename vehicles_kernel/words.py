"""Game words and numbers, read as people type them and written as a book prints them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import Any, Self

from .errors import RulesError

DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe63\uff0d", "-"))
_AMERICAN = {
    "armour": "armor",
    "calibre": "caliber",
    "centre": "center",
    "defence": "defense",
    "manoeuvrab": "maneuverab",
    "manoeuvre": "maneuver",
}


def as_list(things: Any) -> list[Any]:
    """Several things as a list. One thing alone, such as a text or a record, is a list of one."""
    several = isinstance(things, Iterable) and not isinstance(things, str | dict)
    return list(things) if several else [things]


def plain(text: object) -> str:
    """The form in which typed words are compared: `Armour_Bonus` is `armor bonus`."""
    words = " ".join(re.split(r"[\s_-]+", str(text).translate(DASHES).casefold())).strip()
    for british, american in _AMERICAN.items():
        words = words.replace(british, american)
    return words


def quoted(typed: object) -> str:
    """What someone typed, cut short enough to repeat in a message."""
    text = str(typed)
    return f"“{text[:40]}…”" if len(text) > 40 else f"“{text}”"


def listed(things: Iterable[object], last: str = "and") -> str:
    """`a, b and c`."""
    *rest, final = [str(thing) for thing in things] or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def capital(text: str) -> str:
    """With a capital first, and unlike `str.capitalize` the rest as it was."""
    return text[:1].upper() + text[1:]


def key_words(key: str) -> str:
    """A file's key as prose: `save_dc` is `save DC`."""
    return " ".join(word.upper() if word in ("ac", "dc") else word for word in key.split("_"))


def minus(number: object) -> str:
    """A number with a true minus, and no plus."""
    return str(number).replace("-", "\u2212")


def signed(number: int) -> str:
    """A modifier with its sign, using a true minus."""
    return minus(f"{number:+d}")


def pick(typed: object, choices: Iterable[str], what: str) -> str:
    """The choice that was meant, or an error naming the nearest one."""
    choices = list(choices)
    if typed in choices:
        return str(typed)
    known = {plain(choice): choice for choice in choices}
    if (word := plain(typed)) in known:
        return known[word]
    from difflib import get_close_matches

    if near := get_close_matches(word[:60], known, n=1):
        hint = f"Did you mean “{known[near[0]]}”?"
    else:
        hint = f"Choose from {listed(choices, 'or')}." if choices else "There are none."
    raise RulesError(f"There is no {what} called {quoted(typed)}. {hint}")


def repeated(names: Iterable[str]) -> str | None:
    """The first name that could be mistaken for an earlier one."""
    seen = set()
    for name in names:
        if (word := plain(name)) in seen:
            return name
        seen.add(word)
    return None


def whole(typed: object, what: str, low: int = -100_000, high: int = 100_000) -> int:
    """A whole number within bounds, from a number or from text such as `+3` or `2,400`."""
    text = str(typed).translate(DASHES).strip()
    if not re.fullmatch(r"[+-]? ?([0-9]{1,15}|[1-9][0-9]{0,2}(,[0-9]{3}){1,4})(\.0{1,2})?", text):
        raise RulesError(f"{what} must be a whole number, not {quoted(typed)}.")
    number = int(text.partition(".")[0].replace(",", "").replace(" ", ""))
    if not low <= number <= high:
        raise RulesError(f"{what} must be from {low:,} to {high:,}, not {number:,}.")
    return number


class Word(StrEnum):
    """A closed list of game words that forgives case, spacing and British spelling."""

    @classmethod
    def _missing_(cls, value: object) -> Self:
        what = re.sub(r"(?<=.)([A-Z])", r" \1", cls.__name__).lower()
        return cls(pick(value, [word.value for word in cls], what))

    def __repr__(self) -> str:
        return repr(self.value)
