"""The log, the prompt and move labels, in words."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from driftdeck.engine.events import Facts
from driftdeck.engine.presenter import Line, Names, View, counted, join
from driftdeck.games.dead_space.model.abilities import CARRY
from driftdeck.games.dead_space.model.ground import MARKS
from driftdeck.games.dead_space.model.position import DeadSpacePosition
from driftdeck.games.dead_space.model.steps import ACTING, PLACING, PULLING
from driftdeck.games.dead_space.rules.buying import grant_price, price_of
from driftdeck.games.dead_space.rules.combat import return_fire, shot_damage
from driftdeck.games.dead_space.text.cards import PrintedCard, coordinates, line_name

COUNT_LABELS = {
    "base": "base", "lines": "Lines", "kills": "kills", "produced": "production",
    "windfall": "events", "bonus": "going second", "kept": "savings", "sites": "sites",
}  # fmt: skip
NOTABLE = {
    "placed",
    "played",
    "died",
    "exploded",
    "flag-taken",
    "flag-dropped",
    "flag-returned",
    "spawned",
    "discarded",
}
OCCASIONS = {
    "turn": "as the turn began", "placed": "on entering play", "attack": "on attacking", "hit": "on being attacked",
    "kill": "on its kill", "destroyed": "as it was destroyed",
}  # fmt: skip
CARRIED = {"pulled": "was pulled", "dragged": "was pulled", "pushed": "was pushed", "rode": "was carried"}
STANDING_ON = {"rough": "on rough ground", "cover": "in cover", "site": "on a site"}


def ground_note(ground: list[str] | None, space: str) -> str:
    """`, in cover`, to follow a space's name. `ground` is a view's."""
    row, column = coordinates(space)
    return f", {STANDING_ON[kind]}" if ground and (kind := MARKS[ground[row][column]]) in STANDING_ON else ""


def find_unit(view: View, seat: int, number: int) -> dict[str, Any]:
    found: dict[str, Any] = next(unit for unit in view["players"][seat]["units"] if unit["number"] == number)
    return found


def itemised(count: Mapping[str, int]) -> str:
    return ", ".join(f"{COUNT_LABELS[item]} {credits}" for item, credits in count.items() if credits) or "nothing"


def befalls(event: Facts, seat: int) -> bool:
    match event["kind"]:
        case "attacked" | "exploded" | "blasted":
            return bool(event["target"]["seat"] == seat)
        case "died" | "pushed" | "dragged":
            return bool(event["unit"]["seat"] == seat)
        case "flag-taken":
            return bool(event["unit"]["seat"] != seat)
        case "played":
            return bool(event["target"] and event["target"]["seat"] == seat != event["seat"])
    return bool(event["kind"] == "discarded" and event["seat"] == seat)


def _price(event: Facts) -> str:
    return f"for {counted(event['cost'], 'credit')}" if event["cost"] else "for free"


def _heading(unit: Facts, space: str) -> str:
    gained = (coordinates(space)[0] - coordinates(unit["space"])[0]) * (-1 if unit["seat"] else 1)
    return "advanced" if gained > 0 else "fell back" if gained else "stepped aside"


@dataclass(frozen=True)
class Wording:
    cards: Mapping[str, PrintedCard]
    depth: int  # the rows in a Line
    names: Names

    def unit(self, unit: Facts) -> str:
        """`Ramskren #3`."""
        return "base" if unit["number"] == 0 else f"{self.cards[unit['card']].name} #{unit['number']}"

    def owned(self, unit: Facts) -> str:
        return f"{self.names.whose(unit['seat'])} {self.unit(unit).removeprefix('The ')}"

    def listing(self, ids: list[str]) -> str:
        copies = Counter(self.cards[each].name for each in ids)
        return join([name if count == 1 else f"{count} copies of {name}" for name, count in copies.items()])

    def describe(self, unit: Facts) -> str:
        """All that there is to know about a unit of a view."""
        card = self.cards[unit["card"]]
        stats = [f"{stat} {unit[stat]}" for stat in card.stats if stat != "defence"]
        left = f"defence {unit['defence'] - unit['damage']} of {unit['defence']}"
        gear = [self.cards[each].name for each in unit["upgrades"]]
        gear += [counted(unit["markers"], "upgrade marker")] if unit["markers"] else []
        sentences = [
            f"{self._opening(unit)} at {unit['space']}: {', '.join([left, *stats])}.",
            card.text,
            "It fires back." if card.kind == "Outpost" and unit["attack"] and unit["range"] else "",
            f"{counted(unit['steps_left'], 'step')} left." if unit["steps_left"] < unit["movement"] else "",
            "It has attacked." if unit["has_attacked"] else "",
            f"Fitted with {join(gear)}." if gear else "",
            f"Rolled {join([str(roll) for roll in unit['rolls']])} as it entered play." if unit["rolls"] else "",
            "" if unit["anchor"] is None or unit.get("rides") else f"Tethered to unit #{unit['anchor']}.",
            self.tricks(unit),
        ]
        return " ".join(filter(None, sentences))

    def tricks(self, unit: Facts) -> str:
        """What cannot be read off its card and stats."""
        sentences = [
            f"It stands {STANDING_ON[unit['ground']]}." if unit.get("ground") in STANDING_ON else "",
            f"Armour {unit['armour']}." if unit.get("armour") else "",
            f"Cloaked beyond {unit['cloak']}." if unit.get("cloak") else "",
            f"{unit['attacks_left']} attacks left." if unit.get("attacks_left", 0) > 1 else "",
            f"Riding unit #{unit['anchor']}." if unit.get("rides") else "",
            f"{counted(len(unit['spent']), 'trigger')} used up." if unit.get("spent") else "",
        ]
        return " ".join(filter(None, sentences))

    def in_hand(self, view: View, card: str) -> PrintedCard:
        """At the price that the viewer would pay."""
        return self.cards[card].less(view["players"][view["seat"]].get("discounts", {}).get(card, 0))

    def change(self, change: Facts) -> str:
        name, seats, turns = self.cards[change["card"]].name, change["seats"], change["turns"]
        who = "all units" if len(seats) == 2 else f"{self.names.whose(seats[0])} units"
        who = who if change["unit"] is None else f"{who[:-1]} #{change['unit']}"
        what = f"{change['stat']} {change['amount']}" if change["fixes"] else f"{change['amount']:+} {change['stat']}"
        when = "" if turns is None else f", {counted(turns, 'more turn')}" if turns else ", until this turn ends"
        return f"{name}: {what} for {who}{when}"

    def task(self, view: View) -> str:
        """What the move in progress still needs."""
        pending = view["pending"]
        name = self.cards[pending["card"]].name if pending["card"] else ""
        unit = "" if pending["card"] else self.unit(find_unit(view, view["turn"], pending["unit"]))
        return {
            "act": f"move or attack with {unit}",
            "pull": f"pull {unit} toward home",
            "grant": f"choose who gets the upgrade from {unit}",
            "place": f"place {name}",
            "fit": f"choose who gets {name}",
            "aim": f"choose a target for {name}",
        }[pending["kind"]]

    def label(self, position: DeadSpacePosition, notation: str) -> str:
        word, _, thing = notation.partition(" ")
        if word == "end":
            return "End turn"
        if word in ("buy", "play"):
            card = position.catalogue.cards[position.catalogue.numbers[thing]]
            discount = card.cost - price_of(position, position.mover(), card)
            return f"{word.capitalize()} {self.cards[thing].less(discount).about}"
        if word == "to":
            verb = {PLACING: "Place it on", PULLING: "Pull it to"}.get(position.pending, "Go to")
            mines = [each for each in position.rival(position.seat()).units if self.cards[each.card.id].is_mine]
            mined = position.pending != PLACING and any(mine.steps_to(*coordinates(thing)) == 1 for mine in mines)
            ground = ground_note(position.ground.rows, thing)
            return f"{verb} {thing}, in Line {self._line_of(thing)}{ground}{', next to a mine' * mined}"
        if word == "march":
            return f"March to Line {thing}, {self.line_title(int(thing) - 1)}"
        unit = (position.rival(position.seat()) if word == "at" else position.mover()).unit(int(thing))
        where = f"{self.unit(position.facts(unit))} at {position.where(unit)}"
        if word == "grant":
            return f"Buy {self.cards[unit.card.id].ware} from {where}, {grant_price(unit)} credits"
        if word == "at" and position.pending == ACTING:
            actor = position.mover().unit(position.subject)
            attack, fire = shot_damage(position, actor, unit), return_fire(position, unit, actor)
            answer = f", and take {fire}" if fire else ""
            return f"Attack {where}: deal {attack} to its {unit.health()} defence{answer}"
        if word == "on" and position.pending == ACTING and position.mover().unit(position.subject).can(CARRY):
            return f"Take on board {where}"
        if word in ("at", "on"):
            return f"{'Tether' if position.pending == ACTING else 'Choose'} {where}"
        return f"{'Move or attack with' if word == 'pick' else word.capitalize()} {where}"

    def line_title(self, line: int) -> str:
        name = line_name(line)
        return "the centre" if name == "Centre" else f"{self.names.whose(int(line > 5))} {name}"

    def line(self, event: Facts) -> Line | None:
        if event["kind"] == "turn":
            return Line(f"Round {event['round']}: {self.names.whose(event['seat'])} turn", event["seat"], heading=True)
        notable = event["kind"] in NOTABLE
        if "seat" in event:
            seat, text = event["seat"], self._by_player(event)
            return Line(f"{self.names.subject(seat)} {text}.", seat, notable=notable) if text else None
        if event["kind"] == "map":
            return Line(f"The map is {event['name']}.")
        if event["kind"] == "lapsed":
            return Line(f"{self.listing(event['cards'])} wore off.")
        seat = (event.get("unit") or event["target"])["seat"]
        thread = f"moves {seat}" if event["kind"] == "moved" else ""
        return Line(
            f"{self._on_the_board(event)}.", seat, notable=notable or event["kind"] == "attacked", thread=thread
        )

    def moves(self, events: Sequence[Facts]) -> Line:
        """One line for a run of moves by one side."""
        seat, ends = events[0]["unit"]["seat"], {self.unit(event["unit"]): event["to"] for event in events}
        journeys = join([f"{unit} to {space}" for unit, space in ends.items()])
        front = (min if seat else max)(map(self._line_of, ends.values()))
        told = journeys if len(ends) < 3 else f"{len(ends)} units, the foremost to Line {front}"
        return Line(f"{self.names.subject(seat)} moved {told}.", seat)

    def _by_player(self, event: Facts) -> str:
        match event["kind"]:
            case "mustered":
                return f"took the field for the {event['faction']} with {counted(event['size'], 'card')}"
            case "drew" if event["count"]:
                return f"drew {self.listing(event['cards']) if 'cards' in event else counted(event['count'], 'card')}"
            case "counted":
                return f"counted {counted(event['total'], 'credit')} ({itemised(event['items'])})"
            case "rolled":
                return f"rolled {event['roll']} on a d{event['sides']} for {self.cards[event['card']].name}"
            case "played":
                card, target = self.cards[event["card"]], event["target"]
                name = self.unit if target and target["seat"] == event["seat"] else self.owned
                played = f"played {card.name}{f' on {name(target)}' if target else ''} {_price(event)}"
                return f"{played} ({card.text.removesuffix('.')})"
            case "promised":
                return f"gained {counted(event['amount'], 'credit')} for the next count"
            case "recalled":
                return f"took {self.cards[event['card']].name} back from the discard pile"
            case "discarded":
                return f"had to discard {self.cards[event['card']].name}"
            case "turn-ended" if event["kept"]:
                return f"kept {counted(event['kept'], 'credit')}"
        return ""

    def _on_the_board(self, event: Facts) -> str:
        unit, target = event.get("unit", {}), event.get("target", {})
        card = self.cards[event["card"]].name if "card" in event else ""
        who = self.names.subject((unit or target)["seat"])
        match event["kind"]:
            case "placed":
                return f"{who} placed {self.unit(unit)} on {unit['space']} {_price(event)}"
            case "fitted":
                return f"{who} fitted {card} to {self.unit(target)} {_price(event)}"
            case "granted":
                ware = f"+{event['amount']} {event['stat']} from {self.unit(unit)}"
                return f"{who} gave {self.unit(target)} {ware} {_price(event)}"
            case "moved":
                return f"{self.unit(unit)} {_heading(unit, event['to'])} {self._journey(event)}"
            case kind if kind in CARRIED:
                name = self.unit if kind in ("pulled", "rode") else self._opening
                return f"{name(unit)} {CARRIED[kind]} {self._journey(event)}"
            case "boarded":
                return f"{self.unit(unit)} boarded {self.unit(target)}"
            case "spawned":
                return f"{card} spawned {self.unit(unit)} on {unit['space']}"
            case "triggered":
                ability = "its ability" if event["card"] == unit["card"] else card
                return f"{self._opening(unit)} set off {ability} {OCCASIONS[event['occasion']]}"
            case "tethered":
                return f"{self.unit(unit)} tethered {self.unit(target)}"
            case "attacked":
                return f"{self.unit(unit)} hit {self._hurt(event)}"
            case "fired-back":
                return f"{self._opening(unit)} fired back at {self._hurt(event)}"
            case "exploded":
                return f"{self._opening(unit)} exploded on {self._hurt(event)}"
            case "blasted":
                return f"{card}'s blast hit {self._hurt(event)}"
            case "repaired":
                return f"{card} repaired {event['amount']} on {self.owned(target)} ({event['left']} left)"
            case "died":
                return f"{self._opening(unit)} was destroyed"
            case "flag-taken":
                return f"{self._opening(unit)} seized {self.names.whose(1 - unit['seat'])} flag"
            case "flag-dropped":
                return f"{self.unit(unit)} dropped {self.names.whose(1 - unit['seat'])} flag on {unit['space']}"
        return f"{self.unit(unit)} sent {self.names.whose(unit['seat'])} flag home"

    def _line_of(self, space: str) -> int:
        return coordinates(space)[0] // self.depth + 1

    def _journey(self, event: Facts) -> str:
        line = self._line_of(event["to"])
        return f"to {event['to']}{f', entering Line {line}' * (line != self._line_of(event['unit']['space']))}"

    def _hurt(self, event: Facts) -> str:
        left = f" ({event['left']} left)" if event["left"] > 0 else ""
        ruined = ", destroying it" if event["left"] <= 0 and event["target"]["number"] == 0 else ""
        return f"{self.owned(event['target'])} for {event['damage']}{left}{ruined}"

    def _opening(self, unit: Facts) -> str:
        owned = self.owned(unit)
        return f"Y{owned[1:]}" if unit["seat"] == self.names.reader else owned
