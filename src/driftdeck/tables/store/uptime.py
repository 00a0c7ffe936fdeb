"""The time that clocks go by: seconds for which some server was running, which all that share a database agree on."""

import time
from collections.abc import Callable

from sqlalchemy import Connection, select, update

from driftdeck.tables.store.schema import uptime

OUTAGE_SECONDS = 10.0  # a longer gap between beats is an outage, such as a sleeping laptop, and does not count


class Uptime:
    def __init__(self) -> None:
        self.wall: Callable[[], float] = time.time
        self._last_beat: tuple[float, float] | None = None  # this process's: the uptime then, and the wall's time

    def now(self) -> float:
        seconds, beat_at = self._last_beat or (0.0, self.wall())
        return seconds + _counted(self.wall() - beat_at)

    def beat(self, connection: Connection) -> None:
        """Counts the time since any server's last beat, unless this one has only just started."""
        row, wall = connection.execute(select(uptime).with_for_update()).one(), self.wall()
        seconds = row.seconds + (_counted(wall - row.beat_at) if self._last_beat else 0.0)
        connection.execute(update(uptime).values(seconds=seconds, beat_at=wall))
        self._last_beat = seconds, wall


def _counted(gap: float) -> float:
    """It is negative after the beat of a machine whose time is ahead, which then counts as much too much."""
    return gap if abs(gap) <= OUTAGE_SECONDS else 0.0
