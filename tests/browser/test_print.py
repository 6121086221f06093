"""The book as it comes off a printer."""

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


@pytest.mark.parametrize("chapter", ["vehicles/damage", "vessels/basics"])
def test_a_printed_chapter_gives_its_settings_in_words_and_has_nothing_to_press(reader, chapter):
    page = reader.open(f"{chapter}.html", wait=False)
    page.emulate_media(media="print")
    assert page.locator(".vk-slider output:visible").count()
    assert not page.locator(":is(button, nav, [type=range], [type=checkbox]):visible").count()


def test_the_page_for_teachers_prints_the_code_that_it_is_about(reader):
    page = reader.open("learn/teachers.html", wait=False)
    page.emulate_media(media="print")
    assert page.locator("pre", has_text="def broadside").evaluate("pre => pre.checkVisibility()")
