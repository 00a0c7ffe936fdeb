"""What a Xia pack holds, and the game's options."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, Field

from driftdeck.engine.content import CardText, Mistake, NameIndex, PackContent, id_of, repeated_names, repeats
from driftdeck.engine.errors import did_you_mean, quote
from driftdeck.engine.validation import Model, Name
from driftdeck.games.xia.content.sectors import Cube, Row, SectorRow, numbers_in
from driftdeck.games.xia.content.vocabulary import VOCABULARY
from driftdeck.games.xia.model.hulls import MOST_SPOTS, squares_of
from driftdeck.packs.effects import EffectError
from driftdeck.packs.shapes import Grid, cells_of, is_connected, within

MOST_CAPTAINS = 5
MOST_FAME = 40
FEWEST_CELLS = 6
AT_A_SITE = ("Shuttle", "Research", "Cargo", "Smuggler", "Arms Dealer")
WITH_A_TARGET = ("Private Eye", "Thief", "Coerce", "Assassin")
TABLES = ("ships", "outfits", "sectors", "missions", "titles", "events", "tokens", "relics", "npcs")
WITH_A_DIE = ("engine", "shield", "blaster", "missile")

Ability = Literal[
    "TAC-X", "Disruptor Field", "Afterburner", "Mag-Harpoon", "Energy Scoop", "Over-Surge", "Batea Grid", "EMP Burst",
    "Evasive Thrusters", "Auto-Pilot", "Sentry Gun", "Pyrion Railgun", "Recall", "Nano-Regeneration",
    "Absorption Shield", "Wormhole Ripper", "Particle Ray Beam", "Shuttle Bay", "Hard Bargaining", "Replication Drive",
    "Shockwave",
]  # fmt: skip
MissionKind = Literal[
    "Shuttle", "Research", "Bounty Hunter", "Cargo", "Private Eye", "Smuggler", "Arms Dealer", "Thief", "Coerce",
    "Assassin",
]  # fmt: skip


def slug(name: str) -> str:
    """A name's id, in which an apostrophe splits no word: `ferrens-call`."""
    return id_of(re.sub("['\u2019]", "", name))


def _written_in(kind: str) -> AfterValidator:
    def check(text: str) -> str:
        try:
            return VOCABULARY.normalise(text, kind)
        except EffectError as error:
            raise ValueError(str(error)) from None

    return AfterValidator(check)


def _tidy_shape(text: str) -> str:
    shape = text.upper().replace("X", "x").replace(" ", "")
    if set(shape) - set("#UCx./") or not set(shape) & set("#UC"):
        raise ValueError(f"should be a shape such as #U/UU, in the marks # U C x . and /, not {quote(text)}")
    if not is_connected(cells_of(re.sub("[UCx]", "#", shape))):
        raise ValueError(f"{quote(text)} falls apart: its squares must all be joined edge to edge")
    return shape


def _fame_spaces(text: str) -> str:
    return " ".join(map(str, sorted(numbers_in(text, MOST_FAME))))


def _credits(description: str, **more: Any) -> Any:
    return Field(ge=0, le=99_000, description=description, **more)


def _story() -> Any:
    return Field(default="", max_length=200, description="A line of flavour for the card.")


class ShipRow(Row):
    name: Name = Field(description="The ship's name.")
    tier: int = Field(ge=1, le=3, description="Captains start at tier 1, and buy one tier up (XIA-2.5).")
    price: int = _credits("Its price in credits. A starting ship is free whatever this says.")
    hold: Annotated[Grid, within(7)] = Field(description="Its cells: # is a cell, . a gap, and / ends a row.")
    impulse: int = Field(ge=1, le=12, description="The movement that impulse gives (XIA-4.4).")
    energy: int = Field(ge=1, le=40, description="Its full energy.")
    ability: Ability = Field(description="Its ability (XIA-13.3).")
    ability_cost: int = Field(ge=0, le=20, description="The energy that the ability costs.")

    def mistakes(self) -> Iterator[tuple[str, str]]:
        cells, around = squares_of(self.hold)
        if len(cells) < FEWEST_CELLS:
            yield "hold", f"should have at least {FEWEST_CELLS} cells"
        if len(cells + around) > MOST_SPOTS:
            yield "hold", f"has {len(cells + around)} cells and squares around them, and may have {MOST_SPOTS}"


