"""The end screen: the race in each mode, the armies behind it, and the cards that were never played."""

from collections.abc import Mapping

from driftdeck.engine.events import Facts
from driftdeck.engine.presentation.finale import Course, Finale, Lane, Reveal, lanes_of
from driftdeck.engine.presenter import Names, Region, View, counted
from driftdeck.games.dead_space.content.schema import Content, Options
from driftdeck.games.dead_space.text.cards import PrintedCard
from driftdeck.games.dead_space.text.log import Wording
from driftdeck.games.dead_space.text.standing import standing

MOST_SHOWN = 4  # of a hand's cards, the dearest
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
        reveals={seat: _hand(view, words) for seat, view in enumerate(course.views)},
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


def _hand(view: View, words: Wording) -> Reveal:
    hand = sorted(view["hand"], key=lambda card: -words.cards[card].cost)
    shown = list(dict.fromkeys(hand))[:MOST_SHOWN]
    named = [card for card in hand if card in shown]
    more = f", with {len(hand) - len(named)} more" * (len(named) < len(hand))
    undrawn = f" {counted(len(view['draw_pile']), 'card')} stayed undrawn." if view["draw_pile"] else ""
    text = f"{words.listing(named) or 'nothing'}{more}.{undrawn}"
    return Reveal("Still in hand:", text, [Region("piece", {"name": card}) for card in shown])
