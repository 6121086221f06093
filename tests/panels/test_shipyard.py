import re
from base64 import b64decode
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import ipywidgets as widgets
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import vehicles_kernel as vk
from vehicles_kernel.craft import bundled, catalog, read, write
from vehicles_kernel.craft.library import OWN
from vehicles_kernel.panels.shipyard import shipyard

SAMPLES = Path(__file__).parents[1] / "craft" / "samples"
WREN = vk.load("sea-wren")


@pytest.fixture(autouse=True)
def shelf(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEBOOK_SHELF", str(tmp_path / "shelf"))
    return tmp_path / "shelf"


def within(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from within(child)


class Shipwright:
    """Works the panel by its labels, as a reader does."""

    def __init__(self, first="sea-wren"):
        self.panel = shipyard(first)

    def __getitem__(self, label):
        """The last control with this label, which is the innermost one."""
        labeled = [w for w in within(self.panel) if hasattr(w, "description")]
        return [w for w in labeled if w.description.split(" (")[0] == label][-1]

    def __setitem__(self, label, value):
        self[label].value = value

    def press(self, label):
        assert not self[label].disabled
        for callback in self[label]._click_handlers.callbacks:  # `click` would swallow an error
            callback(None)

    def turn(self, page, part=None):
        self.panel.tabs.children[0].value = page
        if part:
            menu = self.panel.form.children[0]
            menu.value = next(text for text in menu.options if part in text)

    def upload(self, content):
        self.turn("File")
        file = {"name": "mine.yaml", "type": "", "size": len(content)}
        self["Upload a file"] = [
            file | {"content": memoryview(content), "last_modified": datetime.now(UTC)}
        ]

    def download(self):
        self.turn("File")
        return b64decode(re.search('base64,([^"]*)', self.panel.file_links.value)[1])

    @property
    def said(self):
        return self.panel.notice.value + self.panel.status.value


def kept():
    return [each.load() for each in catalog().values() if each.own]


@pytest.mark.parametrize("name", bundled())
def test_looking_at_every_page_of_a_bundled_craft_changes_nothing(name, shelf):
    yard = Shipwright(name)
    for page in yard.panel.tabs.children[0].options:
        yard.turn(page)
        assert vk.load(name).name in yard.panel.picture.value
    assert read(yard.download()) == vk.load(name)
    assert not shelf.exists()


def test_an_edit_makes_a_copy_that_is_drawn_kept_and_reopened():
    yard = Shipwright()
    yard["Name"] = "<b>007"
    yard["Hit points"] = 450
    yard["Resistances"] = "Add fire"
    mine = replace(WREN, name="<b>007", max_hit_points=450, resistances=("fire",))
    assert kept() == [mine]
    assert "&lt;b&gt;007" in yard.panel.picture.value
    assert "heavy hit 45+" in yard.panel.picture.value
    assert read(Shipwright().download()) == mine


def test_a_component_changes_kind_and_gets_a_weapon_of_its_own():
    yard = Shipwright()
    yard.turn("Center", "Main hold")
    yard["Kind"] = "Weapon"
    yard["Facing"] = "Right"
    yard["Weapon"] = "Mangonel"
    yard["Weapon"] = "Your own…"
    yard["Damage"] = "7d6 fire"
    gun = kept()[0].component("Main hold")
    assert (gun.facing, gun.weapon.damage, gun.weapon.minimum_range) == (
        "right",
        vk.parse("7d6 fire"),
        60,
    )
    yard["Mount"] = "Turret"
    assert kept()[0].component("Main hold").facing is None


def test_an_unfinished_section_is_explained_and_survives_a_reload():
    yard = Shipwright()
    yard.turn("Front", "Bow planking")
    yard["Slots"] = 2
    assert "front fills 7 slots" in yard.said
    yard = Shipwright()
    assert "front fills 7 slots" in yard.said
    yard.turn("Front", "Bow chaser")
    yard.press("Remove")
    assert [(each.name, each.slot) for each in kept()[0].section("front")][:2] == [
        ("Bow planking", 1),
        ("Fore hold", 3),
    ]


def test_slots_are_shared_moved_and_given_cores():
    yard = Shipwright()
    yard.turn("Center", "Storm core")
    yard.press("Remove")
    yard.turn("Front", "Bow chaser")
    yard.press("Share slot")
    yard["Name"] = "Magazine"
    yard.press("Move up")
    yard.press("Add component")
    yard["Core"] = True
    slots = {each.name: each.slot for each in kept()[0].section("front")}
    wanted = {"Bow chaser": 1, "Magazine": 1, "Bow planking": 2, "New component": 7}
    assert slots.items() >= wanted.items()


def test_a_vessel_gets_a_guided_weapon_and_an_armed_gunner():
    yard = Shipwright("kestrel")
    yard.turn("Weapons")
    yard.press("Add weapon")
    yard["Guided"] = True
    assert "needs a “range_increment”" in yard.said
    yard["Range increment"] = 150
    yard["Save DC"] = 18
    yard.turn("Crew")
    yard.press("Add character")
    yard.press("Add weapon")
    yard["Weapon 1"] = "Longbow"
    (flyer,) = kept()
    assert flyer.weapon("New weapon").guided.save_dc == 18
    assert flyer.crew[:-1] == vk.load("kestrel").crew
    assert [each.name for each in flyer.crew[-1].weapons] == ["longbow"]


def test_a_bad_value_stays_in_its_box_beside_the_reason():
    yard = Shipwright()
    yard["Dexterity"] = 600
    yard["Name"] = "Gull"
    yard = Shipwright()
    assert (yard["Name"].value, yard["Dexterity"].value) == ("Gull", 600)
    assert "from 0 to 50" in yard.said
    assert "vk-faulty" in yard["Dexterity"]._dom_classes
    yard["Dexterity"] = 6
    assert kept() == [replace(WREN, name="Gull")]


def test_undo_takes_back_a_deletion_a_run_of_typing_and_the_copy_itself():
    yard = Shipwright()
    yard["Hit points"] = 1
    for typed in ("G", "Gu", "Gull"):
        yard["Name"] = typed
    yard.press("Delete")
    assert kept() == []
    for names in (["Gull"], ["Sea Wren"], []):
        yard.press("Undo")
        assert [each.name for each in kept()] == names
    assert yard["Undo"].disabled


def test_two_tabs_both_keep_their_work():
    one = Shipwright()
    one["Hit points"] = 1
    two = Shipwright()
    one["Hit points"] = 2
    two["Hit points"] = 3
    assert "Both are kept" in two.said
    assert [each.hit_points for each in kept()] == [2, 3]
    two.press("Undo")
    assert [each.hit_points for each in kept()] == [2, 1]


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.yaml")), ids=lambda path: path.stem)
def test_an_upload_comes_back_whole_after_an_edit(path):
    yard = Shipwright()
    yard.upload(path.read_bytes())
    assert yard.download() == path.read_bytes()
    yard.turn("Statistics")
    yard["Hit points"] = 77
    assert kept() == [replace(vk.load(path), max_hit_points=77)]


def test_a_refused_upload_changes_nothing_and_can_be_mended_in_the_box():
    yard = Shipwright()
    yard.upload(write(WREN).replace("size:", "sise:").encode())
    assert re.search("mine.yaml: Line .*Did you mean “size”", yard.said)
    assert kept() == []
    yard["Bring in another craft"] = yard["Bring in another craft"].value.replace("sise", "size")
    yard.press("Add pasted craft")
    assert kept() == [WREN]


def test_a_broken_file_on_the_shelf_opens_as_text_to_mend():
    OWN.add("junk", "name: [")
    yard = Shipwright()
    yard["Craft"] = "Yours: junk.yaml (unreadable)"
    assert "not valid YAML" in yard.said
    yard["This craft's file"] = write(WREN)
    assert kept() == [WREN]


def test_an_edit_that_cannot_be_saved_says_so_and_can_be_downloaded(shelf):
    shelf.write_text("a file in the way")
    yard = Shipwright()
    yard["Hit points"] = 5
    assert "Nothing could be saved" in yard.said
    assert read(yard.download()).hit_points == 5
    assert "Not saved" in yard.said


@settings(max_examples=8, suppress_health_check=list(HealthCheck))
@given(st.sampled_from(["sea-wren", "kestrel"]), st.randoms(use_true_random=True))
def test_whatever_is_done_is_kept_and_can_all_be_undone(monkeypatch, first, random):
    with TemporaryDirectory() as folder:
        monkeypatch.setenv("RULEBOOK_SHELF", folder)
        yard = Shipwright(first)
        for _ in range(25):
            meddle(yard, random)
        if yard.panel.bench.own:
            draft, reopened = yard.panel.bench.draft, Shipwright(first).panel.bench.draft
            assert (reopened.text, reopened.craft) == (draft.text, draft.craft)
            assert bool(reopened.data) == bool(draft.data)
        while not yard["Undo"].disabled:
            yard.press("Undo")
        assert OWN.keys() == []


def meddle(yard, random):
    boxes = (yard.panel.top, yard.panel.tabs, yard.panel.form, yard.panel.tools)
    box = random.choices([each for each in boxes if each.children])[0]
    control = random.choice(box.children)
    if isinstance(control, widgets.Button):
        for callback in control._click_handlers.callbacks if not control.disabled else ():
            callback(None)
    elif hasattr(control, "options"):
        control.value = random.choice(control.options)
    elif isinstance(control, widgets.Checkbox):
        control.value = not control.value
    elif isinstance(control, widgets.IntText):
        control.value = random.choice([-1, 0, 1, 2, 45, 10**6])
    elif isinstance(control, widgets.Text | widgets.Textarea):
        control.value = random.choice(["", " ", "3", "2d6", "No", "a: b", "Helm", "null", "x" * 99])
