"""Dead Space: two armies, each a deck of stat cards, fight across a long board."""

from typing import Any

from driftdeck.engine.box import Box, Version
from driftdeck.engine.presenter import Presenter
from driftdeck.games.dead_space.content.maps import map_choices
from driftdeck.games.dead_space.content.schema import Content, Options, Version1Content, Version1Options
from driftdeck.games.dead_space.content.vocabulary import EVENT_WORDS, UNIT_WORDS
from driftdeck.games.dead_space.game import DeadSpaceRules
from driftdeck.games.dead_space.model.rulings import Rulings


class DeadSpace(Box[Content, Options]):
    name = "dead-space"
    title = "Dead Space"
    summary = "Build an army, hold ground to pay for it, and drive it across eleven Lines at the enemy's base."
    minutes = "30 to 60"
    player_counts = (2,)
    default_players = 2
    takes_setups = True
    play_now_pack = "skirmish"
    content_model = Content
    options_model = Options
    rules_version = 2
    rulings = Rulings(first_count_wins=False)
    earlier_versions = (
        Version(
            1,
            "an army has at most 40 cards, a pack has no maps and at most 8 factions, "
            "and Money Bags can be won in the first round",
            Rulings(first_count_wins=True),
            Version1Content,
            Version1Options,
        ),
    )

    def rules_page(self) -> str:
        tables = {
            "abilities": UNIT_WORDS.table("ability"),
            "occasions": UNIT_WORDS.table("event"),
            "effects": EVENT_WORDS.table("effect"),
            "terms": UNIT_WORDS.table("value", "test", "side", "filter"),
        }
        page = super().rules_page()
        for name, table in tables.items():
            page = page.replace(f"<!-- {name} -->", table)
        return page

    def option_schemas(self, content: Content) -> dict[str, Any]:
        schemas = super().option_schemas(content)
        if "map" in schemas:
            schemas["map"]["enum"] = map_choices(content.maps)
        return schemas

    def rules(self, players: int, content: Content, options: Options) -> DeadSpaceRules:
        return DeadSpaceRules(content, options, self.rulings)

    def presenter(self, rules: DeadSpaceRules, content: Content, options: Options) -> Presenter:
        from driftdeck.games.dead_space.ui.presenter import DeadSpacePresenter

        return DeadSpacePresenter(content, options)
