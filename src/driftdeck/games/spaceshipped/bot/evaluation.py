# compiled
"""What bears on the player's chances, so that a rollout can stop early. Money counts in Crystals."""

from mypy_extensions import i64

from driftdeck.engine.features import Features
from driftdeck.games.spaceshipped.bot.appraisal import Appraisal, crystal_discount, total_of
from driftdeck.games.spaceshipped.bot.greedy import cargo_worth
from driftdeck.games.spaceshipped.bot.worth import M
from driftdeck.games.spaceshipped.model.pieces import CRYSTALS_TO_END
from driftdeck.games.spaceshipped.model.position import SpaceShippedPosition


def describe(position: SpaceShippedPosition, appraisal: Appraisal, features: Features) -> None:
    deck, loadout = position.deck, position.loadout
    crystal = float(max(deck.crystal_price, i64(1)) * M)
    cargo = cargo_worth(position, appraisal)
    funds = float(position.wealth * M + cargo) / crystal
    features.stage = max(0.0, min(1.0, (float(position.crystals_held()) + funds) / float(CRYSTALS_TO_END)))
    features.add("alive", 1.0)
    features.add("Crystals", float(position.crystals_held()))
    features.add("wealth", float(position.wealth * M) / crystal)
    features.add("cargo", float(cargo) / crystal)
    features.add("poverty", 1.0 / (1.0 + 10.0 * max(funds, 0.0)))
    features.add("debt", float(max(-position.wealth, i64(0)) * M) / crystal)
    features.add("condition", float(position.condition))
    features.add("frailty", 1.0 / float(max(position.condition, i64(1))))
    features.add("best condition", float(loadout.best_condition))
    features.add("cargo spaces", float(loadout.capacity))
    features.add("abilities", float(total_of(appraisal.incomes, loadout.cards)) / crystal)
    features.add("discount on Crystals", float(crystal_discount(position, appraisal, loadout.cards)) / crystal)
    distance = position.enemy_distance()
    features.add(
        "enemy's distance", float(distance) / float(position.enemy_card.first.start + position.enemy_card.second.start)
    )
    features.add("enemy's nearness", 1.0 / float(1 + distance))
