"""The ships' mats and the starport screen, and the moves that are picked on them."""

from driftdeck.engine.game import Seen
from driftdeck.engine.presentation.controls import CANCEL, Controls, Gesture, Panel
from driftdeck.engine.presenter import Names, Path, Region, View
from driftdeck.games.xia.model.catalogue import Catalogue
from driftdeck.games.xia.model.tasks import Do
from driftdeck.games.xia.text.words import Words
from driftdeck.games.xia.ui.mat.draft import KEPT, draft_in, revived
from driftdeck.games.xia.ui.mat.draft_screen import Drafting
from driftdeck.games.xia.ui.mat.flight_screen import Aboard, Railgun
from driftdeck.games.xia.ui.mat.relic_screens import Cubes, Placing
from driftdeck.games.xia.ui.mat.screen import DO, OURS, Desk, Screen
from driftdeck.games.xia.ui.mat.ship_sheet import sheet_of
from driftdeck.games.xia.ui.mat.starport_screen import Harbour

SCREENS: dict[int, type[Screen]] = {
    Do.PICK_SHIP: Harbour,
    Do.STARPORT: Harbour,
    Do.FIT: Placing,
    Do.CHOOSE_MOD: Placing,
    Do.CHOOSE_CUBES: Cubes,
}


class Mats(Controls):
    """A selection here is the mats' own: the table keeps its course and its target apart from it."""

    def __init__(self, catalogue: Catalogue, words: Words) -> None:
        self._catalogue = catalogue
        self._words = words

    def regions(self, view: View, names: Names) -> dict[str, Region]:
        """`mat` and `rivals` lie in a column beside the map. `port` covers the map whenever it draws anything.

        A spectator's `mat` is that of the captain whose turn it is.
        """
        players = self._catalogue.players
        own = view["turn"] if names.reader is None else names.reader
        others = [(own + step) % players for step in range(1, players)]
        rivals = [(seat, sheet_of(self._words, view, seat)) for seat in others]
        return {
            "mat": Region("mat", {"sheet": sheet_of(self._words, view, own)}),
            "rivals": Region("rivals", {"sheets": rivals, "turn": view["turn"]}),
            "port": Region("port", {}),
        }

    def lasting(self, selection: Path) -> Path:
        return selection if selection[:1] == (KEPT,) else ()

    def current(self, seen: Seen, selection: Path) -> Path:
        """A draft that was confirmed comes back if that is undone."""
        return revived(selection, seen.view()) if selection[:1] == (KEPT,) else selection

    def handles(self, seen: Seen, selection: Path, pick: str) -> bool:
        """Whether this pick goes to `gesture`."""
        return pick.startswith(OURS) or (pick == CANCEL and bool(selection))

    def gesture(self, seen: Seen, selection: Path, pick: str) -> Gesture:
        screen = self._screen(seen, selection)
        if pick.startswith(DO):
            return screen.desk.play(pick.removeprefix(DO))
        return Gesture() if pick == CANCEL and not isinstance(screen, Drafting) else screen.gesture(pick)

    def panel(self, seen: Seen, selection: Path, names: Names) -> Panel:
        """Asked at every decision, and laid over the table's own. A hint, if there is one, replaces the table's."""
        return self._screen(seen, selection).panel(names)

    def paths(self, seen: Seen) -> dict[Path, int]:
        """The moves that are picked on the mats alone. The table offers the others."""
        screen = self._screen(seen, ())
        return {path: screen.desk.legal[move] for path, move in screen.paths().items()}

    def _screen(self, seen: Seen, selection: Path) -> Screen:
        desk, draft = Desk(seen, self._words), draft_in(selection)
        if desk.task.kind == Do.REFIT:
            return Drafting(desk, draft if draft and not draft.opener else None)
        if draft and draft.opener in desk.legal:
            return Drafting(desk, draft)
        if desk.task.kind == Do.PLACE_DAMAGE and desk.task.victim != desk.seat:
            return Railgun(desk, selection)
        return SCREENS.get(desk.task.kind, Aboard)(desk, selection)
