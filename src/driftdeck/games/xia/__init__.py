"""Xia: Legends of a Drift System, with Embers of a Forsaken Star. Captains win fame in any way that they like."""

from driftdeck.engine.box import Box, Version
from driftdeck.engine.presenter import Presenter
from driftdeck.games.xia.content.loading import load_catalogue
from driftdeck.games.xia.content.schema import Content, Options, Version1Options
from driftdeck.games.xia.content.vocabulary import word_lists
from driftdeck.games.xia.game import XiaRules
from driftdeck.games.xia.model.rulings import Rulings
from driftdeck.games.xia.rules.facts import CaptainFacts


class Xia(Box[Content, Options]):
    name = "xia"
    title = "Xia"
    summary = "Fit out a ship, chart the drift, and win fame as a trader, explorer, hunter or pirate."
    minutes = "45 to 120"
    player_counts = (2, 3, 4, 5)
    default_players = 4
    players_note = "Two play a variant: a mission that names a captain can be met on the rival or on any NPC."
    content_model = Content
    options_model = Options
    rules_version = 2
    rulings = Rulings(draw_at_limit=True)
    earlier_versions = (
        Version(
            1,
            "titles and events are rarer, missions are drawn only below the limit, and no seat has a head start",
            Rulings(draw_at_limit=False),
            options_model=Version1Options,
        ),
    )

    def rules_page(self) -> str:
        return super().rules_page().replace("<!-- words -->", word_lists())

    def rules(self, players: int, content: Content, options: Options) -> XiaRules:
        return XiaRules(load_catalogue(players, content, options, self.rulings, CaptainFacts()))

    def presenter(self, rules: XiaRules, content: Content, options: Options) -> Presenter:
        from driftdeck.games.xia.ui.presenter import XiaPresenter

        return XiaPresenter(rules, content, options)
