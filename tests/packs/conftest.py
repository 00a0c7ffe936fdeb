import pytest

from driftdeck.games import bundled_pack, open_pack
from driftdeck.packs.writing import folder_files


@pytest.fixture
def bundled():
    return bundled_pack("planet-plunder")


@pytest.fixture
def files(bundled):
    """The exported pack's files, as text."""
    return {name: raw.decode() for name, raw in folder_files(bundled.box, bundled.content).items()}


@pytest.fixture
def read(tmp_path):
    """Writes files, as text or bytes, to a folder and reads it as a pack."""

    def write_and_read(files):
        (tmp_path / "pack").mkdir(exist_ok=True)
        for name, content in files.items():
            (tmp_path / "pack" / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return open_pack(tmp_path / "pack", "planet-plunder")

    return write_and_read
