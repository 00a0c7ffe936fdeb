"""Turns a pack, the options and army lists into the numbers that the rules read."""

from collections.abc import Mapping

from driftdeck.engine.bits import only
from driftdeck.games.dead_space.content import rows
from driftdeck.games.dead_space.content.armies import army_of, card_names, factions_of
from driftdeck.games.dead_space.content.compiling import CardCompiler, is_plain
from driftdeck.games.dead_space.content.maps import grounds_for
from driftdeck.games.dead_space.content.schema import Content, Options
from driftdeck.games.dead_space.content.vocabulary import OWN_LINES, chosen_by, effects_in, read_abilities, words_for
from driftdeck.games.dead_space.model import abilities, cards
from driftdeck.games.dead_space.model.cards import Card
from driftdeck.games.dead_space.model.catalogue import LINE_COUNT, Catalogue
from driftdeck.games.dead_space.model.pile import Pile, pile_of
from driftdeck.games.dead_space.model.rulings import Rulings
from driftdeck.packs.effects import PackNames


def load_catalogue(content: Content, options: Options, rulings: Rulings) -> Catalogue:
    ids, factions = card_names(content).ids, factions_of(content)
    compiler, names = CardCompiler(content.cards), rows.names_in(content.cards)
    every_card = [_read_card(number, ids[row.name], row, compiler, names) for number, row in enumerate(content.cards)]
    grounds = grounds_for(options.map, content.maps, content.width, LINE_COUNT * content.line_depth)
    # By name, since what an earlier version lacks is no field of its model.
    settings = {name: getattr(content, name) for name in Content.model_fields}
    settings |= {name: getattr(options, name) for name in Options.model_fields}
    catalogue = Catalogue(settings | rulings._asdict(), rows.MODES.index(options.mode), every_card, grounds)
    for faction in content.factions:
        own = [card for card in content.cards if factions[card.faction] in (faction.name, rows.NEUTRAL)]
        allowed = own if options.one_faction else content.cards
        catalogue.factions.append(faction.name)
        catalogue.pools.append(_pile(content, {card.name: content.most_copies for card in allowed}))
        catalogue.ready.append(_pile(content, army_of(faction.name, content, options.mode).copies))
    return catalogue


def load_army(setup: object, content: Content, options: Options) -> tuple[int, Pile]:
    """The faction and cards of a seat's set-up. Raises `BadInput`."""
    army = army_of(setup, content, options.mode, options.one_faction)
    return [faction.name for faction in content.factions].index(army.faction), _pile(content, army.copies)


def _pile(content: Content, copies: Mapping[str, int]) -> Pile:
    return pile_of([number for number, card in enumerate(content.cards) for _ in range(copies.get(card.name, 0))])


def _read_card(number: int, card_id: str, row: rows.Card, compiler: CardCompiler, names: PackNames) -> Card:
    card = Card(number, card_id, rows.KINDS.index(row.kind), row.defence)
    card.cost = row.cost
    card.attack = row.attack
    card.range = row.range
    card.movement = row.movement
    if card.kind == cards.STRUCTURE:  # DS-13
        card.lines |= only(cards.BACK_LINE)
    elif card.kind == cards.OUTPOST:
        card.lines |= _lines_up_to(cards.DEFENSE_LINE)
    calls = read_abilities(row.abilities, row.kind, names)
    card.abilities = compiler.abilities(number, calls, words_for(row.kind)[1])
    card.is_plain = is_plain(calls)
    for ability in card.abilities:
        card.words |= only(ability.word)
    for call in effects_in(calls):
        if call.word == "deploy":
            card.lines |= _lines_up_to(OWN_LINES.index(call.name(0)))
        elif call.word == "only":
            card.only = compiler.filter(call)
        elif card.kind == cards.EVENT:
            card.words |= only(abilities.WORDS.index(call.word))
    for chosen in chosen_by(calls) if card.kind == cards.EVENT else ():
        card.aim = abilities.WHO.index(chosen)
    return card


def _lines_up_to(line: int) -> int:
    return only(line + 1) - 1
