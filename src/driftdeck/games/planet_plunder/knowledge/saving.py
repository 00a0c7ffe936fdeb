"""The layout of a saved position, and the checks between its fields."""

from collections import Counter
from functools import partial

from driftdeck.engine.bits import listed, only
from driftdeck.engine.errors import quote
from driftdeck.engine.saving.checks import require
from driftdeck.engine.saving.forms import ListOf, MapOf, Maybe, Names, Number, bag_of, set_of
from driftdeck.engine.saving.layout import Each, Field, Group, SaveLayout
from driftdeck.games.planet_plunder.model.deck import NOTHING, SHIELD, Deck, area_of
from driftdeck.games.planet_plunder.model.memory import DRAW_PILE, SOME_RIVAL
from driftdeck.games.planet_plunder.model.moves import MoveBook
from driftdeck.games.planet_plunder.model.position import PlanetPlunderPosition, Player, bare_position
from driftdeck.games.planet_plunder.rules import legal

COUNT = Number(0, 1_000_000)


def layout(deck: Deck, book: MoveBook) -> SaveLayout[PlanetPlunderPosition]:
    card, planet = Names("a card", deck.card_ids), Names("a planet", deck.planet_ids)
    hands = {seat: f"hand {seat}" for seat in range(deck.players)}
    place = Names("a place to remember cards in", {DRAW_PILE: "draw pile", SOME_RIVAL: "some rival", **hands})
    player = Group(
        secret=planet,
        hand=bag_of(card),
        areas=bag_of(planet),
        shields=bag_of(planet),
        bank=set_of(planet),
        memory=Field(MapOf(place, ListOf(card)), get=_memories, put=_remember),
    )
    return SaveLayout(
        partial(bare_position, deck),
        _derive,
        round=Number(1, deck.round_limit),
        turn=Number(0, deck.players - 1),
        plays_left=COUNT,
        pending=Maybe(Names("a move", dict(zip(book.moves, book.notations, strict=True))), None),
        noes=COUNT,
        draw_pile=bag_of(card),
        discards=bag_of(card),
        top_discard=Maybe(card),
        players=Each(player),
    )


def _memories(position: PlanetPlunderPosition, player: Player) -> dict[int, list[int]]:
    places = range(DRAW_PILE, position.deck.players)
    return {place: player.memory.listed(place) for place in places if player.memory.cards_in(place)}


def _remember(position: PlanetPlunderPosition, player: Player, memories: dict[int, list[int]]) -> None:
    require(player.seat not in memories, "a player's own hand is not a place to remember cards in")
    for place, cards in memories.items():
        for card in cards:
            player.memory.saw_enter(place, card, 1)


def _derive(position: PlanetPlunderPosition) -> None:
    for player in position.players:
        player.banked_areas = sum(position.deck.set_size(planet) for planet in listed(player.bank))


def check(position: PlanetPlunderPosition) -> None:
    deck = position.deck
    players = list(position.players)
    found, packed = _every_card(position), Counter(deck.cards.listed())
    for card, name in enumerate(deck.card_ids):
        require(found[card] == packed[card], f"it has {found[card]} of {quote(name)}, and the pack {packed[card]}")
    require(len({player.secret for player in players}) == deck.players, "two players share a secret planet")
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
