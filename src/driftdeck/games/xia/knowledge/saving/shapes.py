"""The form of a saved position. Ships are numbered by seat, and the three NPCs follow."""

from typing import Annotated

from pydantic import Field, StrictBool, StrictInt

from driftdeck.engine.validation import Model

Count = Annotated[StrictInt, Field(ge=0, le=1_000_000_000)]
Few = Annotated[StrictInt, Field(ge=0, le=60)]
Bits = Annotated[StrictInt, Field(ge=0, lt=1 << 61)]
Coordinate = Annotated[StrictInt, Field(ge=-240, le=240)]
Tally = dict[str, Count]


class SavedOutfit(Model):
    outfit: str
    square: str
    turn: Annotated[StrictInt, Field(ge=0, le=7)]


class SavedLoad(Model):
    """`tag` is a crate's mission, or which relic it is."""

    kind: str
    tag: str | None
    squares: list[str]


class SavedNeed(Model):
    token: str
    space: str


class SavedShip(Model):
    space: str | None
    haven: str | None
    credits: Count
    movement: Count


class SavedCaptain(SavedShip):
    hulls: list[str]
    outfits: list[SavedOutfit]
    cargo: list[SavedLoad]
    damage: list[str]
    ice: list[str]
    markers: list[str]
    bounty: Count
    energy: Count
    armed: Count
    impulse: StrictBool
    benched: StrictBool
    fame: Tally
    deeds: Tally
    titles: list[str]
    token: str | None
    needs: list[SavedNeed]
    missions: dict[str, str]
    drawn: Count
    offer: list[str]
    discarded: list[str]
    completed: list[str]
    recycled: list[str]
    old_cards: Count
    old_missions: Count
    exhausted: list[str]
    copied: str | None
    beacon: str | None
    towed_by: Few | None
    tow_steps: Count
    autopilot: list[Few]


class SavedNpc(SavedShip):
    runner: Few
    appeared: StrictBool
    damage: Count
    grudge: Few | None
    goal: str | None


class SavedTile(Model):
    """`comet` is the comet's place on its loop."""

    sector: str
    q: Coordinate
    r: Coordinate
    turns: Annotated[StrictInt, Field(ge=0, le=5)]
    comet: Few
    relics: Count
    tokens: list[str]
    frozen: StrictBool


class SavedCube(Model):
    space: str
    kind: str
    dropper: Few | None


class SavedMap(Model):
    tiles: list[SavedTile]
    orbit: Annotated[StrictInt, Field(ge=0, le=11)]
    cubes: list[SavedCube]
    gate_used: StrictBool
    tigris_used: StrictBool


class SavedSupplies(Model):
    economy: Tally
    in_demand: list[str]
    outfits: Tally
    unseen_tokens: Tally
    used_tokens: Tally
    unseen_relics: Tally
    missions: list[str]
    discards: list[str]
    recycled: list[str]
    titles: list[str]
    titles_revealed: Count
    events: list[str]
    events_revealed: Count


class SavedContest(Model):
    title: str
    before: list[Tally]


class SavedHappening(Model):
    event: str
    turns_left: Count
    progress: list[Bits]
    won: StrictBool
    space: str | None
    direction: str | None


class SavedTurn(Model):
    actions: Count
    done: list[str]
    lucky: list[Few]
    drawn_at: list[str]
    reach: str | None
    shuttle_trips: Few
    deeds_before: Tally
    tray: list[str]
    ashore: list[SavedLoad]


class SavedSide(Model):
    ship: Few
    uses: list[str]
    surge: str | None
    die: Few
    total: Count


class SavedFight(Model):
    weapon: str
    attack: SavedSide
    defence: SavedSide


class SavedTask(Model):
    kind: str
    ship: Few
    other: Few | None = None
    space: str | None = None
    amount: Annotated[StrictInt, Field(ge=-1, lt=1 << 61)] = 0
    detail: Annotated[StrictInt, Field(ge=-2, le=1000)] = -1


class SavedPosition(Model):
    round: Count
    turn: Few
    captains: list[SavedCaptain]
    npcs: tuple[SavedNpc, SavedNpc, SavedNpc]
    map: SavedMap
    supplies: SavedSupplies
    titles: list[SavedContest]
    events: list[SavedHappening]
    this_turn: SavedTurn
    stack: list[SavedTask]
    rolled: Annotated[StrictInt, Field(ge=0, le=10_000)]
    fight: SavedFight | None
    route: list[str]
