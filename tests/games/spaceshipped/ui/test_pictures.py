"""Colonies and Enemies have pictures, and what matters is shown as well as logged."""

import driftdeck
from driftdeck.engine.presenter import Names
from driftdeck.games.spaceshipped.text.pictures import FOES, SCENES, Artwork, artworks
from driftdeck.web.render.rendering import drawings
from tests.games.spaceshipped.positions import PLAIN, faces_of, game_with, position
from tests.support.playing import find_match, new_match

GAME = driftdeck.load("spaceshipped")
ANN = Names(["Ann"], 0)


def last_moments(match):
    events = [event.seen_by(0) for event in match.events[match.first_event_of_move[-1] :]]
    return match.parts.presenter.moments(events, ANN)


def headlines(move, game=PLAIN, **fields):
    match = new_match(game, 0)
    match.state = position(game, **fields)
    match.play(0, move)
    return [moment.headline for moment in last_moments(match)]


def test_each_bundled_colony_and_enemy_has_a_picture_of_its_own():
    faces, sprites = faces_of(GAME), drawings(GAME, []).sprites()

    for kind, shown, known in (("scene", faces.colonies, SCENES), ("foe", faces.stages, FOES)):
        assert sorted(each.artwork.drawing for each in shown.values()) == sorted(known)
        assert [name for name in known if f'id="ss-{kind}-{name}"' not in sprites] == []


def test_a_designers_names_choose_their_pictures_and_no_two_look_alike():
    found = artworks(["Zork", "Frost Hollow", "The Iron Yards", "WINTER"], SCENES)

    assert found["Frost Hollow"] == Artwork("ice", 0)
    assert found["WINTER"] == Artwork("ice", 1)
    assert found["The Iron Yards"] == Artwork("forge", 0)
    assert found["Zork"].drawing not in ("ice", "forge")


def test_a_lost_crystal_is_shown_with_the_enemy_that_was_drawn():
    def robbed(match):
        view = match.state.view(0)
        return view["enemy_card"] == "The Corsair" and view["enemy"]["captured"]

    capture, chase = last_moments(find_match(GAME, ["human"], robbed))

    assert (capture.headline, capture.tone) == ("The Corsair captured a Crystal", "loss")
    assert chase.headline == "The Corsair Queen takes up the chase"


def test_crystals_ships_and_wrecks_are_moments_and_ordinary_trade_is_not():
    assert headlines("buy ice on pilots") == []
    assert headlines("install tug") == ["You launched tug"]
    assert headlines("buy crystal on gem1", wealth=20) == ["You bought a Xeno Crystal"]
    assert headlines("buy crystal on gem1", wealth=20, cargo="gem2") == ["You beat the Enemy"]
    assert headlines("end turn", game_with(port_cooks={"orbital_effects": "damage(5)"})) == ["The ship was destroyed"]
