"""What a selection is, and the moves that each further pick would make."""

from driftdeck.engine.errors import BadInput
from driftdeck.engine.game import Seen, stand_in
from driftdeck.engine.presenter import Path
from driftdeck.games.dead_space.model.cards import EVENT, NOTHING, UPGRADE
from driftdeck.games.dead_space.model.pieces import Unit
from driftdeck.games.dead_space.rules.combat import is_in_range
from driftdeck.games.dead_space.ui.chains import Chain
from driftdeck.games.dead_space.ui.forfeits import is_waiting
from driftdeck.games.dead_space.ui.picks import moves_by_pick, position_of, unit_pick

GROUP, CONFIRM = "group", "confirm"


class Choice:
    """One selection at one decision. `chains` gives the moves that each further pick would make."""

    def __init__(self, seen: Seen, selection: Path) -> None:
        self.seen, self.seat = seen, seen.seat
        self.position = position_of(stand_in(seen))
        self.openings = moves_by_pick(stand_in(seen), seen.seat)
        self.units = {unit_pick(unit.seat, unit.number): unit for side in self.position.sides for unit in side.units}
        self.is_group = selection[:1] == (GROUP,)
        self.picked = [pick for pick in selection if pick in self.units or self.opening(pick)]
        self.actors = [self.units[pick] for pick in self.picked if pick in self.units and pick in self.openings]
        self.chains: dict[str, tuple[str, ...]] = {}
        self.attacks: dict[str, Chain] = {}
        self.volley: Chain | None = None  # all that can be fired at a picked enemy
        self.after = stand_in(seen)
        if self.position.pending != NOTHING:
            self.picked, self.actors, self.is_group = [], [], False
            self.chains = {pick: (move,) for pick, move in self.openings.items()}
        elif not self.is_group and self.picked and self.picked[0] in self.openings:
            self._open(self.openings[self.picked[0]])
        elif not self.is_group and self.picked and self.picked[0].startswith(unit_pick(1 - self.seat, "")):
            self._gang_up(self.units[self.picked[0]])
        for pick, target in self.units.items() if self.actors else ():
            if target.seat != self.seat and (chain := self._attack(target)) and chain.shots:
                self.chains[pick], self.attacks[pick] = tuple(chain.moves), chain
        self.attacks = {pick: self.attacks[pick] for pick in self.chains if pick in self.attacks}  # in range first

    def opening(self, pick: str) -> str | None:
        """The move that a pick would begin, legal or not."""
        word, _, thing = pick.partition(":")
        side, catalogue = self.position.mover(), self.position.catalogue
        if word == "card" and thing in catalogue.numbers and side.hand.holds(catalogue.numbers[thing]):
            return f"{'play' if catalogue.cards[catalogue.numbers[thing]].kind == EVENT else 'buy'} {thing}"
        if word in ("grant", "pull") and unit_pick(self.seat, thing) in self.units:
            return f"{word} {thing}"
        return f"pick {self.units[pick].number}" if pick in self.units and self.units[pick].seat == self.seat else None

    def refusal(self, *notations: str) -> str:
        """Why the last of these moves is not legal after the others. Empty if it is."""
        state = stand_in(self.seen).clone()
        try:
            for notation in notations:
                state.apply(self.seat, state.parse(self.seat, notation))
        except BadInput as error:
            return str(error)
        return ""

    def ready_units(self) -> list[str]:
        """Those with a shot to take, or all their movement and no orders; the foremost first."""
        ready = [pick for pick, unit in self.units.items() if pick in self.openings and is_waiting(self.position, unit)]
        return sorted(ready, key=lambda pick: -self.position.catalogue.own_row(self.seat, self.units[pick].row))

    def listed_units(self) -> list[Unit]:
        """Those that the next pick is for, an attack's targets aside, or else those that fight; the foremost first."""
        units = [self.units[pick] for pick in self.chains if pick in self.units and pick not in self.attacks]
        if not units and (self.is_group or not (self.picked or self.chains)):
            units = [unit for unit in self.position.mover().units if unit.card.is_mobile or unit.is_armed()]
        return sorted(units, key=lambda unit: -self.position.catalogue.own_row(unit.seat, unit.row))

    def quick_cards(self) -> list[str]:
        """Those in hand that one press can use: units, and events that choose nothing."""
        catalogue = self.position.catalogue
        held = [catalogue.cards[catalogue.numbers[pick[5:]]] for pick in self.openings if pick.startswith("card:")]
        return [card.id for card in held if card.kind != UPGRADE and (card.kind != EVENT or card.aim == NOTHING)]

    def _gang_up(self, target: Unit) -> None:
        """No unit leaves a site for it."""
        ground, units = self.position.ground, self.position.mover().units
        free = [u.number for u in units if not ground.is_site(u.row, u.column) or is_in_range(u, target)]
        if (chain := Chain(self.seen).attack(free, target.number)).shots:
            self.chains[CONFIRM], self.volley = tuple(chain.moves), chain

    def _open(self, opening: str) -> None:
        card = self.position.catalogue.numbers.get(opening.removeprefix("play "))
        if card is not None and self.position.catalogue.cards[card].aim == NOTHING:
            self.chains = {CONFIRM: (opening,)}
            return
        self.after = self.after.clone()
        self.after.apply(self.seat, self.after.parse(self.seat, opening))
        if position_of(self.after).pending == NOTHING:  # the marches that it sets off leave nothing to choose
            self.chains = {CONFIRM: (opening,)}
        else:
            self.chains = {pick: (opening, move) for pick, move in moves_by_pick(self.after, self.seat).items()}

    def _attack(self, target: Unit) -> Chain | None:
        near = [unit.number for unit in self.actors if unit.distance(target) <= unit.range + unit.steps_left()]
        return Chain(self.seen).attack(near, target.number) if near else None
