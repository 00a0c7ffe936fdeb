"""Turns a pack, the options and army lists into the numbers that the rules read."""

from collections.abc import Mapping

from driftdeck.engine.bits import only
from driftdeck.games.dead_space.content import rows
from driftdeck.games.dead_space.content.armies import army_of, card_names, factions_of
from driftdeck.games.dead_space.content.schema import Content, Options
from driftdeck.games.dead_space.content.vocabulary import OWN_LINES, STATS, chosen_by, read_abilities, read_figure
from driftdeck.games.dead_space.model import abilities, cards
from driftdeck.games.dead_space.model.abilities import Ability, Figure
from driftdeck.games.dead_space.model.cards import Card
from driftdeck.games.dead_space.model.catalogue import Catalogue
from driftdeck.games.dead_space.model.pile import Pile, pile_of
from driftdeck.games.dead_space.model.rulings import Rulings
from driftdeck.packs.effects import Call


def load_catalogue(content: Content, options: Options, rulings: Rulings) -> Catalogue:
    ids, factions = card_names(content).ids, factions_of(content)
    every_card = [_read_card(number, ids[row.name], row) for number, row in enumerate(content.cards)]
    catalogue = Catalogue(dict(content) | dict(options) | rulings._asdict(), rows.MODES.index(options.mode), every_card)
    for faction in content.factions:
        allowed = [card for card in content.cards if factions[card.faction] in (faction.name, rows.NEUTRAL)]
        catalogue.factions.append(faction.name)
        catalogue.pools.append(_pile(content, {card.name: content.most_copies for card in allowed}))
        catalogue.ready.append(_pile(content, army_of(faction.name, content, options.mode).copies))
    return catalogue


def load_army(setup: object, content: Content, options: Options) -> tuple[int, Pile]:
    """The faction and cards of a seat's set-up. Raises `BadInput`."""
    army = army_of(setup, content, options.mode)
    return [faction.name for faction in content.factions].index(army.faction), _pile(content, army.copies)


def _pile(content: Content, copies: Mapping[str, int]) -> Pile:
    return pile_of([number for number, card in enumerate(content.cards) for _ in range(copies.get(card.name, 0))])


def _read_card(number: int, card_id: str, row: rows.Card) -> Card:
    card = Card(number, card_id, rows.KINDS.index(row.kind), row.defence)
    card.cost = row.cost
    card.attack = row.attack
    card.range = row.range
    card.movement = row.movement
    if card.kind == cards.STRUCTURE:  # DS-13
        card.lines |= only(cards.BACK_LINE)
    elif card.kind == cards.OUTPOST:
        card.lines |= _lines_up_to(cards.DEFENSE_LINE)
    for call in read_abilities(row.abilities, row.kind):
        card.words |= only(abilities.WORDS.index(call.word))
        if call.word == "deploy":
            card.lines |= _lines_up_to(OWN_LINES.index(call.name(0)))
        else:
            card.abilities.append(_read_ability(call))
        chosen = chosen_by(call)
        if card.kind == cards.EVENT and chosen is not None:
            card.aim = abilities.WHO.index(chosen)
    return card


def _lines_up_to(line: int) -> int:
    return only(line + 1) - 1


def _read_ability(call: Call) -> Ability:
    who, stat = abilities.SELF, cards.NOTHING
    figures: list[Figure] = []
    for argument in call.arguments:
        text = str(argument)
        figure = read_figure(text)
        if figure is not None:
            figures.append(Figure(*figure))
        elif text in STATS:
            stat = STATS.index(text)
        else:
            who = abilities.WHO.index(text)
    figures.append(Figure(0, False))
    return Ability(abilities.WORDS.index(call.word), who, stat, figures[0], figures[1])
