# compiled
"""Search's usual plan: one turn for the whole army. It shops, fires with every unit that should, and then places each.

Fire comes first so that each unit ends its move knowing which enemies are left. The rearmost fire first, as they have
the fewest targets to choose from, and the foremost are placed first, which makes room for those behind.
"""

from typing import Final, final

from mypy_extensions import i64

from driftdeck.engine.bits import first, has, rest
from driftdeck.engine.moves import MoveList, MoveNumber
from driftdeck.engine.rules import NO_MOVE
from driftdeck.games.dead_space.bot import greedy, investing, shopping, tactics
from driftdeck.games.dead_space.bot.doctrine import Doctrine
from driftdeck.games.dead_space.bot.manoeuvres import shot_value, weigh_stops
from driftdeck.games.dead_space.bot.threats import HAS_FIRED, IS_PLACED, READY, Foe, Front, can_strike
from driftdeck.games.dead_space.model.abilities import ATTACK, CARRY, DEFENCE, MINE
from driftdeck.games.dead_space.model.cards import NOTHING, Card
from driftdeck.games.dead_space.model.catalogue import MONEY_BAGS
from driftdeck.games.dead_space.model.moves import AT, END, ON, PICK, PULL, TO, MoveBook
from driftdeck.games.dead_space.model.pieces import Unit
from driftdeck.games.dead_space.model.position import DeadSpacePosition
from driftdeck.games.dead_space.model.steps import ACTING, BUYING, EVENTS, FITTING, GRANTING, PLACING
from driftdeck.games.dead_space.rules.buying import free_columns, is_in_zone
from driftdeck.games.dead_space.rules.combat import is_in_range
from driftdeck.games.dead_space.rules.legal import list_moves, why_not_tether
from driftdeck.games.dead_space.rules.plays import play
from driftdeck.games.dead_space.rules.reach import FAR

MOST_TARGETS: Final = 3  # whose firing places it looks at


