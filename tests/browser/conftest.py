import os

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.reader import Reader, hosted, launch

expect.set_options(timeout=30_000)
# Optimizing Python's WebAssembly costs more than a test's short visit gets back.
SHORT_VISITS = "--js-flags=--liftoff-only"


@pytest.fixture(scope="module")
def browser():
    # Not for the whole session: Playwright keeps an event loop running, which other tests notice.
    with sync_playwright() as playwright:
        try:
            chromium = launch(playwright, SHORT_VISITS)
        except Error as error:
            if os.environ.get("CI"):
                raise
            cause = error.message.splitlines()[0]
            pytest.skip(
                f"No browser: install Chromium, or run `playwright install chromium`. {cause}"
            )
        yield chromium
        chromium.close()


@pytest.fixture(scope="module")
def book_address(browser, built_site, tmp_path_factory):
    with hosted(built_site, tmp_path_factory.mktemp("host")) as address:
        yield address


@pytest.fixture
def address(book_address):
    """Where readers go. A module overrides this to test another site."""
    return book_address


@pytest.fixture
def new_reader(browser, address):
    """Makes readers with fresh profiles. A console error or outside request fails the test."""
    readers = []

    def make(**options):
        readers.append(Reader(browser, address, **options))
        return readers[-1]

    yield make
    for each in readers:
        each.context.close()
    assert [fault for each in readers for fault in each.faults] == []


@pytest.fixture
def reader(new_reader):
    return new_reader()
