"""A pack with more factions than the bundled two."""

import pytest

from driftdeck.engine.parts import make_game
from driftdeck.games import bundled_pack
from tests.games.dead_space.positions import side

MODES = ("destroy", "capture-the-flag", "money-bags")


def with_factions(count, rules_version):
    pack = bundled_pack("dead-space")
    box, content = pack.box.under(rules_version), pack.content.model_dump(exclude_defaults=True)
    neutral = "; ".join(f"3 {card['name']}" for card in content["cards"] if card["faction"] == "Neutral")
    for name in (f"Clan {number}" for number in range(len(content["factions"]), count)):
        content["factions"].append({"name": name})
        content["armies"] += [{"name": f"{name} {m}", "faction": name, "mode": m, "cards": neutral} for m in MODES]
    return make_game(box, 2, box.content_model.model_validate(content), {})


@pytest.mark.rule("DS-30")
@pytest.mark.parametrize(("count", "rules_version"), [(8, 1), (16, 2)])
def test_any_two_of_many_factions_meet(count, rules_version):
    game = with_factions(count, rules_version)
    pairs = [{side(game.new(seed), seat)["faction"] for seat in (0, 1)} for seed in range(80)]

    assert {len(pair) for pair in pairs} == {2}
    assert len(set().union(*pairs)) == count


def test_version_1_says_which_version_takes_more_factions():
    with pytest.raises(ValueError, match="For up to 16, set rules_version = 2"):
        with_factions(9, 1)
