"""Gathers games and moments for `freeze` to choose from: python -m tests.corpus.search FOLDER GAME...

It plays many games, so it is best run compiled.
"""

import random
import re
import sys
from itertools import cycle, pairwise
from pathlib import Path

import driftdeck
from driftdeck.engine.history.match import Match
from driftdeck.engine.history.record import Seat
from driftdeck.engine.parts import parts_of
from tests.corpus import lines, plan

EXCERPT = 30  # moves that follow a saved state
SLIPS = (0, 0.03, 0.1, 0.3, 0.02, 0.6, 0.05)  # how often a searching player moves at random
LOOK_EVERY = 20  # moves between looks at the save, beside those that show something else new
# In a save, the keys whose values name a kind of moment, and those whose own keys only name cards and places.
KINDS = (
    *(".kind", ".phase", ".question", ".step", ".action", ".pending", ".ending"),
    *(".deeds", ".done", ".weapon", ".stat"),
)
TALLIES = (".backs", ".living", ".dead", ".missions", ".outcomes", ".price_changes", ".unseen_tokens", ".used_tokens")


def play(game, seed, slips, setups):
    """The match, and for each move the state before it, its seat, its number and its events."""
    match = Match(game, [Seat(name=f"Seat {seat}", setup=setup) for seat, setup in enumerate(setups)], seed)
    chance, greedy, steps = random.Random(seed), driftdeck.bot("greedy", seed), []
    while seats := match.state.to_act():
        state, seat, told = match.state, chance.choice(seats), len(match.events)
        move = chance.choice(state.legal(seat)) if chance.random() < slips else greedy.choose(state.seen_by(seat))
        match.play(seat, state.notation(seat, move))
        steps.append((state, seat, move, match.events[told:]))
    return match, steps


def moves_of(steps):
    return [[seat, move] for _, seat, move, _ in steps]


def games(name):
    seed = 0
    for variant in plan.VARIANTS[name]:
        brief = {"round_limit": plan.RANDOM_ROUNDS[name]} if name in plan.RANDOM_ROUNDS else {}
        for bot, slips, played in [("greedy", 0, variant), ("random", 1, brief | variant)] * plan.DEALS[name]:
            game, seed = lines.load(name, played), seed + 1
            _, steps = play(game, seed, slips, [None] * game.players)
            yield {
                "variant": played,
                "bot": bot,
                "seed": seed,
                "moves": moves_of(steps),
                "deal": lines.deal(game, seed),
            }


def packs(name):
    for pack in dict.fromkeys(variant.get("pack") for variant in plan.VARIANTS[name]):
        if pack in lines.PACKS:
            continue
        content = parts_of(lines.load(name, {"pack": pack})).content.model_dump(mode="json")
        columns = {key: list(value[0]) if isinstance(value, list) else None for key, value in content.items()}
        yield {"pack": pack, "columns": columns, "digest": lines.pack_digest(content, columns)}


def some_setup(game, chance):
    """In Dead Space, an army of any cards, since the ready armies leave some out."""
    while game.name == "dead-space":
        faction = chance.choice(parts_of(game).content.factions).name
        cards = [card.name for card in parts_of(game).content.cards if card.faction in (faction, "Neutral")]
        army = "; ".join(f"2 {card}" for card in chance.sample(cards, 16))
        try:
            game.new(0, [army, army])
        except driftdeck.BadInput:
            continue
        return army
    return None


def gist(text):
    return re.sub(r"\b[a-z]?-?\d+\w*", "", text)


def signs(before, notation, events):
    """Cheap hints that a move took a path of its own through the rules."""
    verb = notation.split()[0]
    kinds = [verb, *(event.kind for event in events)]
    yield from (gist(notation), (before.split()[0], verb), *pairwise(kinds))
    for event in events:
        for key, fact in event.facts.items():
            yield event.kind, key, gist(fact) if isinstance(fact, str) else bool(fact)


def parts(saved, path=""):
    """Each key of a save, empty and filled, and each kind of thing that can be pending."""
    if isinstance(saved, dict):
        for key, value in saved.items():
            yield from parts(value, f"{path}.{'*' if path.endswith(TALLIES) else key}")
    elif isinstance(saved, list):
        for value in saved:
            yield from parts(value, path)
    elif saved and path.endswith(KINDS):
        yield path, saved.split()[0] if isinstance(saved, str) else True
    yield path, bool(saved)


def new_refusals(game, state, met):
    """An illegal move for each reason that has not been met."""
    seat = state.to_act()[0]
    for move in sorted(set(range(game.move_count)) - set(state.legal(seat))):
        error = lines.refusal(state, seat, move)
        if (reason := (state.notation(seat, move).split()[0], str(error))) not in met:
            met.add(reason)
            yield [seat, move, error.rule]


def saved_line(variant, state, steps, met):
    refused = list(new_refusals(lines.load(state.to_dict()["game"], variant), state, met)) if steps else []
    return {"variant": variant, "state": state.to_dict(), "refused": refused, "moves": moves_of(steps[:EXCERPT])}


def rare_moments(variant, match, steps, met):
    notations = ["deal", *(notation for _, notation in match.moves)]
    for number, (state, _, _, events) in enumerate(steps):
        before, notation = notations[number : number + 2]
        new = set(signs(before, notation, events)) - met
        asked = (*(event.kind for event in steps[number - 1][3][-1:]), before.split()[0], gist(notation), "asked")
        if new or asked not in met or number % LOOK_EVERY == 0:
            met.add(asked)
            new |= set(parts(state.to_dict())) - met
        if new:
            met |= new
            yield saved_line(variant, state, steps[number:], met)
    if new := set(parts(match.state.to_dict())) - met:
        met |= new
        yield saved_line(variant, match.state, [], met)


def search(name):
    states, records, met, told = [], [], set(), set()
    for seed, variant, slips in zip(range(1000, 1000 + plan.SEARCHED[name]), cycle(plan.VARIANTS[name]), cycle(SLIPS)):
        if slips > 0.2 and name in plan.RANDOM_ROUNDS:
            variant = {"round_limit": 2 * plan.RANDOM_ROUNDS[name]} | variant
        game, chance = lines.load(name, variant), random.Random(seed)
        match, steps = play(game, seed, slips, [some_setup(game, chance) for _ in range(game.players)])
        states += rare_moments(variant, match, steps, met)
        if new := {(event.kind, *event.facts) for event in match.events} - told:
            told |= new
            records.append(match.record().model_dump(mode="json"))
    return {"packs": list(packs(name)), "games": list(games(name)), "states": states, "records": records}


if __name__ == "__main__":
    folder, *names = sys.argv[1:]
    for name in names:
        lines.write(Path(folder, f"{name}.found.json.xz"), search(name))
