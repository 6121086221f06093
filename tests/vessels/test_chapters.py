"""Part II's panels, with every craft that a reader could pick in them."""

import ast
import json
from dataclasses import replace
from pathlib import Path

import ipywidgets as widgets
import pytest

import vehicles_kernel as vk
from vehicles_kernel import craft, vessels
from vehicles_kernel.site import books


def panels_of(chapter):
    names = {}
    for cell in json.loads((books.ORIGINAL / f"vessels/{chapter}.ipynb").read_bytes())["cells"]:
        if cell["cell_type"] == "code":
            *body, last = ast.parse("".join(cell["source"])).body
            exec(compile(ast.Module(body, []), "cell", "exec"), names)
            shown = eval(compile(ast.Expression(last.value), "cell", "eval"), names)
            if hasattr(shown, "form"):
                yield shown


def odd_craft():
    plain = vk.load(Path(__file__).with_name("plain-kestrel.yaml"))
    bang = vessels.Effect(name="Bang", percent_lost=1, damage="9d6", cuts_power=True)
    beam = vessels.Weapon(name="Beam", grapple="one-way", range_increment=1)
    gun = vessels.Weapon(name="acid flask", damage="-2", reach=0)
    yield plain
    yield replace(plain, name="Hornet", speed=0, glide=None, max_hit_points=1, effects=[bang])
    yield replace(plain, name="grave tide", weapons=[beam], reflex=50, speed=10_000, turn=0)
    yield replace(plain, name="Ally", weapons=[gun], reflex=-20, dexterity=0, creature=True)


def each_option(menu):
    first = menu.value
    for option in menu.options:
        menu.value = option
        yield
    menu.value = first


def press_everything(panel):
    """A rule may refuse an action, but nothing may break, or complain of a number."""
    for button in getattr(panel, "actions", ()):
        button.click()
    assert "failed" not in panel.notice.value, panel.title
    assert "must be" not in panel.notice.value, panel.title


@pytest.mark.parametrize("chapter", ["basics", "weapons", "damage", "special"])
def test_no_craft_makes_a_panel_fail(chapter, tmp_path, monkeypatch):
    monkeypatch.setenv("RULEBOOK_SHELF", str(tmp_path))
    for each in odd_craft():
        craft.keep(each)
    picked = 0
    for panel in panels_of(chapter):
        assert panel.notice.value == "", panel.title
        menus = [each.widget for each in panel.form.controls.values()]
        menus = [each for each in menus if isinstance(each, widgets.Dropdown)]
        for menu in [each for each in menus if "Yours: Kestrel" in each.options]:
            for _ in each_option(menu):
                picked += 1
                press_everything(panel)
                for other in [each for each in menus if "Yours: Kestrel" not in each.options]:
                    for _ in each_option(other):
                        press_everything(panel)
    assert picked >= 16
