"""What the network is told about an action: the cells of the observation that bear on it, and what it is.

Every action is scored by the same small network, so what is learnt about one planet or rival holds for all of them.
"""

import numpy as np

SET_SIZES = {"pluto": 2, "charon": 2, "eris": 2, "jupiter": 4, "saturn": 4}  # the rest have 3 areas
MOST_PLAYERS = 4
GAIN = 3  # neighbouring counts lie about 1 apart


class Inputs:
    """`features` puts the observer first, so the learner is always seat 0."""

    def __init__(self, game, features):
        at = features.split(np.arange(features.size))  # each cell's place, by name
        nothing = at["seat"][1]  # always 0
        cards, planets = features["hand"].axes[0].labels, features["players.bank"].axes[1].labels
        areas, shields = at["players.sets.areas"], at["players.sets.shields"]
        action_cards = [place for place, card in enumerate(cards) if card not in planets]

        def of_everyone(cells):
            return [*cells, *[nothing] * (MOST_PLAYERS - game.players)]

        def of_planet(name, rival):
            if name is None:
                return [nothing] * (5 + MOST_PLAYERS)
            planet = planets.index(name)
            own = [shields[0, planet], at["hand"][cards.index(name)], at["players.secret"][0, planet]]
            aimed_at = [areas[rival, planet], shields[rival, planet]] if rival else [nothing] * 2
            return [*own, *aimed_at, *of_everyone(areas[:, planet])]

        table = [at["plays_left"], at["turn"][0], at["players.hand_size"][0], *of_everyone(at["players.points"])]
        table += [*at["hand"][action_cards], *at["pending.card"][action_cards]]
        state = game.new(0)
        notations = [state.notation(0, move).split() for move in range(game.move_count)]
        verbs = sorted({words[0] for words in notations})
        cells, facts = [], []
        for words in notations:  # such as "trade mars for venus from 2"
            source, target = [None, None, *(word for word in words if word in planets)][-2:]
            rival = int(words[-1]) if words[-1].isdigit() else 0
            of_rival = [at["players.points"][rival], at["players.hand_size"][rival]] if rival else [nothing] * 2
            cells.append([*table, *of_rival, *of_planet(target, rival), *of_planet(source, rival)])
            sizes = [SET_SIZES.get(name, 3) - 3 for name in (target, source)]
            facts.append([*sizes, *(verb == words[0] for verb in verbs)])
        self._cells, self._facts = np.array(cells), np.array(facts, np.float32)
        self.size = self._cells.shape[1] + self._facts.shape[1]

    def of(self, observations, rows, actions):
        """A row of inputs for each action, in the observation that `rows` gives for it."""
        places = self._cells[actions] + observations.shape[1] * rows[:, None]
        return np.hstack([GAIN * observations.take(places), self._facts[actions]])
