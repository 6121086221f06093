import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import vehicles_kernel as vk
from vehicles_kernel.battle import (
    by_hand,
    journal,
    link,
    open_link,
    options,
    play_turn,
    read,
    scenario,
    write,
)
from vehicles_kernel.battle.journal import PAGE, Entry, Journal, Line
from vehicles_kernel.battle.packing import pack
from vehicles_kernel.battle.saves import LARGEST_FILE, LONGEST_LINK
from vehicles_kernel.figures import draw

# Saved in format 1. They must open in every later release: never write them again.
SAMPLES = Path(__file__).with_name("samples")
FILES = [(SAMPLES / f"format-1-{game}.json").read_text("utf-8") for game in ("5e", "d20")]
LINK = (SAMPLES / "format-1-link.txt").read_text().strip()


def test_the_5e_sample_opens_whole():
    fight = read(FILES[0])
    wagon, marta = fight["Lead Wagon"], fight.fray.unit("Lead Wagon").crew[0]
    assert (wagon.hit_points, wagon.integrity, wagon.square) == (33, "compromised", (4, -2))
    assert wagon.component("Roof ballista").actions_due == 2
    assert wagon.component("Feed box").condition == "destroyed"
    assert (marta.name, marta.hit_points, marta.initiative) == ("Märta “Red”", 6, 21)
    assert (fight.fray.switches.spill, fight.fray.scene.maneuver_dc) == (True, 12)
    assert fight.fray.berthed("Dragonfly").max_hit_points == 60
    assert (len(fight.log.pages), len(list(fight.log)), fight.actions) == (1, 48, 48)
    assert (fight.round, fight.up) == (5, ("Lead Wagon", "Märta “Red”"))


@pytest.mark.parametrize("fight", [read(FILES[1]), open_link(LINK)], ids=["file", "link"])
def test_the_d20_samples_open_whole(fight):
    assert (fight["Hornet"].hit_points, fight["Hornet"].condition) == (-3, "failing")
    assert fight["Kestrel"].holds[0][:4] == ("Grave Tide", "Tractor beam", "Tallow", "Kestrel")
    assert (fight.round, fight.up.member, fight.fray.spent) == (1, "Oru", ("move-equivalent",))
    assert fight.log.recent[-1].title == "Oru of Storm Drake: steer"


@pytest.mark.parametrize("file", FILES, ids=["5e", "d20"])
def test_a_sample_loses_nothing_on_being_saved_again(file):
    assert json.loads(write(read(file))) == json.loads(file)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_is_the_same(encoding):
    edited = json.dumps(json.loads(FILES[0]), indent=4, sort_keys=True).replace("\n", "\r\n")
    assert read(edited.encode(encoding)) == read(FILES[0])


@pytest.mark.parametrize(
    "sent",
    [
        f"<{LINK}>",
        f"Tonight: {LINK}.",
        *(f"{LINK} {'x' * n}" for n in range(1, 5)),
        f"{LINK[:90]}\r\n {LINK[90:]}",
        LINK.replace("#b=", "%23b%3D"),
    ],
    ids=range(8),
)
def test_a_link_survives_being_sent(sent):
    assert open_link(sent) == open_link(LINK)


@pytest.mark.parametrize(
    ("file", "complaint"),
    [
        ("name: Kestrel", "not a saved battle"),
        (b"\xff\x00\xfe", "not a saved battle"),
        ("[" * 1_000_000, "not a saved battle"),
        (FILES[0][:-40], "cut short"),
        (" " * (LARGEST_FILE + 1), "at most 5 MB"),
        (FILES[0].replace('"format": 1', '"format": 2'), "later edition"),
        (FILES[0].replace('"seed"', '"actions"'), "repeated"),
        (FILES[0].replace('"station":"Roof ballista"', '"station":"Moon"'), "no component"),
        (FILES[1].replace('"member":"Oru"', '"member":"Nobody"'), "not in the battle"),
        (FILES[1].replace('"side":"Couriers"', '"side":""'), "on no side"),
        (FILES[1].replace('"held":"Kestrel"', '"held":"Hornet"', 1), "no part in"),
        (FILES[1].replace('"one_way":true', '"one_way":false', 1), "only one end"),
        (FILES[1].replace('"log": [', '"log": [7,'), "log is damaged"),
        (FILES[1].replace('"seed"', '"speed"'), "“seed” is missing"),
        ("{}", "which format"),
        (SAMPLES, "what is in the file"),
    ],
    ids=range(16),
)
def test_a_bad_file_is_refused_with_its_cause(file, complaint):
    with pytest.raises(vk.RulesError, match=complaint):
        read(file)


@pytest.mark.parametrize(
    ("address", "complaint"),
    [
        ("battle.html", "not a link"),
        (LINK[:-20], "cut short"),
        ("#b=" + pack(b" " * 40_000_000), "more than a battle"),
        ("#b=" + "A" * (LONGEST_LINK + 1), "longer than"),
    ],
    ids=range(4),
)
def test_a_bad_link_is_refused_with_its_cause(address, complaint):
    with pytest.raises(vk.RulesError, match=complaint):
        open_link(address)


@settings(max_examples=80, suppress_health_check=list(HealthCheck))
@given(st.integers(0, 1), st.randoms(), st.sampled_from([None, -1, 7, "", "x", "\ud800", [], {}]))
def test_an_altered_file_is_refused_or_can_be_played(which, random, value):
    data = within = json.loads(FILES[which])
    key = random.choice(["state"] * 30 + list(data))
    while within[key] and isinstance(within[key], dict | list) and random.random() < 0.9:
        within = within[key]
        key = random.choice(list(within) if isinstance(within, dict) else range(len(within)))
    within[key] = value
    try:
        fight = read(json.dumps(data))
    except vk.RulesError:
        return
    assert draw(fight)
    assert not fight.up or (options(fight) and read(write(play_turn(fight))))


def test_a_long_log_drops_its_oldest_pages_and_can_still_be_saved(monkeypatch):
    monkeypatch.setattr(journal, "MOST_TEXT", 10_000)
    log = Journal()
    for n in range(20 * PAGE):
        log = log.add(Entry("Round 1", str(n), "", (Line("It happens.", "", "", 0),)))
    fight = read(write(replace(scenario("Salvage Rights"), log=log)))
    titles = [int(each.title) for each in fight.log]
    assert titles[0] > 0
    assert titles == list(range(titles[0], 20 * PAGE))
    assert str(fight.log).startswith("(The beginning is not kept.)")


def test_a_link_holds_the_whole_state_and_the_end_of_the_log():
    fight = read(FILES[0])
    opened = open_link(link(fight, "https://example.org/battle.html#b=old"))
    assert (opened.fray, opened.seed, opened.actions) == (fight.fray, fight.seed, fight.actions)
    assert (list(opened.log), opened.log.cut) == (list(fight.log)[-10:], True)


def test_an_accent_is_the_same_however_it_is_stored():
    assert read(FILES[0].replace("\xe4", "a\u0308")).up == read(FILES[0]).up
    fight = by_hand(scenario("Salvage Rights"), "add", craft="hornet", name="Zoe\u0308")
    assert read(write(play_turn(fight)))["Zo\xeb"].hit_points == 24
