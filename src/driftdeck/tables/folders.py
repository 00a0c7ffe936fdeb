import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """Where games are kept: `DRIFTDECK_DATA` if it is set, else the platform's folder for a user's data."""
    return Path(os.environ.get("DRIFTDECK_DATA") or platformdirs.user_data_dir("driftdeck", appauthor=False))
