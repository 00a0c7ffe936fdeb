"""The army builder."""

from collections import Counter

from driftdeck.engine.presentation.builder import Builder, Review
from driftdeck.engine.presenter import Region, counted
from driftdeck.games.dead_space.content.armies import LONGEST_LIST, list_text, read_army
from driftdeck.games.dead_space.content.rows import KINDS
from driftdeck.games.dead_space.content.schema import Content, Options
from driftdeck.games.dead_space.text.cards import PrintedCard

COST_BANDS = (0, 20, 30, 40, 60, 80, 120)  # the least cost in each bar of the curve


class ArmyBuilder(Builder):
    noun = "army"
    default = "A ready army, by lot"

    def __init__(self, cards: dict[str, PrintedCard], content: Content, options: Options) -> None:
        self._cards = {name: card for name, card in cards.items() if card.kind in KINDS}
        self._content = content
        self._mode = options.mode
        self._one_faction = options.one_faction

    def presets(self) -> dict[str, str]:
        """Those for the chosen mode come first."""
        armies = sorted(self._content.armies, key=lambda army: army.mode != self._mode)
        return {
            f"{army.name} ({army.mode.replace('-', ' ')})": list_text(read_army(army.cards, self._content).copies)
            for army in armies
        }

    def catalogue(self) -> Region:
        return Region("catalogue", {"offered": list(self._cards.values()), "kinds": KINDS})

    def edit(self, text: str, item: str, change: int) -> str:
        """Lines that name no card are kept, so that a misspelt one can still be put right."""
        if len(text) > LONGEST_LIST:
            return text
        army = read_army(text, self._content)
        copies = Counter(army.copies)
        if card := self._cards.get(item):
            most = max(self._content.most_copies, copies[card.name])
            copies[card.name] = min(most, copies[card.name] + change)
        listed = {card.name: copies[card.name] for card in self._cards.values() if copies[card.name] > 0}
        return list_text(listed) + "".join(f"{line}\n" for line in army.other_lines)

    def review(self, text: str) -> Review:
        army = read_army(text, self._content, self._one_faction)
        cards = [card for card in self._cards.values() if card.name in army.copies]
        counts = {card.id: army.copies[card.name] for card in cards}
        size = sum(counts.values())
        bands: Counter[int] = Counter()
        kinds: Counter[str] = Counter()
        for card in cards:
            bands[max(least for least in COST_BANDS if least <= card.cost)] += counts[card.id]
            kinds[card.kind] += counts[card.id]
        labels = [f"{least}+" if least else f"<{COST_BANDS[1]}" for least in COST_BANDS]
        summary = {
            "faction": army.faction if any(card.banner for card in cards) else None,
            "counts": counts,
            "curve": {label: bands[least] for label, least in zip(labels, COST_BANDS, strict=True)},
            "kinds": kinds,
            "average": round(sum(card.cost * counts[card.id] for card in cards) / size) if cards else 0,
            "is_legal": not army.problems,
        }
        return Review(f"{army.faction}, {counted(size, 'card')}", counts, army.problems, Region("army", summary))
