import pytest
from playwright.sync_api import expect

from tests.browser.reader import settle
from vehicles_kernel import battle

PAGE = "table/battle.html"
PHONE = {"viewport": {"width": 360, "height": 740}}

# Presses the main button until there is none. A round trip for each press would be slow.
PLAY_ON = """async (panel, most) => {
    for (let go; most-- && (go = panel.querySelector(".vk-go button")); ) {
        go.click();
        while (panel.hasAttribute("aria-busy")) await new Promise(done => setTimeout(done, 2));
        if (document.documentElement.scrollWidth > innerWidth) return "too wide";
    }
    return panel.dataset.state;
}"""


def play(page, presses):
    assert page.locator("[data-panel]").evaluate(PLAY_ON, presses) == "live"


def choose(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()
    settle(page)


def standing(page):
    return page.locator("[data-panel] :is(.vk-fleet, .vk-up)").all_inner_texts()


def reload(page):
    page.reload()
    settle(page)


@pytest.mark.parametrize("name", ["Ambush on the Salt Road", "The Courier and the Hornet"])
def test_a_battle_is_played_to_its_end_on_a_phone_with_a_reload_in_the_middle(new_reader, name):
    fight = battle.scenario(name, seed=2)
    page = new_reader(**PHONE).open(battle.link(fight, PAGE))
    play(page, 6)
    midway = standing(page)
    reload(page)
    assert standing(page) == midway
    play(page, 400)

    while not fight.over:
        fight = battle.perform(fight, battle.suggest(fight))
    expect(page.locator("[data-panel] .vk-up")).to_contain_text(f"Victory for {fight.winner}")
    choose(page, "Log", "radio")
    with page.expect_download() as saving:
        page.get_by_role("link", name="Download the story").click()
    assert saving.value.path().read_text("utf-8") == f"{name}\n\n{fight.log}\n"


def test_a_link_and_a_file_open_in_a_fresh_profile(new_reader):
    page = new_reader().open(PAGE)
    choose(page, "Salvage Rights")
    play(page, 8)
    shared = standing(page)
    choose(page, "Battles", "radio")
    with page.expect_download() as saving:
        page.get_by_role("link", name="Download it").click()

    guest = new_reader().open(page.locator("[data-copy]").get_attribute("data-copy"))
    assert standing(guest) == shared
    choose(guest, "Battles", "radio")
    choose(guest, "Running the Blockade")
    choose(guest, "Battles", "radio")
    guest.get_by_label("Open a file").set_input_files(saving.value.path())
    guest.locator("[data-panel] .vk-up").wait_for()
    assert standing(guest) == shared


def test_a_kept_battle_survives_an_early_click_and_a_second_tab(reader):
    first = reader.open(PAGE)
    choose(first, "Running the Blockade")
    play(first, 2)
    second = reader.open(PAGE, wait=False)
    second.get_by_role("button", name="Salvage Rights").dispatch_event("click")
    settle(second)
    assert standing(second) == standing(first)

    play(first, 3)
    play(second, 1)
    expect(second.locator(".vk-news")).to_contain_text("Another tab")
    choose(second, "Battles", "radio")
    choose(second, "Open")
    assert standing(second) == standing(first)
