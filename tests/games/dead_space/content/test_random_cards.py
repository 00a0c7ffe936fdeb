"""Packs of random cells from the grammar."""

from random import Random

import pytest

import driftdeck
from driftdeck.games.dead_space.content.rows import Card, card_mistakes
from driftdeck.games.dead_space.content.vocabulary import words_for
from driftdeck.packs.effects.samples import Sampler
from driftdeck.web.render.screen import Screen
from tests.games.dead_space.positions import with_cards
from tests.support.playing import new_match, play_on, random_decisions

KINDS = ["Troop", "Troop", "Vehicle", "Vehicle", "Outpost", "Structure", "Upgrade", "Event", "Event"]
ODD = [f"<i>Odd {number}" for number in range(len(KINDS))]
NAMES = {"sorts": ["Neutral", ODD[0]], "units": ODD[:6]}


def odd_cards(seed):
    random = Random(seed)
    for name, kind in zip(ODD, KINDS, strict=True):
        vocabulary, listed = words_for(kind)
        sampler = Sampler(vocabulary, NAMES, random.getrandbits(32))
        stats = {"Outpost": ["attack", "range"], "Structure": []}.get(kind, ["attack", "range", "movement"])
        card = {"name": name, "kind": kind, "faction": "Neutral", "cost": 0}
        if name in NAMES["units"]:
            card |= {"defence": 3, **{stat: random.choice([0, 2, 6, 99]) for stat in stats}}
        while not card.get("abilities") or any(card_mistakes(Card(**card), NAMES)):
            card["abilities"] = sampler.cell(listed, "when" if kind != "Event" and random.random() < 0.4 else None)
        yield card


def play_odd_cards(seed):
    mode = ["destroy", "capture-the-flag", "money-bags"][seed % 3]
    game = with_cards(*odd_cards(seed), mode=mode, width=5, line_depth=2, opening_hand=20)
    army = "\n".join(f"4 {name}" for name in ODD)
    state = game.new(seed, [army, army])
    for number, (seat, _) in zip(range(200), random_decisions(state), strict=False):
        if number % 10 == 0:
            for each in (state, state.seen_by(seat).sample(number)):
                assert game.from_dict(each.to_dict()).view(seat) == state.view(seat)
            bot = driftdeck.bot("greedy" if number % 100 else "search:iterations=2", 0)
            assert bot.choose(state.seen_by(seat)) in state.legal(seat)

    match = new_match(game)
    match.state = game.new(2, [army, army])
    play_on(match, until=lambda match: len(match.moves) == 80)
    frame = Screen().frame(match, 0, {})
    assert "<i>Odd" not in "".join(frame["regions"].values()) + frame["log"]["html"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_any_cards_that_validate_can_be_played_saved_sampled_and_drawn(seed):
    play_odd_cards(seed)
