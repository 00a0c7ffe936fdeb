"""SpaceShipped: trade your way to two Xeno Crystals before the Enemy seizes them."""

import re

from driftdeck.engine.box import Box, Version
from driftdeck.engine.presenter import Presenter
from driftdeck.games.spaceshipped.content.loading import load_deck
from driftdeck.games.spaceshipped.content.options import FirstOptions, Options, at_difficulty
from driftdeck.games.spaceshipped.content.schema import Content, FirstContent
from driftdeck.games.spaceshipped.content.vocabulary import VOCABULARY
from driftdeck.games.spaceshipped.game import SpaceShippedRules
from driftdeck.games.spaceshipped.model.rulings import Rulings


class SpaceShipped(Box[Content, Options]):
    name = "spaceshipped"
    title = "SpaceShipped"
    summary = "Buy low, sell high and keep your ship in one piece, to afford two Xeno Crystals ahead of the Enemy."
    minutes = "15 to 25"
    player_counts = (1,)
    default_players = 1
    content_model = Content
    options_model = Options
    rules_version = 2
    rulings = Rulings(pay_with_damage=False, refill_upgrades=True)
    earlier_versions = (
        Version(
            1,
            "a purchase can be paid for with damage, a short Upgrade row stays short, and there is one difficulty",
            Rulings(pay_with_damage=True, refill_upgrades=False),
            FirstContent,
            FirstOptions,
        ),
    )

    def rules_page(self) -> str:
        return re.sub(
            r"<!-- The words of the kind (\w+).*-->", lambda kind: VOCABULARY.table(kind[1]), super().rules_page()
        )

    def rules(self, players: int, content: Content, options: Options) -> SpaceShippedRules:
        return SpaceShippedRules(load_deck(at_difficulty(content, options.difficulty), self.rulings, options))

    def presenter(self, rules: SpaceShippedRules, content: Content, options: Options) -> Presenter:
        from driftdeck.games.spaceshipped.ui.presenter import SpaceShippedPresenter

        return SpaceShippedPresenter(rules, at_difficulty(content, options.difficulty))
