"""Links from a figure to the section of the book that gives a rule."""

from __future__ import annotations

import re
import sys

from ..steps import Citation
from .markup import Html, tag

# The way from this page to the top of the site, or None in Jupyter. The site sets it.
site_root: str | None = None


def section_id(heading: str) -> str:
    """The id that the site gives a heading."""
    return "-".join(re.findall(r"[a-z0-9]+", heading.lower()))


def book_link(text: str, chapter: str, heading: str = "") -> Html:
    """A link to a chapter such as `vehicles/damage`, or to a heading in it."""
    page = f"{chapter}.html#{section_id(heading)}".removesuffix("#")
    if site_root is not None:
        return tag("a.vk-rule", text, href=site_root + page)
    # Jupyter does not resolve a widget's links against its notebook, so they open in another tab:
    # on the site that JupyterLite stands in, or in JupyterLab.
    if sys.platform == "emscripten":
        return tag("a.vk-rule", text, href=f"../../{page}", target="rules")
    notebook = f"/lab/tree/{chapter}.ipynb#{heading.replace(' ', '-')}".removesuffix("#")
    return tag("a.vk-rule", text, href=notebook, target="rules")


def rule_link(rule: Citation) -> Html:
    """A rule's name, linked to its section."""
    return book_link(rule.title, rule.chapter, rule.title)
