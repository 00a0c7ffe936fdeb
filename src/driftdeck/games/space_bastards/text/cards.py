"""What the cards say, and the names of a pack's races, planets and actions."""

from driftdeck.engine.content import NameIndex
from driftdeck.engine.presentation.english import indefinite
from driftdeck.engine.presenter import View, counted, join
from driftdeck.games.space_bastards.content.schema import Content
from driftdeck.games.space_bastards.model.pieces import Board

# What each card says.
CARD_TEXT = {
    "birth": "Pair with a rival to have a child.",
    "kill": "Kill one rival's creatures on a planet.",
    "eat": "Eat one rival's creatures on a planet.",
    "pair_coins": "You and a partner get a coin a pair.",
    "pair_vp": "You and a partner get 1 VP a pair.",
    "migrate": "Ship creatures between any planets.",
    "mutate": "Turn one race into the other.",
    "replace": "Swap a race card for a spare.",
}
CARD_RULES = {
    "birth": "SB-20",
    "kill": "SB-22",
    "eat": "SB-23",
    "pair_coins": "SB-25",
    "pair_vp": "SB-26",
    "migrate": "SB-29",
    "mutate": "SB-30",
    "replace": "SB-31",
}
# What each card does in full, with the relation's races filled in.
CARD_HELP = {
    "birth": "Where you and a rival pair {left} with {right}, you get a child of {child} race and they get an egg.",
    "kill": "Where you have {left}, kill all of one rival's {prey}. The corpses take up room for good.",
    "eat": "Where you have {left}, eat all of one rival's {prey}. They go back to their owner's supply.",
    "pair_coins": "You and one rival each get a coin wherever {left} of one of you pairs with {right} of the other.",
    "pair_vp": "You and one rival each get 1 VP wherever {left} of one of you pairs with {right} of the other.",
    "migrate": "Your ship fetches your {either} from any planet, and flies to any other.",
    "mutate": "On a planet where you are, turn anyone's {either} into the other race.",
    "replace": "Swap a race card beside any action for a spare, which changes who that action works for.",
}


class Glossary:
    """The pack's rows by id."""

    def __init__(self, content: Content, board: Board) -> None:
        self.content = content
        self.board = board
        self.races = dict(zip(NameIndex(content.races).ids.values(), content.races, strict=True))
        self.planets = dict(zip(NameIndex(content.planets).ids.values(), content.planets, strict=True))
        self.actions = dict(zip(NameIndex(content.actions).ids.values(), content.actions, strict=True))

    def creatures(self, counts: dict[str, int]) -> str:
        return ", ".join(counted(count, self.races[race].name) for race, count in counts.items())

    def party(self, counts: dict[str, int]) -> str:
        """`creatures`, inside a sentence."""
        names = {self.races[race].name: count for race, count in counts.items()}
        return join([counted(count, name) if count > 1 else indefinite(name) for name, count in names.items()])

    def cards(self, actions: list[str]) -> str:
        return join([self.actions[action].name for action in actions])

    def places(self, planets: list[str], last: str = "and") -> str:
        return join([self.planets[planet].name for planet in planets], last)

    def payment(self, action: str, pairs: int) -> str:
        return f"{pairs} VP" if self.actions[action].effect == "pair_vp" else counted(pairs, "coin")

    def room(self, fitting: list[str]) -> str:
        """To follow "room for"."""
        others = [race.name for name, race in self.races.items() if name not in fitting]
        if len(others) < len(fitting):
            return f"all but {join([indefinite(each) for each in others])}" if others else "any race"
        return join([indefinite(self.races[race].name) for race in fitting], "or") or "nobody"

    def help(self, action: str, pair: list[str] | None) -> str:
        """What the card does with these race cards beside it, or before any are dealt."""
        card = self.actions[action]
        if pair:
            left, right = (self.races[race].name for race in pair)
            either = join(sorted({left, right}), "or")
            races = {"left": indefinite(left), "right": indefinite(right), "prey": f"{right}s", "either": either}
            text = CARD_HELP[card.effect].format(**races, child="either" if self.board.child_like_parent else "any")
        elif card.effect == "replace":
            text = CARD_HELP[card.effect]
        else:
            text = f"{CARD_TEXT[card.effect]} It will work for two races, which are dealt after the set-up."
        if self.board.treaty_vp and card.effect in ("pair_coins", "pair_vp"):
            text += f" You alone earn a treaty, which pays {self.board.treaty_vp} VP at the next scoring."
        if card.enhance_cost == 0:
            return f"{text} You may do it twice."
        return text if card.enhance_cost is None else f"{text} Pay {counted(card.enhance_cost, 'coin')} to do it twice."

    def treaties(self, actions: list[str]) -> str:
        return f"the {self.cards(actions)} {'treaty' if len(actions) == 1 else 'treaties'}"

    def relation(self, view: View, action: str) -> str:
        left, right = (self.races[race].name for race in view["relations"][action])
        return f"{left} {'attacks' if self.actions[action].effect in ('kill', 'eat') else 'and'} {right}"
