"""What a pack may weigh. Each limit is far past any playable game, and is checked before the work that it bounds."""

from driftdeck.engine.errors import BadInput

MOST_FILE_BYTES = 5_000_000
MOST_UNPACKED_BYTES = 50_000_000
MOST_FILES = 1000
MOST_ROWS = 5000
MOST_SHEET_CELLS = 2_000_000
MOST_PICTURES = 500
MOST_PIXELS = 25_000_000
LONGEST_PICTURE_SIDE = 1200  # pixels; a larger picture is scaled down


def too_big(name: str) -> str:
    return f"{name} is over {MOST_FILE_BYTES // 1_000_000} MB, the most that a pack's file may have."


def check_size(name: str, size: int) -> None:
    if size > MOST_FILE_BYTES:
        raise BadInput(too_big(name))
