import os
import subprocess
import sys
from zipfile import ZipFile

from hatchling.builders.wheel import WheelBuilder

from vehicles_kernel.site import books, runtime


def test_the_wheel_alone_has_the_whole_package_and_gives_a_book_to_edit(tmp_path):
    (wheel,) = WheelBuilder(str(books.HOME)).build(directory=str(tmp_path), versions=["standard"])
    with ZipFile(wheel) as archive:
        archive.extractall(tmp_path)
    for path in runtime.files_under(runtime.PACKAGE):
        assert (tmp_path / path.relative_to(books.HOME)).is_file()

    code = "from vehicles_kernel.site import books; books.editable(None)"
    home = dict.fromkeys(["HOME", "USERPROFILE", "PYTHONPATH"], str(tmp_path))
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, env=os.environ | home, check=True)
    own = tmp_path / "hull-and-helm"
    assert (own / "_config.yml").read_bytes() == (books.HOME / "_config.yml").read_bytes()
    assert len(books.notebooks(own)) == len(books.notebooks(books.ORIGINAL))
