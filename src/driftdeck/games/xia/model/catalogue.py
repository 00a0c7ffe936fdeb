# compiled
"""All that is fixed for one game: the pack's content and the options, in the form that the rules read."""

from collections.abc import Mapping
from typing import Any, final

from mypy_extensions import i64

from driftdeck.games.xia.model.board import blank_board
from driftdeck.games.xia.model.cards import EventCard, Mission, NpcCard, Relic, Title, Token
from driftdeck.games.xia.model.hulls import Hull, Outfit
from driftdeck.games.xia.model.rulings import Rulings
from driftdeck.games.xia.model.tileset import Tileset
from driftdeck.games.xia.model.tolls import npc_tolls


@final
class Catalogue:
    """`settings` are the pack's and the options, by name. `loading` fills in the lists."""

    def __init__(self, players: i64, tileset: Tileset, rulings: Rulings, settings: Mapping[str, Any]) -> None:
        self.players = players
        self.tileset = tileset
        self.rulings = rulings
        self.blank = blank_board(tileset)
        self.innocent_tolls = npc_tolls(tileset, False)
        self.outlaw_tolls = npc_tolls(tileset, True)
        self.hulls: list[Hull] = []
        self.outfits: list[Outfit] = []
        self.missions: list[Mission] = []
        self.titles: list[Title] = []
        self.events: list[EventCard] = []
        self.tokens: list[Token] = []
        self.relics: list[Relic] = []
        self.npcs: list[NpcCard] = []
        self.title_spaces: list[int] = []
        self.event_spaces: list[int] = []
        self.head_starts: list[int] = []  # by seat

        self.starting_credits: i64 = settings["starting_credits"]
        self.repair_price: i64 = settings["repair_price"]
        self.tier_3_repair_price: i64 = settings["tier_3_repair_price"]
        self.fame_price: i64 = settings["fame_price"]
        self.cargo_price: i64 = settings["cargo_price"]
        self.cube_value: i64 = settings["cube_value"]
        self.ember_value: i64 = settings["ember_value"]

        self.fame_target: i64 = settings["fame_target"]
        self.round_limit: i64 = settings["round_limit"]
        self.nyr: bool = settings["nyr"]
        self.economy: bool = settings["economy"]
        self.embers_tokens: bool = settings["embers_tokens"]
        self.no_bought_win: bool = settings["no_bought_win"]
        self.luck_cap: bool = settings["luck_cap"]
        self.gate_fame: bool = settings["gate_fame"]
        self.lost_turn: bool = settings["lost_turn"]
        self.close_loops: bool = settings["close_loops"]
