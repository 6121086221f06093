from tests.books import text, write_book
from vehicles_kernel.cli import main


def test_a_folder_that_is_no_book_is_refused_in_a_line(tmp_path, capsys):
    assert main(["build", "--book", str(tmp_path), str(tmp_path / "site")]) == 1
    assert capsys.readouterr().err == f"{tmp_path} is not a book: it has no _toc.yml.\n"


def test_a_missing_node_is_named_in_a_line(tmp_path, capsys, monkeypatch):
    book = write_book(tmp_path / "book", {"index": [text("# Start")]})
    monkeypatch.setenv("RULEBOOK_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", "")
    assert main(["build", "--book", str(book), str(tmp_path / "site")]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "needs Node.js" in line
    assert not (tmp_path / "site").exists()


def test_a_broken_table_of_contents_is_reported_without_a_traceback(tmp_path, capsys):
    book = write_book(tmp_path / "book", {"index": [text("# Start")], "gone": [text("# Gone")]})
    (book / "gone.ipynb").unlink()
    assert main(["build", "--book", str(book), str(tmp_path / "site")]) == 1
    assert "gone" in capsys.readouterr().err


def test_broken_settings_are_reported_by_file_and_line(tmp_path, capsys):
    book = write_book(tmp_path / "book", {"index": [text("# Start")]})
    (book / "_config.yml").write_text("title: Mine\nauthor: a: b\n")
    assert main(["build", "--book", str(book), str(tmp_path / "site")]) == 1
    message = capsys.readouterr().err
    assert "_config.yml cannot be used" in message
    assert "line 2" in message
