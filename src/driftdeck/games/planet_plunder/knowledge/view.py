"""What a seat knows, with cards and planets by their ids."""

from typing import Any

from driftdeck.engine.bits import listed
from driftdeck.engine.ids import id_at
from driftdeck.games.planet_plunder.model.deck import NOTHING, Deck
from driftdeck.games.planet_plunder.model.moves import Move
from driftdeck.games.planet_plunder.model.position import Player, Table


def build_view(table: Table, seat: int | None) -> dict[str, Any]:
    deck = table.deck
    viewer = None if seat is None else table.players[seat]
    return {
        "seat": seat,
        "to_act": listed(table.to_act),
        "round": table.round,
        "turn": table.turn,
        "plays_left": table.plays_left,
        "pending": None if table.pending is None else {**move_facts(table, table.pending), "noes": table.noes},
        "draw_pile": table.draw_pile.size,
        "discards": card_ids(deck, table.discards.listed()),
        "top_discard": id_at(deck.card_ids, table.top_discard),
        "hand": None if viewer is None else card_ids(deck, viewer.hand.listed()),
        "players": [_player_view(table, player, viewer) for player in table.players],
    }


def move_facts(table: Table, move: Move) -> dict[str, Any]:
    """A play of the current turn, for views and events."""
    deck = table.deck
    return {
        "seat": table.turn,
        "card": id_at(deck.card_ids, move.card),
        "rival": None if move.rival == NOTHING else move.rival,
        "planet": id_at(deck.planet_ids, move.planet),
        "source": id_at(deck.planet_ids, move.source),
    }


def card_ids(deck: Deck, cards: list[int]) -> list[str]:
    return [deck.card_ids[card] for card in cards]


def _player_view(table: Table, player: Player, viewer: Player | None) -> dict[str, Any]:
    deck = table.deck
    knows_secret = player is viewer or not table.to_act  # PP-4, PP-24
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
