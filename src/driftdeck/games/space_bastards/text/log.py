"""Cards, moves and events in plain sentences."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from driftdeck.engine.english import indefinite, opening
from driftdeck.engine.events import Facts
from driftdeck.engine.ids import id_of
from driftdeck.engine.presenter import Line, Names, View, counted, join
from driftdeck.games.space_bastards.content.schema import Content
from driftdeck.games.space_bastards.model import moves
from driftdeck.games.space_bastards.model.moves import Move
from driftdeck.games.space_bastards.model.pieces import SIDES, Board
from driftdeck.games.space_bastards.rules.choosing import card_ids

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
    "birth": "Where you and a rival pair {left} with {right}, you get a child of either race and they get an egg.",
    "kill": "Where you have {left}, kill all of one rival's {prey}. The corpses take up room for good.",
    "eat": "Where you have {left}, eat all of one rival's {prey}. They go back to their owner's supply.",
    "pair_coins": "You and one rival each get a coin wherever {left} of one of you pairs with {right} of the other.",
    "pair_vp": "You and one rival each get 1 VP wherever {left} of one of you pairs with {right} of the other.",
    "migrate": "Your ship fetches your {either} from any planet, and flies to any other.",
    "mutate": "On a planet where you are, turn anyone's {either} into the other race.",
    "replace": "Swap a race card beside any action for a spare, which changes who that action works for.",
}
# What a player is told to do, with the relation's races filled in.
ORDERS = {
    "birth": "pick a rival's {either} to pair with",
    "kill": "pick a rival's {right}s for your {left} to kill",
    "eat": "pick a rival's {right}s for your {left} to eat",
    "pair_coins": "pick a partner",
    "pair_vp": "pick a partner",
    "migrate": "pick your {either} to fetch",
    "mutate": "pick any {either} to turn into the other",
    "replace": "pick a race card, then a spare",
}
PASSES = {"placing": "Place nothing", "hatching": "Keep the eggs", "loading": "Stay here", "unloading": "Keep aboard"}
VOYAGE = ("migrating", "embarked", "flew", "disembarked")
NO_PROSPECT = {
    "birth": "No birth now",
    "kill": "No target now",
    "eat": "No target now",
    "pair_coins": "No pairs now",
    "pair_vp": "No pairs now",
    "migrate": "None can embark",
    "mutate": "No target now",
}


class Prospect(NamedTuple):
    """What a card could do for the reader as things stand: in a few words, and as the end of a sentence."""

    short: str
    long: str
    useful: bool = True


class Glossary:
    """The pack's rows by id."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self.races = {id_of(race.name): race for race in content.races}
        self.planets = {id_of(planet.name): planet for planet in content.planets}
        self.actions = {id_of(action.name): action for action in content.actions}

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
            text = CARD_HELP[card.effect].format(
                left=indefinite(left), right=indefinite(right), prey=f"{right}s", either=either
            )
        elif card.effect == "replace":
            text = CARD_HELP[card.effect]
        else:
            text = f"{CARD_TEXT[card.effect]} It will work for two races, which are dealt after the set-up."
        return text if card.enhance_cost is None else f"{text} Pay {counted(card.enhance_cost, 'coin')} to do it twice."

    def relation(self, view: View, action: str) -> str:
        left, right = (self.races[race].name for race in view["relations"][action])
        return f"{left} {'attacks' if self.actions[action].effect in ('kill', 'eat') else 'and'} {right}"


