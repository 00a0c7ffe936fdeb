"""A position as plain data and back, and the check that a position is a possible one."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from driftdeck.engine.bag import Bag
from driftdeck.engine.bits import listed, only
from driftdeck.engine.dice import Dice
from driftdeck.engine.errors import quote
from driftdeck.engine.ids import id_at
from driftdeck.engine.saving.checks import Count, number_of, require
from driftdeck.engine.validation import Model, validate
from driftdeck.games.planet_plunder.knowledge.view import card_ids
from driftdeck.games.planet_plunder.model.deck import NOTHING, SHIELD, Deck, area_of
from driftdeck.games.planet_plunder.model.memory import DRAW_PILE, SOME_RIVAL
from driftdeck.games.planet_plunder.model.moves import MoveBook
from driftdeck.games.planet_plunder.model.position import PlanetPlunderPosition, Player, bare_position
from driftdeck.games.planet_plunder.rules import legal


class SavedPlayer(Model):
    secret: str
    hand: list[str]
    areas: list[str]
    shields: list[str]
    bank: list[str]
    memory: dict[str, list[str]]


class SavedTable(Model):
    round: Count
    turn: Count
    plays_left: Count
    pending: str | None
    noes: Count
    draw_pile: list[str]
    discards: list[str]
    top_discard: str | None
    players: list[SavedPlayer]


def save(position: PlanetPlunderPosition) -> dict[str, Any]:
    deck = position.deck
    return {
        "round": position.round,
        "turn": position.turn,
        "plays_left": position.plays_left,
        "pending": None if position.pending is None else position.pending.notation,
        "noes": position.noes,
        "draw_pile": card_ids(deck, position.draw_pile.listed()),
        "discards": card_ids(deck, position.discards.listed()),
        "top_discard": id_at(deck.card_ids, position.top_discard),
        "players": [_save_player(deck, player) for player in position.players],
    }


def _save_player(deck: Deck, player: Player) -> dict[str, Any]:
    places = _places(deck, player)
    return {
        "secret": deck.planet_ids[player.secret],
        "hand": card_ids(deck, player.hand.listed()),
        "areas": [deck.planet_ids[planet] for planet in player.areas.listed()],
        "shields": [deck.planet_ids[planet] for planet in player.shields.listed()],
        "bank": [deck.planet_ids[planet] for planet in listed(player.bank)],
        "memory": {
            name: card_ids(deck, player.memory.listed(place))
            for name, place in places.items()
            if player.memory.cards_in(place)
        },
    }


def restore(deck: Deck, book: MoveBook, data: object, dice: Dice) -> PlanetPlunderPosition:
    saved = validate(SavedTable, data, "The saved state")
    require(len(saved.players) == deck.players, f"it must have {deck.players} players")
    position = bare_position(deck, dice)
    position.round, position.turn, position.plays_left, position.noes = (
        saved.round,
        saved.turn,
        saved.plays_left,
        saved.noes,
    )
    if saved.pending is not None:
        require(saved.pending in book.numbers, f"{quote(saved.pending)} is not a move")
        position.pending = book.at(book.numbers[saved.pending])
    _fill(position.draw_pile, deck.card_ids, saved.draw_pile)
    _fill(position.discards, deck.card_ids, saved.discards)
    position.top_discard = number_of(deck.card_ids, saved.top_discard)
    for player, saved_player in zip(position.players, saved.players, strict=True):
        _restore_player(deck, player, saved_player)
    return position


def _restore_player(deck: Deck, player: Player, saved: SavedPlayer) -> None:
    player.secret = number_of(deck.planet_ids, saved.secret)
    _fill(player.hand, deck.card_ids, saved.hand)
    _fill(player.areas, deck.planet_ids, saved.areas)
    _fill(player.shields, deck.planet_ids, saved.shields)
    require(len(set(saved.bank)) == len(saved.bank), "a planet is banked twice")
    for name in saved.bank:
        planet = number_of(deck.planet_ids, name)
        player.bank |= only(planet)
        player.banked_areas += deck.set_size(planet)
    places = _places(deck, player)
    for place, cards in saved.memory.items():
        require(place in places, f"{quote(place)} is not a place to remember cards in")
        for card in cards:
            player.memory.saw_enter(places[place], number_of(deck.card_ids, card), 1)


def check(position: PlanetPlunderPosition) -> None:
    deck = position.deck
    players = list(position.players)
    found, packed = _every_card(position), Counter(deck.cards.listed())
    for card, name in enumerate(deck.card_ids):
        require(found[card] == packed[card], f"it has {found[card]} of {quote(name)}, and the pack {packed[card]}")
    require(len({player.secret for player in players}) == deck.players, "two players share a secret planet")
    require(
        position.turn < deck.players and 1 <= position.round <= deck.round_limit, "the turn or round is out of range"
    )
    tops = position.discards.listed() or [NOTHING]
    require(position.top_discard in tops, "the top discard is not in the discard pile")
    for player in players:
        _check_player(position, player)
    if position.to_act:
        require(max(position.scores()) < deck.target, "a player has already won")
        _check_decision(position)


def _every_card(position: PlanetPlunderPosition) -> Counter[int]:
    cards = Counter(position.draw_pile.listed() + position.discards.listed())
    if position.pending is not None:
        cards[position.pending.card] += 1
    for player in position.players:
        cards.update(player.hand.listed())
        cards.update(area_of(planet) for planet in player.areas.listed())
        cards.update({area_of(planet): position.deck.set_size(planet) for planet in listed(player.bank)})
        cards[SHIELD] += player.shields.size
    return cards


def _check_player(position: PlanetPlunderPosition, player: Player) -> None:
    deck, who = position.deck, f"seat {player.seat}"
    require(player.hand.size <= deck.hand_limit, f"{who} is over the hand limit")
    require(not player.shields.kinds & ~player.sets(), f"{who} has a shield on no set")
    for planet in listed(player.sets()):
        require(player.areas.count(planet) < deck.set_size(planet), f"{who} has a complete set that is not banked")

    def remembered(place: int) -> Counter[int]:
        return Counter(player.memory.listed(place))

    misremembers = f"{who} remembers a card where it is not"
    unplaced: Counter[int] = Counter()
    for rival in position.players:
        if rival is not player:
            hand = Counter(rival.hand.listed())
            require(remembered(rival.seat) <= hand, misremembers)
            unplaced += hand - remembered(rival.seat)
    require(remembered(SOME_RIVAL) <= unplaced, misremembers)
    require(remembered(DRAW_PILE) <= Counter(position.draw_pile.listed()), misremembers)


def _check_decision(position: PlanetPlunderPosition) -> None:
    action, most_plays = position.pending, position.deck.plays_per_turn
    if action is None:
        require(position.noes == 0 and 1 <= position.plays_left <= most_plays, "the count of plays or noes is wrong")
        require(position.to_act == only(position.turn), "the wrong seat is to act")
        return
    require(action.rival != NOTHING and position.plays_left < most_plays, "the pending move is no action in progress")
    require(
        position.to_act == only(position.turn if position.noes % 2 else action.rival), "the wrong seat is to answer"
    )
    require(position.noes == 0 or position.deck.counter_no, "a Just Say No waits for an answer that the options forbid")
    before = position.copy()
    before.pending = None
    before.players[position.turn].hand.add(action.card, 1)
    before.players[action.rival].hand.add(SHIELD, 1)  # they may since have spent their last card on a Just Say No
    require(legal.why_not(before, position.turn, action) is None, "the pending action has no legal target")


def _places(deck: Deck, player: Player) -> dict[str, int]:
    hands = {f"hand {seat}": seat for seat in range(deck.players) if seat != player.seat}
    return {"draw pile": DRAW_PILE, "some rival": SOME_RIVAL, **hands}


def _fill(bag: Bag, ids: list[str], names: Iterable[str]) -> None:
    for name in names:
        bag.add(number_of(ids, name), 1)
