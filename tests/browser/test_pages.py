"""Every page of the real book, under a sub-path and with no other host to be had."""

import pytest
from sphinx_external_toc.parsing import parse_toc_yaml

from tests.browser.barriers import PHONE, SIDEWAYS, barriers
from vehicles_kernel.site import books

PAGES = [name.removesuffix(".ipynb") for name in parse_toc_yaml(books.ORIGINAL / "_toc.yml")]

# Works a panel's controls one by one, and tells what came of it. It runs in the page because a
# round trip for each of the book's several hundred controls would take minutes.
WORK_THE_CONTROLS = """async panel => {
    const results = () => [...panel.querySelectorAll("[data-result]")].map(r => r.innerHTML).join();
    const fire = field => ["input", "change"].forEach(
        type => field.dispatchEvent(new Event(type, {bubbles: true})));
    const work = field => {
        if (field.matches("button, [type=checkbox], [type=radio]")) return field.click();
        if (field.matches("select")) field.selectedIndex = (field.selectedIndex + 1) % field.length;
        else if (field.matches("[type=range]"))
            field.value = +field.value < +field.max ? field.max : field.min;
        else if (field.matches("[type=number]"))
            field.value = +field.value + (field.value === field.max ? -1 : 1);
        else field.value += "1";
        fire(field);
    };
    const FIELDS = "button[data-send], [data-send] :is(input:not([type=file]), select, textarea)";
    const tried = new Set();
    const untried = () => [...panel.querySelectorAll(FIELDS)].find(field => !tried.has(field.id)
        && !field.matches(":disabled, [type=radio]:checked") && !field.closest("[hidden]"));
    let changed = false;
    for (let field; (field = untried()) && tried.size < (changed ? 12 : 60); ) {
        const before = results();
        tried.add(field.id);
        work(field);
        while (panel.hasAttribute("aria-busy")) await new Promise(done => setTimeout(done, 2));
        if (panel.dataset.state !== "live") return panel.querySelector(".vk-status").textContent;
        changed ||= results() !== before;
    }
    return changed ? "answers" : `unmoved by its ${tried.size} controls`;
}"""


@pytest.mark.parametrize("name", PAGES)
def test_every_panel_goes_live_answers_and_stays_usable_in_the_dark(new_reader, name):
    reader = new_reader(viewport=PHONE, color_scheme="dark", reduced_motion="reduce")
    page = reader.open(f"{name}.html")
    assert page.locator("article h1").count() == 1
    for number, panel in enumerate(page.locator("[data-panel]").all(), 1):
        which = f"Panel {number}: {panel.inner_text()[:60]!r}"
        assert panel.get_attribute("data-state") == "live", which
        assert panel.evaluate(WORK_THE_CONTROLS) == "answers", which
    assert barriers(page) == []
    page.set_viewport_size({"width": 1920, "height": 1080})
    assert not page.evaluate(SIDEWAYS)
    # The cure for a late import is to list it in `runtime.LATE_IMPORTS`.
    assert not [url for url in reader.requests if url.endswith("spare.zip")]


def test_the_landing_page_has_a_panel_and_one_search_box_that_finds_rules(reader):
    page = reader.open("index.html", wait=False)
    assert page.title() == "Hull & Helm"
    assert page.locator("[data-panel]").count() > 0
    page.locator(".search-button-field:visible").click()
    page.keyboard.type("volatile")
    page.keyboard.press("Enter")
    page.wait_for_url("**/search.html?q=volatile")
    page.locator("#search-results a[href*='vehicles/']").first.wait_for()


def test_on_a_phone_the_menu_and_the_search_open(new_reader):
    reader = new_reader(viewport=PHONE)
    page = reader.open("vehicles/damage.html", wait=False)
    page.locator(".primary-toggle:visible").click()
    page.locator("dialog[open] a[href='integrity.html']").click()
    page.wait_for_url("**/integrity.html")
    page.locator(".bd-header-article .search-button:visible").click()
    page.locator("dialog[open] input[name=q]").wait_for()
