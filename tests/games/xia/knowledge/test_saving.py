import random
import re

import pytest

from driftdeck import BadInput
from tests.games.xia.positions import PACK, amended, card, load, position
from tests.support.damage import holder_of, survive_damage
from tests.support.playing import moments


def busy():
    me = {"outfits": "blaster-d6@d2:0", "cargo": "holo@b2", "missions": {card("Cargo"): "met"}}
    return position(me, {"at": 9, "outfits": "shield-d6"}, npcs={"scoundrel": {"at": 12}}).play("attack 1", "use e2")


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (("round",), "one", "round: should be a valid integer"),
        (("round",), 101, "at round: should be a valid integer from 0 to 100, not 101"),
        (("captains", 0, "space"), "narnia 3", "'narnia 3' is not a hex"),
        (("captains", 0, "space"), "azure 3", "ship 0 is where no ship can be"),
        (("captains", 2, "space"), "lost-sector 12", "two ships have stopped on one hex"),
        (("captains", 0, "armed"), 4, "seat 0 has more than 4 markers"),
        (("captains", 0, "energy"), 9, "seat 0 has more energy than the ship holds"),
        (("captains", 0, "fame"), {"luck": 10}, "has the fame to win, and is not the winner"),
        (("captains", 2, "hulls"), ["vagabond"], "one ship has had two captains"),
        (("captains", 0, "outfits", 0, "square"), "f4", "Blaster d6 does not lie at f4 0 of the Vagabond"),
        (("captains", 0, "cargo", 0, "squares"), ["d2"], "the cargo of seat 0 does not fit where it lies"),
        (("captains", 0, "damage"), ["b1"], "seat 0 has damage outside the hold"),
        (("captains", 0, "missions"), {}, "the crates of seat 0 do not match their missions"),
        (("captains", 1, "completed"), [card("Thief")], "a mission is missing, or is in two places"),
        (("captains", 1, "titles"), [PACK.titles[0].name], "a title is missing, or is in two places"),
        (("npcs", 0, "appeared"), True, "the Enforcer is in play too soon"),
        (("map", "tiles", 1, "q"), 6, "Loath does not join the sectors laid before it"),
        (("map", "tiles", 1, "turns"), 0, "Loath does not join the sectors laid before it"),
        (("supplies", "economy", "holo"), 7, "at supplies.economy.holo: should be a valid integer from 0 to 6"),
        (("supplies", "outfits", "armor"), 9, "it has 9 of Armor, and the game has 10"),
        (("supplies", "used_tokens"), {"Discovery": 1}, "it has 8 of the token Discovery"),
        (("stack",), [], "nothing is left to happen"),
        (("stack", 0, "kind"), "launch", "the turn is out of order at launch"),
        (("stack", -1, "kind"), "aim", "ship 0 cannot carry out its task aim"),
        (("fight",), None, "the task resolve is out of place"),
        (("fight", "attack", "uses"), ["b2"], "ship 0 fights with what it does not have"),
    ],
)
def test_an_impossible_state_is_refused_with_its_cause(path, value, message):
    with pytest.raises(BadInput, match=re.escape(message)):
        amended(busy(), lambda saved: holder_of(saved, path).update({path[-1]: value}))


@pytest.mark.slow
def test_a_damaged_state_is_refused_or_plays_on():
    game = load(round_limit=12, embers_tokens=True)

    assert 0 < survive_damage(game, [*moments(game, 30)], random.Random(1), 400, focus="stack") < 200
