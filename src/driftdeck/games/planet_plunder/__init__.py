"""Planet Plunder: collect sets of planet areas, and plunder everyone else's."""

from driftdeck.engine.box import Box
from driftdeck.engine.presenter import Presenter
from driftdeck.games.planet_plunder.content import Content, Options, load_deck
from driftdeck.games.planet_plunder.game import PlanetPlunderRules


class PlanetPlunder(Box[Content, Options]):
    name = "planet-plunder"
    title = "Planet Plunder"
    summary = "Piece planets together from their areas, and plunder your rivals' before they can bank them."
    minutes = "15 to 20"
    player_counts = (3, 4)
    default_players = 4
    content_model = Content
    options_model = Options

    def rules(self, players: int, content: Content, options: Options) -> PlanetPlunderRules:
        return PlanetPlunderRules(load_deck(players, content, options))

    def presenter(self, rules: PlanetPlunderRules, content: Content, options: Options) -> Presenter:
        from driftdeck.games.planet_plunder.ui.presenter import PlanetPlunderPresenter

        return PlanetPlunderPresenter(rules, content, options)
