# compiled
"""Each Upgrade and Enemy as a few figures: what it brings to a poor ship, to a rich one and to a battered one."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from driftdeck.engine.bag import zeros
from driftdeck.engine.bits import has
from driftdeck.games.spaceshipped.bot.appraisal import A_LIFE, ROUND_OF_ENCOUNTERS, Appraisal, usual_position
from driftdeck.games.spaceshipped.bot.worth import effects_worth
from driftdeck.games.spaceshipped.model import pieces, scripts
from driftdeck.games.spaceshipped.model.pieces import NOTHING, Cards, ColonySide, Deck, EnemyStage
from driftdeck.games.spaceshipped.model.position import SpaceShippedPosition
from driftdeck.games.spaceshipped.model.scripts import Script

# Which of the usual positions stand for them.
POOR: Final = 1
RICH: Final = 6
BATTERED: Final = 2


@final
class Profile:
    def __init__(self, poor: i64, rich: i64, battered: i64, discount: i64) -> None:
        self.poor = poor
        self.rich = rich
        self.battered = battered
        self.discount = discount  # on a Crystal, in M
        self.premium: i64 = 0  # on one of each Resource
        self.perils = zeros(0)  # what each Colony's encounters cost a poor ship and a battered one


@final
class Profiles:
    """A loadout's is for a round of encounters, and an Enemy stage's for one turn. Each is made when first wanted."""

    def __init__(self, deck: Deck, appraisal: Appraisal) -> None:
        self._keeps = appraisal.keeps
        self._ships = [usual_position(deck, number) for number in (POOR, RICH, BATTERED)]
        self._loadouts: dict[int, Profile] = {}
        self._stages: dict[EnemyStage, Profile] = {}

    def of_loadout(self, cards: Cards) -> Profile:
        found = self._loadouts.get(cards)
        if found is None:
            found = self._loadouts[cards] = self._profile([_refitted(ship, cards) for ship in self._ships])
        return found

    def of_stage(self, stage: EnemyStage) -> Profile:
        found = self._stages.get(stage)
        if found is None:
            poor, rich, battered = [script_worth(ship, self._keeps, stage.each_turn) for ship in self._ships]
            found = self._stages[stage] = Profile(poor, rich, battered, _discount(self._ships[0], stage.each_turn))
        return found

    def _profile(self, ships: list[SpaceShippedPosition]) -> Profile:
        visits = [[self._visit_worth(ship, colony) for colony in ship.deck.colonies] for ship in ships]
        poor, rich, battered = [self._round_worth(ship, each) for ship, each in zip(ships, visits, strict=True)]
        changes = ships[0].loadout.price_changes
        profile = Profile(poor, rich, battered, -changes[pieces.BUYING + pieces.CRYSTAL])
        for good in range(i64(pieces.MOST_RESOURCES)):
            profile.premium += changes[pieces.SELLING + good] - changes[pieces.BUYING + good]
        profile.perils = vec[i64]([-one - other for one, other in zip(visits[0], visits[2], strict=True)])
        return profile

    def _visit_worth(self, ship: SpaceShippedPosition, colony: ColonySide) -> int:
        return script_worth(ship, self._keeps, colony.orbital) + script_worth(ship, self._keeps, colony.planetside)

    def _round_worth(self, ship: SpaceShippedPosition, visits: list[int]) -> i64:
        total: i64 = sum(visits) * ROUND_OF_ENCOUNTERS // ship.deck.size
        for routine in ship.loadout.routines:
            total += script_worth(ship, self._keeps, routine) * ROUND_OF_ENCOUNTERS
        return total


def _refitted(usual: SpaceShippedPosition, cards: Cards) -> SpaceShippedPosition:
    ship = usual.copy()
    ship.loadout = ship.deck.loadout(cards)
    if usual.condition == usual.loadout.best_condition or ship.condition > ship.loadout.best_condition:
        ship.condition = ship.loadout.best_condition
    return ship


def script_worth(position: SpaceShippedPosition, keeps: vec[i64], script: Script) -> i64:
    """To a player who skips what is best skipped."""
    worst = i64(0) if script.skippers & position.loadout.cards else i64(-A_LIFE)
    return max(effects_worth(position, keeps, script.entry, NOTHING), worst)


def _discount(position: SpaceShippedPosition, script: Script) -> i64:
    total = 0.0
    for number in script.effects:
        effect = position.deck.effects[number]
        if effect.verb == scripts.PRICE and has(effect.targets, pieces.BUYING + pieces.CRYSTAL):
            total -= effect.amount.expected(position)
    return int(total)
