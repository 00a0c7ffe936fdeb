"""The ships' mats and the starport screen, and the moves that are picked on them."""

from driftdeck.engine.game import Seen
from driftdeck.engine.presentation.controls import CANCEL, Controls, Gesture, Panel
from driftdeck.engine.presenter import Names, Path, Region, View
from driftdeck.games.xia.model.tasks import Do
from driftdeck.games.xia.text.words import Words
from driftdeck.games.xia.ui.decision import Decision
from driftdeck.games.xia.ui.mat.draft import KEPT, draft_in, revived
from driftdeck.games.xia.ui.mat.draft_screen import DraftScreen
from driftdeck.games.xia.ui.mat.flight_screen import FlightScreen, RailgunScreen
from driftdeck.games.xia.ui.mat.relic_screens import CubesScreen, PlacingScreen
from driftdeck.games.xia.ui.mat.screen import DO, OURS, Screen
from driftdeck.games.xia.ui.mat.ship_sheet import sheet_of
from driftdeck.games.xia.ui.mat.starport_screen import StarportScreen

SCREENS: dict[int, type[Screen]] = {
    Do.PICK_SHIP: StarportScreen,
    Do.STARPORT: StarportScreen,
    Do.FIT: PlacingScreen,
    Do.CHOOSE_MOD: PlacingScreen,
    Do.CHOOSE_CUBES: CubesScreen,
}


class MatControls(Controls):
    """A selection here is the mats' own: the map keeps its course and its target apart from it."""

    def __init__(self, words: Words) -> None:
        self._words = words

    def regions(self, view: View, names: Names) -> dict[str, Region]:
        """`call` is a question about the mat. `port` covers the map whenever it draws anything.

        A spectator's `mat` is that of the captain whose turn it is.
        """
        players = self._words.catalogue.players
        own = view["turn"] if names.reader is None else names.reader
        others = [(own + step) % players for step in range(1, players)]
        rivals = [(seat, sheet_of(self._words, view, seat)) for seat in others]
        sheet = sheet_of(self._words, view, own)
        return {
            "mat": Region("mat", {"sheet": sheet}),
            "vitals": Region("vitals", {"sheet": sheet}),
            "habit": Region("habit", {"markers": ""}),
            "call": Region("asked", {}),
            "sheets": Region("sheets", {"sheets": rivals}),
            "rivals": Region("rivals", {"sheets": rivals, "turn": view["turn"]}),
            "port": Region("port", {}),
        }

    def lasting(self, selection: Path) -> Path:
        return selection if selection[:1] == (KEPT,) else ()

    def current(self, seen: Seen, selection: Path) -> Path:
        """A draft that was confirmed comes back if that is undone."""
        return revived(selection, seen.view()) if selection[:1] == (KEPT,) else selection

    def handles(self, selection: Path, pick: str) -> bool:
        """Whether this pick goes to `gesture`."""
        return pick.startswith(OURS) or (pick == CANCEL and bool(selection))

    def gesture(self, seen: Seen, selection: Path, pick: str) -> Gesture:
        screen = self._screen(seen, selection)
        if pick.startswith(DO):
            return screen.play(pick.removeprefix(DO))
        return Gesture() if pick == CANCEL and not isinstance(screen, DraftScreen) else screen.gesture(pick)

    def panel(self, seen: Seen, selection: Path, names: Names) -> Panel:
        """Asked at every decision, and laid over the map's own. A hint, if there is one, replaces the map's."""
        return self._screen(seen, selection).panel(names)

    def paths(self, seen: Seen) -> dict[Path, int]:
        """The moves that are picked on the mats alone. The action bar offers the others."""
        screen = self._screen(seen, ())
        return {path: screen.decision.moves[move] for path, move in screen.paths().items()}

    def _screen(self, seen: Seen, selection: Path) -> Screen:
        decision, draft = Decision(seen, self._words, seen.sample(0)), draft_in(selection)
        if decision.task.kind == Do.REFIT:
            return DraftScreen(decision, draft if draft and not draft.opener else None)
        if draft and draft.opener in decision.moves:
            return DraftScreen(decision, draft)
        if decision.task.kind == Do.PLACE_DAMAGE and decision.task.victim != decision.seat:
            return RailgunScreen(decision, selection)
        return SCREENS.get(decision.task.kind, FlightScreen)(decision, selection)
