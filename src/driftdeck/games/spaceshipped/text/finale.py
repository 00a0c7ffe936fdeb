"""The end screen: the captain and the Enemy, each on the way to two Crystals."""

from driftdeck.engine.events import Facts
from driftdeck.engine.presentation.finale import Course, Finale, Lane, Reveal
from driftdeck.engine.presenter import Names, Region, View, counted, join
from driftdeck.games.spaceshipped.model.pieces import CRYSTALS_TO_END, STARTING_WEALTH
from driftdeck.games.spaceshipped.text.cards import money
from driftdeck.games.spaceshipped.text.faces import Faces

NEARLY = 0.9  # of a Crystal: the most that money alone counts for
ENEMY_MOVES = ("enemy-moved", "enemy-closed-in", "captured")


def finale_of(course: Course, names: Names, faces: Faces, price: int) -> Finale:
    view = course.views[0]
    first, second = (stage.start for stage in faces.enemy(view))

    def enemy_step(enemy: tuple[int, int], event: Facts) -> tuple[int, int]:
        moved = event["kind"] in ENEMY_MOVES
        return (enemy[0] + (event["kind"] == "captured"), event["value"]) if moved else enemy

    enemy = [
        min(CRYSTALS_TO_END, held + max(0, 1 - value / (second if held else first)))
        for held, value in course.follow((0, first), enemy_step)
    ]
    wealth = [
        cash + sum(cost for card, cost in paid.items() if not faces.crystals_in([card]))
        for cash, paid in course.follow((STARTING_WEALTH, {}), _means_after)
    ]
    own = [
        min(CRYSTALS_TO_END, held + min(NEARLY, max(0, amount) / max(1, price)))
        for (held,), amount in zip(course.scores, wealth, strict=True)
    ]
    fittings = join([faces.cards[card].name for card in view["installed"]])
    pictures = [Region("emblem", {"name": faces.cards[card].picture}) for card in view["installed"]]
    return Finale(
        [Lane(own, 0), Lane(enemy, label="the Enemy")],
        "The way to two Crystals",
        goal=CRYSTALS_TO_END,
        rounds=course.rounds("number"),
        round_name="Turn",
        deeds=("bought", "sold", "took", "wealth", *ENEMY_MOVES),
        closeness=_closeness(view, bool(course.result.winners), names, faces, price, wealth[-1]),
        reveals={0: Reveal(f"Aboard on turn {view['turn']}:", f"{fittings}, with {money(view['wealth'])}.", pictures)},
    )


def _means_after(means: tuple[int, dict[str, int]], event: Facts) -> tuple[int, dict[str, int]]:
    """The wealth, and what was paid for each card of cargo, so that a purchase is no fall."""
    cash, paid = means
    if event["kind"] == "bought":
        paid = paid | {event["card"]: event["price"]}
    elif event["kind"] in ("sold", "lost"):
        paid = {card: price for card, price in paid.items() if card != event["card"]}
    return event.get("wealth", cash), paid


def _closeness(view: View, won: bool, names: Names, faces: Faces, price: int, means: int) -> str:
    """`means` is the wealth, with the cargo at what it cost."""
    if won:
        captured, enemy = len(view["enemy"]["captured"]), view["enemy"]["value"]
        steps = counted(enemy + (0 if captured else faces.enemy(view)[1].start), "step")
        return f"The Enemy was {steps} from its second, and the ship's condition was {view['condition']}."
    held = faces.crystals_in(view["cargo"])
    short = price * (CRYSTALS_TO_END - held) - means
    worth = f"{money(means)}{' in money and cargo' * (means != view['wealth'])}"
    had = f"{names.subject(0)} had {counted(held, 'Crystal') if held else 'no Crystal'} and {worth}"
    return f"{had}: {money(short)} short of the price of winning." if short > 0 else f"{had}: enough to have won."
