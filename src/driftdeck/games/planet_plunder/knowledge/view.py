"""What a seat knows, with cards and planets by their ids."""

from typing import Any

from driftdeck.engine.bits import listed
from driftdeck.engine.content import id_at
from driftdeck.games.planet_plunder.model.deck import Deck
from driftdeck.games.planet_plunder.model.position import PlanetPlunderPosition, Player


def build_view(position: PlanetPlunderPosition, seat: int | None) -> dict[str, Any]:
    deck = position.deck
    viewer = None if seat is None else position.players[seat]
    return {
        "seat": seat,
        "to_act": listed(position.to_act),
        "round": position.round,
        "turn": position.turn,
        "plays_left": position.plays_left,
        "pending": None if position.pending is None else {**position.facts(position.pending), "noes": position.noes},
        "draw_pile": position.draw_pile.size,
        "discards": card_ids(deck, position.discards.listed()),
        "top_discard": id_at(deck.card_ids, position.top_discard),
        "hand": None if viewer is None else card_ids(deck, viewer.hand.listed()),
        "players": [_player_view(position, player, viewer) for player in position.players],
    }


def card_ids(deck: Deck, cards: list[int]) -> list[str]:
    return [deck.card_ids[card] for card in cards]


def _player_view(position: PlanetPlunderPosition, player: Player, viewer: Player | None) -> dict[str, Any]:
    deck = position.deck
    knows_secret = player is viewer or not position.to_act  # PP-4, PP-24
    return {
        "hand_size": player.hand.size,
        "known_cards": [] if viewer is None else card_ids(deck, viewer.memory.listed(player.seat)),
        "sets": {
            deck.planet_ids[planet]: {"areas": player.areas.count(planet), "shields": player.shields.count(planet)}
            for planet in listed(player.sets())
        },
        "bank": [deck.planet_ids[planet] for planet in listed(player.bank)],
        "points": player.score(deck) if knows_secret else player.banked_areas,
        "secret": deck.planet_ids[player.secret] if knows_secret else None,
    }
