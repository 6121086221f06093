import shutil

import pytest

from vehicles_kernel.site.cache import BuildError
from vehicles_kernel.site.publish import MANIFEST, publish


def folder_of(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)
    return folder


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST]
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


@pytest.fixture
def target(tmp_path):
    first = folder_of(tmp_path / "first", {"index.html": "1", "old/a.html": "a", "b/b.html": "b"})
    publish(first, tmp_path / "site")
    return tmp_path / "site"


def test_old_pages_go_and_the_owners_files_stay(target, tmp_path):
    own = {"CNAME": "mine", "b/notes.txt": "mine"}
    folder_of(target, own)
    publish(folder_of(tmp_path / "second", {"index.html": "2"}), target)
    assert contents(target) == {"index.html": "2", **own}
    assert not (target / "old").exists()


@pytest.mark.parametrize("own", ["new/page.html", "new", "new/page.html/notes.txt"])
def test_nothing_is_written_if_a_file_of_the_owners_is_in_the_way(target, tmp_path, own):
    before = contents(folder_of(target, {own: "mine"}))
    with pytest.raises(BuildError, match="not written by a build"):
        publish(folder_of(tmp_path / "second", {"index.html": "2", "new/page.html": "2"}), target)
    assert contents(target) == before


def test_an_identical_file_of_the_owners_stays_theirs(target, tmp_path):
    folder_of(target, {".nojekyll": ""})
    publish(folder_of(tmp_path / "second", {".nojekyll": "", "index.html": "2"}), target)
    publish(tmp_path / "first", target)
    assert (target / ".nojekyll").exists()


def test_a_full_disk_leaves_the_old_site_whole(target, tmp_path, monkeypatch):
    before, copy = contents(target), shutil.copyfile

    def copy_until_full(source, destination):
        if source.name == "z.html":
            raise OSError("No space left on device")
        copy(source, destination)

    monkeypatch.setattr(shutil, "copyfile", copy_until_full)
    with pytest.raises(OSError, match="No space"):
        publish(folder_of(tmp_path / "second", {"index.html": "2", "z.html": "2"}), target)
    assert contents(target) == before


def test_an_edited_list_of_files_cannot_reach_outside_the_site(target, tmp_path):
    (tmp_path / "diary.txt").write_text("mine")
    with (target / MANIFEST).open("a") as manifest:
        manifest.write("../diary.txt\n")
    publish(tmp_path / "first", target)
    assert (tmp_path / "diary.txt").exists()
