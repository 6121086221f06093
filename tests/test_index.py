"""The rule index against the book: whatever a step can cite has a section and a function."""

import json
from operator import attrgetter

import pytest

from vehicles_kernel import vehicles, vessels
from vehicles_kernel.figures.links import section_id
from vehicles_kernel.site import books

RULES = [(game, rule) for game in (vehicles, vessels) for rule in game.Rule]
each_rule = pytest.mark.parametrize(
    ("game", "rule"), RULES, ids=[f"{rule.chapter}: {rule.title}" for _, rule in RULES]
)


def section(rule):
    """The Markdown under a rule's heading, up to the next heading."""
    cells = json.loads((books.ORIGINAL / f"{rule.chapter}.ipynb").read_bytes())["cells"]
    text = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")
    parts = [part.lstrip("# ").partition("\n") for part in f"\n{text}".split("\n#")]
    return {heading: body for heading, _, body in parts}[rule.title]


@each_rule
def test_a_rule_has_a_section_with_its_ruling_marked(game, rule):
    marked = "> **Ruling**" in section(rule) or "> **House number**" in section(rule)
    assert marked == bool(rule.ruling)


@each_rule
def test_a_rule_links_to_its_section_and_its_function(game, rule, built_site):
    function = section_id(f"{game.__name__.rpartition('.')[2]}.{rule.function}")
    assert attrgetter(rule.function)(game).__doc__
    assert f'id="{function}"' in (built_site / "reference/api.html").read_text("utf-8")
    page = (built_site / f"{rule.chapter}.html").read_text("utf-8")
    assert f'id="{section_id(rule.title)}"' in page
