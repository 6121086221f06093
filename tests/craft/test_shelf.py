from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

import vehicles_kernel as vk
from tests.craft.strategies import ODD_NAMES
from vehicles_kernel import RulesError, panels
from vehicles_kernel.craft import bundled, catalog, keep
from vehicles_kernel.craft.library import OWN
from vehicles_kernel.craft.shelf import Shelf

NOTES = Shelf("notes", (".txt",), 1000)


def texts():
    return sorted(NOTES.get(key).content.decode() for key in NOTES.keys())  # noqa: SIM118


def test_looking_makes_no_folder(shelf):
    assert (NOTES.keys(), NOTES.get("a.txt"), len(catalog())) == ([], None, len(bundled()))
    assert not shelf.exists()


def test_the_default_folder_is_in_the_current_one(tmp_path, monkeypatch):
    monkeypatch.delenv("RULEBOOK_SHELF")
    monkeypatch.chdir(tmp_path)
    NOTES.add("Sea Wren", "Ægir")
    assert (tmp_path / "shelf/notes/sea-wren.txt").read_text(encoding="utf-8") == "Ægir"


def test_no_name_escapes_the_folder_or_takes_another_file(shelf):
    names = [*ODD_NAMES, "Wren", "wren", "WREN", "x" * 500, "", "."]
    keys = [NOTES.add(name, name).key for name in names]
    assert texts() == sorted(names)
    assert {path.parent for path in shelf.parent.rglob("*.txt")} == {shelf / "notes"}
    assert "con.txt" not in keys


def test_a_key_must_be_a_file_name():
    with pytest.raises(RulesError, match="not the name of a file"):
        NOTES.get("../a.txt")


def test_two_writers_both_keep_their_work():
    seen = NOTES.add("a", "first")
    assert NOTES.update(seen, "mine").key == "a.txt"
    assert NOTES.update(seen, "theirs").key == "a-2.txt"
    assert texts() == ["mine", "theirs"]


def test_writers_at_the_same_moment_all_keep_their_work():
    seen = NOTES.add("a", "first")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda text: NOTES.update(seen, text), "abcdefgh"))
    assert texts() == list("abcdefgh")


def test_a_file_changed_elsewhere_is_not_deleted():
    seen = NOTES.add("a", "first")
    newer = NOTES.update(seen, "second")
    with pytest.raises(RulesError, match="another tab"):
        NOTES.remove(seen)
    NOTES.remove(newer)
    assert texts() == []
    assert NOTES.update(newer, "back").key == "a.txt"


def test_a_write_that_cannot_be_made_says_so_and_changes_nothing(shelf):
    seen = NOTES.add("a", "first")
    with pytest.raises(RulesError, match="too large"):
        NOTES.update(seen, "x" * 1001)
    assert texts() == ["first"]
    (shelf / "craft").write_text("a file in the way")
    with pytest.raises(RulesError, match="Nothing could be saved"):
        keep(vk.load("kestrel"))


def test_own_craft_stand_beside_bundled_ones_of_the_same_name():
    wren = vk.load("sea-wren")
    keep(replace(wren, max_hit_points=1))
    keep(replace(wren, max_hit_points=2))
    keep(vk.load("kestrel"))
    own = {label: each.load() for label, each in catalog("vehicle").items() if each.own}
    assert {label: each.hit_points for label, each in own.items()} == {
        "Yours: Sea Wren": 1,
        "Yours: Sea Wren (2)": 2,
    }
    assert vk.load("Sea Wren") == wren


@pytest.mark.parametrize("name", ODD_NAMES)
def test_own_craft_are_listed_and_loaded_by_the_name_that_was_typed(name):
    keep(mine := replace(vk.load("kestrel"), name=name))
    assert vk.load(f"Yours: {' '.join(name.split())}") == mine


def test_a_panel_offers_new_craft_and_survives_unreadable_ones(shelf):
    OWN.add("junk", "{{{")
    OWN.add("half", "name: Half\nsystem: vehicle\n")
    (shelf / "craft" / "folder.yaml").mkdir()
    panel = panels.explore(
        "", lambda ship, _: ship.name, ship=panels.craft("vehicle", "sea-wren"), _=panels.toggle()
    )
    menu, toggle = (control.widget for control in panel.form.controls.values())
    assert "Sea Wren" in panel.answer.value
    keep(replace(vk.load("sea-wren"), name="iRon <b>"))
    toggle.value = True
    menu.value = "Yours: iRon <b>"
    assert "iRon &lt;b&gt;" in panel.answer.value
    menu.value = "Yours: Half"
    assert "half.yaml needs mending" in panel.notice.value
