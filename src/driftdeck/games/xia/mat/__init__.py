"""The ships' mats and the starport screen, and the moves that are picked on them."""

from typing import Any

from driftdeck.engine.controls import Controls, Gesture, Panel
from driftdeck.engine.presenter import Names, Path, Region, View
from driftdeck.engine.state import Seen
from driftdeck.games.xia.model.catalogue import Catalogue
from driftdeck.games.xia.words import Words


class Mats(Controls):
    """A selection here is the mats' own: the table keeps its course and its target apart from it."""

    def __init__(self, catalogue: Catalogue, words: Words) -> None:
        self._catalogue = catalogue
        self._words = words

    def constants(self) -> dict[str, Any]:
        """Values that the macros can use by name, beside the table's `catalogue`, `words` and `seats`."""
        return {}

    def regions(self, view: View, names: Names) -> dict[str, Region]:
        """`mat` and `rivals` lie in a column beside the map. `port` covers the map whenever it draws anything."""
        return {name: Region(name, {}) for name in ("mat", "rivals", "port")}

    def handles(self, seen: Seen, selection: Path, pick: str) -> bool:
        """Whether this pick goes to `gesture`."""
        return False

    def gesture(self, seen: Seen, selection: Path, pick: str) -> Gesture:
        return Gesture()

    def panel(self, seen: Seen, selection: Path, names: Names) -> Panel:
        """Asked at every decision, and laid over the table's own. A hint, if there is one, replaces the table's."""
        return Panel("")

    def paths(self, seen: Seen) -> dict[Path, int]:
        """The moves that are picked on the mats. The table offers the others."""
        return {}
