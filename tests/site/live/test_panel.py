import ipywidgets as w
import pytest

from vehicles_kernel.site.live.events import Refused, deliver
from vehicles_kernel.site.live.panel import LivePanel

MARKUP = '"><script>'


def drawn(*children):
    box = w.VBox(children, _dom_classes=["vk-panel"])
    panel = LivePanel("panel", box)
    panel.patches(set())
    return box, panel


def test_only_what_changed_is_sent():
    count, picture = w.Label("1"), w.HTML("<svg>big</svg>")
    box, panel = drawn(count, picture)
    assert panel.patches(set()) == []
    count.value = "2"
    assert [patch["markup"] for patch in panel.patches({count})] == ["2"]
    box.children = [w.Button(description="New"), picture, count]
    assert [patch.get("markup") for patch in panel.patches({box})] == ["New", None]
    picture.layout.display = "none"
    (patch,) = panel.patches({picture.layout})
    assert "hidden" in patch["attributes"]


def test_a_widget_keeps_its_name_and_a_replacement_inherits_it():
    fire = w.Button(description="Fire")
    box, panel = drawn(fire)
    (key,) = (key for key, widget in panel.widgets.items() if widget is fire)
    box.children = [w.Button(description="Fire"), fire, fire]
    panel.patches({box})
    assert panel.widgets[key] is fire
    assert len(panel.widgets) == 4
    box.children = [w.Label(), again := w.Button(description="Fire")]
    panel.patches({box})
    assert panel.widgets[key] is again


@pytest.mark.parametrize(
    "widget",
    [
        w.Label(MARKUP),
        w.Text(MARKUP, placeholder=MARKUP, description=MARKUP),
        w.Textarea(MARKUP),
        w.Button(description=MARKUP, tooltip=MARKUP),
        w.Dropdown(options=[MARKUP]),
        w.SelectionSlider(options=[MARKUP]),
        w.ToggleButtons(options=[MARKUP], tooltips=[MARKUP], description=MARKUP),
        w.Accordion([w.Label()], titles=[MARKUP]),
        w.Tab([w.Label()], titles=[MARKUP]),
    ],
    ids=lambda widget: type(widget).__name__,
)
def test_text_stays_text(widget):
    html = LivePanel("panel", widget).html()
    assert "<script>" not in html
    assert "&lt;script&gt;" in html


def test_a_symbol_is_named_by_its_tooltip_and_jupyters_styles_are_left_out():
    style = w.HTML("<style>p {}</style>", _dom_classes=["vk-style"])
    left = w.Button(description="↰", tooltip="Turn left", button_style="primary")
    html = drawn(style, left)[1].html()
    assert 'aria-label="Turn left"' in html
    assert "mod-primary" in html
    assert "<style" not in html


def test_a_choice_made_before_the_options_changed_is_found_by_its_label():
    craft = w.Dropdown(options=["Kestrel", "Wren", "Wren"])
    deliver(craft, "Wren\t1")
    assert craft.index == 2
    deliver(craft, "Gone")
    assert craft.index == 2


def test_a_disabled_button_ignores_a_late_click():
    clicks = []
    fire = w.Button()
    fire.on_click(lambda _: (clicks.append(1), setattr(fire, "disabled", True)))
    deliver(fire, "")
    deliver(fire, "")
    assert clicks == [1]


@pytest.mark.parametrize("typed", ["", "2.5", "1e999"])
def test_a_whole_number_box_refuses_anything_else(typed):
    roll = w.IntText(7, description="Roll:")
    with pytest.raises(Refused, match="Roll needs a whole number"):
        deliver(roll, typed)
    assert roll.value == 7
