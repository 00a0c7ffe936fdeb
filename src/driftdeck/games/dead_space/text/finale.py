"""The end screen: the race in each mode, the armies behind it, and the cards that were never played."""

from collections import Counter
from collections.abc import Mapping
from itertools import chain

from driftdeck.engine.events import Facts
from driftdeck.engine.presentation.finale import Course, Finale, Lane, Reveal, lanes_of
from driftdeck.engine.presenter import Names, Region, counted, join
from driftdeck.games.dead_space.content.schema import Content, Options
from driftdeck.games.dead_space.text.cards import PrintedCard
from driftdeck.games.dead_space.text.log import Wording
from driftdeck.games.dead_space.text.standing import standing

MOST_SHOWN = 3  # of a side's cards
HITS = ("attacked", "fired-back", "exploded")
ARMY_CHANGES = {"placed": 1, "spawned": 1, "died": -1}
RACES = {
    "destroy": ("Damage to the enemy base", "defence", ("attacked", "blasted", "exploded")),
    "capture-the-flag": ("Steps that the enemy flag came", "step", ("moved", "flag-taken", "pulled", "rode")),
    "money-bags": ("Credits", "credit", ("counted",)),
}


def finale_of(course: Course, words: Wording, content: Content, options: Options) -> Finale:
    title, unit, deeds = RACES[options.mode]
    goal = standing(course.views[0]["players"][0], content, options).most
    rows, closeness = course.scores, ""
    if options.mode == "destroy":
        rows = [[min(goal, max(0, goal - left)) for left in reversed(row)] for row in rows]
        closeness = _base_left(course, words.names, goal)
    return Finale(
        lanes_of(rows),
        title,
        (unit, f"{unit}s"),
        goal,
        course.rounds(),
        deeds=deeds,
        shading=[_army(course, seat, words.cards) for seat in range(2)],
        shading_title="Armies, by cost",
        closeness=closeness,
        reveals={seat: _reveal(course, seat, words) for seat in range(2)},
    )


def _army(course: Course, seat: int, cards: Mapping[str, PrintedCard]) -> Lane:
    def change(event: Facts) -> int:
        if event["kind"] not in ARMY_CHANGES or event["unit"]["seat"] != seat or not event["unit"]["number"]:
            return 0
        return ARMY_CHANGES[event["kind"]] * cards[event["unit"]["card"]].cost

    return Lane(course.total(change), seat)


def _base_left(course: Course, names: Names, full: int) -> str:
    if len(course.result.winners) > 1:
        return ""
    (winner,) = course.result.winners
    whose, left = "Your" if winner == names.reader else names.whose(winner), course.result.scores[winner]
    return f"{whose} base had {left} of its {full} defence left." if left < full else f"{whose} base stood unharmed."


def _reveal(course: Course, seat: int, words: Wording) -> Reveal:
    """The cards in hand are pictured or, if there are none, those that dealt most damage."""
    view, dealt = course.views[seat], Counter[str]()
    for event in chain(*course.events):
        if event["kind"] in HITS and event["unit"]["seat"] == seat and event["unit"]["card"] in words.cards:
            dealt[event["unit"]["card"]] += event["damage"]
    hand = sorted(view["hand"], key=lambda card: -words.cards[card].cost)
    shown = list(dict.fromkeys(hand))[:MOST_SHOWN]
    deadliest = dict(dealt.most_common(MOST_SHOWN))
    pictures = [Region("piece", {"name": card}) for card in shown or deadliest]
    if not hand:
        told = join([f"{words.cards[card].name} {damage}" for card, damage in deadliest.items()])
        return Reveal("No card was left in hand.", f"Most damage: {told}." if told else "", pictures)
    more = f", with {len(hand) - len(shown)} more" * (len(shown) < len(hand))
    undrawn = f" {counted(len(view['draw_pile']), 'card')} stayed undrawn." if view["draw_pile"] else ""
    return Reveal("Still in hand:", f"{words.listing(shown)}{more}.{undrawn}", pictures)
