# compiled
"""The features of `observation.py`, in its order, straight from a position."""

from typing import cast

from driftdeck.engine.bits import first, rest
from driftdeck.engine.game import State, position_in
from driftdeck.engine.observation.sheet import Sheet
from driftdeck.engine.rules import Seat
from driftdeck.games.planet_plunder.model.deck import NOTHING
from driftdeck.games.planet_plunder.model.position import PlanetPlunderPosition


def encode(state: State, seat: Seat, sheet: Sheet) -> None:
    position = cast(PlanetPlunderPosition, position_in(state))
    viewer, pending = position.players[seat], position.pending
    sheet.at("seat")
    sheet.one_of(seat)
    sheet.members(position.to_act)
    sheet.number(position.round)
    sheet.one_of(position.turn)
    sheet.number(position.plays_left)
    if pending is not None:
        sheet.flag(True)
        sheet.one_of(position.turn)
        sheet.one_of(pending.card)
        sheet.one_of(pending.rival)
        sheet.one_of(pending.planet)
        sheet.one_of(pending.source)
        sheet.number(position.noes)
    sheet.at("draw_pile")
    sheet.number(position.draw_pile.size)
    sheet.bag(position.discards)
    sheet.one_of(position.top_discard)
    sheet.flag(True)
    sheet.bag(viewer.hand)
    for player in position.players:
        knows_secret = player is viewer or not position.to_act  # PP-4, PP-24
        sheet.at("players.hand_size", player.seat)
        sheet.number(player.hand.size)
        known = viewer.memory.cards_in(player.seat)
        while known:
            sheet.put(first(known), viewer.memory.count(player.seat, first(known)))
            known = rest(known)
        sheet.skip()
        sheet.bag(player.areas)
        sheet.bag(player.shields)
        sheet.members(player.bank)
        sheet.number(player.score(position.deck) if knows_secret else player.banked_areas)
        sheet.one_of(player.secret if knows_secret else Seat(NOTHING))
