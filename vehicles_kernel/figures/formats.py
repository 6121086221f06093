"""The craft file format as tables, drawn from the same entries that the reader checks."""

from __future__ import annotations

from ..craft import document, schema
from ..craft.writing import written
from ..entries import Field, entries
from ..notation import Expression
from ..vehicles.layout import MOST_CORES, MOST_SHARING
from ..words import Word, capital, key_words, listed
from .markup import Html, join, tag
from .parts import table


def label(key: str) -> str:
    """A key as a form shows it: `save_dc` is `Save DC`."""
    return capital(key_words(key))


def noun(key: str) -> str:
    """What one thing in a list is called."""
    return "character" if key == "crew" else key.removesuffix("s").replace("_", " ")


def keys(kind: type) -> Html:
    """Every key of one kind of record: what it means, what it takes and its default."""
    rows = (
        (
            tag("code", key),
            join(
                field.about and field.about.meaning, ". ", tag("small", _takes(field), _or(field))
            ),
        )
        for key, field in entries(kind).items()
    )
    return tag("div.vk-format", table(["Key", "Meaning"], rows))


def _takes(field: Field) -> str:
    assert field.about
    holds = field.holds
    if field.nested:
        names = schema.NAMED.get(field.holds)
        one = "a record" + (f", or one of {listed(names, 'or')}" if names else "")
    elif issubclass(holds, Word):
        one = listed(holds, "or")
    else:
        one = {
            int: f"a whole number from {field.about.low:,} to {field.about.high:,}",
            str: f"text, up to {schema.longest(field)} characters",
            bool: "true or false",
            Expression: "dice",
        }[holds]
    text = f"a list, of which each is {one}" if field.listed else one
    return f"Takes {text.replace('from -', 'from −')}. "


def _or(field: Field) -> Html:
    if field.required:
        return tag("b", "Required.")
    default = written(field.default)
    if default in (None, "") or isinstance(default, list | dict):
        return Html()
    return join("Default: ", str(default).lower(), ".")


def limits() -> Html:
    """The limits past which a file is refused."""
    return table(
        ["Limit", "At most"],
        [
            ("Size of a file", f"{document.LARGEST_FILE // 1000} kB"),
            ("Levels of nesting", document.DEEPEST),
            ("Values, counting each use of an alias", f"{document.MOST_VALUES:,}"),
            ("Things in a list", schema.LONGEST_LIST),
            ("Characters in a name", schema.LONGEST_NAME),
            ("Characters in a description", schema.LONGEST_DESCRIPTION),
            ("Components sharing a slot", MOST_SHARING),
            ("Cores in a vehicle", MOST_CORES),
        ],
    )


def file(text: str) -> Html:
    """A craft file, as it is typed."""
    return tag("pre.vk-file", text.strip("\n"), tabindex=0)
