"""The check that a galaxy is a possible one."""

from driftdeck.engine.bits import has, listed, only
from driftdeck.engine.restoring import require
from driftdeck.games.space_bastards.knowledge.view import relations_of
from driftdeck.games.space_bastards.model import position as phases
from driftdeck.games.space_bastards.model.pieces import LOVE, MIGRATION, NOTHING, REPLACEMENT
from driftdeck.games.space_bastards.model.position import Galaxy, Player
from driftdeck.games.space_bastards.model.race_counts import counts_of, one
from driftdeck.games.space_bastards.rules.actions import can_hatch
from driftdeck.games.space_bastards.rules.rounds import can_enhance
from driftdeck.games.space_bastards.rules.setup import LAPS

MOST_CARDS_A_ROUND = 2


def check(galaxy: Galaxy) -> None:
    board = galaxy.board
    require(len(listed(galaxy.open)) == board.planets - board.closed_planets, "the wrong number of planets is open")
    require((galaxy.round == 0) == (galaxy.phase < phases.CHOOSING), "its round does not suit the phase")
    require(galaxy.round <= board.rounds, "it is past the last round")
    if relations_of(galaxy):
        dealt = sum(one(galaxy.relations[slot]) for slot in range(2 * REPLACEMENT))
        require(dealt + galaxy.spares == board.race_cards, "its race cards are not the pack's")
    for player in galaxy.players:
        _check_pieces(galaxy, player)
    if galaxy.to_act:
        _check_cards(galaxy)
        _check_decision(galaxy)


def _check_pieces(galaxy: Galaxy, player: Player) -> None:
    entries = [galaxy.entry(place, player.seat) for place in range(len(galaxy.loads))]
    herds = [player.supply, player.unplaced, *(galaxy.living[at] + galaxy.dead[at] for at in entries)]
    owned = [sum(counts) for counts in zip(*map(counts_of, filter(None, herds)), strict=True)]
    require(owned == counts_of(galaxy.board.tokens), f"seat {player.seat}'s tokens are not the pack's")
    require(not player.unplaced or galaxy.phase < phases.STATIONING, "creatures are unplaced after the placement")
    if player.ship == NOTHING:
        still_to_station = galaxy.phase < phases.STATIONING or not galaxy.to_act or only(player.seat) <= galaxy.to_act
        require(galaxy.round == 0 and still_to_station, "a ship is at no planet")
    else:
        require(has(galaxy.open, player.ship), "a ship is at a closed planet")


def _check_cards(galaxy: Galaxy) -> None:
    board, choosing = galaxy.board, galaxy.phase == phases.CHOOSING
    revealed_rounds = 0  # since the last scoring
    for number in range(1, galaxy.round + 1):
        if has(board.scoring_rounds, number - 1):
            revealed_rounds = 0
        revealed_rounds += not has(board.ship_rounds, number) and not (choosing and number == galaxy.round)
    for player in galaxy.players:
        chosen = len(listed(player.chosen))
        require(chosen <= MOST_CARDS_A_ROUND, "a player chose too many cards")
        require(len(listed(player.used)) <= MOST_CARDS_A_ROUND * revealed_rounds, "too many cards are used")
        if choosing:
            require(bool(chosen) != has(galaxy.to_act, player.seat), "the seats to act are not those yet to choose")
            require(not player.chosen & player.used, "a used card is chosen")
            require(chosen < 2 or player.coins >= board.second_action_cost, "a second action cannot be paid for")
        else:
            require(not player.chosen & ~player.used, "a revealed card is still in hand")


def _check_decision(galaxy: Galaxy) -> None:
    phase, action, seats = galaxy.phase, galaxy.action, listed(galaxy.to_act)
    require(phase == phases.CHOOSING or len(seats) == 1, "several seats are to act")
    require(not galaxy.waiting & galaxy.to_act, "a seat is both waiting and to act")
    if phase in (phases.PLACING, phases.HATCHING):
        require(galaxy.planet != NOTHING and has(galaxy.open, galaxy.planet), "the decision is about no open planet")
    if phase in (phases.NAMING, phases.PLACING):
        require(galaxy.lap < LAPS and not galaxy.named & ~galaxy.open, "the placement is over")
    else:
        require(not galaxy.named, "planets are named after the placement")
    if phase in (phases.NAMING, phases.STATIONING, phases.CHOOSING):
        require(not galaxy.waiting, "seats are waiting for nothing")
    if phase == phases.NAMING:
        require(galaxy.named != galaxy.open and seats == [galaxy.namer], "that seat has no planet to name")
    if phase == phases.CHOOSING:
        require(not has(galaxy.board.ship_rounds, galaxy.round), "cards are chosen in a ship round")
    if action == NOTHING:
        require(phase not in (phases.ACTING, phases.HATCHING) and not galaxy.enhancing, "no action is being resolved")
        return
    require(has(galaxy.players[seats[0]].chosen, action), "the seat to act did not choose the action")
    if phase == phases.ACTING:
        require(not galaxy.enhancing or can_enhance(galaxy, seats[0]), "the action cannot be enhanced")
    elif phase == phases.HATCHING:
        require(action == LOVE and can_hatch(galaxy, seats[0], galaxy.planet), "no extra child can be born")
    else:
        require(action == MIGRATION and phase >= phases.LOADING, "its action does not suit the phase")
