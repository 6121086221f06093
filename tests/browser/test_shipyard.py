import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

import vehicles_kernel as vk
from tests.browser.reader import settle
from vehicles_kernel.craft import bundled, read, write
from vehicles_kernel.craft.schema import LONGEST_LIST, LONGEST_NAME
from vehicles_kernel.figures.sheet import sheet_page

YARD = "table/shipyard.html"
PHONE = {"viewport": {"width": 360, "height": 740}}


def turn(page, title):
    page.get_by_role("radio", name=title, exact=True).check()
    settle(page)


def rename(page, name):
    page.get_by_label("Name", exact=True).fill(name)
    settle(page)


def pages(page, paper):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


def test_a_craft_outlasts_a_reload_and_is_offered_in_a_chapter(new_reader):
    reader = new_reader(**PHONE)
    page = reader.open(YARD)
    rename(page, "<b>Gull")
    page.reload()
    settle(page)
    expect(page.locator(".vk-deck .vk-name")).to_have_text("<b>Gull")
    for title in ("Center", "Record sheet", "File"):
        turn(page, title)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360

    chapter = reader.open("vehicles/integrity.html")
    chapter.get_by_label("Target").select_option(label="Yours: <b>Gull")
    expect(chapter.locator(".vk-deck .vk-name").last).to_have_text("<b>Gull")


def test_two_tabs_keep_both_versions(reader):
    one = reader.open(YARD)
    rename(one, "Gull")
    two = reader.open(YARD)
    rename(one, "Tern")
    rename(two, "Skua")
    expect(two.locator(".vk-news")).to_contain_text("Both are kept")
    expect(two.get_by_label("Craft", exact=True)).to_contain_text(re.compile("Tern.*Skua"))


def test_a_file_goes_up_and_comes_down_and_its_sheet_prints_alone(reader):
    mine = replace(vk.load("thunderhead"), name="Ægir")
    page = reader.open(YARD)
    turn(page, "File")
    file = {"name": "a.yaml", "mimeType": "text/plain", "buffer": write(mine).encode("utf-8-sig")}
    page.get_by_label("Upload a file").set_input_files(file)
    expect(page.locator(".vk-deck .vk-name")).to_have_text("Ægir")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download", exact=True).click()
    assert vk.load(download.value.path()) == mine
    assert pages(page, "A4") > 1
    turn(page, "Record sheet")
    assert (pages(page, "A4"), pages(page, "Letter")) == (1, 1)


def long_name(*parts):
    return f"{' '.join(map(str, parts))} of the Wandering Moon and".ljust(LONGEST_NAME // 2, "x")


def fullest_vehicle():
    gun = "kind: weapon, weapon: mangonel, mount: turret"
    text = "name: A\nsystem: vehicle\nsize: huge\nhit_points: 100000\nsections:\n"
    for section in vk.vehicles.Section:
        text += f"  {section}:\n"
        for slot in range(6):
            guns = (f"{{name: {long_name(section, slot, n)}, {gun}}}" for n in range(4))
            text += f"    - shared: [{', '.join(guns)}]\n"
    return read(text)


def crowded_vessel(each):
    text = "name: A\nsystem: vessel\nsize: huge\nhit_points: 999\n"
    for key in ("weapons", "features", "effects", "crew"):
        more = ", damage: 2d6, reload: 3" if key == "weapons" else ""
        text += f"{key}:\n" + "".join(
            f"- {{name: {long_name(key, n)}{more}}}\n" for n in range(each)
        )
    return read(text)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_every_downloaded_sheet_prints_on_one_page(browser, paper):
    extremes = [fullest_vehicle(), *map(crowded_vessel, (3, 8, LONGEST_LIST))]
    page = browser.new_page()
    for craft in [*map(vk.load, bundled()), *extremes]:
        page.set_content(sheet_page(craft))
        assert pages(page, paper) == 1, craft.name
    page.close()
