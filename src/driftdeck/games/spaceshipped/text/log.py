"""Events, questions and moves in words."""

from collections.abc import Sequence
from itertools import pairwise

from driftdeck.engine.events import Facts
from driftdeck.engine.presenter import Line, Names, View, join
from driftdeck.games.spaceshipped.content.phrases import ROWS, resource_text
from driftdeck.games.spaceshipped.content.vocabulary import WORDING, option_texts
from driftdeck.games.spaceshipped.model import moves
from driftdeck.games.spaceshipped.model.moves import Move
from driftdeck.games.spaceshipped.model.pieces import NOTHING, Deck
from driftdeck.games.spaceshipped.rules.wealth_and_condition import DESTROYED
from driftdeck.games.spaceshipped.text import cards as card_text
from driftdeck.games.spaceshipped.text.cards import money, sentence, signed
from driftdeck.games.spaceshipped.text.faces import CardFace, Faces
from driftdeck.packs.effects import Call
from driftdeck.packs.effects.calls import ways_to_roll

FIXED_LABELS = {moves.END_TURN: "End turn", moves.FACE: "Face it", moves.SKIP: "Skip it", moves.DECLINE: "Take nothing"}
NOTABLE = ("damaged", "enemy-closed-in", "captured")
SHIFT = "shift"
DAMAGED_PARTS = {"damage_shields": " to the shields", "damage_hull": " to the hull"}
EFFECTS = ("routine", "triggered", "rolled", "tested", "chose", "wealth", "repaired")
THREADS = {"flipped": SHIFT, "slid": SHIFT} | dict.fromkeys(EFFECTS, "effects")


def outcome_text(outcome: dict[str, int]) -> str:
    """What an encounter changed, in all. Empty if it changed none of the tracks."""
    if outcome["skipped"]:
        return "skipped"
    units = {"wealth": "M", "condition": " condition", "cargo": " cargo", "enemy": " Enemy value"}
    return ", ".join(signed(outcome[name]) + unit for name, unit in units.items() if outcome[name])


