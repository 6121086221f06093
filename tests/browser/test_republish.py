"""A reader who comes back to a site that has been published again."""

from playwright.sync_api import expect

from tests.books import text, write_book
from tests.browser.reader import Reader, hosted
from vehicles_kernel.site import runtime
from vehicles_kernel.site.build import build

ASK = """
    import ipywidgets as w
    def ask(button):
        from vehicles_kernel.edition import NAME
        button.description = NAME
    button = w.Button(description="Which edition?")
    button.on_click(ask)
    button
"""


def test_a_republished_site_never_runs_the_old_python(browser, tmp_path, monkeypatch):
    book = write_book(tmp_path / "book", {"index": [text("# Editions"), ASK]})
    edition, site = book / "edition.txt", tmp_path / "site"
    sources = runtime.package_sources() | {"vehicles_kernel/edition.py": edition}
    monkeypatch.setattr(runtime, "package_sources", lambda: dict(sources))
    with hosted(site, tmp_path) as address, (reader := Reader(browser, address)).context:
        for name in ("First", "Second"):
            edition.write_text(f"NAME = {name!r}")
            build(book, site)
            button = reader.open("index.html").locator("[data-panel] button")
            button.click()
            expect(button).to_have_text(name)
    assert reader.faults == []