class OutfitRow(Row):
    name: Name = Field(description="The outfit's name.")
    kind: Literal["engine", "shield", "blaster", "missile", "armor", "pod", "piercer", "enviro", "gts", "mcomp"] = (
        Field(description="What it does (XIA-3).")
    )
    price: int = _credits("Its price in credits.")
    resale: int = _credits("What it sells for (XIA-3.4).")
    die: int | None = Field(default=None, ge=2, le=20, description="The sides of its die, if it has use spaces.")
    shape: Annotated[str, Field(max_length=40), AfterValidator(_tidy_shape)] = Field(
        description="# is a cell, U a use space, C a connector, x a section outside the hold, . a gap; / ends a row."
    )
    copies: int = Field(ge=0, le=30, description="How many the game has.")

    def mistakes(self) -> Iterator[tuple[str, str]]:
        marks = re.sub("[./]", "", self.shape)
        if (self.kind in WITH_A_DIE) != bool(self.die):
            yield "die", f"should be given for {', '.join(WITH_A_DIE)}, and for nothing else"
        if self.kind in WITH_A_DIE:
            if "U" not in marks or set(marks) - set("#U"):
                yield "shape", "should have a use space, U, and neither C nor x"
        elif self.kind in ("armor", "pod"):
            if marks.replace("x", "") != "C":
                yield "shape", "should be one connector, C, and sections outside the hold, x"
        elif marks != "#":
            yield "shape", "should be # for a mod"
        if self.resale > self.price:
            yield "resale", "should be no more than the price"


class MissionRow(Row):
    name: Name = Field(description="The card's name.")
    kind: MissionKind = Field(description="Its objective (XIA-12.3).")
    site: Name | None = Field(default=None, description=f"The objective's sector, for {', '.join(AT_A_SITE)}.")
    target: Literal["Enforcer", "Scoundrel", "Merchant", "left", "right"] | None = Field(
        default=None, description=f"An NPC, or the next captain that way, for {', '.join(WITH_A_TARGET)}."
    )
    delivery: Name = Field(description="The sector where it is delivered.")
    pay: int = _credits("Its pay. For Cargo, the pay for each sector from site to delivery, counted as 2 to 5.")
    story: str = _story()
    terms: Annotated[str, _written_in("term")] = Field(
        default="",
        description=f"What else its delivery asks or pays. {VOCABULARY.note('term', 'value', 'test')}",
        exclude_if=lambda terms: not terms,
    )
    text: CardText = ""

    def mistakes(self) -> Iterator[tuple[str, str]]:
        for column, kinds in (("site", AT_A_SITE), ("target", WITH_A_TARGET)):
            if (self.kind in kinds) != bool(getattr(self, column)):
                yield column, f"should be {'given' if self.kind in kinds else 'empty'} for a mission of this kind"


class TitleRow(Row):
    name: Name = Field(description="The title.")
    fame: int = Field(ge=1, le=3, description="The fame that it gives.")
    objective: Annotated[str, Field(min_length=1), _written_in("objective")] = Field(
        description=f"What must all hold in a Status Phase. {VOCABULARY.note('objective', 'value', 'test')}"
    )
    skill: Annotated[str, _written_in("skill")] = Field(
        default="", description=f"What its holder keeps. {VOCABULARY.note('skill')}"
    )
    text: CardText = ""


class EventRow(Row):
    name: Name = Field(description="The event.")
    rounds: int = Field(default=0, ge=0, le=9, description="How long it lasts. 0 is over at once.")
    now: Annotated[str, _written_in("effect")] = Field(
        default="", description=f"What happens when it is drawn. {VOCABULARY.note('effect', 'value', 'test')}"
    )
    during: Annotated[str, _written_in("rule")] = Field(
        default="", description=f"What holds while it lasts. {VOCABULARY.note('rule')}"
    )
    then: Annotated[str, _written_in("outcome")] = Field(
        default="", description="What happens at its end: any word of now, or damage(who, amount) or ice(who, amount)."
    )
    story: str = _story()
    text: CardText = ""

    def mistakes(self) -> Iterator[tuple[str, str]]:
        if bool(self.during or self.then) != bool(self.rounds):
            yield "rounds", "should be 1 or more if during or then is given, and 0 otherwise"
        if sum(call.word in ("race", "tour") for call in VOCABULARY.parse(self.during, "rule")) > 1:
            yield "during", "may hold one race or tour"


