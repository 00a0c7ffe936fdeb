"""The layout of a saved position, and the checks between its fields."""

from functools import partial

from driftdeck.engine.bits import gathered, has, listed, only
from driftdeck.engine.saving.checks import require
from driftdeck.engine.saving.forms import BOOLEAN, Converted, Form, ListOf, MapOf, Maybe, Names, Number, set_of, tally
from driftdeck.engine.saving.layout import Each, Field, Group, SaveLayout
from driftdeck.games.space_bastards.model import phases
from driftdeck.games.space_bastards.model.pieces import LOVE, MIGRATION, NOTHING, REPLACEMENT, Board
from driftdeck.games.space_bastards.model.position import Player, SpaceBastardsPosition, bare_position
from driftdeck.games.space_bastards.model.race_counts import from_list, one, to_list
from driftdeck.games.space_bastards.rules.actions import can_hatch
from driftdeck.games.space_bastards.rules.rounds import can_enhance
from driftdeck.games.space_bastards.rules.setup import LAPS
from driftdeck.games.space_bastards.rules.targets import pays_for_pairs

COUNT = Number(0, 1_000_000)
MOST_CARDS_A_ROUND = 2


def layout(board: Board) -> SaveLayout[SpaceBastardsPosition]:
    seat, race = Number(0, board.players - 1), Names("a race", board.race_ids)
    planet, action = Names("a planet", board.planet_ids), Names("an action", board.action_ids)
    counts = Converted(tally(race, Number(0, 20)), to_list, lambda counts: from_list(list(counts)))
    cards = ListOf(action, lambda cards: [each for each in board.column if has(cards, each)], gathered)
    player = Group(
        coins=COUNT,
        eggs=COUNT,
        majority_vp=COUNT,
        diplomacy_vp=COUNT,
        coin_vp=COUNT,
        supply=counts,
        unplaced=counts,
        living=_on_planets(MapOf(planet, counts), dead=False),
        dead=_on_planets(MapOf(planet, counts), dead=True),
        hold=Field(counts, get=_hold, put=_load_hold),
        ship=Maybe(planet),
        used=cards,
        chosen=cards,
        treaties=Field(cards, default=[]),
    )
    return SaveLayout(
        partial(bare_position, board),
        round=Number(0, board.rounds),
        phase=Names("a phase", phases.NAMES),
        first_player=seat,
        waiting=set_of(seat),
        action=Maybe(action),
        enhancing=BOOLEAN,
        planet=Maybe(planet),
        lap=COUNT,
        named=set_of(planet),
        namer=seat,
        open=set_of(planet),
        relations=Field(MapOf(action, ListOf(race, length=2)), get=_relations, put=_relate),
        spares=counts,
        players=Each(player),
    )


def _on_planets(form: Form, dead: bool) -> Field:
    """A player's living or dead tokens, by planet."""

    def get(position: SpaceBastardsPosition, player: Player) -> dict[int, int]:
        tokens, planets = position.dead if dead else position.living, range(position.board.planets)
        return {planet: counts for planet in planets if (counts := tokens[position.entry(planet, player.seat)])}

    def put(position: SpaceBastardsPosition, player: Player, by_planet: dict[int, int]) -> None:
        for planet, counts in by_planet.items():
            require(has(position.open, planet), "a token is on a closed planet")
            _lay_out(position, planet, player.seat, counts, dead)

    return Field(form, get=get, put=put)


def _hold(position: SpaceBastardsPosition, player: Player) -> int:
    return position.living[position.entry(position.board.hold(player.seat), player.seat)]


def _load_hold(position: SpaceBastardsPosition, player: Player, counts: int) -> None:
    _lay_out(position, position.board.hold(player.seat), player.seat, counts, dead=False)


def _lay_out(position: SpaceBastardsPosition, place: int, seat: int, counts: int, dead: bool) -> None:
    for race, count in enumerate(to_list(counts)):
        for _ in range(count):
            require(has(position.room(place), race), "the tokens on a planet or in a hold do not fit")
            position.put(place, seat, race)
            if dead:
                position.turn_over(place, seat, race)


def _relations(position: SpaceBastardsPosition, _: object = None) -> dict[int, list[int]]:
    """Each action's left and right race. There are none until the placement is over (SB-9)."""
    dealt = position.board.column if position.phase >= phases.STATIONING else []
    return {action: [position.left(action), position.right(action)] for action in dealt if action != REPLACEMENT}


def _relate(position: SpaceBastardsPosition, _: object, relations: dict[int, list[int]]) -> None:
    require(relations.keys() == _relations(position).keys(), "its relations do not suit the phase")
    for action, (left, right) in relations.items():
        position.relations[2 * action], position.relations[2 * action + 1] = left, right


