import pytest


@pytest.fixture(autouse=True)
def shelf(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEBOOK_SHELF", str(tmp_path / "shelf"))
    return tmp_path / "shelf"
