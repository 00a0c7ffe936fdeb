"""Every game as an OpenSpiel game."""

import re
import warnings
from typing import Any, ClassVar
from urllib.parse import quote, unquote

from driftdeck.adapters import common
from driftdeck.adapters.observing import Features
from driftdeck.engine.box import AnyBox
from driftdeck.games import find_box, game_names, load

with common.needs_extra("OpenSpiel"):
    import pyspiel

from driftdeck.adapters.spiel_state import SEED_BYTES, SEED_OUTCOMES, Observer, SpielState

__all__ = ["register"]

# Every game ends, but the rules state no bound on its decisions. This is beyond any that they can reach.
NOMINAL_LENGTH = 100_000_000
# OpenSpiel saves a game's parameters as one line of text, from which these would come back cut or as another type.
MISREAD = re.compile(r"[-+.\d]+|true|false|.*[,()=\r\n].*", re.IGNORECASE | re.DOTALL)
ESCAPED = "escaped:"


def register() -> None:
    """Lets `pyspiel.load_game` find every game, as `driftdeck_` and its name with underscores for hyphens."""
    for name in game_names():
        try:
            box = find_box(name)
            game_type = _game_type(name, box)
        except Exception as error:  # another package's broken game must not take the rest with it
            warnings.warn(f"The game {name} is not registered with OpenSpiel: {error}", stacklevel=2)
            continue
        # OpenSpiel drops its factories after Python has shut down, which a class survives and a closure does not.
        pyspiel.register_game(game_type, type("SpielGame", (SpielGame,), {"_name": name, "_type": game_type}))


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """`game` is the `driftdeck.Game`, and `features` describes its tensors."""

    _name: ClassVar[str]
    _type: ClassVar[Any]

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        defaults = _parameters(find_box(self._name))
        params = {name: _unescaped(value) for name, value in (params or {}).items()}
        given = {name: value for name, value in params.items() if value != defaults[name]}
        setups = {seat: given.pop(key) for seat, key in enumerate(_setup_keys(find_box(self._name))) if key in given}
        game = load(self._name, **given)
        # A set-up for a seat that the game lacks makes the list too long, which `new` refuses.
        self._setups = [setups.get(seat) for seat in range(max(game.players, max(setups, default=0) + 1))]
        game.new(0, self._setups)
        info = pyspiel.GameInfo(
            num_distinct_actions=game.move_count,
            max_chance_outcomes=SEED_OUTCOMES,
            num_players=game.players,
            min_utility=common.LOSS,
            max_utility=common.WIN,
            utility_sum=None,
            max_game_length=NOMINAL_LENGTH,
        )
        saved = {name: _escaped(value) for name, value in params.items()}
        super().__init__(self._type, info, {**saved, "rules_version": game.rules_version})
        self.game = game
        self.features = Features(game)

    def new_initial_state(self) -> SpielState:
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return SEED_BYTES

    def make_py_observer(self, iig_obs_type: Any = None, params: dict[str, Any] | None = None) -> Observer:
        if isinstance(iig_obs_type, dict):  # with no type, OpenSpiel's C++ passes the parameters first
            iig_obs_type, params = None, iig_obs_type
        return Observer(self.features, iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False), params)

    def __reduce__(self) -> tuple[Any, ...]:
        return _load_again, (self._type.short_name, self.get_parameters())


def _escaped(value: Any) -> Any:
    return ESCAPED + quote(value) if isinstance(value, str) and MISREAD.fullmatch(value) else value


def _unescaped(value: Any) -> Any:
    return unquote(value.removeprefix(ESCAPED)) if isinstance(value, str) and value.startswith(ESCAPED) else value


def _load_again(short_name: str, params: dict[str, Any]) -> Any:
    register()
    return pyspiel.load_game(short_name, params)


def _game_type(name: str, box: AnyBox) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name=f"driftdeck_{name.replace('-', '_')}",
        long_name=f"Driftdeck {box.title}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.GENERAL_SUM,  # a game may end with no winner
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=max(box.player_counts),
        min_num_players=min(box.player_counts),
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(box),
    )


def _parameters(box: AnyBox) -> dict[str, Any]:
    """With their defaults. OpenSpiel has no None, so empty text or 0 stands for a default that it cannot hold."""
    options = {
        name: field.default if type(field.default) in (bool, int, float, str) else ""
        for name, field in box.options_model.model_fields.items()
    }
    general = {"players": box.default_players, "pack": "", "rules_version": 0}
    return {**general, **dict.fromkeys(_setup_keys(box), ""), **options}


def _setup_keys(box: AnyBox) -> list[str]:
    return [f"setup_{seat}" for seat in range(max(box.player_counts))] if box.takes_setups else []
