"""Links from a figure to the section of the book that gives a rule."""

from __future__ import annotations

import json
import re

from ..steps import Citation
from .markup import Html, tag

# The way from this page to the top of the site, or None in Jupyter. The site sets it.
site_root: str | None = None


def section_id(heading: str) -> str:
    """The id that the site gives a heading."""
    return "-".join(re.findall(r"[a-z0-9]+", heading.lower()))


def book_link(text: str, chapter: str, heading: str = "") -> Html:
    """A link to a chapter such as `vehicles/damage`, or to a heading in it."""
    if site_root is not None:
        fragment = f"#{section_id(heading)}" if heading else ""
        return tag("a.vk-rule", text, href=f"{site_root}{chapter}.html{fragment}")
    # A widget's links are not resolved against its notebook, so ask JupyterLab to open it.
    target = {"path": f"{chapter}.ipynb", "id": "#" + heading.replace(" ", "-")}
    return tag(
        "a.vk-rule",
        text,
        href="#",
        data_commandlinker_command="rendermime:handle-local-link",
        data_commandlinker_args=json.dumps(target),
    )


def rule_link(rule: Citation) -> Html:
    """A rule's name, linked to its section."""
    return book_link(rule.title, rule.chapter, rule.title)
