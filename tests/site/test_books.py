from pathlib import Path

import pytest

from tests.books import text, write_book
from vehicles_kernel.site import books


@pytest.fixture
def installed(tmp_path, monkeypatch):
    original = write_book(tmp_path / "package" / "book", {"index": [text("# Start")]})
    (original.parent / "_config.yml").write_text("title: Original")
    monkeypatch.setattr(books, "INSTALLED", True)
    monkeypatch.setattr(books, "HOME", original.parent)
    monkeypatch.setattr(books, "ORIGINAL", original)
    monkeypatch.setattr(Path, "home", lambda: tmp_path / "home")
    monkeypatch.chdir(tmp_path)
    return original


def test_an_installed_book_is_copied_once_and_then_the_copy_is_the_book(installed, tmp_path):
    assert books.find(None) == installed
    own = books.editable(None)
    assert own == tmp_path / "home" / "hull-and-helm"
    (own / "index.ipynb").write_text("edited")
    assert books.editable(None) == books.find(None) == own
    assert (own / "index.ipynb").read_text() == "edited"
    assert books.config(own) == own / "_config.yml"


def test_copying_into_a_chosen_folder_replaces_nothing(installed, tmp_path):
    (tmp_path / "class").mkdir()
    (tmp_path / "class" / "index.ipynb").write_text("mine")
    own = books.editable(Path("class"))
    assert (own / "_toc.yml").read_text() == (installed / "_toc.yml").read_text()
    assert (own / "index.ipynb").read_text() == "mine"
