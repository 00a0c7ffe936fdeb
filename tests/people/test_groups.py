from concurrent.futures import ThreadPoolExecutor

from driftdeck.people.groups import membership
from driftdeck.people.groups.standings import Finish, PlayedGame, standings_of
from tests.support.party import GAME, Party
from tests.support.people import Browser, pack_with, resign


def as_program(person, page):
    token = person.do("POST /profile/tokens", name="Reader")["token"]
    return person.server.http.get(f"/api/groups/{page[3:]}", headers={"Authorization": f"Bearer {token}"}).json()


def test_one_press_seats_the_same_people_with_the_same_house_pack(online):
    ada, bo, cy = (Browser(online, name) for name in ("Ada", "Bo", "Cy"))
    page = ada.start_group(bo, cy)
    bo.do(f"PUT /library/{GAME}?name=House&group={page[3:]}", **pack_with(5))
    house = cy.do(f"GET /library/{GAME}?name=House&group={page[3:]}")["content"]
    assert ada.ask(f"POST {page}/next").status_code == 404

    first = ada.invite(bo, group=page[3:], pack=house, clock={"bank": 9000, "gain": 0, "most": 9000})
    assert first.page in cy.do(f"GET {page}/live")["tables"]
    resign(first, 1)
    with ThreadPoolExecutor() as pool:
        (url,) = set(pool.map(lambda person: person.do(f"POST {page}/next?after={first.id}")["url"], (ada, bo, cy)))
    second = Party(online, url[3:], None, {0: bo.token, 2: ada.token})

    assert [(each["name"], each["open"]) for each in second.look()["seats"]] == [
        ("Bo", False),
        ("Vega", False),
        ("Ada", False),
    ]
    assert (second.look(0)["status"], second.look(2)["seat"], second.stored().pack["target"]) == ("playing", 2, 5)
    assert "2 hours left" in cy.do(f"GET {page}/live")["tables"]
    assert [each["id"] for each in as_program(cy, page)["tables"]] == [second.id]

    resign(second, 0)
    first.request("DELETE", who=0).raise_for_status()
    now = as_program(cy, page)
    assert [(each["table"], each["finishes"][0]["name"]) for each in now["history"]] == [
        (None, "Ada"),
        (second.id, "Ada"),
    ]
    assert [(each["name"], each["played"], each["won"]) for each in now["standings"]] == [
        ("Ada", 2, 2),
        ("Bo", 2, 0),
        ("Cy", 0, 0),
    ]

    bo.do(f"DELETE {page}/members?name=Bo")
    third = Party(online, ada.do(f"POST {page}/next")["url"][3:], None, {})
    assert [each["open"] for each in third.look()["seats"]] == [False, False, True]
    assert "A guest</bdi> resigned" in ada.do(f"GET {page}/live")["history"]


def test_another_groups_game_cannot_be_followed_and_a_stranger_opens_no_table(on_sqlite):
    ada, bo = Browser(on_sqlite, "Ada"), Browser(on_sqlite, "Bo")
    hers, his = ada.start_group(), bo.start_group()
    parties = [person.invite(other, group=page[3:]) for person, other, page in ((ada, bo, hers), (bo, ada, his))]
    for party in parties:
        resign(party, 0)

    assert ada.ask(f"POST {hers}/next?after={parties[1].id}").status_code == 404
    seats = [{"kind": "human"}, {"kind": "guest"}, {"kind": "guest"}]
    assert bo.ask("POST /tables", game=GAME, seats=seats, group=hers[3:]).status_code == 403


def test_names_are_unique_the_link_can_be_replaced_and_the_last_member_takes_the_group_along(online, monkeypatch):
    ada, bo = Browser(online, "Ada"), Browser(online, "Bo")
    page = ada.start_group(bo)
    monkeypatch.setattr(membership, "MOST_MEMBERS", 2)
    assert [Browser(online).ask(f"POST {page}/members", member=name).status_code for name in ("ADA", "Cy")] == [
        422,
        413,
    ]

    new = ada.do(f"POST {page}/link")["url"]
    assert (bo.ask(f"GET {page}").status_code, new in bo.ask("GET /").text) == (404, True)
    ada.do(f"DELETE {new}/members?name=Ada")
    bo.do(f"POST {new}/name", name="Fridays")
    bo.do(f"DELETE {new}/members?name=Bo")
    assert bo.ask(f"GET {new}").status_code == 404


def test_ratings_follow_the_order_among_members():
    group = membership.Group("", "", "", None, "", {name: name for name in ("Ada", "Bo", "Cy", "Di", "Ed")})
    finishes = [
        Finish("Cy", True, 3),
        Finish(None, False, 9),
        Finish("Ada", False, -1),
        Finish("Bo", False, -1),
        Finish("Di", False, None),
    ]
    games = [PlayedGame(None, GAME, 0, finishes), PlayedGame(None, GAME, 1, [Finish("Ed", True, 9)])]

    cy, ada, bo, di, ed = standings_of(group, games)

    assert [each.name for each in (cy, di, ed)] == ["Cy", "Di", "Ed"]
    assert cy.rating > ada.rating == bo.rating > di.rating
    assert (ed.played, ed.won, ed.rating) == (1, 1, None)
