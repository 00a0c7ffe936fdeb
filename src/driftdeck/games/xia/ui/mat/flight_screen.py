"""What is picked on a mat outside a starport: uses, Over-Surge, damage, markers and cargo."""

from collections import Counter
from dataclasses import dataclass

from driftdeck.engine.bits import has, only
from driftdeck.engine.errors import BadInput
from driftdeck.engine.presentation.controls import Gesture, Panel
from driftdeck.engine.presenter import Names, Path, Region, counted, join
from driftdeck.games.xia.model.hold import Hold
from driftdeck.games.xia.model.hulls import SQUARES, square_name
from driftdeck.games.xia.model.tasks import Do
from driftdeck.games.xia.model.terms import HARMS, NONE, Cargo, Harm
from driftdeck.games.xia.rules.ship.damage import mark, squares
from driftdeck.games.xia.rules.ship.suggested_cells import least_missed, most_missed
from driftdeck.games.xia.text.phrases import HARM_NAMES
from driftdeck.games.xia.text.tips import CELLS
from driftdeck.games.xia.ui.decision import Decision
from driftdeck.games.xia.ui.mat.hold_drawing import draw_hold, load_name, load_on, mark_on, placements_on
from driftdeck.games.xia.ui.mat.screen import DO, NOT_NOW, Screen, number_in, port
from driftdeck.games.xia.ui.mat.ship_sheet import sheet_of
from driftdeck.games.xia.ui.warnings import caution

HOLD, AIM = "m:hold:", "m:aim:"  # and a square, of one's own hold or of the Railgun's target
SURGE, ACCEPT = "m:surge", "m:accept"
SURGING, LOOKING = "surging", "looking"
SQUARE_NAMED = {square_name(square): square for square in range(SQUARES)}


@dataclass(frozen=True)
class MatQuestion:
    """A question that is answered on the mat. Each choice is a pick and a label, and the first is suggested."""

    kind: str
    title: str
    text: str
    warning: str
    choices: tuple[tuple[str, str], ...]


def squares_for(decision: Decision, verb: str) -> dict[int, str]:
    """The legal moves with this verb, by their squares."""
    return {SQUARE_NAMED[move.split()[1]]: move for move in decision.moves if move.split()[0] == verb}


def _hit(hold: Hold, spots: list[int]) -> str:
    """`2 on Armor and 1 on an empty cell`."""
    unladen = [spot for spot in spots if not load_on(hold, spot)]
    counts = Counter(next((each.outfit.name for each in placements_on(hold, spot)), "") for spot in unladen)
    laden = len(spots) - counts.total()
    parts = [f"{n} on {name or ('empty cells' if n > 1 else 'an empty cell')}" for name, n in counts.items()]
    return join(parts + [f"{laden} on cargo"] * bool(laden))