def check(position: SpaceBastardsPosition) -> None:
    board = position.board
    require(len(listed(position.open)) == board.planets - board.closed_planets, "the wrong number of planets is open")
    require((position.round == 0) == (position.phase < phases.CHOOSING), "its round does not suit the phase")
    if _relations(position):
        dealt = sum(one(position.relations[slot]) for slot in range(2 * REPLACEMENT))
        require(dealt + position.spares == board.race_cards, "its race cards are not the pack's")
    for player in position.players:
        _check_pieces(position, player)
    _check_treaties(position)
    if position.to_act:
        _check_cards(position)
        _check_decision(position)


def _check_pieces(position: SpaceBastardsPosition, player: Player) -> None:
    entries = [position.entry(place, player.seat) for place in range(len(position.loads))]
    tokens = [player.supply, player.unplaced, *(position.living[at] + position.dead[at] for at in entries)]
    owned = [sum(counts) for counts in zip(*map(to_list, filter(None, tokens)), strict=True)]
    require(owned == to_list(position.board.tokens), f"seat {player.seat}'s tokens are not the pack's")
    require(not player.unplaced or position.phase < phases.STATIONING, "creatures are unplaced after the placement")
    if player.ship == NOTHING:
        still_to_station = (
            position.phase < phases.STATIONING or not position.to_act or only(player.seat) <= position.to_act
        )
        require(position.round == 0 and still_to_station, "a ship is at no planet")
    else:
        require(has(position.open, player.ship), "a ship is at a closed planet")


def _check_treaties(position: SpaceBastardsPosition) -> None:
    held = [action for player in position.players for action in listed(player.treaties)]
    require(not held or bool(position.board.treaty_vp), "a treaty is held in a game that has none")
    require(all(map(pays_for_pairs, held)), "a treaty is of an action that has none")


def _check_cards(position: SpaceBastardsPosition) -> None:
    board, choosing = position.board, position.phase == phases.CHOOSING
    revealed_rounds = 0  # since the cards last returned
    for number in range(1, position.round + 1):
        if has(board.scoring_rounds, number - 1) or not board.lock_used_cards:
            revealed_rounds = 0
        revealed_rounds += not has(board.ship_rounds, number) and not (choosing and number == position.round)
    for player in position.players:
        chosen = len(listed(player.chosen))
        require(chosen <= MOST_CARDS_A_ROUND, "a player chose too many cards")
        require(len(listed(player.used)) <= MOST_CARDS_A_ROUND * revealed_rounds, "too many cards are used")
        if choosing:
            require(bool(chosen) != has(position.to_act, player.seat), "the seats to act are not those yet to choose")
            require(not player.chosen & player.used, "a used card is chosen")
            require(chosen < 2 or player.coins >= board.second_action_cost, "a second action cannot be paid for")
        else:
            require(not player.chosen & ~player.used, "a revealed card is still in hand")


def _check_decision(position: SpaceBastardsPosition) -> None:
    phase, action, seats = position.phase, position.action, listed(position.to_act)
    require(phase == phases.CHOOSING or len(seats) == 1, "several seats are to act")
    require(not position.waiting & position.to_act, "a seat is both waiting and to act")
    if phase in (phases.PLACING, phases.HATCHING):
        require(
            position.planet != NOTHING and has(position.open, position.planet), "the decision is about no open planet"
        )
    if phase in (phases.NAMING, phases.PLACING):
        require(position.lap < LAPS and not position.named & ~position.open, "the placement is over")
    else:
        require(not position.named, "planets are named after the placement")
    if phase in (phases.NAMING, phases.STATIONING, phases.CHOOSING):
        require(not position.waiting, "seats are waiting for nothing")
    if phase == phases.NAMING:
        require(position.named != position.open and seats == [position.namer], "that seat has no planet to name")
    if phase == phases.CHOOSING:
        require(not has(position.board.ship_rounds, position.round), "cards are chosen in a ship round")
    if action == NOTHING:
        require(phase not in (phases.ACTING, phases.HATCHING) and not position.enhancing, "no action is being resolved")
        return
    require(has(position.players[seats[0]].chosen, action), "the seat to act did not choose the action")
    if phase == phases.ACTING:
        require(not position.enhancing or can_enhance(position, seats[0]), "the action cannot be enhanced")
    elif phase == phases.HATCHING:
        require(action == LOVE and can_hatch(position, seats[0], position.planet), "no extra child can be born")
    else:
        require(action == MIGRATION and phase >= phases.LOADING, "its action does not suit the phase")
