"""An audit, as plain data from which the page, the JSON and the terminal's table are made."""

from collections.abc import Callable, Iterator
from functools import partial

from driftdeck.engine.game import Game
from driftdeck.engine.giving import Gift
from driftdeck.engine.parts import parts_of
from driftdeck.engine.presenter import join
from driftdeck.games import changes_in
from driftdeck.lab.analysis import wording
from driftdeck.lab.analysis.wording import Data
from driftdeck.lab.audit import costs
from driftdeck.lab.audit.effects import (
    STRONG,
    UNCLEAR,
    WEAK,
    Effect,
    measure,
    planned_games,
    play_on,
    whole_blocks,
)
from driftdeck.lab.running.gifts import giving_of
from driftdeck.lab.running.run import Run
from driftdeck.lab.running.runners import Progress, Runner, no_progress

FORMAT = 1
MOST_NAMED = 3
PRICING_SHARE = 6  # each cost that is tried gets one deal for so many of a gift's games
FEWEST_PRICING_DEALS = 64

Begin = Callable[[str, int], object]  # told each stage's name, and the most games that it plays


def audit(
    runner: Runner,
    game: Game,
    seed: int,
    games: int | None = None,
    progress: Progress = no_progress,
    begin: Begin = lambda stage, games: None,
) -> Data:
    """`games` is for each thing, on average. Whatever `progress`, `begin` or the runner's `watch` raises stops it."""
    parts = parts_of(game)
    giving = giving_of(parts, "audit")
    run = Run(game, ["greedy"] * game.players, games or giving.games, seed)
    played: list[int] = []

    def advance(count: int) -> None:
        played.append(count)
        progress(count)

    begin(f"Giving each {giving.noun}", planned_games(giving.gifts, run.games))
    effects = measure(partial(play_on, runner, run, advance), giving.gifts, run.games, giving.margin)
    ranked = sorted(giving.gifts, key=lambda gift: -round(effects[gift].value, 9))
    outliers = [gift for gift in ranked if effects[gift].verdict(giving.margin) in (STRONG, WEAK)]
    fair: dict[Gift, int | None] = {}
    if priced := {gift: gift.price for gift in outliers if gift.price}:
        deals = whole_blocks(max(run.games // PRICING_SHARE, FEWEST_PRICING_DEALS))
        begin("Finding fair costs", len(priced) * costs.TRIES * 2 * deals)
        for gift, price in priced.items():
            effect_of = partial(costs.effect_at, runner, run, advance, gift, deals)
            fair[gift] = costs.fair_cost(price, effects[gift].value, giving.margin, effect_of)
    data = {
        "game": game.name,
        "title": parts.box.title,
        "rules_version": game.rules_version,
        "options": game.options,
        "seats": list(run.seats),
        "seed": str(seed),
        "changes": changes_in(parts.box, parts.content),
        "noun": giving.noun,
        "method": giving.method,
        "margin": giving.margin,
        "games": sum(played),
        "cards": [_row(gift, effects[gift], giving.margin, fair) for gift in ranked],
    }
    plain = wording.plain(data)
    return {"format": FORMAT, "summary": list(_summary(plain)), **plain}


def _row(gift: Gift, effect: Effect, margin: float, fair: dict[Gift, int | None]) -> Data:
    advice = ""
    if gift.price and gift in fair:
        end = gift.price.values[-1 if effect.value > 0 else 0]
        advice = f"even at {end:,}" if fair[gift] is None else f"fair at about {fair[gift]:,}"
    return {
        "name": gift.name,
        **effect.interval(),
        "kind": gift.kind,
        "games": effect.games,
        "verdict": effect.verdict(margin),
        "cost": gift.price.value if gift.price else None,
        "fair_cost": fair.get(gift),
        "advice": advice,
    }


def _summary(data: Data) -> Iterator[str]:
    cards = data["cards"]
    strong = [card for card in cards if card["verdict"] == STRONG]
    weak = [card for card in reversed(cards) if card["verdict"] == WEAK]
    if strong or weak:
        yield " ".join(_named(group) for group in (strong, weak) if group)
    else:
        yield f"No {data['noun']} is shown to be too strong or too weak."
    for card in strong[:MOST_NAMED] + weak[:MOST_NAMED]:
        change = wording.change(card | {"value": card["effect"]})
        cost = ""
        if card["advice"]:
            how = "would be" if card["fair_cost"] is not None else f"is {card['verdict']}"
            cost = f" It costs {card['cost']:,}, and {how} {card['advice']}."
        yield f"{card['name']} changes its player's win rate by {change}.{cost}"
    if unclear := sum(card["verdict"] == UNCLEAR for card in cards):
        margin = f"{100 * data['margin']:g} points"
        yield f"For {unclear} of the {len(cards)}, more games would tell whether the effect is within {margin}."


def _named(cards: list[Data]) -> str:
    names = [card["name"] for card in cards]
    if len(names) > MOST_NAMED:
        names[MOST_NAMED - 1 :] = [f"{len(names) - MOST_NAMED + 1} more"]
    return f"{join(names)} {'is' if len(cards) == 1 else 'are'} {cards[0]['verdict']}."
