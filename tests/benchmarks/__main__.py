"""Times the whole product and prints Markdown tables: `python -m tests.benchmarks`."""

import argparse
import os
import platform
import sys
from contextlib import redirect_stdout
from functools import partial

from playwright.sync_api import sync_playwright

from tests.benchmarks import lab, pages, python
from tests.browser.reader import launch
from tests.browser.test_pages import PAGES
from vehicles_kernel.site import books, build


def show(title, rows):
    report = partial(print, file=sys.stdout, flush=True)
    report(f"\n## {title}\n")
    with redirect_stdout(sys.stderr):  # what a build says is no part of the table
        for number, row in enumerate(rows):
            report(f"| {' | '.join(map(str, row))} |")
            if number == 0:
                report("|---" * len(row) + "|")


def main():
    parts = ["python", "start", "repaint", "lab", "rebuild"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--pages", nargs="+", choices=PAGES, default=PAGES, metavar="PAGE")
    parser.add_argument("--runs", type=int, default=1, help="cold starts to take the median of")
    options = parser.parse_args()

    machine = f"{os.cpu_count()} cores, Python {platform.python_version()}"
    site = build.build(books.ORIGINAL)
    live = [name for name in options.pages if "data-panel=" in (site / f"{name}.html").read_text()]
    with sync_playwright() as playwright, launch(playwright) as browser:
        print(f"{machine}, Chromium {browser.version}")
        measures = {
            "python": ("Python", python.calls),
            "start": ("Cold start", lambda: pages.starts(browser, site, live, options.runs)),
            "repaint": ("Control to repaint", lambda: pages.repaints(browser, site, live)),
            "lab": ("JupyterLab", lambda: lab.sliders(browser, live)),
            "rebuild": ("Building", python.rebuild),
        }
        for part in options.only:
            title, measure = measures[part]
            show(title, measure())
            if part == "python":
                show("Ten times the work", python.growth())


if __name__ == "__main__":
    main()
