"""What the site does for any widget, shown on a book of plain ipywidgets."""

import re

import pytest
from playwright.sync_api import expect

from tests.books import write_book
from tests.browser.reader import Reader, hosted, settle
from tests.browser.workshop import CHAPTERS
from vehicles_kernel.site.build import build

pytestmark = pytest.mark.xdist_group("workshop")

UNTIL_STORED = """async url => {
    for (let tries = 0; tries < 600 && !await caches.match(url); tries++)
        await new Promise(done => setTimeout(done, 50));
}"""


@pytest.fixture(scope="module")
def address(browser, tmp_path_factory):
    book = write_book(tmp_path_factory.mktemp("workshop"), CHAPTERS)
    (book / "cargo.txt").write_text("salt cod")
    with hosted(build(book), tmp_path_factory.mktemp("host")) as address:
        yield address


@pytest.fixture(scope="module")
def regular(browser, address):
    """One reader for the tests that can share a page, since Python takes a while to start."""
    reader = Reader(browser, address, permissions=["clipboard-read", "clipboard-write"])
    yield reader, reader.open("index.html")
    reader.context.close()


@pytest.fixture
def page(regular):
    reader, page = regular
    yield page
    faults, reader.faults = reader.faults, []
    assert faults == []


def panel(page, number):
    return page.locator("[data-panel]").nth(number)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_every_kind_of_control_reaches_python(page):
    controls = panel(page, 0)
    controls.get_by_label("Trim").fill("0.8")
    controls.get_by_label("Sail").press("ArrowRight")
    controls.get_by_label("Craft").select_option(label="<b>Kestrel</b>")
    controls.get_by_label("Timber").select_option("elm")
    controls.get_by_label("port").press("ArrowDown")
    controls.get_by_role("radio", name="aft").check()
    button(page, "Anchor").click()
    controls.get_by_label("Armored").check()
    controls.get_by_label("Notes").fill("\n<i>leaks</i>")
    for expected in [
        "Trim=0.8 | Sail=high | Craft=<b>Kestrel</b> | Timber=elm | Side=starboard | End=aft",
        "Anchor=True | Armored=True",
        "Notes= <i>leaks</i>",
    ]:
        expect(controls.locator("[data-result]")).to_contain_text(expected)
    expect(controls.get_by_label("Notes")).to_have_value("\n<i>leaks</i>")
    expect(page.locator("#vk-news")).to_contain_text("Armored=True")


def test_typing_keeps_its_caret(page):
    name = page.get_by_label("Name")
    name.press_sequentially("Sea n")
    name.press("ArrowLeft")
    settle(page)
    page.keyboard.type("Wre")
    expect(panel(page, 0)).to_contain_text("Name=Sea Wren |")
    expect(name).to_have_value("Sea Wren")


def test_lazy_text_waits_for_enter_and_outlasts_other_updates(page):
    dice = page.get_by_label("Dice")
    dice.press_sequentially("2d6")
    button(page, "Anchor").dispatch_event("click")
    settle(page)
    expect(panel(page, 0)).to_contain_text("Dice= |")
    dice.press("Enter")
    expect(panel(page, 0)).to_contain_text("Dice=2d6 |")


def test_a_number_box_shows_what_python_took(page):
    roll = page.get_by_label("Roll")
    for typed in ["99", "50", "2.5"]:
        roll.fill(typed)
        roll.press("Enter")
        expect(roll).to_have_value("20")
    expect(panel(page, 0)).to_contain_text("Roll needs a whole number.")


def test_a_drag_skips_the_values_that_python_had_no_time_for(page):
    page.get_by_label("Speed").evaluate(
        """slider => {
            window.frames_shown = 0;
            new MutationObserver(() => frames_shown++).observe(
                slider.nextElementSibling, {characterData: true, childList: true, subtree: true});
            for (let value = 4; value <= 400; value++) {
                slider.value = value;
                slider.dispatchEvent(new Event("input", {bubbles: true}));
            }
        }"""
    )
    expect(panel(page, 0)).to_contain_text("Speed=400")
    assert page.evaluate("frames_shown") == 2  # the first value and the last


def test_focus_and_open_details_survive_when_widgets_are_made_afresh(page):
    button(page, "Load").click()
    panel(page, 1).get_by_text("Why").click()
    button(page, "Undo").press("Enter")
    settle(page)
    page.keyboard.press("Enter")
    expect(panel(page, 1)).to_contain_text("Load Undo Undo")
    expect(button(page, "Undo")).to_be_focused()
    expect(panel(page, 1).locator("details")).to_have_attribute("open", "")


def test_a_failed_callback_is_reported_and_the_panel_recovers(page, regular):
    divisor = page.get_by_label("Divisor")
    divisor.fill("0")
    divisor.press("Enter")
    expect(panel(page, 2)).to_have_attribute("data-state", "failed")
    expect(panel(page, 2)).to_contain_text("ZeroDivisionError")
    divisor.fill("4")
    divisor.press("Enter")
    expect(panel(page, 2).locator("[data-result]")).to_have_text("3")
    expect(panel(page, 2)).to_have_attribute("data-state", "live")
    regular[0].faults.clear()


def test_a_task_repaints_by_itself_can_be_stopped_and_reports_failure(page, regular):
    result = panel(page, 3).locator("[data-result]")
    button(page, "Start").click()
    expect(result).to_have_text(re.compile(r"at \d{3,}"))
    button(page, "Stop").click()
    expect(result).to_have_text("stopped")
    button(page, "Sink").click()
    expect(panel(page, 3)).to_contain_text("ValueError: sunk")
    assert page.locator("[data-state=failed]").count() == 1
    regular[0].faults.clear()


