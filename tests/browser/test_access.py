"""Every page for every reader: on a phone, with a screen reader, by keyboard, with no script."""

import pytest

from tests.browser.barriers import PHONE, barriers
from tests.browser.reader import settle
from tests.browser.test_pages import PAGES


@pytest.mark.parametrize("name", PAGES)
def test_a_page_suits_a_phone_and_a_projector_in_light_and_dark(new_reader, name):
    reader = new_reader(viewport=PHONE, reduced_motion="reduce")
    # What the build draws is what Python draws, so there is no need to start Python.
    reader.context.route(
        "**/panels.js", lambda route: route.fulfill(content_type="text/javascript")
    )
    page = reader.open(f"{name}.html", wait=False)
    assert barriers(page) == []
    page.set_viewport_size({"width": 1920, "height": 1080})
    page.evaluate("document.documentElement.dataset.theme = 'dark'")
    assert barriers(page) == []


def test_a_cascade_can_be_followed_by_keyboard_and_is_announced(reader):
    page = reader.open("vehicles/damage.html")
    panel = page.locator("[data-panel]", has_text="Step through a cascade")
    panel.get_by_role("button", name="Next").focus()
    for _ in range(3):
        page.keyboard.press("Enter")
        settle(page)
    assert "Step 4 of" in panel.inner_text()
    assert "Next" in page.evaluate("document.activeElement.textContent")
    page.locator("#vk-news", has_text="Port guns: destroyed outright").wait_for(state="attached")


def test_a_chapter_reads_without_javascript(new_reader):
    page = new_reader(java_script_enabled=False).open("vehicles/integrity.html", wait=False)
    assert page.get_by_text("Chance to hold").first.is_visible()
    assert page.locator("a[href='components.html']:visible").count() > 0


@pytest.mark.parametrize(
    ("word", "chapter"),
    [
        ("volatile", "vehicles/components"),
        ("ram", "vessels/special"),
        ("threshold", "vehicles/damage"),
    ],
)
def test_search_finds_the_rule(reader, word, chapter):
    page = reader.open(f"search.html?q={word}", wait=False)
    page.locator(f"#search-results a[href^='{chapter}']").first.wait_for()
