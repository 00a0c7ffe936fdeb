"""A relic's cubes and its free mod (XIA-11.4), and a placing that was begun by a typed move."""

from driftdeck.engine.errors import BadInput
from driftdeck.engine.presentation.controls import Gesture, Panel
from driftdeck.engine.presenter import Names, Path
from driftdeck.games.xia.model.hulls import SQUARES, TURNS
from driftdeck.games.xia.model.tasks import Do
from driftdeck.games.xia.model.terms import CARGOES, Cargo
from driftdeck.games.xia.rules.ship.refit import CARGO
from driftdeck.games.xia.text.phrases import placing
from driftdeck.games.xia.ui.mat.hold_drawing import UNIT, box_of, draw_hold, figure, parcel
from driftdeck.games.xia.ui.mat.screen import DO, NOT_NOW, Screen, number_in, port

OPTION, SPOT = "m:option:", "m:spot:"  # a mod or a turn, and then a square
CHOSEN = "chosen"


class CubesScreen(Screen):
    def paths(self) -> dict[Path, str]:
        return {(DO + move,): move for move in self.decision.moves}

    def panel(self, names: Names) -> Panel:
        decision = self.decision
        shown = {
            "seat": decision.seat,
            "count": decision.task.count,
            "plan": draw_hold(decision.catalogue, decision.captain.hold),
            "cubes": [(DO + move, move.split()[1]) for move in decision.moves],
        }
        return Panel("", port("cubes", shown), playable=[path[0] for path in self.paths()])


class PlacingScreen(Screen):
    """One of several options is chosen, and then its square. The first option is chosen to begin with."""

    def _is_a_gift(self) -> bool:
        return self.decision.task.kind == Do.CHOOSE_MOD

    def _options(self) -> dict[int, dict[int, tuple[str, ...]]]:
        """The moves for each option and square."""
        decision, places = self.decision, {placing(place): place for place in range(SQUARES * TURNS)}
        options: dict[int, dict[int, tuple[str, ...]]] = {}
        if not self._is_a_gift():
            for move in decision.moves:
                options.setdefault(places[move] % TURNS, {})[places[move] // TURNS] = (move,)
        for outfit in decision.catalogue.outfits:
            if (fit := f"fit {outfit.slug}") in decision.moves:
                options[outfit.index] = {places[move] // TURNS: (fit, move) for move in decision.after(fit).moves}
        return dict(sorted(options.items()))

    def _chosen(self, options: list[int]) -> int:
        return next((option for option in options if self.selection == (CHOSEN, str(option))), options[0])

    def paths(self) -> dict[Path, str]:
        paths: dict[Path, str] = {(f"{DO}pass",): "pass"} if self._is_a_gift() else {}
        for option, squares in self._options().items():
            paths |= {(f"{OPTION}{option}", f"{SPOT}{square}"): moves[0] for square, moves in squares.items()}
        return paths

    def gesture(self, pick: str) -> Gesture:
        options = self._options()
        for option in options:
            if pick == f"{OPTION}{option}":
                return Gesture((CHOSEN, str(option)))
        if (square := number_in(pick, SPOT, SQUARES)) is None:
            raise BadInput(NOT_NOW)
        if (moves := options[self._chosen(list(options))].get(square)) is None:
            raise BadInput("It does not fit there (XIA-3.1)")
        return Gesture((), moves)

    def panel(self, names: Names) -> Panel:
        decision, options = self.decision, self._options()
        chosen = self._chosen(list(options))
        shown = {
            "seat": decision.seat,
            "is_a_gift": self._is_a_gift(),
            "plan": draw_hold(decision.catalogue, decision.captain.hold),
            "options": [self._drawn(option) for option in options],
        }
        lit = [f"{SPOT}{square}" for square in options[chosen]]
        playable = [f"{OPTION}{option}" for option in options] + [f"{DO}pass"] * self._is_a_gift()
        hint = "Pick a mod, then a lit cell." if self._is_a_gift() else "Pick a lit cell for its top left corner."
        return Panel(hint, port("placing", shown), lit, playable + lit, [f"{OPTION}{chosen}"])

    def _drawn(self, option: int) -> dict[str, object]:
        decision, task = self.decision, self.decision.task
        drawn = {"pick": f"{OPTION}{option}", "text": "", "figure": None, "parcel": None}
        if self._is_a_gift():
            card, piece = decision.words.outfit(option), figure(decision.catalogue.outfits[option])
            return {**drawn, "name": card.name, "text": card.text, "figure": piece, "box": piece.box}
        turned = f"Turned {90 * (option % 4)}\N{DEGREE SIGN}{', mirrored' * (option >= 4)}"
        if task.placing == CARGO:
            points = [(0, 0)] + [(0, UNIT) if option else (UNIT, 0)] * (task.item == Cargo.RELIC)
            name = CARGOES[task.item].title()
            return {**drawn, "name": name, "text": turned, "parcel": parcel(task.item, points), "box": box_of(points)}
        piece = figure(decision.catalogue.outfits[task.item], option)
        name = decision.words.outfit(task.item).name
        return {**drawn, "name": name, "text": turned, "figure": piece, "box": piece.box}
