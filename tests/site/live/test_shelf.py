import pytest

from vehicles_kernel.site.live.shelf import Shelf


@pytest.fixture
def shelf(tmp_path):
    shelf = Shelf(tmp_path)
    shelf.refresh({"battle.json": "round 1", "craft/wren.yaml": "Wrén\r\n"})
    return shelf


def test_what_storage_holds_becomes_files_and_is_not_written_back(shelf, tmp_path):
    assert (tmp_path / "craft/wren.yaml").read_bytes() == "Wrén\r\n".encode()
    assert shelf.changes() == {}
    shelf.refresh({"battle.json": "round 2"})
    assert (tmp_path / "battle.json").read_text() == "round 2"
    assert not (tmp_path / "craft/wren.yaml").exists()


def test_changes_are_offered_until_storage_takes_them(shelf, tmp_path):
    (tmp_path / "battle.json").write_text("round 2")
    (tmp_path / "craft/wren.yaml").unlink()
    changes = {"battle.json": "round 2", "craft/wren.yaml": None}
    assert shelf.changes() == shelf.changes() == changes
    shelf.kept(changes)
    assert shelf.changes() == {}


def test_a_file_that_two_tabs_changed_is_kept_twice(shelf, tmp_path):
    (tmp_path / "battle.json").write_text("ours")
    assert shelf.refresh({"battle.json": "theirs"}) == ["battle-copy-1.json"]
    assert (tmp_path / "battle.json").read_text() == "theirs"
    assert shelf.changes() == {"battle-copy-1.json": "ours"}


def test_a_deletion_does_not_undo_another_tabs_work(shelf, tmp_path):
    (tmp_path / "battle.json").unlink()
    shelf.refresh({"battle.json": "theirs"})
    assert (tmp_path / "battle.json").read_text() == "theirs"
