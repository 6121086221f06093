"""The quick references, as they come off a printer."""

import re

import pytest


@pytest.mark.parametrize("game", ["5e", "d20"])
def test_a_quick_reference_is_one_sheet_of_either_paper(reader, game):
    page = reader.open(f"table/quick-{game}.html")
    page.emulate_media(media="print")
    page.evaluate("document.fonts.ready")
    assert page.locator(".vk-card:visible").count() > 5
    margin = dict.fromkeys(("top", "right", "bottom", "left"), "0.5in")
    for paper in ("A4", "Letter"):
        sheets = re.findall(rb"/Type /Page\b", page.pdf(format=paper, margin=margin))
        assert len(sheets) == 1, paper
