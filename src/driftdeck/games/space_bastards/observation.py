"""The view as named arrays, for the research adapters."""

from driftdeck.engine.observation import Axis, Counts, Each, Fields, Flag, Maybe, Number, OneOf, Shape
from driftdeck.games.space_bastards.game import SpaceBastardsRules
from driftdeck.games.space_bastards.model import phases
from driftdeck.games.space_bastards.model.pieces import SIDES
from driftdeck.games.space_bastards.model.race_counts import to_list

MOST_CELLS = 36  # a grid lies within 6 by 6


def features(rules: SpaceBastardsRules) -> Shape:
    board = rules.board
    seat, race = Axis("seat", board.players), Axis("race", board.race_ids)
    planet, action = Axis("planet", board.planet_ids), Axis("action", board.action_ids)
    tokens = max(to_list(board.tokens))

    def by_race(meaning: str) -> Shape:
        return Each(race, Number(meaning, tokens))

    each_planet = Fields(
        living=Each(seat, by_race("Living creatures")),
        dead=Each(seat, by_race("Corpses")),
        free_cells=Number("Cells that nothing covers", MOST_CELLS),
        room_for=Counts(race, "Races of which one more would fit"),
        would_score=Each(seat, Number("VP if the planet were scored now", max(*board.first_vp, *board.second_vp))),
    )
    player = Fields(
        vp=Number("VP so far", usual=25),
        vp_from=Each(Axis("source", ("majorities", "diplomacy", "coins")), Number("Where they came from")),
        coins=Number("Coins"),
        eggs=Number("Eggs"),
        supply=by_race("Tokens that are off the board"),
        unplaced=by_race("Creatures still to place in the set-up"),
        ship=OneOf(planet, "Where the ship is"),
        hold=by_race("Creatures in its hold"),
        used=Counts(action, "Cards used, which have yet to return"),
        chosen=Maybe("The observer may see the seat's choice", Counts(action, "Cards chosen in this round")),
        **({"treaties": Counts(action, "The treaties held")} if board.treaty_vp else {}),
    )
    prospect = Fields(
        planets=Counts(planet, "Where the observer could use the action now"),
        most_victims=Maybe("The action has victims", Number("The most on one planet, of one seat", tokens)),
        pairs=Maybe("The action has a partner", Each(seat, Number("Pairs with each partner"))),
    )
    return Fields(
        seat=OneOf(seat, "The observer"),
        to_act=Counts(seat, "Who must decide, or has yet to seal a choice"),
        round=Number("The round; 0 in the set-up", board.rounds),
        phase=OneOf(Axis("phase", (*phases.NAMES, "over")), "What is being decided"),
        first_player=OneOf(seat, "The first player"),
        action=OneOf(action, "The action being resolved"),
        enhancing=Flag("It is being done a second time"),
        planet=OneOf(planet, "The planet being settled, or on which a child was just born"),
        lap=Number("The lap of the set-up, from 1"),
        named=Counts(planet, "Planets named in this lap"),
        range=Number("How far a ship may fly", max(board.planet_round_range, board.ship_round_range)),
        relations=Each(action, Each(Axis("side", SIDES), OneOf(race, "The race cards beside each action"))),
        spares=Each(race, Number("Spare race cards", max(to_list(board.race_cards)))),
        closed=Counts(planet, "Planets closed by radioactivity"),
        planets=Each(planet, Maybe("The planet is open", each_planet)),
        players=Each(seat, player),
        prospects=Each(action, Maybe("The set-up is over, and the observer has a seat", prospect)),
    )


def arguments(rules: SpaceBastardsRules) -> dict[str, Axis]:
    return {"seat": Axis("seat", rules.players)}