class FlightScreen(Screen):
    """Its selection is Over-Surge, or a square that is looked at."""

    def panel(self, names: Names) -> Panel:
        decision, (call, omens) = self.decision, self._call()
        squared = self._squared()
        sheet = sheet_of(decision.words, decision.seen.view(), decision.seat, omens)
        offered = [DO + move for move in decision.moves if move.split()[0] in ("power", "jettison", "impulse")]
        offered += [SURGE] * bool(squares_for(decision, "surge"))
        looked_at = [int(self.selection[1])] if self.selection[:1] == (LOOKING,) else []
        note = "".join(self._describe(square) for square in looked_at)
        arguments = {"sheet": sheet, "call": call, "note": note, "offered": offered}
        on_the_hold = [f"{HOLD}{square}" for square in squared]
        is_a_choice = decision.task.kind in (Do.PLACE_DAMAGE, Do.REMOVE_DAMAGE) or self._is_surging()
        return Panel(
            self._hint(call),
            {"mat": Region("mat", arguments), "call": Region("asked", {"call": call})},
            lit=on_the_hold if is_a_choice else [],
            playable=on_the_hold + offered + [pick for pick, _ in (call.choices if call else ())],
            picked=[SURGE] * self._is_surging(),
        )

    def paths(self) -> dict[Path, str]:
        decision = self.decision
        paths: dict[Path, str] = {(SURGE, f"{HOLD}{n}"): move for n, move in squares_for(decision, "surge").items()}
        paths |= {(f"{HOLD}{square}",): move for square, move in squares_for(decision, "cell").items()}
        return paths | {(DO + move,): move for move in decision.moves if move.split()[0] in ("suggested", "arm")}

    def gesture(self, pick: str) -> Gesture:
        decision, square = self.decision, number_in(pick, HOLD, SQUARES)
        if pick == SURGE:
            if not squares_for(decision, "surge"):
                raise BadInput("Over-Surge needs an outfit that can be used now, and its energy (XIA-13.3)")
            return Gesture(() if self._is_surging() else (SURGING,))
        if square is None or decision.captain.hull().spot[square] == NONE:
            raise BadInput(NOT_NOW)
        if move := self._squared().get(square) or self._twin(square):
            return self.play(move)
        if self._is_surging() or decision.task.kind in (Do.PLACE_DAMAGE, Do.REMOVE_DAMAGE):
            return self.play(f"{'surge' if self._is_surging() else 'cell'} {square_name(square)}")
        looking = (LOOKING, str(square))
        return Gesture(() if self.selection == looking else looking)

    def _is_surging(self) -> bool:
        return self.selection == (SURGING,)

    def _squared(self) -> dict[int, str]:
        if self._is_surging():
            return squares_for(self.decision, "surge")
        return squares_for(self.decision, "use") | squares_for(self.decision, "cell")

    def _twin(self, square: int) -> str | None:
        """An outfit's vacant use spaces are alike, but for a mod, and only the first of them has a move."""
        hold, hull = self.decision.captain.hold, self.decision.captain.hull()
        spot = hull.spot[square]
        placement = hold.layout.under(spot)
        if self._is_surging() or placement is None or not has(hold.vacant_uses(placement.gear), spot):
            return None
        alike = placement.uses & (hold.layout.covered if has(hold.layout.covered, spot) else ~hold.layout.covered)
        return next((move for n, move in squares_for(self.decision, "use").items() if n in squares(hull, alike)), None)

    def _hint(self, call: MatQuestion | None) -> str:
        if self._is_surging():
            return "Pick a lit cell. Its outfit is used without a marker, and the cell then takes 1 damage."
        if call and call.kind != "arm":
            return "Accept the suggestion, or pick cells of your hold one by one."
        return ""

    def _describe(self, square: int) -> str:
        decision, hold = self.decision, self.decision.captain.hold
        spot = decision.captain.hull().spot[square]
        cards = [decision.words.outfit(placement.outfit.index) for placement in placements_on(hold, spot)]
        parts = [f"{card.name}: {card.text}" for card in cards]
        if load := load_on(hold, spot):
            name = load_name(decision.catalogue, load.kind, load.tag)
            if load.kind == Cargo.RELIC:
                name += f": sift it at the Kiln for 1 fame, or for {decision.words.relic_reward(load.tag)}"
            mission = f" for {decision.words.mission_name(load.tag)}" if load.kind == Cargo.CRATE else ""
            parts.append(f"{name}{mission}.")
        if lying := mark_on(hold, spot):
            parts.append(CELLS[lying])
        elif any(has(placement.uses, spot) for placement in hold.layout.placements) and not decision.captain.armed:
            parts.append("You have no armed marker.")
        return " ".join(parts) or CELLS[""]

    def _call(self) -> tuple[MatQuestion | None, dict[int, str]]:
        """With what is suggested for each spot."""
        match self.decision.task.kind:
            case Do.PLACE_DAMAGE:
                return self._damage()
            case Do.REMOVE_DAMAGE:
                return self._mending()
            case Do.ARM | Do.REARM:
                return self._arming(), {}
        return None, {}

    def _damage(self) -> tuple[MatQuestion, dict[int, str]]:
        task, before = self.decision.task, self.decision.captain.hold
        trial, spots = Decision(self.decision.seen, self.decision.words, self.decision.seen.sample(0)), []
        for _ in range(task.points):
            spots.append(least_missed(trial.captain.hold, task.harm == Harm.ICE))
            mark(trial.position, trial.captain, only(spots[-1]), task.harm)
        harm, warning = HARMS[task.harm], caution(self.decision, self.decision.moves["suggested"])
        title, text = f"Place {task.points} {HARM_NAMES[harm]}", f"Suggested: {_hit(before, spots)}."
        return MatQuestion(harm, title, text, warning, ((f"{DO}suggested", "Accept"),)), dict.fromkeys(spots, harm)

    def _mending(self) -> tuple[MatQuestion, dict[int, str]]:
        hold, spots = self.decision.captain.hold.copy(), []
        for _ in range(self.decision.task.count):
            spots.append(most_missed(hold))
            hold.damage &= ~only(spots[-1])
            hold.ice &= ~only(spots[-1])
        title, text = f"Remove {len(spots)} damage", f"Suggested: {_hit(hold, spots)}."
        return MatQuestion("mend", title, text, "", ((f"{DO}suggested", "Accept"),)), dict.fromkeys(spots, "mend")

    def _arming(self) -> MatQuestion:
        most, captain = len(self.decision.moves) - 1, self.decision.captain
        choices = [(f"{DO}arm {most}", f"Arm {counted(most, 'marker')}")]
        choices += [(f"{DO}arm {count}", str(count or "None")) for count in reversed(range(most))]
        title = "Arm your markers" if self.decision.task.kind == Do.ARM else "Re-arm your shields"
        text = f"1 energy each: from {captain.energy} down to {captain.energy - most}."
        text += " Your answer is kept for later turns." * (self.decision.task.kind == Do.ARM)
        warning = "That is the last of your energy. A starport refills it." if most == captain.energy else ""
        return MatQuestion("arm", title, text, warning, tuple(choices))