class Wording:
    def __init__(self, deck: Deck, faces: Faces) -> None:
        self._deck = deck
        self._faces = faces

    def call(self, effect: int) -> Call:
        return self._deck.effects[effect].call

    def prompt(self, view: View, names: Names) -> str:
        question, mine = view["question"], names.reader == 0
        if question["kind"] == "trade":
            market = f"Market at {self._faces.colonies[view['colony_row'][-1]].name}"
            return f"{market}: buy and sell." if mine else f"{market}: {names.of(0)} may trade."
        if question["kind"] == "remove":
            source, task = question.get("source", "The second slot is gone"), "pick the Equipment to give up"
        elif question["kind"] in ("lose", "take"):
            resource = resource_text(self.call(question["step"]).name(0))
            where = "to lose from the cargo" if question["kind"] == "lose" else "to take free, or none"
            source, task = question["source"], f"pick {resource} {where}"
        else:
            source, task = question["source"], "skip it or face it" if question["kind"] == "skip" else "pick an option"
        return f"{source}: {task}." if mine else f"{source}: {names.of(0)} must {task}."

    def label(self, view: View, move: Move) -> str:
        if move.verb in FIXED_LABELS:
            return FIXED_LABELS[move.verb]
        if move.verb == moves.PICK:
            return sentence(option_texts(self.call(view["question"]["step"]))[move.subject]).removesuffix(".")
        card, market = self._front(move.subject), view["market"]
        match move.verb:
            case moves.BUY:
                return f"Buy {card.as_item} for {money(market['buy'][card.item.id])}"
            case moves.SELL:
                return f"Sell {card.as_item} for {money(market['sell'][card.item.id])}"
            case moves.INSTALL:
                swap = "" if move.replaced == NOTHING else f" in place of {self._front(move.replaced).name}"
                return f"Install {card.name}{swap} for {money(market['upgrades'][card.id])}"
            case moves.LOAD:
                return f"Take {card.as_item} free"
            case moves.GIVE_UP:
                return f"Lose {card.as_item}"
        return f"Give up {card.name}"

    def line(self, event: Facts, names: Names) -> Line | None:
        if event["kind"] == "turn":
            return Line(f"Turn {event['number']}", 0, heading=True)
        notable, thread = event["kind"] in NOTABLE, THREADS.get(event["kind"], "")
        if text := self._player_event(event, names.subject(0)):
            return Line(text, 0, notable=notable, thread=thread)
        text = self._table_event(event)
        return Line(text, notable=notable, thread=thread) if text else None

    def retell_shift(self, events: Sequence[Facts]) -> Line:
        """The moves of one Shift, by what each brought."""
        cards, colonies = self._faces.cards, self._faces.colonies

        def arrival(event: Facts) -> str:
            if event["kind"] == "slid":
                return f"{_item(cards[event['card']])} for sale"
            if event["row"] == "upgrades":
                return f"the Upgrade {cards[event['card']].name}"
            return f"the Colony {colonies[event['colony']].name}"

        return Line(f"The Shift brought {join([arrival(event) for event in events])}.")

    def retell_effects(self, events: Sequence[Facts], names: Names) -> Line:
        """A card that acts each turn gets only a few words on the turns when nothing comes of it."""
        starts = [number for number, event in enumerate(events) if number == 0 or event["kind"] == "routine"]
        lines: list[Line] = []
        for start, end in pairwise([*starts, len(events)]):
            first, *rest = events[start:end]
            if first["kind"] == "routine" and rest and all(map(self._changes_nothing, rest)):
                idled = "kept away" if first["name"] in self._faces.stages else "stood idle"
                lines.append(Line(f"{first['name']} {idled}."))
            else:
                lines += filter(None, (self.line(event, names) for event in events[start:end]))
        return Line(" ".join(line.text for line in lines), lines[0].seat)

    def _changes_nothing(self, event: Facts) -> bool:
        if event["kind"] == "tested":
            branch = self.call(event["step"]).calls(1 if event["passed"] else 2)
            return all(call.word == "nothing" for call in branch)
        return bool(event["kind"] == "repaired" and not event["amount"])

    def wreck(self, events: Sequence[Facts]) -> str:
        """What destroyed the ship. Empty if nothing did."""
        blow = next((event for event in reversed(events) if event["kind"] == "damaged"), None)
        if blow is None or events[-1].get("reason") != DESTROYED:
            return ""
        source = "The last purchase" if blow["step"] == NOTHING else self._deck.script_of(blow["step"]).name
        if blow["debt"]:
            return f"{source} went {money(blow['amount'])} past the debt limit, and each M of that was 1 damage."
        return f"{source} dealt the last {blow['amount']} damage."

    def _in_row(self, face: str, row: str) -> str:
        if row == "colonies":
            return self._faces.colonies[face].name
        return self._faces.cards[face].name if row == "upgrades" else self._faces.cards[face].as_item

    def _front(self, card: int) -> CardFace:
        return self._faces.cards[self._deck.fronts[card].id]

    def _player_event(self, event: Facts, who: str) -> str | None:
        """What the player did, or had done to them."""
        cards = self._faces.cards
        match event:
            case {"kind": "bought" | "bought-upgrade" as kind, "card": card, "price": price, "wealth": wealth}:
                what = _item(cards[card]) if kind == "bought" else cards[card].name
                verb = "tried to buy" if event["fatal"] else "bought" if kind == "bought" else "installed"
                return f"{who} {verb} {what} for {money(price)}: wealth {money(wealth)}."
            case {"kind": "sold", "card": card, "price": price, "change": change}:
                return f"{who} sold {cards[card].item.name} for {money(price)}: {_wealth_after(event, price - change)}."
            case {"kind": "refitted", "removed": removed, "change": change, "condition": condition}:
                place = f"{cards[removed].name} went to the Upgrade row." if removed else "It filled a free slot."
                return f"{place} Condition {'rose' if change > 0 else 'fell'} to {condition}." if change else place
            case {"kind": "wealth", "amount": 0, "wealth": wealth}:
                return f"Wealth stayed at {money(wealth)}."
            case {"kind": "wealth", "amount": amount, "change": change}:
                verb = "lost" if amount < 0 else "gained"
                return f"{who} {verb} {money(abs(amount))}: {_wealth_after(event, amount - change)}."
            case {"kind": "damaged", "amount": 0, "absorbed": absorbed}:
                return "Upgrades absorbed all of the damage." if absorbed else "No damage was done."
            case {"kind": "damaged", "amount": amount, "absorbed": absorbed, "debt": debt, "condition": condition}:
                why = " for debt past the limit" if debt else f" (Upgrades absorbed {absorbed})" if absorbed else ""
                part = "" if debt else DAMAGED_PARTS.get(self.call(event["step"]).word, "")
                return f"{who} took {amount} damage{part}{why}: condition {condition}."
            case {"kind": "repaired", "amount": amount, "condition": condition}:
                return f"{who} repaired {amount}: condition {condition}." if amount else "Nothing needed repair."
            case {"kind": "chose", "step": effect, "option": option, "forced": forced}:
                text = card_text.chosen_text(self.call(effect), option)
                return f"The only option was: {text}." if forced else f"{who} chose: {text}."
            case {"kind": "skipped", "card": card}:
                return f"{who} skipped it, thanks to {cards[card].name}."
            case {"kind": "lost" | "took" as kind, "card": card}:
                return f"{who} {kind} {cards[card].item.name}{' free' if kind == 'took' else ''}."
            case {"kind": "passed-over", "why": "declined"}:
                return f"{who} took nothing."
            case {"kind": "passed-over", "why": why}:
                return {
                    "none-held": "The cargo had none to lose.",
                    "none-in-row": "The Resource row had none to take.",
                    "no-space": "There was no cargo space for it.",
                    "last-card": "The rows had no card to spare.",
                    "none-installed": "There was no such Upgrade to lose.",
                }[why]
            case {"kind": "tested", "step": effect, "passed": passed}:
                call = self.call(effect)
                fact = WORDING.test(call.term(0), passed)
                if ways_to_roll(call.term(0)) > 1:  # the roll has been told, and what follows will be
                    return None if call.calls(1 if passed else 2) else "Nothing came of it."
                return sentence(fact if call.calls(1 if passed else 2) else f"{fact}, so nothing happens")
            case {"kind": "rolled", "sides": sides, "roll": roll}:
                return f"{who} rolled {roll} on a d{sides}."
            case {"kind": "peeked", "card": card, "colony": colony}:
                return f"{who} looked: {cards[card].as_item} has {self._faces.colonies[colony].name} on its back."
        return None

    def _table_event(self, event: Facts) -> str | None:
        """What the turn or the Shift brought."""
        cards, colonies = self._faces.cards, self._faces.colonies
        match event:
            case {"kind": "encounter", "phase": phase, "colony": colony}:
                return f"{phase.capitalize()}: {colonies[colony].encounters[phase].about}"
            case {"kind": "routine", "name": name}:
                return f"{name} came calling." if name in self._faces.stages else f"{name} went to work."
            case {"kind": "triggered", "card": card}:
                return f"{cards[card].name} took effect."
            case {"kind": "no-card"}:
                return "The row had no card at that place."
            case {"kind": "moved", "card": card, "row": row}:
                return f"{self._in_row(card, row)} moved to the left end of {ROWS[row]}."
            case {"kind": "swapped", "faces": faces, "row": row}:
                return f"{join([self._in_row(face, row) for face in faces])} changed places in {ROWS[row]}."
            case {"kind": "turned-over", "row": "colonies", "card": card, "colony": colony}:
                return f"{cards[card].as_item} flipped to the Colony {colonies[colony].name}."
            case {"kind": "turned-over", "card": card, "colony": colony, "row": row}:
                return f"{colonies[colony].name} flipped to {self._in_row(card, row)}, in {ROWS[row]}."
            case {"kind": "market", "colony": colony}:
                return f"The Market opened at {colonies[colony].name}."
            case {"kind": "market-changed", "phase": "shift"}:
                return "This turn's Market was over, so its prices did not change."
            case {"kind": "market-changed", "step": effect, "amount": amount}:
                call = self.call(effect)
                done = Call(call.word, (*call.arguments[:2], amount)) if call.word == "price" else call
                is_told = done == call and self._deck.script_of(effect).card == NOTHING and event["phase"] != "upkeep"
                return None if is_told else card_text.effects_text((done,))
            case {"kind": "enemy-moved", "change": change, "value": value}:
                moved = "stayed where it was" if change == 0 else "fell back" if change > 0 else "closed in"
                return f"The Enemy {moved}: Enemy value {value}."
            case {"kind": "flipped", "row": "upgrades", "card": card, "colony": colony}:
                return f"Shift: {colonies[colony].name} flipped to the Upgrade {cards[card].name}."
            case {"kind": "flipped", "card": card, "colony": colony}:
                return sentence(f"{_item(cards[card])} left the row, and flipped to the Colony {colonies[colony].name}")
            case {"kind": "slid", "card": card}:
                return f"{cards[card].name} turned round: {_item(cards[card])} is for sale."
            case {"kind": "enemy-closed-in", "by_crystal": by_crystal, "value": value}:
                why = "The Crystal drew the Enemy nearer" if by_crystal else "No row has a Crystal, so the Enemy hunts"
                return f"{why}: Enemy value {value}."
            case {"kind": "captured", "card": card, "value": value}:
                first, second = self._faces.enemy(event)
                again = f" {second.name} takes up the chase: Enemy value {value}." if value else ""
                return f"{(first if value else second).name} captured a Xeno Crystal!{again}"
            case {"kind": "enemy-struck", "step": effect}:
                stage = self._faces.stages[self._deck.script_of(effect).name]
                return f"{stage.name} struck. {stage.text}"
        return None


def _item(card: CardFace) -> str:
    return f"a {card.item.name}" if card.item.id == "crystal" else card.item.name


def _wealth_after(event: Facts, over: int) -> str:
    return f"wealth {money(event['wealth'])}" + (f" ({money(over)} over the cap was lost)" if over > 0 else "")
