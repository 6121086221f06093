"""Part I's panels, worked with every bundled vehicle and with odd ones of a reader's own."""

import ast
import json

import ipywidgets as widgets
import pytest

import vehicles_kernel as vk
from vehicles_kernel.craft import library
from vehicles_kernel.craft.reading import read
from vehicles_kernel.panels import Panel
from vehicles_kernel.site import books

CHAPTERS = sorted(f"vehicles/{path.stem}" for path in books.ORIGINAL.glob("vehicles/*.ipynb"))


def odd(name, statistics, fitting):
    """A vehicle whose every section is laid out alike. `@` becomes the section's name."""
    sections = (f"  {each}: [{fitting.replace('@', each)}]" for each in ("front", "center", "rear"))
    return read(
        f"name: {name}\nsystem: vehicle\nsize: tiny\n{statistics}\nsections:\n"
        + "\n".join(sections)
    )


BOMBS = ", ".join(
    f"{{name: Gun {n} @, kind: weapon, weapon: cannon, mount: turret}}" for n in "1234"
)
ODD = [
    odd(
        "Raft", "hit_points: 1\nconstitution: 0\ndexterity: 0", "{name: '@', kind: cargo, slots: 6}"
    ),
    odd(
        "Rock",
        "hit_points: 100\ndamage_threshold: 40",
        "{name: '@', kind: armor, ac: 50, slots: 6}",
    ),
    odd(
        "<b>Keg {0}",
        "hit_points: 900\nconstitution: 50",
        f"{{shared: [{BOMBS}]}}, {{name: Bag @, kind: gasbag, gas: methane, slots: 5}}",
    ),
]


@pytest.fixture
def own_craft(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEBOOK_SHELF", str(tmp_path))
    for craft in ODD:
        library.keep(craft)


def panels_of(chapter):
    cells = json.loads((books.ORIGINAL / f"{chapter}.ipynb").read_bytes())["cells"]
    names, found = {}, {}
    for cell in (each for each in cells if each["cell_type"] == "code"):
        *body, last = ast.parse("".join(cell["source"])).body
        if not isinstance(last, ast.Expr):
            body, last = [*body, last], ast.parse("None").body[0]
        exec(compile(ast.Module(body, []), "cell", "exec"), names)
        shown = eval(compile(ast.Expression(last.value), "cell", "eval"), names)
        if isinstance(shown, Panel) and hasattr(shown, "form"):
            found[shown.title] = shown
    return found


def control(panel, name):
    return panel.form.controls[name].widget


def settings(widget):
    if isinstance(widget, widgets.Dropdown):
        return widget.options[:1] + widget.options[-1:]
    if isinstance(widget, widgets.IntSlider):
        return widget.min, widget.max
    return (True, False) if isinstance(widget, widgets.Checkbox) else ()


def work(panel, controls):
    for widget in controls:
        for value in settings(widget):
            widget.value = value
            for button in getattr(panel, "actions", []):
                button.click()
            assert "This panel failed" not in panel.notice.value, (panel.title, value)


@pytest.mark.usefixtures("own_craft")
@pytest.mark.parametrize("chapter", [*CHAPTERS, "learn/side-by-side", "learn/first-battle-5e"])
def test_no_craft_and_no_setting_makes_a_panel_fail(chapter):
    for panel in panels_of(chapter).values():
        controls = [each.widget for each in panel.form.controls.values()]
        opening = [each.value for each in controls]
        pickers = [each for each in controls if "Yours: Raft" in getattr(each, "options", ())]
        for picker in pickers:
            for label in picker.options:
                for widget, value in zip(controls, opening, strict=True):
                    if isinstance(widget, widgets.Checkbox):
                        widget.value = value
                picker.value = label
                assert panel.notice.value == "", (panel.title, label)
                work(panel, [each for each in controls if each is not picker])
        if not pickers:
            work(panel, controls)


@pytest.mark.usefixtures("own_craft")
def test_a_heavy_hit_is_heavy_even_behind_a_high_threshold():
    panel = panels_of("vehicles/integrity")["Pound her to pieces"]
    control(panel, "target").value = "Yours: Rock"
    panel.actions[0].click()
    assert (panel.history[-1].verdict, panel.state.hit_points) == ("heavy hit", 60)


def test_each_weapon_attacks_with_its_own_bonus():
    panel = panels_of("vehicles/damage")["Roll an attack"]
    control(panel, "weapon").value = "Ballista"
    assert panel.exact["miss"] * 20 == 8  # +6 against AC 15


def test_the_chase_ends_when_the_example_says():
    for scene, rounds in ((vk.vehicles.STANDARD, 59), (vk.vehicles.GRAND, 6)):
        wren = vk.load("sea-wren").placed((0, 0), "east", speed=40)
        quarry = vk.load("thunderhead").placed((60, 0), "east", speed=30)
        gaps = []
        for _ in range(rounds):
            quarry = vk.vehicles.move(quarry, scene).vehicle
            wren = vk.vehicles.move(wren, scene, others=[quarry]).vehicle
            gaps.append(vk.vehicles.sight(wren, quarry, scene).distance)
        assert gaps[-2] > gaps[-1] == 10