@final
class Commander:
    """It can take over at any decision, and remembers which units it has dealt with only to save time."""

    def __init__(self, position: DeadSpacePosition, book: MoveBook, doctrine: Doctrine, goal: i64) -> None:
        self.position = position
        self.book = book
        self.doctrine = doctrine
        self.stance = doctrine.stances[goal]
        self._front: Front | None = None
        self._action: MoveNumber = NO_MOVE  # for the unit that it has picked

    def play_turn(self) -> None:
        position, book, turn = self.position, self.book, self.position.turn
        while position.to_act and position.turn == turn:
            move = self.next_move()
            play(position, book.verb(move), book.thing(move))

    def next_move(self) -> MoveNumber:
        position, book = self.position, self.book
        move: MoveNumber = NO_MOVE
        if position.pending == NOTHING:
            if position.step == BUYING:
                move = investing.purchase(position, book, self.doctrine)
            if move == NO_MOVE and position.step != EVENTS:
                move = self._pick()
            if move == NO_MOVE:
                move = investing.event(position, book, self.doctrine)
            return book.move(END) if move == NO_MOVE else move
        if position.pending == ACTING:
            is_planned = self._action != NO_MOVE or self._pick() == book.move(PICK, position.subject)
            move = self._action if is_planned else self._any_action(position.mover().unit(position.subject))
            self._action = NO_MOVE
        elif position.pending == FITTING or position.pending == GRANTING:
            move = self._upgrade()
        elif position.pending == PLACING:
            move = self._shelter(position.catalogue.cards[position.subject])
        if move == NO_MOVE:
            moves = MoveList()
            list_moves(position, book, moves)
            move = greedy.choose(position, book, moves)
        return move

    def front(self) -> Front:
        front = self._front
        if front is None:
            front = self._front = Front(self.position, self.stance)
            for unit in front.side.units:
                if unit.steps_taken > 0 and not unit.has_attacked and not self._has_more_to_do(front, unit):
                    front.marks[unit.number] = IS_PLACED
        front.survey()
        return front

    def other_actions(self, unit: Unit) -> list[int]:
        """The first move of an attack on each of its best targets, and its best move with no attack.

        In Money Bags, with no target, its best move to each Line.
        """
        front = self.front()
        stops, targets = weigh_stops(front, unit), self._targets(front, unit)
        best = stops.best(must_move=True)
        moves: list[int] = []
        for _, foe in targets[:MOST_TARGETS]:
            place = stops.firing_place(foe.unit, unit.range_against(foe.unit), stops.walks)
            if is_in_range(unit, foe.unit):
                moves.append(self.book.move(AT, foe.unit.number))
            elif place != NOTHING:
                moves.append(self.book.move(TO, stops.space(place)))
        if targets and best != stops.here:
            moves.append(self.book.move(TO, stops.space(best)))
        if not targets and self.position.catalogue.mode == MONEY_BAGS:
            moves += [self.book.move(TO, stops.space(stop)) for stop in stops.best_of_each_line()]
        return moves

    def _has_more_to_do(self, front: Front, unit: Unit) -> bool:
        """Having moved: it has come to fire, or for the flag."""
        enemies = self.position.rival(unit.seat).units
        return self.position.carries_flag(unit) or any(is_in_range(unit, enemy) for enemy in enemies)

    def _pick(self) -> MoveNumber:
        front, move = self.front(), self._haul_the_flag()
        while move == NO_MOVE:
            unit = self._next_unit(front)
            if unit is None:
                return NO_MOVE
            if front.marks[unit.number] == READY:
                self._action = self._attack(front, unit)
                front.marks[unit.number] = HAS_FIRED if self._action == NO_MOVE else READY
            else:
                self._action = self._placing(front, unit)
            if self._action != NO_MOVE:
                move = self.book.move(PICK, unit.number)
        return move

    def _next_unit(self, front: Front) -> Unit | None:
        """One that has moved up to fire goes on at once."""
        best: Unit | None = None
        most: i64 = -FAR
        for unit in front.side.units:
            mark, row = front.marks[unit.number], self.position.catalogue.own_row(unit.seat, unit.row)
            if mark == READY and (unit.has_attacked or not unit.is_armed()):
                mark = front.marks[unit.number] = HAS_FIRED
            rank = (FAR if unit.steps_taken else FAR // 2 - row) if mark == READY else row
            if rank > most and (mark == READY or (mark == HAS_FIRED and unit.steps_left() > 0)):
                best, most = unit, rank
        return best

    def _haul_the_flag(self) -> MoveNumber:
        position, side = self.position, self.position.mover()
        if position.rival(side.seat).flag.carrier == NOTHING:
            return NO_MOVE
        carrier = side.unit(position.rival(side.seat).flag.carrier)
        for unit in side.units:
            if carrier.anchor == NOTHING and not unit.can(CARRY) and why_not_tether(unit, carrier) is None:
                self._action = self.book.move(ON, carrier.number)
                return self.book.move(PICK, unit.number)
        return self.book.move(PULL, carrier.number) if tactics.wants_pull(position, carrier) else i64(NO_MOVE)

    def _targets(self, front: Front, unit: Unit) -> list[tuple[i64, Foe]]:
        """With each shot's value, best first. A unit that has moved keeps to those in range, if there are any."""
        targets: list[tuple[i64, Foe]] = []
        stays = unit.steps_taken > 0 and any(is_in_range(unit, foe.unit) for foe in front.foes)
        for foe in front.foes:
            if can_strike(unit, foe.unit) and (not stays or is_in_range(unit, foe.unit)):
                value, index = shot_value(front, unit, foe), len(targets)
                while index > 0 and targets[index - 1][0] < value:
                    index -= 1
                if value > 0:
                    targets.insert(index, (value, foe))
        return targets

    def _attack(self, front: Front, unit: Unit) -> MoveNumber:
        """A shot, or the move to a firing place, if the shot is worth the worse place that it would end on."""
        targets = self._targets(front, unit)
        if not targets:
            return NO_MOVE
        if is_in_range(unit, targets[0][1].unit):
            return self.book.move(AT, targets[0][1].unit.number)
        stops = weigh_stops(front, unit)
        ideal = stops.best()
        onward = stops.steps_to(stops.rows[ideal], stops.columns[ideal])
        move: MoveNumber = NO_MOVE
        most: i64 = 0
        for index, (value, foe) in enumerate(targets):
            if value > most and is_in_range(unit, foe.unit):
                return self.book.move(AT, foe.unit.number)
            if value > most and index < MOST_TARGETS:
                place = stops.firing_place(foe.unit, unit.range_against(foe.unit), onward)
                if place != NOTHING:
                    gain = value + min(stops.best_after(place, unit.steps_left()) - stops.values[ideal], i64(0))
                    if gain > most:
                        move, most = self.book.move(TO, stops.space(place)), gain
        return move

    def _placing(self, front: Front, unit: Unit) -> MoveNumber:
        """A unit that picks the flag up goes on with it."""
        stops, flag = weigh_stops(front, unit), self.position.rival(unit.seat).flag
        if unit.steps_taken > 0:
            stops.values[stops.here] += self.position.catalogue.line_credits * 5
        best = stops.best()
        is_beside = self.position.catalogue.steps_from(stops.space(best), flag.row, flag.column) <= 1
        if best == stops.here or flag.carrier != NOTHING or not is_beside:
            front.marks[unit.number] = IS_PLACED
        return i64(NO_MOVE) if best == stops.here else self.book.move(TO, stops.space(best))

    def _any_action(self, unit: Unit) -> MoveNumber:
        """For a unit that was picked out of its turn."""
        front = self.front()
        move = self._attack(front, unit)
        if move == NO_MOVE:
            stops = weigh_stops(front, unit)
            if stops.count > 1:
                return self.book.move(TO, stops.space(stops.best(must_move=True)))
        return move

    def _shelter(self, card: Card) -> MoveNumber:
        """For a building that cannot fight: where `greedy` would put it, but out of the enemy's reach."""
        if card.is_mobile or card.attack > 0 or card.can(MINE):
            return NO_MOVE
        position, catalogue, side = self.position, self.position.catalogue, self.position.mover()
        exposed, garrisoned = self.front().exposed(), shopping.garrisoned_lines(position, side)
        best: MoveNumber = NO_MOVE
        most: i64 = -FAR
        for row in range(catalogue.length):
            if is_in_zone(position, side.seat, card, row):
                columns = free_columns(position, side.seat, catalogue.own_row(side.seat, row))
                while columns:
                    column, columns = first(columns), rest(columns)
                    value = shopping.place_value(position, side, card, garrisoned, row, column)
                    value -= 10 * self.stance.shelter * i64(has(exposed[row], column))
                    if value > most:
                        best, most = self.book.move(TO, catalogue.space(row, column)), value
        return best

    def _upgrade(self) -> MoveNumber:
        position, stance, stat = self.position, self.stance, greedy.pending_stat(self.position)
        best: MoveNumber = NO_MOVE
        most: i64 = -FAR * FAR
        for unit in position.mover().units:
            if stat != NOTHING and unit.card.is_mobile and shopping.can_use(unit, stat):
                value = unit.range * stance.for_range + unit.movement * stance.for_movement
                value += 0 if stat == DEFENCE else unit.health() * stance.for_health
                value += (unit.attacks - 1) * value if stat == ATTACK else unit.attack * stance.for_attack
                if any(can_strike(unit, enemy) for enemy in position.rival(unit.seat).units):
                    value += 5 * stance.for_contact
                if position.carries_flag(unit) and stat != ATTACK:
                    value += FAR
                if value > most:
                    best, most = self.book.move(ON, unit.number), value
        return best
