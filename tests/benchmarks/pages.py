"""The published site: how soon a page is live, beside JupyterLite, and how soon it repaints."""

from functools import partial
from statistics import median, quantiles
from time import sleep

from tests.benchmarks.host import host
from tests.browser import lab
from tests.browser.reader import settle
from vehicles_kernel import craft
from vehicles_kernel.site import lite

PATIENCE = 180_000
SLOW_LINE = 10  # Mbit/s

# Notes when the first panel is answered by Python, and whether going live moved any panel.
WATCH = """
const boxes = () => JSON.stringify([...document.querySelectorAll("[data-panel]")]
    .map(panel => [panel.offsetTop, panel.offsetHeight]));
addEventListener("load", () => document.fonts.ready.then(() => {
    const before = boxes();
    window.moved = () => before !== boxes();
}));
new MutationObserver(() => {
    if (document.querySelector("[data-state=live], .jp-OutputArea .vk-panel .vk-title p"))
        window.answered ??= performance.now();
}).observe(document, {subtree: true, childList: true, attributeFilter: ["data-state"]});
"""

# Gives the milliseconds from each event to the frame that shows its answer, for one craft.
WORK = """async (panel, crafts) => {
    const frame = () => new Promise(done => requestAnimationFrame(done));
    const answered = () => new Promise(done => new MutationObserver((_, watch) => {
        if (!panel.hasAttribute("aria-busy")) { watch.disconnect(); done(); }
    }).observe(panel, {attributeFilter: ["aria-busy"]}));
    const time = async act => {
        await frame();
        const start = performance.now();
        act();
        if (!panel.hasAttribute("aria-busy")) return [];
        await answered();
        await frame();
        return [performance.now() - start];
    };
    const set = (field, value) => () => {
        field.value = value;
        for (const type of ["input", "change"])
            field.dispatchEvent(new Event(type, {bubbles: true}));
    };
    const usable = selector => [...panel.querySelectorAll(selector)]
        .filter(field => !field.disabled && field.checkVisibility());
    const craftIn = field => [...field.options].find(option => crafts.includes(option.value));
    panel.scrollIntoView({behavior: "instant"});
    for (const field of usable("select"))
        if (craftIn(field)) await time(set(field, craftIn(field).value));
    const times = [];
    for (let pass = 0; pass < 4; pass++) {
        const share = [0.8, 0.2, 0.6, 0.4][pass];
        for (const field of usable("select").filter(field => field.length && !craftIn(field))) {
            const next = field.options[(field.selectedIndex + 1) % field.length];
            times.push(...await time(set(field, next.value)));
        }
        for (const field of usable("[type=range]"))
            times.push(...await time(set(field, +field.min + (field.max - field.min) * share)));
        for (const field of usable("[type=checkbox], button[data-send]"))
            if (!/own dice/.test(field.labels[0]?.textContent))
                times.push(...await time(() => field.click()));
    }
    return times;
}"""


def _visit(browser, server, path, *, run_all=False, then=None):
    """A cold visit: seconds to the first live answer, and megabytes fetched by then."""
    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE)
        context.add_init_script(WATCH)
        page = context.new_page()
        sleep(1)  # the last visit's processes are still closing
        server.sent = 0
        page.goto(server.url + path, wait_until="commit")
        if run_all:
            # As soon as it can be asked for: JupyterLite queues the cells until its kernel is up.
            page.locator(".jp-Notebook .jp-Cell").first.wait_for(state="attached")
            page.locator(".jp-Toolbar-kernelName", has_text="Python").wait_for()
            lab.run_all(page)
        seconds = page.wait_for_function("window.answered", polling=100).json_value() / 1000
        fetched = server.sent / 1e6
        return seconds, fetched, then(page) if then else None


def starts(browser, site, names, runs):
    def moved_and_next(page, following):
        settle(page)
        moved = page.evaluate("moved()")
        fast.sent = 0
        page.goto(f"{fast.url}{following}.html")
        settle(page)
        return "yes" if moved else "no", fast.sent / 1e6

    def beside_lite(server, name):
        """By turns, so that a change in the machine's pace falls on both alike."""
        visits = [(f"{name}.html", False), (lite.link(f"{name}.ipynb"), True)] * runs
        seconds = [_visit(browser, server, path, run_all=run_all)[0] for path, run_all in visits]
        ours, theirs = median(seconds[::2]), median(seconds[1::2])
        return f"{ours:.1f}", f"{theirs / ours:.1f}×"

    yield ["Page", "Live, s", "Sooner", "At 10 Mbit/s", "Sooner", "MB", "Next page, MB", "Moves"]
    with host(site) as fast, host(site, SLOW_LINE) as slow:
        # So that the server has compressed everything already.
        _visit(browser, fast, lite.link("index.ipynb"), run_all=True)
        for name, following in zip(names, [*names[1:], "index"], strict=True):
            onward = partial(moved_and_next, following=following)
            _, fetched, (moved, later) = _visit(browser, fast, f"{name}.html", then=onward)
            times = *beside_lite(fast, name), *beside_lite(slow, name)
            yield [name, *times, f"{fetched:.1f}", f"{later:.2f}", moved]


def _extremes():
    """The names of each game's smallest craft, and of its largest."""
    fleets = [
        sorted(map(craft.load, craft.bundled(system)), key=lambda each: each.max_hit_points)
        for system in craft.System
    ]
    return [[fleet[end].name for fleet in fleets] for end in (0, -1)]


def _p95(times):
    return quantiles(times, n=20, method="inclusive")[-1]


def repaints(browser, site, names):
    yield ["Page", "Panels", "Median, ms", "95th percentile", "Slowest panel", "Its 95th"]
    with host(site) as server:
        for name in names:
            with browser.new_context() as context:
                context.set_default_timeout(PATIENCE)
                page = context.new_page()
                page.goto(f"{server.url}{name}.html")
                settle(page)
                timed = []
                for panel in page.locator("[data-panel]").all():
                    title = panel.locator(".vk-title").first.text_content()
                    times = [time for ends in _extremes() for time in panel.evaluate(WORK, ends)]
                    if len(times) > 1:
                        timed.append((title, times))
            if not timed:  # its panel has only text to type
                continue
            every = [time for _, times in timed for time in times]
            title, worst = max(timed, key=lambda each: _p95(each[1]))
            yield [
                name,
                len(timed),
                round(median(every)),
                round(_p95(every)),
                title,
                round(_p95(worst)),
            ]
