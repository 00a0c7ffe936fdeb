from driftdeck.packs.effects import triggers
from driftdeck.packs.effects.loops import loop_notes
from driftdeck.packs.effects.triggers import for_a_new_turn, limit_bit, may_fire
from tests.packs.effects.toy import VOCABULARY, parse


def notes(**cards):
    return list(loop_notes(VOCABULARY, [(name, parse(cell)[0]) for name, cell in cards.items()]))


def test_a_new_turn_frees_only_what_is_once_a_turn():
    each_turn, each_game = ([limit_bit(n, game) for n in range(triggers.MOST_LIMITED)] for game in (False, True))
    spent = sum(each_turn + each_game)

    assert spent == triggers.ALL_SPENT
    assert [bit for bit in [0, *each_turn, *each_game] if may_fire(bit, spent, 0, 0)] == [0]
    assert [bit for bit in each_turn + each_game if may_fire(bit, for_a_new_turn(spent), 0, 0)] == each_turn


def test_a_chain_stops_at_its_depth_and_its_breadth():
    assert may_fire(0, 0, depth=2, fired=49)
    assert not may_fire(0, 0, depth=3, fired=3)
    assert not may_fire(0, 0, depth=1, fired=50)


def test_only_the_cards_in_a_loop_are_named():
    cards = {"Tax": "when(paid, if(holds(Ore), damage(1)))", "Fee": "when(sell(Ore), wealth(1))"}

    assert notes(**cards, Cover="when(hit, wealth(1))") == [
        "'Tax' and 'Cover' could set each other off again and again. A chain of triggers stops at 3"
    ]
    assert notes(**cards, Cover="when(hit, wealth(1), once a turn)") == []
    assert notes(Echo="when(hit, damage(1))")[0].startswith("'Echo' could set itself off")
