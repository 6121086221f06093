"""The same panels in JupyterLab, from a control's change to the first change in its results."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.browser.lab import run_all, running

WORK = """async panel => {
    const times = [];
    panel.scrollIntoView();
    for (let pass = 0; pass < 4; pass++) {
        const key = pass % 2 ? "Home" : "End";
        for (const field of panel.querySelectorAll("select, .noUi-handle, button.mod-primary")) {
            const start = performance.now();
            const changed = new Promise(done => {
                setTimeout(done, 1000, false);
                new MutationObserver(changes => changes.some(
                    change => change.target.closest?.(".vk-result")) && done(true)
                ).observe(panel, {subtree: true, childList: true});
            });
            if (field.matches("select")) {
                field.selectedIndex = (field.selectedIndex + 1) % field.length;
                field.dispatchEvent(new Event("change", {bubbles: true}));
            } else if (field.matches("button")) field.click();
            else field.dispatchEvent(new KeyboardEvent("keydown", {key}));
            if (await changed) times.push(performance.now() - start);
            await new Promise(done => setTimeout(done, 60));
        }
    }
    return times;
}"""


def sliders(browser, names):
    yield ["Chapter", "Changes", "Median, ms", "Slowest, ms"]
    with TemporaryDirectory() as folder, running(Path(folder)) as address:
        for number, name in enumerate(names):
            with browser.new_context(viewport={"width": 1280, "height": 12_000}) as context:
                page = context.new_page()
                page.goto(f"{address}lab/workspaces/w{number}/tree/{name}.ipynb?token=test")
                page.get_by_text("| Idle").wait_for()
                run_all(page)
                page.locator(".vk-panel").first.wait_for()
                page.wait_for_function("!document.body.innerText.includes('[*]')", polling=200)
                if (scenarios := page.locator(".vk-scenario button")).count():
                    scenarios.first.click()
                    page.locator(".vk-go button").first.wait_for()
                times = [t for each in page.locator(".vk-panel").all() for t in each.evaluate(WORK)]
            if times:  # a panel may have only text to type
                yield [name, len(times), round(median(times)), round(max(times))]
