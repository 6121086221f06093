import asyncio
from collections import namedtuple
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

import vehicles_kernel as vk
from vehicles_kernel import panels, vehicles
from vehicles_kernel.panels import slices

WREN = vk.load("sea-wren")
Count = namedtuple("Count", "done progress")


def control(panel, name):
    return panel.form.controls[name].widget


def run(reader):
    # A thread of its own, since the browser tests keep a loop running in this one.
    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, reader).result()


def cascade(**options):
    def hit(ship, damage, dice):
        return vehicles.take_damage(ship, "center", damage, dice)

    return panels.play("Cascade", WREN, {"Hit": hit}, damage=panels.text("34"), **options)


def test_explore_follows_its_controls():
    panel = panels.explore("DC", vehicles.integrity_dc, destroyed=panels.slider(0, 15, 2))
    assert ">5<" in panel.answer.value
    control(panel, "destroyed").value = 12
    assert ">25<" in panel.answer.value


def test_a_refusal_replaces_the_answer_and_typed_text_stays_text():
    panel = panels.explore("Dice", lambda dice: vk.parse(dice).average, dice=panels.text("3d10"))
    control(panel, "dice").value = "<img src=x>"
    assert not panel.answer.value
    assert "&lt;img src=x&gt;" in panel.notice.value
    control(panel, "dice").value = "2d6"
    assert (">7<" in panel.answer.value, panel.notice.value) == (True, "")


def test_a_fault_is_shown_and_raised():
    panel = panels.explore("Share", lambda crew: 12 // crew, crew=panels.slider(0, 6, 2))
    with pytest.raises(ZeroDivisionError):
        control(panel, "crew").value = 0
    assert "This panel failed" in panel.notice.value


def test_a_choice_follows_an_earlier_control():
    panel = panels.explore(
        "Slots",
        lambda component: component.name,
        section=panels.choice(vehicles.Section),
        component=panels.choice(WREN.section, "helm"),
    )
    assert "Bow planking" in panel.answer.value
    control(panel, "section").value = "Rear"
    assert "Helm" in panel.answer.value


def test_roll_shows_exact_odds_and_counts_real_rolls():
    panel = panels.roll("Check", lambda dc, dice: dice.check(3, dc), dc=panels.slider(5, 25, 10))
    assert "70%" in panel.odds.value
    panel._roll_many()
    assert panel.seen.total() == 100
    control(panel, "dc").value = 15
    assert "45%" in panel.odds.value
    assert not panel.seen


def test_next_and_back_move_one_step():
    panel = cascade(opening=[2, 9, 4, 17, 6])
    assert panel.back.disabled
    for _ in range(3):
        assert "vk-slot vk-is-destroyed" not in panel.picture.value
        panel.next.click()
    assert 'vk-slot vk-is-destroyed" aria-current="true"' in panel.picture.value
    panel.back.click()
    assert "vk-slot vk-is-destroyed" not in panel.picture.value
    panel.end.click()
    assert panel.next.disabled
    assert "Boat bay" in panel.caption.value


def test_hits_add_up_and_both_a_hit_and_a_reset_can_be_undone():
    panel = cascade(opening=[2, 9, 4, 17, 6])
    panel.actions[0].click()
    assert panel.state.hit_points == 232
    panel._reset()
    assert panel.state == WREN
    panel.undo.click()
    panel.undo.click()
    assert panel.state.hit_points == 266


def test_real_dice_are_asked_for_one_at_a_time():
    panel = cascade()
    panel.tray.own_dice.value = True
    panel.actions[0].click()
    asked = []
    for face in [2, 9, 4, 17, 6]:
        assert panel.state == WREN
        asked.append(str(panel.tray.wanted))
        panel.tray.enter(face)
    assert asked[:3] == [
        "Roll a d6 for the slot hit.",
        "Roll a d20 for integrity, DC 5.",
        "Roll a d20 for the volatile check, DC 15.",
    ]
    assert panel.state.names("destroyed") == ["Port guns"]


def test_a_wrong_total_loses_nothing_and_a_die_can_be_taken_back():
    panel = cascade()
    control(panel, "damage").value = "3d10"
    panel.tray.own_dice.value = True
    panel.actions[0].click()
    assert not panel.attempt(lambda: panel.tray.type_in("31"))
    panel.tray.type_in("30")
    panel.tray.take_back()
    panel.tray.type_in(" 20 ")
    panel.tray.enter(5)
    assert (panel.state.hit_points, panel.state.names("damaged")) == (280, ["Main hold"])


def test_cancelling_a_roll_changes_nothing():
    panel = cascade()
    before = panel.picture.value
    panel.tray.own_dice.value = True
    panel.actions[0].click()
    panel.tray.enter(2)
    panel.tray.cancel()
    assert (panel.state, panel.picture.value) == (WREN, before)


def test_names_are_shown_as_text():
    ship = replace(WREN, name="<b>{hit_points}</b>")
    picture = vehicles.take_damage(ship, "center", 34, vk.Dice(1))._repr_html_()
    assert "&lt;b&gt;{hit_points}&lt;/b&gt; takes 34" in picture
    assert "<b>{" not in picture


def counting():
    def count_to(top):
        for done in range(1, top + 1):
            yield Count(done, done / top)

    return panels.calculate("Count", count_to, opening=2, top=panels.slider(1, 1000, 10))


def test_a_calculation_opens_partway_and_carries_on():
    panel = counting()
    assert (panel.latest.done, panel.bar.value) == (2, 0.2)
    panel.carry_on.click()
    assert (panel.latest.done, panel.carry_on.disabled) == (10, True)


def test_a_refused_calculation_cannot_be_carried_on():
    def wear_out(damage):
        return vehicles.attrition(WREN, "center", damage, hits=2)

    panel = panels.calculate("Wear", wear_out, damage=panels.text("3d10"))
    control(panel, "damage").value = "lots"
    assert "lots" in panel.notice.value
    assert (panel.answer.value, panel.carry_on.disabled) == ("", True)


def test_a_calculation_can_be_overtaken_and_stopped(monkeypatch):
    monkeypatch.setattr(slices, "SLICE", -1)  # one answer to a slice

    async def reader():
        panel = counting()
        control(panel, "top").value = 1000
        assert "Working" in panel.answer.value
        while not panel.latest:
            await asyncio.sleep(0)
        panel.stop.click()
        stopped = panel.latest
        await asyncio.sleep(0.03)
        assert panel.latest is stopped
        control(panel, "top").value = 500
        control(panel, "top").value = 3
        await panel.task
        assert panel.latest == Count(3, 1)

    run(reader())


def test_a_hundred_rolls_come_in_slices_and_never_count_toward_other_settings(monkeypatch):
    monkeypatch.setattr(slices, "SLICE", -1)  # one roll to a slice
    monkeypatch.setattr(slices, "PAUSE", 0)

    async def reader():
        panel = panels.roll("Check", lambda dc, dice: dice.check(0, dc), dc=panels.slider(1, 21, 1))
        hundred = panel.children[4].children[1]
        hundred.click()
        assert panel.seen == {"passes": 1}
        control(panel, "dc").value = 21
        hundred.click()
        hundred.click()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})
        assert panel.seen == {"fails": 200}

    run(reader())
