"""A state as OpenSpiel sees it: eight chance nodes that choose the seed, then the game."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pyspiel

from driftdeck.adapters import common
from driftdeck.adapters.observing import Features, writer_for
from driftdeck.adapters.recall import Recall, view_text
from driftdeck.engine.errors import BadInput, IllegalMove, quote
from driftdeck.engine.game import Game, State, checked_seat

SEED_BYTES = 8
SEED_OUTCOMES = 256
SEED_CHANCES = [(outcome, 1 / SEED_OUTCOMES) for outcome in range(SEED_OUTCOMES)]
CHANCE, TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)
NOT_DEALT = "not dealt"


@dataclass
class Deal:
    """All that a state holds, in one object, because OpenSpiel clones by deep-copying each attribute."""

    game: Game
    setups: list[Any]
    seed: bytes = b""
    state: State | None = None
    recall: Recall | None = None
    player: int = CHANCE

    def take_up(self, state: State, recall: Recall) -> None:
        seats = state.to_act()
        self.state, self.recall, self.player = state, recall, seats[0] if seats else TERMINAL

    def __deepcopy__(self, memo: object) -> "Deal":
        return replace(self, state=self.state and self.state.clone(), recall=self.recall and self.recall.copy())


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: Any) -> None:
        super().__init__(game)
        self._deal = Deal(game.game, game._setups)

    @property
    def game_state(self) -> State | None:
        """The whole game, secrets included, or None until it is dealt. Play on it only through `apply_action`."""
        return self._deal.state

    def current_player(self) -> int:
        return self._deal.player

    def is_terminal(self) -> bool:
        return self._deal.player == TERMINAL

    # The base class answers these two as well, but only by calling back into Python several times.
    def is_chance_node(self) -> bool:
        return self._deal.player == CHANCE

    def legal_actions(self, player: int | None = None) -> list[int]:
        deal = self._deal
        if deal.state is not None and deal.player >= 0 and player in (None, deal.player):
            return deal.state.legal(deal.player)
        return list(super().legal_actions() if player is None else super().legal_actions(player))

    def apply_action(self, action: Any) -> None:
        super().apply_action(common.number_of(action))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return SEED_CHANCES.copy() if self._deal.state is None else []

    def returns(self) -> list[float]:
        result = self._deal.state and self._deal.state.result()
        return [0.0] * self._deal.game.players if result is None else common.rewards_of(result)

    def resample_from_infostate(self, player_id: int, probability_sampler: Callable[[], float]) -> "SpielState":
        """A world that the player cannot tell from this one. Its `history()` is empty: the real one has the seed."""
        deal, world = self._deal, SpielState(self.get_game())
        seed = bytes(int(probability_sampler() * SEED_OUTCOMES) % SEED_OUTCOMES for _ in range(SEED_BYTES))
        if deal.state is None or deal.recall is None:
            for outcome in seed[: len(deal.seed)]:
                world.apply_action(outcome)
        else:
            sample = deal.state.sample(player_id, int.from_bytes(seed)) if deal.state.to_act() else deal.state.clone()
            world._deal.take_up(sample, deal.recall.for_sample(sample, player_id))
        return world

    def _legal_actions(self, player: int) -> list[int]:
        return [] if self._deal.state is None else self._deal.state.legal(player)

    def _apply_action(self, action: int) -> None:
        deal = self._deal
        if deal.state is None or deal.recall is None:
            if not 0 <= action < SEED_OUTCOMES:
                raise IllegalMove(f"A chance outcome runs from 0 to {SEED_OUTCOMES - 1}, so {action} is not one.")
            deal.seed += bytes([action])
            if len(deal.seed) == SEED_BYTES:
                state = deal.game.new(int.from_bytes(deal.seed), deal.setups)
                deal.take_up(state, Recall.starting_at(state))
        elif deal.player == TERMINAL:
            raise IllegalMove("The game is over.")
        else:
            deal.state.apply(deal.player, action)
            deal.recall.note(deal.player, action)
            deal.take_up(deal.state, deal.recall)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == CHANCE:
            return f"seed byte {action}"
        deal = self._deal
        return (deal.state or deal.game.new(0, deal.setups)).notation(player, action)

    def __str__(self) -> str:
        if self._deal.state is None:
            return f"{NOT_DEALT}: seed {self._deal.seed.hex()}"
        return json.dumps(self._deal.state.to_dict(), sort_keys=True)


class Observer:
    """One player's observation or information state, or with no private information a spectator's observation."""

    def __init__(self, features: Features, kind: Any, params: dict[str, Any] | None) -> None:
        if params:
            raise BadInput(f"Driftdeck's observers take no parameters, so {quote(params)} does not apply.")
        self._is_private = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self._recalls = kind.perfect_recall
        is_spectator = kind.private_info == pyspiel.PrivateInfoType.NONE and not kind.perfect_recall
        if not kind.public_info or not (self._is_private or is_spectator):
            raise BadInput("An observer sees as one player does or, without perfect recall, as a spectator does.")
        self._features, self._writer = features, writer_for(features)
        self.tensor = np.zeros(features.size, np.float32)
        self.dict = {name: np.atleast_1d(part) for name, part in features.split(self.tensor).items() if part.size}

    def set_from(self, state: SpielState, player: int) -> None:
        whole = state.game_state
        if whole is None:
            self.tensor[:] = 0
        elif self._is_private:
            self.tensor[:] = self._writer.observation(whole, checked_seat(whole, player))
        else:
            self.tensor[:] = self._features.encode(whole.view(None))

    def string_from(self, state: SpielState, player: int) -> str:
        deal = state._deal
        if deal.state is None or deal.recall is None:
            return NOT_DEALT
        text = view_text(deal.state, player if self._is_private else None)
        return f"player {player}, past {deal.recall.of(player)}\n{text}" if self._recalls else text
