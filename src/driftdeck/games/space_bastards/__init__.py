"""Space Bastards: breed, bully and ferry five races into the majority on a ring of crowded planets."""

from driftdeck.engine.box import Box, Version
from driftdeck.engine.presenter import Presenter
from driftdeck.games.space_bastards.content.loading import load_board
from driftdeck.games.space_bastards.content.schema import PLAYER_COUNTS, Content, FirstContent, FirstOptions, Options
from driftdeck.games.space_bastards.game import SpaceBastardsRules


class SpaceBastards(Box[Content, Options]):
    name = "space-bastards"
    title = "Space Bastards"
    summary = "Breed, eat and ferry five odd races into the majority on a ring of planets with too little room."
    minutes = "30 to 60"
    player_counts = PLAYER_COUNTS
    default_players = 4
    content_model = Content
    options_model = Options
    rules_version = 2
    earlier_versions = (
        Version(1, "a child has a parent's race, and there are no treaties", None, FirstContent, FirstOptions),
    )

    def rules(self, players: int, content: Content, options: Options) -> SpaceBastardsRules:
        return SpaceBastardsRules(load_board(players, content, options))

    def presenter(self, rules: SpaceBastardsRules, content: Content, options: Options) -> Presenter:
        from driftdeck.games.space_bastards.ui.presenter import SpaceBastardsPresenter

        return SpaceBastardsPresenter(rules, content.for_players(rules.players))