class Wording:
    def __init__(self, glossary: Glossary, names: Names) -> None:
        self._book = glossary
        self._names = names

    def prompt(self, view: View) -> str:
        names, seats = self._names, view["to_act"]
        if view["phase"] == "choosing":
            if names.reader in seats:
                return f"{names.names[names.reader or 0]}, choose one or two actions."
            return f"Waiting for {join([names.of(seat) for seat in seats])} to choose."
        (seat,) = seats
        order, doing = self._task(view)
        return f"{names.names[seat]}, {order}." if seat == names.reader else f"{names.subject(seat)} is {doing}."

    def prospect(self, view: View, action: str) -> Prospect:
        book, prospect = self._book, view["prospects"][action]
        effect = book.actions[action].effect
        if effect == "replace":
            spares = join([indefinite(book.races[race].name) for race in view["spares"]], "or")
            return Prospect("Any race card", f"could bring in {spares} card")
        if any(pairs := prospect.get("pairs", [])):
            return Prospect(f"Up to {book.payment(action, max(pairs))}", f"would pay {self.offers(view, action)}")
        if not prospect["planets"]:
            return Prospect(NO_PROSPECT[effect], "would do little or nothing", useful=False)
        places, short = book.places(prospect["planets"], "or"), f"On {counted(len(prospect['planets']), 'planet')}"
        if victims := prospect.get("most_victims"):
            most = f"up to {victims} at a time," if victims > 1 else "1"
            short = f"{effect.title()} {'up to ' * (victims > 1)}{victims}"
            return Prospect(short, f"could {effect} {most} on {places}")
        deed = {"birth": "give you a child on", "migrate": "embark from", "mutate": "change a creature on"}[effect]
        return Prospect(short, f"could {deed} {places}")

    def hint(self, view: View) -> str:
        """A hint for the seat that is to act. It names the planets with targets, which may be off a small screen."""
        book = self._book
        if view["phase"] == "placing":
            return "Most creatures wins it, then most cells."
        if view["phase"] == "loading":
            return self._loading_hint(view)
        if view["phase"] == "unloading":
            return "Passengers do not score."
        if view["phase"] != "acting" or not (places := book.places(view["prospects"][view["action"]]["planets"], "or")):
            return ""
        if book.actions[view["action"]].effect == "migrate":
            return f"Look on {places}, or just fly."
        return f"Look on {places}."

    def _loading_hint(self, view: View) -> str:
        player = view["players"][view["seat"]]
        if player["hold"]:
            return "Pick a planet to fly to, or a passenger to land."
        if view["planets"][player["ship"]]["living"][view["seat"]]:
            return "Pick creatures there to embark, then a planet."
        return "You have nobody there. Pick a planet, or stay."

    def offers(self, view: View, action: str) -> str:
        pairs = enumerate(view["prospects"][action]["pairs"])
        return join([f"{self._book.payment(action, n)} with {self._names.of(seat)}" for seat, n in pairs if n], "or")

    def label(self, view: View, board: Board, move: Move) -> str:
        if move.verb == moves.PASS:
            return self._pass_label(view)
        if move.verb == moves.CHOOSE:
            cards = card_ids(board, move.cards)
            cost = f" ({counted(board.second_action_cost, 'coin')})" if len(cards) > 1 else ""
            return f"Seal {self._book.cards(cards)}{cost}"
        text = self._deed_label(view, board, move)
        if view["enhancing"] and view["phase"] == "acting":
            return f"{text} ({self._price(view['action'])})"
        return text

    def line(self, event: Facts) -> Line | None:
        if heading := self._heading(event):
            return Line(heading, heading=True)
        text = self._sentence(event)
        thread = f"voyage of {event['seat']}" if event["kind"] in VOYAGE else ""
        return Line(text, event.get("seat"), thread=thread) if text else None

    def voyage(self, events: Sequence[Facts]) -> Line:
        """A ship's turn or a Migration, as far as it has gone. A flight to fetch a migrant goes without saying."""
        book, seat = self._book, events[0]["seat"]
        taken, landed = (
            Counter(event["race"] for event in events if event["kind"] == kind) for kind in ("embarked", "disembarked")
        )
        places = {event["kind"]: book.places([event["planet"]]) for event in events if "planet" in event}
        origin, port = places.get("embarked"), places.get("disembarked") or places.get("flew")
        flew = "flew" in places and places["flew"] != origin
        deeds = [f"played {book.cards([event['action']])}" for event in events if event["kind"] == "migrating"]
        if flew and taken and taken == landed:
            deeds.append(f"shipped {book.party(taken)} from {origin} to {port}")
        else:
            deeds += [f"embarked {book.party(taken)} at {origin}"] * bool(taken) + [f"flew to {port}"] * flew
            deeds += [f"landed {book.party(landed)}{'' if flew or taken else f' on {port}'}"] * bool(landed)
        return Line(f"{self._names.subject(seat)} {join(deeds)}.", seat)

    def _task(self, view: View) -> tuple[str, str]:
        """As an order to the seat that is to act, and as news for the others."""
        book = self._book
        planet = view["planet"] and book.planets[view["planet"]].name
        ship = view["players"][view["to_act"][0]]["ship"]
        port = ship and book.planets[ship].name
        match view["phase"]:
            case "naming":
                return "name the next planet to settle", "naming a planet to settle"
            case "placing":
                return f"pick a creature from your supply for {planet}", f"settling {planet}"
            case "stationing":
                return "pick a planet for your ship", "placing a ship"
            case "hatching":
                eggs = counted(book.content.eggs_per_child, "egg")
                return f"spend {eggs} on another child on {planet}? Pick it from your supply", "counting eggs"
            case "loading":
                where = (
                    "anywhere" if view["action"] else "up to " * (view["range"] > 1) + counted(view["range"], "planet")
                )
                return f"your ship at {port} may fly {where}", f"moving a ship from {port}"
            case "unloading":
                return f"pick a passenger to land on {port}", f"landing on {port}"
        action = book.actions[view["action"]]
        races = [book.races[race].name for race in view["relations"].get(view["action"], [])] or [""]
        order = ORDERS[action.effect].format(left=races[0], right=races[-1], either=join(sorted(set(races)), "or"))
        prospect = view["prospects"].get(view["action"], {})
        if "pairs" in prospect:
            order += f" ({self.offers(view, view['action'])})"
        elif action.effect == "migrate" and not prospect.get("planets"):
            order = "none can embark, so pick a planet to fly to"
        if view["enhancing"]:
            again = f"{action.name} again for {self._price(view['action'])}? {opening(order)}"
            return again, f"deciding whether to play {action.name} again"
        return f"play {action.name}: {order}", f"resolving {action.name}"

    def _price(self, action: str) -> str:
        return counted(self._book.actions[action].enhance_cost or 0, "coin")

    def _pass_label(self, view: View) -> str:
        if view["phase"] == "acting":
            return "No more" if view["enhancing"] else "Do nothing"
        return PASSES[view["phase"]]

    def _deed_label(self, view: View, board: Board, move: Move) -> str:
        book, names = self._book, self._names
        planet, race = book.content.planets[move.planet].name, book.content.races[move.race].name
        match move.verb:
            case moves.NAME:
                return f"Settle {planet} next"
            case moves.PLACE:
                return f"Place {indefinite(race)}"
            case moves.STATION:
                return f"Put your ship at {planet}"
            case moves.BREED:
                return f"Have a baby {race} with {names.of(move.seat)} on {planet}"
            case moves.HATCH:
                return f"Hatch {indefinite(race)} ({counted(board.eggs_per_child, 'egg')})"
            case moves.KILL | moves.EAT:
                prey = view["relations"][view["action"]][1]
                count = view["planets"][board.planet_ids[move.planet]]["living"][move.seat][prey]
                verb = "Kill" if move.verb == moves.KILL else "Eat"
                return f"{verb} {self._owned(move.seat, book.races[prey].name, count)} on {planet}"
            case moves.BARTER | moves.NEGOTIATE:
                pay = book.payment(view["action"], view["prospects"][view["action"]]["pairs"][move.seat])
                return f"{book.actions[view['action']].name} with {names.of(move.seat)}: {pay} each"
            case moves.MUTATE:
                (other,) = set(view["relations"][view["action"]]) - {board.race_ids[move.race]}
                return f"Turn {names.whose(move.seat)} {race} on {planet} into {indefinite(book.races[other].name)}"
            case moves.REPLACE:
                action = book.actions[board.action_ids[move.slot // 2]].name
                return f"Put {race} on the {SIDES[move.slot % 2]} of {action}"
            case moves.EMBARK:
                return f"Embark {indefinite(race)} from {planet}"
            case moves.FLY:
                return f"Fly to {planet}"
        return f"Land {indefinite(race)}"

    def _owned(self, seat: int, race: str, count: int) -> str:
        return f"{self._names.whose(seat)} {counted(count, race) if count > 1 else race}"

    def _heading(self, event: Facts) -> str:
        match event["kind"]:
            case "round" if event["ships_only"]:
                return f"Round {event['round']}: ships only"
            case "round":
                goes = "go" if event["first"] == self._names.reader else "goes"
                return f"Round {event['round']}: {self._names.of(event['first'])} {goes} first"
            case "scoring":
                return f"Scoring after round {event['round']}"
        return ""

    def _sentence(self, event: Facts) -> str:
        book, names = self._book, self._names
        who = names.subject(event["seat"]) if "seat" in event else ""
        planet = book.planets[event["planet"]].name if "planet" in event else ""
        race = book.races[event["race"]].name if "race" in event else ""
        action = book.actions[event["action"]].name if "action" in event else ""
        match event["kind"]:
            case "closed" if event["planets"]:
                return f"Radioactivity closed {book.places(event['planets'])}."
            case "named":
                return f"{who} named {planet}."
            case "placed":
                return f"{who} put {indefinite(race)} on {planet}."
            case "held-back":
                return f"{who} placed nothing."
            case "dealt":
                return "Two race cards were dealt beside each action."
            case "stationed":
                return f"{who} put a ship at {planet}."
            case "sealed" if "cards" in event:
                return f"{who} sealed {book.cards(event['cards'])}."
            case "revealed":
                paid = f", paying {counted(event['paid'], 'coin')}" if event["paid"] else ""
                return f"{who} revealed {book.cards(event['cards'])}{paid}."
            case "no-target":
                return f"{who} had no target for {action}."
            case "declined":
                return f"{who} did nothing with {action}."
            case "enhanced":
                return f"{who} paid {counted(event['paid'], 'coin')} to play {action} again."
            case "born":
                partner = "you, and you" if event["rival"] == names.reader else f"{names.of(event['rival'])}, who"
                return f"{who} had a baby {race} on {planet} with {partner} got an egg."
            case "hatched":
                return f"{who} spent {counted(book.content.eggs_per_child, 'egg')} on {indefinite(race)} on {planet}."
            case "killed" | "ate":
                return f"{who} {event['kind']} {self._owned(event['rival'], race, event['count'])} on {planet}."
            case "traded":
                return f"{who} traded with {names.of(event['rival'])}: {counted(event['count'], 'coin')} each."
            case "negotiated":
                return f"{who} negotiated with {names.of(event['rival'])}: {event['count']} VP each."
            case "mutated":
                own = event["rival"] == event["seat"] != names.reader
                whose = "their own" if own else names.whose(event["rival"])
                return f"{who} turned {whose} {race} on {planet} into {indefinite(book.races[event['into']].name)}."
            case "replaced":
                return f"{who} replaced {book.races[event['old']].name} with {race} on the {event['side']} of {action}."
            case "embarked":
                return f"{who} embarked {indefinite(race)} at {planet}."
            case "disembarked":
                return f"{who} landed {indefinite(race)} on {planet}."
            case "migrating":
                return f"{who} began {indefinite(action)}."
            case "flew":
                return f"{who} flew to {planet}."
            case "scored":
                parts = ", ".join(f"{book.planets[name].name} {vp}" for name, vp in event["planets"].items())
                return f"{who} scored {sum(event['planets'].values())} VP{f': {parts}' if parts else ''}."
            case "exchanged":
                return f"{who} exchanged {counted(event['coins'], 'coin')} for {event['vp']} VP."
        return ""
