import shutil

import pytest

from driftdeck.games import find_box


@pytest.fixture
def pack(tmp_path):
    """A copy of the bundled pack, to edit."""
    return shutil.copytree(find_box("space-bastards").folder / "pack", tmp_path / "pack")
