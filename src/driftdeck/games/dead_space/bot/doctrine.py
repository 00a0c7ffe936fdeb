# compiled
"""The weights by which search leads an army and shops. `scripts/bench dead_space_doctrine` fits them by self-play.

They are in hundredths: of a credit, or of whatever they multiply.
"""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Final, final

from mypy_extensions import i64

from driftdeck.games.dead_space.model.abilities import AGAINST
from driftdeck.games.dead_space.model.catalogue import MONEY_BAGS, Catalogue

WHOLE: Final = 100
SHORT_BOARD: Final = 55  # rows, at most

# Search's goals. Each but the first multiplies some of the weights, for one turn.
STEADY: Final = 0
BOLD: Final = 1
WARY: Final = 2
STORM: Final = 3
GUARD: Final = 4
LEANINGS: Final[list[dict[str, float]]] = [
    {},
    {"caution": 0.3},
    {"caution": 3.0},
    {"caution": 0.2, "urge": 5.0, "base": 4.0, "guard": 0.0, "rally": 0.0, "stalk": 0.0},
    {"caution": 1.3, "urge": -1.0, "guard": 4.0, "menace": 3.0, "base": 0.3},
]

# Shopping has stages from 0 to `LATE`. In a sprint, only the next count matters.
LATE: Final = 10
SPRINT: Final = 11
SPRINT_PRICES: Final[dict[str, int]] = {"forward": 65, "kept": WHOLE, "windfall": WHOLE}


@final
class Stance:
    def __init__(self, weights: dict[str, int]) -> None:
        # What a unit is worth beside its cost: for each point of attack and step of reach, credit and card a turn.
        self.firepower: i64 = weights["firepower"]
        self.producer: i64 = weights["producer"]
        self.drawer: i64 = weights["drawer"]
        self.building: i64 = weights["building"]  # what is left of its cost, if it neither moves nor fires
        self.carrier: i64 = weights["carrier"]
        self.menace: i64 = weights["menace"]  # an enemy, for being near the base
        # A shot that kills, that friends can turn into a kill, or that only wounds, and each point that it wastes.
        self.kill: i64 = weights["kill"]
        self.gang: i64 = weights["gang"]
        self.wound: i64 = weights["wound"]
        self.waste: i64 = weights["waste"]
        self.base: i64 = weights["base"]
        self.siege: i64 = weights["siege"]  # more, by the share of the base that the army could take off this turn
        # The fear of fire, and what takes from it: the odds nearby, those of the whole field, and a shorter reach.
        self.caution: i64 = weights["caution"]
        self.nerve: i64 = weights["nerve"]
        self.pride: i64 = weights["pride"]
        self.outreached: i64 = weights["outreached"]
        self.death: i64 = weights["death"]
        self.cover: i64 = weights["cover"]
        self.shelter: i64 = weights["shelter"]  # a building's place out of reach, against a Line to claim
        self.sharing: i64 = weights["sharing"]  # how far each other target spreads an enemy's fire
        self.pending: i64 = weights["pending"]  # how far a friend that has yet to move counts as one
        self.horizon: i64 = weights["horizon"]  # tenths of the steps at which a unit counts as half near
        # A step toward the mode's goal, and what adds to it: those two odds, speed, and being nearly there.
        self.urge: i64 = weights["urge"]
        self.advance: i64 = weights["advance"]
        self.press: i64 = weights["press"]
        self.surge: i64 = weights["surge"]
        self.speed: i64 = weights["speed"]
        self.dash: i64 = weights["dash"]
        # A step toward the nearest enemy, an intruder, friends, a raider's prey, a site, a stolen flag, and home.
        self.stalk: i64 = weights["stalk"]
        self.guard: i64 = weights["guard"]
        self.rally: i64 = weights["rally"]
        self.raid: i64 = weights["raid"]
        self.settle: i64 = weights["settle"]
        self.chase: i64 = weights["chase"]
        self.escort: i64 = weights["escort"]
        self.run: i64 = weights["run"]
        self.touch: i64 = weights["touch"]  # stopping beside a flag
        # Each credit of a Line that it would hold, of one that it would deny, and of a site. More, when cards wait.
        self.line: i64 = weights["line"]
        self.denial: i64 = weights["denial"]
        self.site: i64 = weights["site"]
        self.need: i64 = weights["need"]
        # Who gets an upgrade: by remaining defence, attack, range, movement, and having a target.
        self.for_health: i64 = weights["for health"]
        self.for_attack: i64 = weights["for attack"]
        self.for_range: i64 = weights["for range"]
        self.for_movement: i64 = weights["for movement"]
        self.for_contact: i64 = weights["for contact"]