def test_files_come_in_and_go_out(page, tmp_path):
    (tmp_path / "ship.txt").write_text("Wrén;", "utf-8")
    (tmp_path / "huge.txt").write_bytes(bytes(5_000_001))
    for name in ["ship.txt", "ship.txt", "huge.txt"]:
        page.get_by_label("Open", exact=True).set_input_files(tmp_path / name)
    expect(panel(page, 4)).to_contain_text("huge.txt is over the limit of 5 MB.")
    expect(panel(page, 4).locator("[data-result]").first).to_have_text("Wrén;Wrén;")
    expect(panel(page, 4)).to_contain_text("salt cod")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    assert download.value.path().read_text() == "Wren"
    button(page, "Copy").click()
    assert page.evaluate("navigator.clipboard.readText()") == "a link"
    page.evaluate("() => { window.print = () => window.printed = true }")
    button(page, "Print").click()
    assert page.evaluate("window.printed")


def test_folds_and_tabs_show_one_part_at_a_time(page):
    for title in ["One", "Two"]:
        panel(page, 4).get_by_text(title, exact=True).click()
    page.get_by_role("radio", name="Hold").check()
    settle(page)
    parts = ["first", "second", "above", "below"]
    shown = [part for part in parts if page.get_by_text(part, exact=True).is_visible()]
    assert shown == ["second", "below"]


def test_a_module_left_out_of_the_download_still_imports(page, regular):
    assert not [url for url in regular[0].requests if url.endswith("spare.zip")]
    button(page, "Import").click()
    expect(panel(page, 4).locator("[data-result]").first).to_have_text("hull")


def test_what_the_reader_does_while_loading_is_kept_and_going_live_moves_nothing(reader):
    held = []
    reader.context.route("**/package.zip", lambda route: held.append(route))  # noqa: PLW0108
    page = reader.open("index.html", wait=False)
    for name in ["Fire", "Load", "Fire"]:
        button(page, name).click()
    page.get_by_label("Speed").fill("7")
    page.get_by_label("Dice").press_sequentially("3d")
    sizes = "panels => panels.slice(2).map(panel => panel.offsetHeight)"
    before = page.locator("[data-panel]").evaluate_all(sizes)
    expect(page.locator("[data-state=loading]")).to_have_count(5)
    held[0].continue_()
    settle(page)
    expect(panel(page, 1)).to_contain_text("Fire Load Fire")
    expect(panel(page, 0)).to_contain_text("Speed=7")
    expect(page.get_by_label("Dice")).to_have_value("3d")
    assert page.locator("[data-panel]").evaluate_all(sizes) == before


@pytest.mark.parametrize("broken", ["worker.js", "pyodide.asm.wasm", "core.zip"])
def test_panels_say_so_when_python_cannot_start(reader, broken):
    reader.context.route(f"**/{broken}", lambda route: route.fulfill(body="not it"))
    page = reader.open("index.html")
    expect(page.locator("[data-state=failed]")).to_have_count(5)
    expect(panel(page, 0)).to_contain_text("Python could not run this panel")
    expect(panel(page, 0)).to_contain_text("Speed=3")
    reader.faults.clear()


def test_a_cell_that_fails_in_the_browser_takes_only_its_own_panel_down(reader):
    page = reader.open("fickle.html")
    states = [panel(page, number).get_attribute("data-state") for number in range(3)]
    assert states == ["live", "failed", "live"]
    expect(panel(page, 1)).to_contain_text("only the build can run this")
    button(page, "Fire").click()
    expect(panel(page, 0).locator("details + p")).to_have_text("Fire")
    reader.faults.clear()


def test_a_page_reads_without_javascript(new_reader):
    page = new_reader(java_script_enabled=False).open("index.html", wait=False)
    shown = panel(page, 0).inner_text()
    assert "Speed=3" in shown
    assert "These controls need JavaScript." in shown
    assert "Loading" not in shown


def test_tabs_share_the_shelf_and_a_link_is_followed(reader):
    first = reader.open("deep/shelf.html")
    (wasm,) = (url for url in reader.requests if url.endswith(".wasm"))
    first.evaluate(UNTIL_STORED, wasm)
    second = reader.open("deep/shelf.html")
    for page, tally in [(first, "[é]"), (second, "[éé]"), (first, "[ééé]")]:
        button(page, "Mark").click()
        expect(panel(page, 0)).to_contain_text(tally)
    second.evaluate("location.hash = 'b=shared'")
    expect(panel(second, 0)).to_contain_text("link: b=shared")
    expect(panel(second, 0)).to_contain_text("[ééé]")
    button(second, "Clear").click()
    settle(second)
    button(first, "Mark").click()
    expect(panel(first, 0)).to_contain_text("[é]")
    assert reader.requests.count(wasm) == 1


@pytest.mark.parametrize(
    "sabotage",
    [
        "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') };",
        "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceeded') };",
    ],
    ids=["blocked", "full"],
)
def test_a_panel_says_when_storage_will_not_take_its_work(reader, sabotage):
    def serve(route):
        response = route.fetch()
        route.fulfill(response=response, body=sabotage + response.text())

    reader.context.route("**/worker.js", serve)
    page = reader.open("deep/shelf.html")
    expect(panel(page, 0)).not_to_contain_text("Not saved")
    for tally in ["[é]", "[éé]"]:
        button(page, "Mark").click()
        expect(panel(page, 0)).to_contain_text(tally)
        expect(panel(page, 0)).to_contain_text("Not saved")
