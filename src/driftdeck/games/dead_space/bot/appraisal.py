"""What a unit or an upgrade is worth in credits, from its stats and the parts of its abilities. Run on loading."""

from math import sqrt

from driftdeck.games.dead_space.bot.shopping import CARD_DRAWN, STAT_POINT
from driftdeck.games.dead_space.content.compiling import USUAL_STATS
from driftdeck.games.dead_space.model import abilities as words
from driftdeck.games.dead_space.model.abilities import ATTACK, DEFENCE, MOVEMENT, RANGE, Ability
from driftdeck.games.dead_space.model.cards import EVENT, UPGRADE, Card
from driftdeck.games.dead_space.model.catalogue import Catalogue

TURNS = 4  # for which a unit's standing abilities pay
TIMES = {"turn": TURNS, "placed": 1, "attack": 2, "hit": 2, "kill": 1, "destroyed": 0.7}  # that each occasion comes
CROWD = 3  # the units that a change to a whole side matters to
LASTING = 3  # the turns from which a change is as good as one for good

# For each point of an effect's amount. Those in `AROUND` count again for the units in their radius.
POINT = {
    words.INCOME: 1, words.KEEP: 0.2, words.DRAW: CARD_DRAWN / 2, words.RECALL: CARD_DRAWN,
    words.DISCARD: CARD_DRAWN / 2, words.REPAIR: 2, words.DAMAGE: 5, words.PUSH: 1, words.DRAG: 1,
}  # fmt: skip
AROUND = (words.REPAIR, words.DAMAGE, words.PUSH, words.DRAG)
STANDING_POINT = {words.SPLASH: 5, words.MINE: 2, words.TETHER: 1, words.CARRY: 6, words.GRANT: 15}


def appraise(catalogue: Catalogue) -> None:
    """Twice, so that the second time a card that is spawned has its worth."""
    for card in [] if catalogue.is_plain else catalogue.cards * 2:
        if card.kind != EVENT:
            card.worth = round(min(_worth(catalogue, card), 10_000))


def _worth(catalogue: Catalogue, card: Card) -> float:
    printed = USUAL_STATS if card.kind == UPGRADE else (card.attack, card.defence, card.range, card.movement)
    stats, extra = [float(stat) for stat in printed], 0.0
    for ability in card.abilities:
        if not _improve(stats, ability, catalogue):
            extra += ability.test.mean * _standing(catalogue, ability)
    if card.kind == UPGRADE:
        return 2 * (_strength(stats) - _strength([float(stat) for stat in printed])) + extra
    return _strength(stats) + extra + (0 if card.is_mobile else int(catalogue.line_credits) + stats[DEFENCE] / 2)


def _strength(stats: list[float]) -> float:
    """Near to what the bundled units cost."""
    attack, defence, reach = max(stats[ATTACK], 0.5), max(stats[DEFENCE], 1), stats[RANGE] + stats[MOVEMENT]
    return sqrt(attack * defence) * max(reach, 0) / 2


def _improve(stats: list[float], ability: Ability, catalogue: Catalogue) -> bool:
    """Counts an ability as so much more of a stat. False if it is not of that sort."""
    word, amount, chance = ability.word, ability.amount.mean, ability.test.mean
    if word in (words.BOOST, words.CHANGE, words.SET) and ability.who == words.SELF:
        stats[ability.stat] += chance * _lasts(ability) * (amount - stats[ability.stat] * (word == words.SET))
    elif word == words.ARMOUR:
        stats[DEFENCE] *= 1 + chance * amount / 2
    elif word == words.CLOAK:
        stats[DEFENCE] *= 1 + chance * max(0, 1 - amount / (2 * USUAL_STATS[RANGE]))
    elif word == words.ATTACKS:
        stats[ATTACK] *= 1 + chance * (amount - 1)
    elif word == words.RETURN_FIRE:
        stats[ATTACK] *= 1 + chance / 2
    elif word == words.AGAINST:
        stats[ATTACK] += chance * _share(catalogue, ability) * (amount - stats[ATTACK])
    else:
        return False
    return True


def _standing(catalogue: Catalogue, ability: Ability) -> float:
    word, amount = ability.word, ability.amount.mean
    if word == words.WHEN:
        times = TIMES[words.OCCASIONS[ability.thing]]
        is_once_a_game = ability.limit > 1
        return (min(times, 1) if is_once_a_game else times) * _effects(catalogue, ability.then)
    if word == words.DISCOUNT:
        return TURNS * amount * min(1, 3 * _share(catalogue, ability))
    if word == words.AURA:
        return _favour(ability) * amount * STAT_POINT * _around(ability)
    if word in STANDING_POINT:
        return amount * STANDING_POINT[word]
    return _effects(catalogue, [ability]) * (1 if word in (words.CHANGE, words.SET) else TURNS)


def _effects(catalogue: Catalogue, effects: list[Ability]) -> float:
    total = 0.0
    for effect in effects:
        word, amount, chance = effect.word, effect.amount.mean, effect.test.mean
        if word == words.IF:
            total += chance * _effects(catalogue, effect.then) + (1 - chance) * _effects(catalogue, effect.otherwise)
        elif word == words.SPAWN:
            total += amount * int(catalogue.cards[effect.thing].worth)
        elif word in (words.CHANGE, words.SET):
            points = amount - USUAL_STATS[effect.stat] * (word == words.SET)
            total += _favour(effect) * points * STAT_POINT * _lasts(effect) * (CROWD if effect.who > words.ENEMY else 1)
        else:
            total += amount * POINT[word] * (_around(effect) if word in AROUND else 1)
    return total


def _favour(ability: Ability) -> int:
    """Whether more of a stat for those whom it touches is good, bad or neither."""
    return {words.ENEMY: -1, words.ENEMIES: -1, words.EVERYONE: 0}.get(ability.who, 1)


def _lasts(ability: Ability) -> float:
    return min(1, ability.extent.mean / LASTING) or 1


def _around(ability: Ability) -> float:
    return min(CROWD, 1 + ability.extent.mean / 4)


def _share(catalogue: Catalogue, ability: Ability) -> float:
    """Of the pack's cards, those that it is for."""
    return sum(ability.admits(card.number) for card in (*catalogue.cards, catalogue.base)) / (len(catalogue.cards) + 1)
