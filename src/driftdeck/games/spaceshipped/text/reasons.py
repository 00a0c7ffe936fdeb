"""What came of a line that the coach played out, over the next few turns."""

from collections.abc import Iterator
from functools import partial

from driftdeck.engine.presentation.outcomes import Outcome, Playout
from driftdeck.engine.presenter import counted
from driftdeck.games.spaceshipped.text.cards import money
from driftdeck.games.spaceshipped.text.faces import Faces

M = 0.025  # of a game
CRYSTAL = 0.7
damage = "{} damage".format


def outcomes_of(playout: Playout, faces: Faces) -> Iterator[Outcome]:
    market = ""  # until the next one opens, a sale is here and now, and its label says what it fetches
    for event in playout.events:
        card = faces.cards.get(event.get("card", ""))
        item = card.item.name if card else ""
        match event["kind"]:
            case "market":
                market = faces.colonies[event["colony"]].name
            case "sold" if market:
                deed = f"sell {item} at {market} for {money(event['price'])}"
                yield Outcome(deed, M * event["price"], about=item)
            case "bought" | "took" if faces.crystals_in([event["card"]]) and not event.get("fatal"):
                yield Outcome(f"get you a {item}", CRYSTAL, about="crystal", settles=True)
            case "captured":
                yield Outcome("capture a Crystal", CRYSTAL / 2, "the Enemy", about="crystal", short="capture one")
            case "lost":
                yield Outcome(f"lose your {item}", 4 * M, "you")
            case "damaged":
                yield Outcome("take {}", 2 * M, "you", event["amount"], damage)
                yield Outcome("let your Upgrades absorb {}", M, "", event["absorbed"], damage)
            case "repaired" | "refitted":
                gained = max(0, event.get("change") or event.get("amount", 0))
                yield Outcome("add {} to the ship", 1.5 * M, amount=gained, count="{} condition".format)
            case "skipped" if card:
                yield Outcome(f"skip an encounter with {card.name}", 2 * M)
            case "triggered" if card:
                yield Outcome(f"put {card.name} to work", M)
    before, after = playout.before, playout.after
    turns = after["turn"] - before["turn"]
    if after["to_act"]:
        yield Outcome(f"leave you {{}}{' a few turns from now' * (turns > 1)}", M, amount=after["wealth"], count=money)
        for held in after["cargo"]:
            if (good := faces.cards[held].item).id != "crystal":
                yield Outcome(f"leave you {good.name} to sell later", 1.5 * M)
        for fitted in after["installed"]:
            if fitted not in before["installed"]:
                yield Outcome(f"get you {faces.cards[fitted].name}", M / 2)
        yield Outcome("give you {}", M, amount=after["capacity"], count=partial(counted, noun="cargo space"))
