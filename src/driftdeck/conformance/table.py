"""The table draws every position, and offers exactly its moves."""

import json
from itertools import cycle

from driftdeck.conformance.cases import Case
from driftdeck.conformance.playing import new_match
from driftdeck.engine.parts import parts_of
from driftdeck.engine.presenter import Names
from driftdeck.web.render.rendering import drawings
from driftdeck.web.render.rulebook import rulebook_of
from driftdeck.web.render.screen import Screen


def test_the_lobby_has_a_picture_and_the_rules(usual: Case) -> None:
    assert drawings(usual.game, []).picture().strip()
    assert "<h1>" in rulebook_of(usual.name).html
    assert (parts_of(usual.game).box.folder / "static/table.css").is_file()


def test_looking_changes_nothing(case: Case) -> None:
    """Everyone looks at the usual set-up. At the others, the seats and a spectator take turns."""
    game = case.game
    match, unwatched = new_match(game, 2), game.new(2)
    screens = {reader: Screen() for reader in [None, *range(game.players)]}
    readers = cycle(screens)

    def look(reader: int | None) -> None:
        view = match.state.view(reader)
        assert json.loads(json.dumps(view)) == view
        screens[reader].frame(match, reader, {})
        match.parts.presenter.text_board(view, Names(match.names, reader))
        view.clear()

    for seat, move, examined in case.walk(unwatched, 2, 40):
        if examined:
            for reader in screens if case.is_usual else [next(readers)]:
                look(reader)
            match.state.legal(seat).clear()
            match.state.sample(seat, move)
            assert match.state.to_dict() == unwatched.to_dict()
        match.play(seat, unwatched.notation(seat, move))
    for reader in screens:
        look(reader)

    assert match.state.to_dict() == unwatched.to_dict()


def test_the_table_offers_exactly_the_legal_moves_on_things_that_are_drawn(case: Case) -> None:
    game = case.game
    match, state, screen, deciding = new_match(game, 4), game.new(4), Screen(), Screen()
    regions: dict[str, str] = {}
    with_panel: dict[str, str] = {}
    for seat, move, examined in case.walk(state, 4, 120):
        if examined:
            seen, names = state.seen_by(seat), Names(match.names, seat)
            picks = match.parts.presenter.picks(seen, names)
            regions |= screen.frame(match, seat, {})["regions"]
            if controls := match.parts.presenter.controls():  # their panel draws further picks
                with_panel |= deciding.frame(match, seat, {}, controls.panel(seen, (), names).regions)["regions"]
            page = "".join([*regions.values(), *with_panel.values()])
            wanted = {pick for path in picks.paths for pick in path}

            assert {*picks.paths.values(), *(button.move for button in picks.buttons)} == set(state.legal(seat))
            assert [pick for pick in wanted if f'data-pick="{pick}"' not in page] == []
            assert not [path for path in picks.paths for end in range(1, len(path)) if path[:end] in picks.paths]
            assert len(picks.buttons) <= 3
            assert all(match.parts.presenter.label(seen, each, names) for each in state.legal(seat))
        match.play(seat, state.notation(seat, move))
