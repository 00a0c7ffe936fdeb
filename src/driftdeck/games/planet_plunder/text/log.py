"""Plays and events in plain sentences."""

from collections import Counter

from driftdeck.engine.events import Facts
from driftdeck.engine.presenter import Line, Names, counted, join
from driftdeck.games.planet_plunder.text.cards import PrintedCard

TIMES = "\N{MULTIPLICATION SIGN}"
NOTABLE = ("banked", "broke-shield", "destroyed", "stole", "traded", "captured", "took")


class Wording:
    def __init__(self, cards: dict[str, PrintedCard], names: Names) -> None:
        self._cards = cards
        self._names = names

    def name(self, card: str | None) -> str:
        return "" if card is None else self._cards[card].name

    def listing(self, cards: list[str]) -> str:
        """Copies are counted, not repeated."""
        copies = Counter(map(self.name, cards))
        return join([f"{name} {TIMES}{count}" if count > 1 else name for name, count in copies.items()])

    def aim(self, play: Facts) -> str:
        """An action and its target: `Steal against Vega's Mars`."""
        card, rival = self.name(play["card"]), play["rival"]
        if play["planet"] is None:
            return f"{card} against {self._names.of(rival)}"
        target = f"{self._names.whose(rival)} {self.name(play['planet'])}"
        return f"{card} against {target}" + (f", offering {self.name(play['source'])}" if play["source"] else "")

    def label(self, play: Facts) -> str:
        """A play, as an instruction."""
        planet = self.name(play["planet"])
        if play["rival"] is not None:
            return self.aim(play)
        if play["card"] is None:
            return f"Move a shield from {self.name(play['source'])} to {planet}"
        if play["card"] == "shield":
            return f"Shield {planet}"
        return f"Place {planet}" if planet else f"Play {self.name(play['card'])}"

    def line(self, event: Facts) -> Line | None:
        if event["kind"] == "turn":
            whose = self._names.whose(event["seat"])
            return Line(f"Round {event['round']}: {whose} turn", event["seat"], heading=True)
        if event["kind"] == "reshuffled":
            return Line(f"The {counted(event['count'], 'discard')} became a new draw pile.")
        text = self._outcome(event) if event.get("rival") is not None else self._own_play(event)
        return None if text is None else Line(text, event["seat"], notable=event["kind"] in NOTABLE)

    def _own_play(self, event: Facts) -> str | None:
        who, planet = self._names.subject(event["seat"]), self.name(event.get("planet"))
        match event["kind"]:
            case "dealt" if "cards" in event:
                return f"You were dealt {self.listing(event['cards']) or 'no cards'}. Your secret planet is {planet}."
            case "drew":
                return self._drew(who, event)
            case "placed":
                return f"{who} placed an area of {planet}."
            case "played-draw-two":
                return f"{who} played Draw Two."
            case "shielded":
                return f"{who} shielded {planet}."
            case "moved-shield":
                return f"{who} moved a shield from {self.name(event['source'])} to {planet}."
            case "said-no":
                return f"{who} played Just Say No{' right back' if event['noes'] > 1 else ''}!"
            case "banked":
                bonus = f", and {event['bonus']} more that only you know of" if event.get("bonus") else ""
                text = f"{who} completed {planet} and banked it for {counted(event['points'], 'point')}{bonus}."
                if event["shields"]:
                    text += f" {counted(event['shields'], 'shield')} went into the draw pile."
                return text
            case "ended-turn" if event["plays"] == 0:
                return f"{who} made no play."
        return None

    def _outcome(self, event: Facts) -> str:
        who, planet = self._names.subject(event["seat"]), self.name(event["planet"])
        rival, rivals = self._names.of(event["rival"]), self._names.whose(event["rival"])
        taken = self.name(event.get("taken")) or "a card"
        return {
            "aimed": f"{who} played {self.aim(event)}.",
            "cancelled": f"The {self.name(event['card'])} was cancelled.",
            "broke-shield": f"A shield on {rivals} {planet} took the hit and was discarded.",
            "destroyed": f"An area of {rivals} {planet} was knocked back into the draw pile.",
            "stole": f"{who} stole an area of {planet} from {rival}.",
            "traded": f"{who} gave {rival} an area of {self.name(event['source'])} and took one of {planet}.",
            "captured": f"{who} captured {rivals} {planet} set.",
            "took": f"{who} took {taken} from {rivals} hand.",
            "took-nothing": f"There was no card left in {rivals} hand to take.",
        }[event["kind"]]

    def _drew(self, who: str, event: Facts) -> str:
        cards = self.listing(event["cards"]) if "cards" in event else counted(event["count"], "card")
        why = {None: "", "room": " (at the hand limit)", "cards": " (no cards left to draw)"}[event["short_of"]]
        return f"{who} drew {cards if event['count'] else 'nothing'}{why}."