class RailgunScreen(Screen):
    """Damage that is placed on a rival's outfits."""

    def panel(self, names: Names) -> Panel:
        decision, spots = self.decision, self._worst()
        victim = decision.position.captains[decision.task.victim]
        title = f"Place {decision.task.points} damage on {names.whose(victim.index)} outfits"
        call = MatQuestion("damage", title, f"Suggested: {_hit(victim.hold, spots)}.", "", ((ACCEPT, "Accept"),))
        plan = draw_hold(decision.catalogue, victim.hold, dict.fromkeys(spots, "damage"))
        arguments = {"seat": victim.index, "hull": victim.hull(), "plan": plan, "call": call}
        lit = [path[0] for path in self.paths()]
        hint = "Accept the suggestion, or pick cells one by one."
        return Panel(hint, port("railgun", arguments), lit, [*lit, ACCEPT])

    def paths(self) -> dict[Path, str]:
        return {(f"{AIM}{square}",): move for square, move in squares_for(self.decision, "cell").items()}

    def gesture(self, pick: str) -> Gesture:
        if pick == ACCEPT:
            hull = self.decision.position.captains[self.decision.task.victim].hull()
            return Gesture((), tuple(f"cell {square_name(hull.square[spot])}" for spot in self._worst()))
        if (square := number_in(pick, AIM, SQUARES)) is None:
            raise BadInput(NOT_NOW)
        return self.play(f"cell {square_name(square)}")

    def _worst(self) -> list[int]:
        """The open cells that the rival would mend first."""
        hold, spots = self.decision.position.captains[self.decision.task.victim].hold.copy(), list[int]()
        hold.damage, hold.ice = hold.layout.fitted & ~hold.damage, 0
        while hold.damage and len(spots) < self.decision.task.points:
            spots.append(most_missed(hold))
            hold.damage &= ~only(spots[-1])
        return spots
