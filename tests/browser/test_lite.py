from tests.browser.lab import edit_a_cell_and_move_its_slider


def test_a_chapter_opens_in_jupyterlite_where_a_cell_can_be_edited(reader):
    page = reader.open("vehicles/integrity.html")
    assert not [url for url in reader.requests if "/edit/" in url]
    with page.expect_popup() as opened:
        page.get_by_text("Edit in JupyterLab").click()
    page.close()
    opened.value.get_by_role("tab", name="integrity.ipynb").wait_for()
    edit_a_cell_and_move_its_slider(opened.value)