class TokenRow(Row):
    name: Name = Field(description="The token's name.")
    set: Literal["standard", "embers"] = Field(description="The option embers_tokens chooses the set.")
    effect: Literal["blank", "fame", "credits", "energy", "movement", "ice", "cube", "need"] = Field(
        description="What it gives. energy is a full refill, and need is a Captain in Need (XIA-5.4)."
    )
    amount: int = _credits("How much fame, credits, movement or ice. For need, its pay.", default=0)
    cube: Cube | None = Field(default=None, description="The type, for a cube.")
    copies: int = Field(ge=0, le=30, description="How many the set has.")

    def mistakes(self) -> Iterator[tuple[str, str]]:
        if (self.effect == "cube") != bool(self.cube):
            yield "cube", "should be given if the effect is cube, and empty otherwise"
        if self.effect in ("fame", "movement", "ice") and not 1 <= self.amount <= 20:
            yield "amount", "should be from 1 to 20 for this effect"


class RelicRow(Row):
    name: Name = Field(description="The relic's name.")
    credits: int = _credits("The credits of its own reward (XIA-11.4).")
    cubes: int = Field(default=0, ge=0, le=6, description="The cubes of that reward.")
    mod: bool = Field(default=False, description="Whether that reward includes a mod.")
    copies: int = Field(ge=1, le=30, description="How many the game has.")


class NpcRow(Row):
    name: Literal["Enforcer", "Scoundrel", "Merchant"] = Field(description="Which NPC (XIA-14).")
    tier: int = Field(ge=1, le=3, description="The fame for destroying it.")
    home: Name | None = Field(default=None, description="The sector that brings it in. The Merchant has none.")
    move: int = Field(ge=0, le=20, description="Its steps in a turn.")
    flee: int = Field(default=0, ge=0, le=20, description="Its steps towards home after it attacks.")
    attack: int = Field(default=0, ge=0, le=20, description="The sides of its attack die. The Merchant never attacks.")
    defence: int = Field(ge=0, le=20, description="The sides of its defence die.")
    dies_at: int = Field(ge=4, le=60, description="The damage that destroys it.")
    bounty: int = _credits("The bounty on it.", default=0)
    penalty: int = _credits("The bounty that its destroyer gains.", default=0)

    def mistakes(self) -> Iterator[tuple[str, str]]:
        if (self.name == "Merchant") == bool(self.home):
            yield "home", "should be empty for the Merchant, and given for the others"


class Content(PackContent):
    starting_credits: int = _credits("Each captain's credits at the start (XIA-1.5).")
    repair_price: int = _credits("The price of a repair (XIA-2.4).")
    tier_3_repair_price: int = _credits("The same for a Tier III ship.")
    fame_price: int = Field(ge=1000, le=99_000, description="The price of 1 fame (XIA-15.1).")
    cargo_price: int = _credits("What buys up to 2 cubes (XIA-10.1).")
    cube_value: int = _credits("What a cube sells for.")
    ember_value: int = _credits("What Ember sells for.")
    title_spaces: Annotated[str, Field(max_length=80), AfterValidator(_fame_spaces)] = Field(
        description="The spaces of the fame track that reveal a title (XIA-13.1)."
    )
    event_spaces: Annotated[str, Field(max_length=80), AfterValidator(_fame_spaces)] = Field(
        description="The spaces that reveal an event (XIA-13.2)."
    )
    ships: list[ShipRow] = Field(max_length=40, description="The ships.")
    outfits: list[OutfitRow] = Field(max_length=40, description="The outfits and mods.")
    sectors: list[SectorRow] = Field(max_length=48, description="The sector tiles.")
    missions: list[MissionRow] = Field(max_length=200, description="The mission deck.")
    titles: list[TitleRow] = Field(max_length=60, description="The title deck.")
    events: list[EventRow] = Field(max_length=60, description="The event deck.")
    tokens: list[TokenRow] = Field(max_length=40, description="Both sets of exploration tokens.")
    relics: list[RelicRow] = Field(min_length=1, max_length=10, description="The relics, by reward.")
    npcs: list[NpcRow] = Field(min_length=3, max_length=3, description="The three NPCs.")

    def mistakes(self) -> Iterator[Mistake]:
        for table in TABLES:
            rows = getattr(self, table)
            yield from repeated_names(table, rows)
            for number, row in enumerate(rows):
                if not slug(row.name):
                    yield Mistake((table, number, "name"), f"{quote(row.name)} needs a letter or a digit")
                yield from (Mistake((table, number, column), cause) for column, cause in row.mistakes())
        yield from self._references()
        numbers = [sector.number or sector.name for sector in self.sectors]
        yield from repeats("sectors", "number", numbers)
        if sum(ship.tier == 1 for ship in self.ships) < MOST_CAPTAINS:
            yield Mistake(("ships",), f"needs at least {MOST_CAPTAINS} ships of tier 1")
        if sum(bool(sector.spawn) and sector.special != "kiln" for sector in self.sectors) < MOST_CAPTAINS:
            yield Mistake(
                ("sectors",), f"needs at least {MOST_CAPTAINS} sectors with a spawn point, besides the Kiln's"
            )
        if sum(sector.special == "kiln" for sector in self.sectors) != 1:
            yield Mistake(("sectors",), "needs exactly one sector whose special is kiln")

    def _references(self) -> Iterator[Mistake]:
        sectors = {sector.name: sector for sector in self.sectors}
        names, find = list(sectors), NameIndex(self.sectors, plain=slug).find
        for number, mission in enumerate(self.missions):
            if mission.site and (site := find(mission.site)) and site == find(mission.delivery):
                yield Mistake(("missions", number, "delivery"), "should not be the site")
        for table, column in (("missions", "site"), ("missions", "delivery"), ("npcs", "home")):
            for number, row in enumerate(getattr(self, table)):
                name, place = getattr(row, column), (table, number, column)
                if name is None:
                    continue
                if (sector := sectors.get(find(name) or "")) is None:
                    yield Mistake(place, f"{quote(name)} is not a sector.{did_you_mean(name, names)}".rstrip("."))
                elif table == "missions" and not sector.mission and sector.special != "kiln":
                    yield Mistake(place, f"{sector.name} has no mission point")
                elif table == "npcs" and not (sector.spawn and sector.sell_hex):
                    yield Mistake(place, f"{sector.name} needs a spawn point and a Sell hex to be an NPC's home")


