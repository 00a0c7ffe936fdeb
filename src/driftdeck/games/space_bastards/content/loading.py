"""Turns a pack and the options into a `Board`, once, when the game is loaded."""

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bits import gathered
from driftdeck.engine.content import NameIndex
from driftdeck.games.space_bastards.content.schema import EFFECTS, TREATY_PLAYERS, Content, Options
from driftdeck.games.space_bastards.model.packing import packer_for
from driftdeck.games.space_bastards.model.pieces import CREATURE, NOTHING, Board
from driftdeck.games.space_bastards.model.race_counts import from_list


def load_board(players: int, content: Content, options: Options) -> Board:
    races, planets = content.races, content.for_players(players).planets
    actions = sorted(content.actions, key=lambda action: EFFECTS.index(action.effect))
    race_ids, planet_ids, action_ids = (NameIndex(rows).ids for rows in (races, planets, content.actions))
    board = Board(players, [*race_ids.values()], [*planet_ids.values()], [action_ids[each.name] for each in actions])
    board.closed_planets = content.closed_with(players)
    board.quick_start, board.ships_after_actions = options.quick_start, options.ships_after_actions
    board.child_like_parent, board.lock_used_cards = options.child_like_parent, options.lock_used_cards
    board.treaty_vp = content.treaty_vp if options.treaties and players == TREATY_PLAYERS else 0
    board.starting_eggs = vec[i64](content.eggs_with(players) if options.head_start else [0] * players)
    board.starting_coins, board.second_action_cost = content.starting_coins, content.second_action_cost
    board.eggs_per_child, board.coins_per_vp = content.eggs_per_child, content.coins_per_vp
    board.planet_round_range, board.ship_round_range = content.planet_round_range, content.ship_round_range

    board.tokens = from_list([race.tokens for race in races])
    board.starting_creatures = from_list([content.starting_creatures] * len(races))
    board.race_cards = from_list([race.cards for race in races])
    board.strengths = vec[i64]([CREATURE + race.shape.count("#") for race in races])

    board.first_vp = vec[i64]([planet.first_vp for planet in planets])
    board.second_vp = vec[i64]([planet.second_vp for planet in planets])
    grids = [planet.grid for planet in planets] + [content.hold] * players
    board.empty_places = [packer_for(grid, tuple(race.shape for race in races)).load(0) for grid in grids]

    board.rounds = len(content.track)
    board.ship_rounds = gathered([space.round for space in content.track if space.kind == "ship"])
    board.scoring_rounds = gathered([space.round for space in content.track if space.score_after])

    board.column = [EFFECTS.index(action.effect) for action in content.actions]
    board.enhance_costs = vec[i64]([NOTHING if each.enhance_cost is None else each.enhance_cost for each in actions])
    return board
