"""Finds what would keep a reader from using a page as it now stands."""

from vehicles_kernel.site.cache import npm

PHONE = {"width": 360, "height": 740}
THUMB = 44

GRAVE_FAULTS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .filter(fault => ["serious", "critical"].includes(fault.impact))
    .map(fault => `${fault.id}: ${fault.nodes[0].html} ${fault.nodes[0].failureSummary}`)"""
# A tick box is as big as its label, which also takes the tap.
TOO_SMALL = """least =>
    [...document.querySelectorAll("[data-panel] :is(button, select, input, textarea)")]
    .filter(field => field.checkVisibility())
    .map(field => field.matches("[type=checkbox], [type=radio]") ? field.labels[0] : field)
    .filter(field => Math.min(field.offsetWidth, field.offsetHeight) < least)
    .map(field => field.outerHTML.slice(0, 120))"""
SIDEWAYS = """() =>
    [document.documentElement, ...document.querySelectorAll(".bd-article-container, .vk-panel")]
    .some(box => box.scrollWidth > box.clientWidth + 1)"""


def barriers(page):
    page.add_script_tag(path=npm("axe-core") / "axe.min.js")
    page.evaluate("document.fonts.ready")
    sideways = ["It scrolls sideways"] if page.evaluate(SIDEWAYS) else []
    return [*sideways, *page.evaluate(TOO_SMALL, THUMB), *page.evaluate(GRAVE_FAULTS)]
