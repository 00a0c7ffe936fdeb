"""Derelict: scan a wreck's sealed crates, and haul the best before your rivals do."""

from derelict.content import Content, Options
from derelict.presenter import DerelictPresenter
from derelict.rules import DerelictRules
from driftdeck.engine.box import Box


class Derelict(Box[Content, Options]):
    name = "derelict"
    title = "Derelict"
    summary = "Scan a wreck's sealed crates, read your rivals' nerves, and haul treasure instead of mines."
    minutes = "3 to 5"
    player_counts = (2, 3)
    default_players = 3
    content_model = Content
    options_model = Options

    def rules(self, players: int, content: Content, options: Options) -> DerelictRules:
        return DerelictRules(players, content, options)

    def presenter(self, rules: DerelictRules, content: Content, options: Options) -> DerelictPresenter:
        return DerelictPresenter(rules, content)
