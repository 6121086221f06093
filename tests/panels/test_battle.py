import re
from base64 import b64decode
from datetime import UTC, datetime
from html import unescape

import ipywidgets as widgets
import pytest

import vehicles_kernel as vk
from vehicles_kernel import battle
from vehicles_kernel.battle.table import shelved
from vehicles_kernel.craft import keep, read, write
from vehicles_kernel.panels.battle import battle_table
from vehicles_kernel.site.live.events import deliver
from vehicles_kernel.site.live.panel import LivePanel


@pytest.fixture(autouse=True)
def _own_shelf(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEBOOK_SHELF", str(tmp_path))
    monkeypatch.delenv("RULEBOOK_PAGE_URL", raising=False)


class Master:
    """Works the panel by what it shows, as a game master does."""

    def __init__(self, fight=None):
        self.panel = battle_table(fight)

    @property
    def controls(self):
        live = LivePanel("battle", self.panel)
        live.html()
        return live.widgets

    @property
    def page(self):
        return LivePanel("battle", self.panel).html()

    def find(self, label):
        return next(w for w in self.controls.values() if getattr(w, "description", "") == label)

    def press(self, *labels):
        for label in labels:
            rows = (w for w in self.controls.values() if isinstance(w, widgets.ToggleButtons))
            row = next((w for w in rows if label in w._options_labels and w.label != label), None)
            deliver(row or self.find(label), label)

    def set(self, **answers):
        for label, answer in answers.items():
            deliver(self.find(label.replace("_", " ").capitalize()), answer)

    def download(self):
        return b64decode(re.search(r'base64,([^"]+)', self.page)[1])

    def upload(self, content):
        file = {"name": "a.json", "type": "", "size": len(content), "content": memoryview(content)}
        self.find("Open a file").value = [file | {"last_modified": datetime.now(UTC)}]


def gunner_up():
    fight = battle.start({"Blue": "war-wagon", "Red": "dragonfly"}, feet=100, seed=1)
    return battle.act(fight, "roll initiative", vk.Dice.scripted([10, 15, 5]))


@pytest.mark.parametrize("name", battle.SCENARIOS)
def test_a_scenario_is_played_by_pressing_the_one_button(name):
    master = Master(battle.scenario(name, seed=2))
    while not master.panel.battle.over and master.panel.battle.round < 4:
        before = master.panel.battle
        deliver(next(w for w in master.controls.values() if is_go(w)), None)
        assert master.panel.battle.actions == before.actions + 1
    assert any(each.craft.damage for each in master.panel.battle.fray.standings())


def is_go(widget):
    return getattr(widget, "button_style", "") == "primary"


def test_odds_come_first_and_follow_the_choices_then_the_steps():
    master = Master(gunner_up())
    assert "<b>30%</b> miss" in master.page  # +6 against AC 13
    master.set(advantage="Advantage")
    assert "<b>9%</b> miss" in master.page
    assert "must be at Driver's bench" in unescape(master.page)
    master.press("Attack")
    assert "War Wagon attacks Dragonfly with Roof ballista" in master.page


def test_real_dice_are_asked_for_and_change_nothing_until_the_last():
    master = Master(fight := gunner_up())
    master.set(use_my_own_dice=True)
    master.press("Attack", "7")
    assert "Roll a d10 for damage" in master.page
    master.press("Cancel")
    assert master.panel.battle is fight
    master.press("Attack", "7", "1", "1", "2", "6")
    assert master.panel.battle["Dragonfly"].hit_points == 56


def test_undo_and_redo_restore_everything_even_the_dice():
    master = Master(fight := gunner_up())
    master.press("Attack")
    after = master.panel.battle
    master.press("Undo")
    assert master.panel.battle == Master().panel.battle == fight
    master.press("Redo")
    assert master.panel.battle == after
    master.press("Undo", "Attack")
    assert master.panel.battle == after


def test_a_fight_is_set_up_with_the_readers_own_craft_and_crew():
    keep(read(write(vk.load("hornet")).replace("name: Hornet", "name: <i>Wasp")))
    master = Master()
    master.press("Your own d20 fight")
    master.set(craft="Yours: <i>Wasp")
    master.press("Add the craft", "Add the craft", "Crew")
    master.set(craft="<i>Wasp 2", name="<b>Jo", piloting="+14")
    master.press("Set", "Roll initiative", "Roll initiative")
    fight = master.panel.battle
    assert (fight.round, fight["<i>Wasp 2"].pilot.piloting) == (1, 14)
    assert fight.fray.sides_left() == {"Blue", "Red"}
    for tab in ("Craft", "Log", "By hand", "Fight"):
        master.press(tab)
        assert not re.search("<i>Wasp|<b>Jo", master.page)


def test_a_form_by_hand_follows_its_craft_and_a_mistyped_answer_loses_nothing():
    master = Master(fight := gunner_up())
    master.press("By hand", "State")
    master.set(hit_points="70", craft="Dragonfly")
    assert master.find("Hit points").value == "60"
    master.set(hit_points="lots", integrity="Compromised")
    master.press("Set")
    assert master.panel.battle is fight
    assert "must be a whole number" in master.page
    master.set(hit_points="12")
    master.press("Set")
    assert repr(master.panel.battle["Dragonfly"]) == "Dragonfly: 12 of 60 hit points, compromised"


def test_files_and_links_open_beside_the_battle_and_bad_ones_leave_it():
    master = Master(fight := gunner_up())
    master.press("Battles")
    file, address = master.download(), re.search(r"battle\.html#b=[\w-]+", master.page)[0]
    master.upload(file[:-50])
    assert "a.json: This is not a saved battle" in master.page
    master.set(or_paste_a_link=address[:-50])
    master.press("Open the link")
    assert "link cannot be opened" in master.page
    assert master.panel.battle is fight
    master.press("Salvage Rights", "Battles")
    master.upload(file)
    assert master.panel.battle == fight
    master.press("Battles")
    master.set(or_paste_a_link=address)
    master.press("Open the link", "Battles")
    assert (master.panel.battle, len(shelved())) == (fight, 4)
    master.press("Delete")
    assert len(shelved()) == 4
    master.press("Really delete")
    assert len(shelved()) == 3


def test_the_story_is_paged_and_downloads_whole():
    fight = gunner_up()
    for _ in range(45):
        fight = battle.act(fight, "end turn")
    master = Master(fight)
    master.press("Log")
    assert "has initiative" not in master.page
    assert master.download().decode().count(": end turn") == 45
    master.press("‹ Earlier")
    assert "Gunner has initiative 16." in master.page


def test_a_click_on_the_page_as_it_was_built_finds_nothing_in_a_kept_battle():
    def pressable(master):
        shown = (widgets.Box, widgets.HTML)
        return {key for key, each in master.controls.items() if not isinstance(each, shown)}

    built = pressable(Master())
    for fight in (gunner_up(), battle.blank("vessel")):
        Master(fight)
        assert built
        assert not built & pressable(Master())


@pytest.mark.parametrize("name", ["No", "Longbow", "longbow", "eMBER"])
def test_a_part_is_offered_as_it_was_typed_and_never_taken_for_a_word_of_ours(name):
    wagon = read(write(vk.load("war-wagon")).replace("Roof ballista", f'"{name}"'))
    fly = read(write(vk.load("dragonfly")).replace("Lantern", f'"{name}"'))
    fight = battle.start({"Blue": wagon, "Red": fly}, feet=100)
    master = Master(battle.act(fight, "roll initiative", vk.Dice.scripted([10, 15, 5])))
    for menu in map(master.find, ("Weapon", "Called shot")):
        assert len({label.casefold() for label in menu._options_labels}) == len(menu.options)
    master.set(weapon=name, called_shot=name)
    assert "<b>51%</b> miss" in master.page  # a ballista's +6 against AC 13, at disadvantage


def test_someone_can_join_a_crew_that_has_someone_new():
    master = Master(battle.by_hand(gunner_up(), "crew", member="Gunner", name="Someone new"))
    master.press("By hand", "Crew")
    master.set(character="(Someone new)")
    master.press("Set")
    assert len(master.panel.battle.fray.unit("War Wagon").crew) == 3