@final
class Prices:
    """What things are worth at one stage, where `WHOLE` is a credit at every count from now on."""

    def __init__(self, prices: dict[str, int]) -> None:
        # For each credit that a Line pays: a mobile unit; less, for each that the side has; more, if placed forward.
        self.mobile_unit: i64 = prices["mobile unit"]
        self.crowding: i64 = prices["crowding"]
        self.forward: i64 = prices["forward"]
        # A point of attack and of movement, and a credit of the fair price of each sort of card.
        self.attack: i64 = prices["attack"]
        self.movement: i64 = prices["movement"]
        self.fighter: i64 = prices["fighter"]
        self.outpost: i64 = prices["outpost"]
        self.upgrade: i64 = prices["upgrade"]
        self.shop: i64 = prices["shop"]
        self.effect: i64 = prices["effect"]
        # For each credit that a card usually costs: one more each turn, and one now.
        self.drawing: i64 = prices["drawing"]
        self.card: i64 = prices["card"]
        # What dulls those two: the cost of the producers in hand, and that of the extra cards each turn.
        self.backlog: i64 = prices["backlog"]
        self.extra_draws: i64 = prices["extra draws"]
        # For each credit: room to keep it, keeping it, and getting it once.
        self.capacity: i64 = prices["capacity"]
        self.kept: i64 = prices["kept"]
        self.windfall: i64 = prices["windfall"]


@final
class Doctrine:
    """`stances` go by goal, and `prices` by stage. A price has a weight for the opening, and one for late."""

    def __init__(self, catalogue: Catalogue, weights: dict[str, int]) -> None:
        self.stances: list[Stance] = []
        for leaning in LEANINGS:
            plain = {"urge": WHOLE, **weights}
            self.stances.append(Stance(plain | {name: int(plain[name] * times) for name, times in leaning.items()}))
        sprint = SPRINT_PRICES
        if catalogue.mode == MONEY_BAGS and catalogue.counts_earnings:  # kept credits do not count (DS-20)
            weights = weights | {"capacity": 0, "capacity, late": 0, "windfall, late": WHOLE}
            sprint = sprint | {"kept": 0}
        names = [name.removesuffix(", late") for name in weights if name.endswith(", late")]
        stages = [
            {name: (weights[name] * (LATE - stage) + weights[name + ", late"] * stage) // LATE for name in names}
            for stage in range(LATE + 1)
        ]
        stages.append({name: sprint.get(name, 0) for name in names})
        self.prices = [Prices(prices) for prices in stages]


def is_a_race(catalogue: Catalogue) -> bool:
    """Money Bags is a race of investments if no card deals extra damage, and a war of raids if one does."""
    return catalogue.mode == MONEY_BAGS and not any(card.can(AGAINST) for card in catalogue.cards)


def table_for(catalogue: Catalogue, mode: str) -> str:
    if is_a_race(catalogue):
        return f"{mode}, no raiders"
    return f"{mode}, {'short' if catalogue.length <= SHORT_BOARD else 'long'} board"


@cache
def read_doctrines() -> dict[str, dict[str, int]]:
    return tomllib.loads((files("driftdeck.games.dead_space.bot") / "doctrine.toml").read_text("utf-8"))
