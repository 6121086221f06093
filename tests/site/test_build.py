import pytest

from tests.books import text, write_book, write_chapter
from vehicles_kernel.site.build import build
from vehicles_kernel.site.cache import BuildError

INDEX = """
    # Start

    See [fire](part/rules.ipynb#Volatile-components) and [here](#Start).

    > **Try it.** Raise the damage.

    > Only a quotation.
"""
DRAWN = """
    class Hull:
        def _repr_html_(self): return "<style data-vk>b {}</style><b>```oak```</b>"
    print("<i>loud</i>")
    Hull()
"""
RULES = [text("# Rules\n\n## Volatile components"), "import math", DRAWN]


@pytest.fixture
def book(tmp_path):
    return write_book(tmp_path / "book", {"index": [text(INDEX)], "part/rules": RULES})


def test_a_book_becomes_a_site_and_a_failed_rebuild_leaves_it_whole(book, tmp_path, capsys):
    write_chapter(book / "Untitled.ipynb", "1 / 0")
    write_chapter(book / "shelf" / "private.ipynb", text("# Secret"))
    site = build(book, tmp_path / "site")
    notices = capsys.readouterr().out.splitlines()[1:]
    assert notices == ["Untitled.ipynb is left out, because _toc.yml does not list it."]
    index, rules = ((site / page).read_text("utf-8") for page in ["index.html", "part/rules.html"])
    assert 'href="part/rules.html#volatile-components"' in index
    assert 'href="#start"' in index
    assert index.count("vk-callout") == index.count('class="vk-callout vk-try"') == 1
    assert '<details class="vk-code vk-setup">' in rules
    assert "&lt;i&gt;loud&lt;/i&gt;" in rules
    assert "<b>```oak```</b>" in rules
    assert "<style data-vk" not in rules
    assert "panels.js" not in rules
    assert (site / ".nojekyll").exists()
    assert not [path for path in site.rglob("*") if path.stem in ("private", "Untitled")]

    # The page with the link is untouched, and a second try must fail as the first did.
    write_chapter(book / "part" / "rules.ipynb", text("# Rules\n\n## Renamed"))
    for _ in range(2):
        with pytest.raises(BuildError, match=r"index\.ipynb.*Volatile-components"):
            build(book, site)
    assert (site / "part/rules.html").read_text("utf-8") == rules

    write_chapter(book / "part" / "rules.ipynb", *RULES, "print(6 * 7 * 101)")
    assert "4242" in (build(book, site) / "part/rules.html").read_text("utf-8")