class Options(Model):
    fame_target: int = Field(
        default=10,
        ge=1,
        le=MOST_FAME,
        title="Fame to win",
        description="The published games are to 5 (short), 10, 15 and 20 (an evening).",
    )
    nyr: bool = Field(
        default=True,
        title="Start around Nyr",
        description="The star Nyr and its orbiting starport, the Kiln, lie in the middle. If off, they must be found.",
    )
    economy: bool = Field(
        default=True,
        title="The Economy",
        description="Planets have a limited stock of cubes, which sales refill. Otherwise stock is unlimited.",
    )
    embers_tokens: bool = Field(
        default=False,
        title="Embers exploration tokens",
        description="Tokens give energy, speed, ice, cubes or a rescue, and each pair is worth 1 fame or 2,000 cr.",
    )
    no_bought_win: bool = Field(
        default=False, title="No bought win", description="The winning point of fame cannot be bought for credits."
    )
    luck_cap: bool = Field(
        default=False, title="One lucky 20 a turn", description="A captain gains fame from only one natural 20 a turn."
    )
    gate_fame: bool = Field(
        default=False,
        title="Fame for gates",
        description="The first captain through a gate gains 1 fame, and so does the first through Tigris.",
        json_schema_extra={"as_printed": False},
    )
    lost_turn: bool = Field(
        default=False,
        title="Lose a turn for dying at work",
        description="A captain who is destroyed while gathering or excavating takes no action in the next turn.",
        json_schema_extra={"as_printed": False},
    )
    close_loops: bool = Field(
        default=True,
        title="No fame for repeats",
        description="One Big Shipment a call, fame for one rescue of each rival, and no collecting what you spill.",
        json_schema_extra={"as_printed": False},
    )
    head_start: bool = Field(
        default=True,
        title="Head start for later seats",
        description="Later captains begin their first turn with free movement, to make up for the order of play.",
        json_schema_extra={"as_printed": False},
    )
    round_limit: int = Field(
        default=100,
        ge=1,
        le=1000,
        title="Round limit",
        description="After this round the most fame wins, then the most credits.",
    )


class Version1Options(Options):
    gate_fame: ClassVar[bool] = True  # type: ignore[misc]
    lost_turn: ClassVar[bool] = True  # type: ignore[misc]
    close_loops: ClassVar[bool] = False  # type: ignore[misc]
    head_start: ClassVar[bool] = False  # type: ignore[misc]
