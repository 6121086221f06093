"""Sphinx checks the links in prose; this checks those that figures and templates write too."""

from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup


def test_every_link_in_the_built_site_leads_somewhere(built_site):
    paths = [p for p in built_site.rglob("*.html") if not p.is_relative_to(built_site / "edit")]
    pages = {path: BeautifulSoup(path.read_bytes(), "html.parser") for path in paths}
    ids = {path: {each["id"] for each in page.select("[id]")} for path, page in pages.items()}
    broken = []
    for path, page in pages.items():
        for element in page.select("[href], [src]"):
            link = urlsplit(element.get("href") or element.get("src") or "")
            if link.scheme:
                continue
            target = (path.parent / unquote(link.path)).resolve() if link.path else path
            section = link.fragment and "=" not in link.fragment
            if not target.is_file() or (section and link.fragment not in ids.get(target, ())):
                broken.append(f"{path.relative_to(built_site)} → {link.geturl()}")
    assert len(pages) > 1
    assert broken == []
