"""HTML built from parts. Anything that is not already `Html` is escaped, so text stays text."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from html import escape, unescape
from pathlib import Path


class Html(str):
    """Markup that is safe to show. It draws itself in Jupyter and prints as its words."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        return f'{style_tag()}<div class="vk">{self}</div>'

    def __repr__(self) -> str:
        words = re.sub(r"</(p|div|li|tr|caption|figcaption|h\d)>", "\n", self)
        lines = unescape(re.sub(r"<[^>]*>", " ", words)).splitlines()
        return "\n".join(" ".join(line.split()) for line in lines if line.strip())


def join(*parts: object) -> Html:
    """Parts side by side. Lists are flattened, and None and False are left out."""
    return Html("".join(map(_markup, parts)))


def _markup(part: object) -> str:
    if isinstance(part, str):
        return part if isinstance(part, Html) else escape(part)
    if part is None or part is False:
        return ""
    if isinstance(part, Iterable) and not hasattr(part, "_fields"):
        return "".join(map(_markup, part))
    return escape(str(part))


def tag(element: str, /, *children: object, **attributes: object) -> Html:
    """`tag("p.note", "Text", data_slot=3)`. Classes follow dots; None drops an attribute."""
    name, _, classes = element.partition(".")
    opening = f'{name} class="{escape(classes.replace(".", " ").strip())}"' if classes else name
    for key, value in attributes.items():
        if value is not None and value is not False:
            text = "" if value is True else escape(str(value))
            opening += f' {key.rstrip("_").replace("_", "-")}="{text}"'
    return Html(f"<{opening}>{''.join(map(_markup, children))}</{name}>")


@cache
def stylesheet() -> str:
    """The CSS of every figure and panel, for the site and for JupyterLab."""
    sheets = sorted(Path(__file__).with_name("css").glob("*.css"))
    return "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets)


def style_tag() -> Html:
    """The stylesheet as it travels with an output in Jupyter."""
    return Html(f"<style data-vk>{stylesheet()}</style>")
