"""Gives every page the book's stylesheets and fonts, and sheds what the stock theme wastes."""

import re
import shutil
from pathlib import Path

from sphinx.application import Sphinx

from vehicles_kernel import figures

from .cache import npm

THEME = Path(__file__).parent / "theme"
FONTS = {
    "alegreya": ["400-normal", "700-normal", "400-italic"],
    "alegreya-sans": ["400-normal", "700-normal"],
    "im-fell-english-sc": ["400-normal"],
}
# Half a megabyte of script that redraws icons which the theme also has as a font.
ICON_SCRIPT = re.compile(r"<script[^>]*/fontawesome\.js[^>]*></script>")
# The theme has every page wait for the search index before it shows anything.
SEARCH_SCRIPT = re.compile(r'<script (?=src="[^"]*(searchtools|language_data|searchindex)\.js)')
# The landing page is named after the book, and so needs no suffix.
DOUBLED_TITLE = re.compile(r"(?<=<title>)([^<]+) &#8212; \1(?=</title>)")
UNUSED = ["**/*.map", "scripts/fontawesome.js*", "vendor/**/*.ttf", "locales/**/*.*", "*.html"]


def add_styles(app: Sphinx) -> None:
    """Copy the styles in before pages are written, so that their links carry a checksum."""
    folder = Path(app.outdir, "_static", "book")
    (folder / "fonts").mkdir(parents=True, exist_ok=True)
    (folder / "figures.css").write_text(figures.stylesheet(), encoding="utf-8")
    app.add_css_file("book/figures.css", priority=700)
    for path in filter(Path.is_file, sorted(THEME.glob("*"))):
        shutil.copyfile(path, folder / path.name)
        if path.suffix == ".css":
            app.add_css_file(f"book/{path.name}", priority=700)

    for family, faces in FONTS.items():
        package = npm(f"@fontsource/{family}")
        shutil.copyfile(package / "LICENSE", folder / "fonts" / f"LICENSE-{family}.txt")
        for face in faces:
            name = f"{family}-latin-{face}.woff2"
            shutil.copyfile(package / "files" / name, folder / "fonts" / name)


def trim(app: Sphinx, error: Exception | None) -> None:
    if error:
        return
    site = Path(app.outdir)
    for pattern in UNUSED:
        for path in list((site / "_static").glob(pattern)):
            path.unlink()
    for page in site.rglob("*.html"):
        html = ICON_SCRIPT.sub("", page.read_text("utf-8"))
        html = DOUBLED_TITLE.sub(r"\1", html)
        if page != site / "search.html":
            html = SEARCH_SCRIPT.sub("<script defer ", html)
        page.write_text(html, "utf-8")
    (site / ".nojekyll").touch()


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", add_styles)
    app.connect("build-finished", trim, priority=400)
