import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real player's folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("IMAGINATION_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def temporary(tmp_path_factory, monkeypatch):
    """Nor the real temporary folder, where saves go that the player's folder will not take."""
    folder = tmp_path_factory.mktemp("temporary")
    monkeypatch.setenv("TMPDIR", str(folder))
    monkeypatch.setattr("tempfile.tempdir", str(folder))
    return folder


@pytest.fixture(autouse=True)
def opened(monkeypatch):
    """What would have been opened in a browser or a file manager."""
    addresses = []
    monkeypatch.setattr("webbrowser.open", addresses.append)
    return addresses
