"""Prompts, moves and events in plain sentences."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from driftdeck.engine.events import Facts
from driftdeck.engine.presentation.english import indefinite, opening
from driftdeck.engine.presenter import Line, Names, View, counted, join
from driftdeck.games.space_bastards.model import moves
from driftdeck.games.space_bastards.model.moves import Move
from driftdeck.games.space_bastards.model.pieces import SIDES, Board
from driftdeck.games.space_bastards.rules.choosing import card_ids
from driftdeck.games.space_bastards.text.cards import Glossary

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


class Wording:
    def __init__(self, glossary: Glossary, names: Names) -> None:
        self._glossary = glossary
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
        glossary, prospect = self._glossary, view["prospects"][action]
        effect = glossary.actions[action].effect
        if effect == "replace":
            spares = join([indefinite(glossary.races[race].name) for race in view["spares"]], "or")
            return Prospect("Any race card", f"could bring in {spares} card")
        if any(pairs := prospect.get("pairs", [])):
            deed = f"would pay {self.offers(view, action)}"
            if glossary.board.treaty_vp and action not in view["players"][view["seat"]]["treaties"]:
                deed += f", and earn you a treaty worth {glossary.board.treaty_vp} VP"
            return Prospect(f"Up to {glossary.payment(action, max(pairs))}", deed)
        if not prospect["planets"]:
            return Prospect(NO_PROSPECT[effect], "would do little or nothing", useful=False)
        places, short = glossary.places(prospect["planets"], "or"), f"On {counted(len(prospect['planets']), 'planet')}"
        if victims := prospect.get("most_victims"):
            most = f"up to {victims} at a time," if victims > 1 else "1"
            short = f"{effect.title()} {'up to ' * (victims > 1)}{victims}"
            return Prospect(short, f"could {effect} {most} on {places}")
        deed = {"birth": "give you a child on", "migrate": "embark from", "mutate": "change a creature on"}[effect]
        return Prospect(short, f"could {deed} {places}")

    def hint(self, view: View) -> str:
        """A hint for the seat that is to act. It names the planets with targets, which may be off a small screen."""
        glossary = self._glossary
        if view["phase"] == "loading":
            return self._loading_hint(view)
        places = view["phase"] == "acting" and glossary.places(view["prospects"][view["action"]]["planets"], "or")
        if not places:
            return ""
        if glossary.actions[view["action"]].effect == "migrate":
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
        offers = [f"{self._glossary.payment(action, n)} with {self._names.of(seat)}" for seat, n in pairs if n]
        return join(offers, "or")

    def label(self, view: View, board: Board, move: Move) -> str:
        if move.verb == moves.PASS:
            return PASSES.get(view["phase"]) or ("No more" if view["enhancing"] else "Do nothing")
        if move.verb == moves.CHOOSE:
            cards = card_ids(board, move.cards)
            cost = f" ({counted(board.second_action_cost, 'coin')})" if len(cards) > 1 else ""
            return f"Seal {self._glossary.cards(cards)}{cost}"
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
        glossary, seat = self._glossary, events[0]["seat"]
        taken = Counter(event["race"] for event in events if event["kind"] == "embarked")
        landed = Counter(event["race"] for event in events if event["kind"] == "disembarked")
        places = {event["kind"]: glossary.places([event["planet"]]) for event in events if "planet" in event}
        origin, port = places.get("embarked"), places.get("disembarked") or places.get("flew")
        flew = "flew" in places and places["flew"] != origin
        deeds = [f"played {glossary.cards([event['action']])}" for event in events if event["kind"] == "migrating"]
        if flew and taken and taken == landed:
            deeds.append(f"shipped {glossary.party(taken)} from {origin} to {port}")
        else:
            deeds += [f"embarked {glossary.party(taken)} at {origin}"] * bool(taken) + [f"flew to {port}"] * flew
            deeds += [f"landed {glossary.party(landed)}{'' if flew or taken else f' on {port}'}"] * bool(landed)
        return Line(f"{self._names.subject(seat)} {join(deeds)}.", seat)

    def _task(self, view: View) -> tuple[str, str]:
        """As an order to the seat that is to act, and as news for the others."""
        glossary = self._glossary
        planet = view["planet"] and glossary.planets[view["planet"]].name
        ship = view["players"][view["to_act"][0]]["ship"]
        port = ship and glossary.planets[ship].name
        match view["phase"]:
            case "naming":
                return "name the next planet to settle", "naming a planet to settle"
            case "placing":
                return f"pick a creature from your supply for {planet}", f"settling {planet}"
            case "stationing":
                return "pick a planet for your ship", "placing a ship"
            case "hatching":
                eggs = counted(glossary.content.eggs_per_child, "egg")
                return f"spend {eggs} on another child on {planet}? Pick it from your supply", "counting eggs"
            case "loading":
                reach = "up to " * (view["range"] > 1) + counted(view["range"], "planet")
                where = "anywhere" if view["action"] else reach
                return f"your ship at {port} may fly {where}", f"moving a ship from {port}"
            case "unloading":
                return f"pick a passenger to land on {port}", f"landing on {port}"
        action = glossary.actions[view["action"]]
        races = [glossary.races[race].name for race in view["relations"].get(view["action"], [])] or [""]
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
        cost = self._glossary.actions[action].enhance_cost
        return counted(cost, "coin") if cost else "free"

    def _deed_label(self, view: View, board: Board, move: Move) -> str:
        glossary, names = self._glossary, self._names
        planet, race = glossary.content.planets[move.planet].name, glossary.content.races[move.race].name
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
                return f"{verb} {self._owned(move.seat, glossary.races[prey].name, count)} on {planet}"
            case moves.BARTER | moves.NEGOTIATE:
                pay = glossary.payment(view["action"], view["prospects"][view["action"]]["pairs"][move.seat])
                return f"{glossary.actions[view['action']].name} with {names.of(move.seat)}: {pay} each"
            case moves.MUTATE:
                (other,) = set(view["relations"][view["action"]]) - {board.race_ids[move.race]}
                return f"Turn {names.whose(move.seat)} {race} on {planet} into {indefinite(glossary.races[other].name)}"
            case moves.REPLACE:
                action = glossary.actions[board.action_ids[move.slot // 2]].name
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
        glossary, names = self._glossary, self._names
        who = names.subject(event["seat"]) if "seat" in event else ""
        planet = glossary.planets[event["planet"]].name if "planet" in event else ""
        race = glossary.races[event["race"]].name if "race" in event else ""
        action = glossary.actions[event["action"]].name if "action" in event else ""
        match event["kind"]:
            case "closed" if event["planets"]:
                return f"Radioactivity closed {glossary.places(event['planets'])}."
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
                return f"{who} sealed {glossary.cards(event['cards'])}."
            case "revealed":
                paid = f", paying {counted(event['paid'], 'coin')}" if event["paid"] else ""
                return f"{who} revealed {glossary.cards(event['cards'])}{paid}."
            case "no-target":
                return f"{who} had no target for {action}."
            case "declined":
                return f"{who} did nothing with {action}."
            case "enhanced" if event["paid"]:
                return f"{who} paid {counted(event['paid'], 'coin')} to play {action} again."
            case "born":
                partner = "you, and you" if event["rival"] == names.reader else f"{names.of(event['rival'])}, who"
                return f"{who} had a baby {race} on {planet} with {partner} got an egg."
            case "hatched":
                eggs = counted(glossary.content.eggs_per_child, "egg")
                return f"{who} spent {eggs} on {indefinite(race)} on {planet}."
            case "killed" | "ate":
                return f"{who} {event['kind']} {self._owned(event['rival'], race, event['count'])} on {planet}."
            case "traded":
                return f"{who} traded with {names.of(event['rival'])}: {counted(event['count'], 'coin')} each."
            case "negotiated":
                return f"{who} negotiated with {names.of(event['rival'])}: {event['count']} VP each."
            case "treaty":
                return f"{who} earned {indefinite(action)} treaty."
            case "mutated":
                own = event["rival"] == event["seat"] != names.reader
                whose = "their own" if own else names.whose(event["rival"])
                return f"{who} turned {whose} {race} on {planet} into {indefinite(glossary.races[event['into']].name)}."
            case "replaced":
                old = glossary.races[event["old"]].name
                return f"{who} replaced {old} with {race} on the {event['side']} of {action}."
            case "embarked":
                return f"{who} embarked {indefinite(race)} at {planet}."
            case "disembarked":
                return f"{who} landed {indefinite(race)} on {planet}."
            case "migrating":
                return f"{who} began {indefinite(action)}."
            case "flew":
                return f"{who} flew to {planet}."
            case "scored":
                parts = ", ".join(f"{glossary.planets[name].name} {vp}" for name, vp in event["planets"].items())
                return f"{who} scored {sum(event['planets'].values())} VP{f': {parts}' if parts else ''}."
            case "scored-treaties":
                return f"{who} scored {event['vp']} VP for {glossary.treaties(event['actions'])}."
            case "exchanged":
                return f"{who} exchanged {counted(event['coins'], 'coin')} for {event['vp']} VP."
        return ""
