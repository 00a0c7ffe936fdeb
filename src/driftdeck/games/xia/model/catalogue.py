# compiled
"""All that is fixed for one game: the pack's content and the options, in the form that the rules read."""

from typing import final

from mypy_extensions import i64

from driftdeck.games.xia.model.board import blank_board
from driftdeck.games.xia.model.cards import EventCard, Mission, NpcCard, Relic, Title, Token
from driftdeck.games.xia.model.hulls import Hull, Outfit
from driftdeck.games.xia.model.tileset import Tileset
from driftdeck.games.xia.model.tolls import npc_tolls


@final
class Catalogue:
    """`loading` fills it in."""

    def __init__(self, players: i64, tileset: Tileset) -> None:
        self.players = players
        self.tileset = tileset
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

        self.starting_credits: i64 = 0
        self.repair_price: i64 = 0
        self.tier_3_repair_price: i64 = 0
        self.fame_price: i64 = 0
        self.cargo_price: i64 = 0
        self.cube_value: i64 = 0
        self.ember_value: i64 = 0

        self.fame_target: i64 = 0
        self.round_limit: i64 = 0
        self.nyr = True
        self.economy = True
        self.embers_tokens = False
        self.no_bought_win = False
        self.luck_cap = False
