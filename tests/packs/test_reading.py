import contextlib

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import driftdeck
from driftdeck import BadInput
from driftdeck.engine.parts import make_game
from driftdeck.packs.differences import differences


def mistakes(read, files):
    with pytest.raises(BadInput) as error:
        read(files)
    return [line.strip() for line in str(error.value).splitlines()[1:]]


def each_line(change):
    return lambda text: "\n".join(change(line) for line in text.splitlines())


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace(",", ";").replace(";3;", ";3,0;"),
        lambda text: "sep=;\n" + text.replace(",", ";"),
        lambda text: text.replace(",", "\t").encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.replace("\n", "\r\n").encode("cp1252"),
        lambda text: text.replace("\n", "\r").encode("utf-8-sig"),
        lambda text: text.replace("name,areas", "NAME , Areas").replace(",", " ,\u00a0"),
        lambda text: "Our planets, second try\n\n" + text.replace("\n", "\n,,,\n"),
        each_line(lambda line: ",".join(line.split(",")[::-1])),
        each_line(lambda line: f",{line},idea,,"),
        each_line(lambda line: ", ".join(f'"{cell}"' for cell in line.split(","))),
    ],
)
def test_a_table_as_people_save_it_reads_as_the_clean_one(files, read, save):
    files["planets.csv"] = files["planets.csv"].replace("Eris", "Éris")
    clean = read(files).content

    assert read({"planets.csv": save(files["planets.csv"])}).content == clean
    assert clean.planets[-1].name == "Éris"


@pytest.mark.parametrize(
    "toml",
    [
        "target = 12",
        "Target = 12.0",
        'target = "12"',
        "TARGET=12,0 # a try",
        "[settings]\r\ntarget = \u201c12\u201d",
        "target = 12".encode("utf-16"),
    ],
)
def test_a_setting_as_people_type_it(read, bundled, toml):
    assert list(differences(bundled.content, read({"pack.toml": toml}).content)) == ["target is 12, not 9"]


def test_a_pack_may_give_only_what_differs(read, bundled):
    pack = read({"Planets.CSV": "name,areas,colour,look\nMARS,4,,\nVulcan,2,#ff0000,moon\n"})

    assert list(differences(bundled.content, pack.content)) == [
        "planets: Mars, areas is 4, not 3",
        "planets: Vulcan is added",
    ]
    assert "'Vulcan' is added" in pack.notices[0]


def test_an_exported_table_lists_every_row_unless_it_lacks_columns(files, read, bundled):
    files["planets.csv"] = files["planets.csv"].replace("Mars", "Ares").replace("Eris,2,#9a6a44,moon\n", "")
    changes = list(differences(bundled.content, read(files).content))
    assert changes == ["planets: Mars is removed", "planets: Eris is removed", "planets: Ares is added"]

    assert len(read({"planets.csv": "name,areas\nMars,4\n"}).content.planets) == 12
    assert 'set rows = "changes"' in mistakes(read, {"planets.csv": "name,areas,colour,look\nMars,4,#ff0000,moon\n"})[0]


def test_every_mistake_is_listed_at_once_with_its_place_and_the_nearest_word(files, read):
    planets = (
        files["planets.csv"].replace("colour", "color").replace("Mars,3", "Mars,three").replace("Eris,2", "Eris,22")
    )
    found = mistakes(
        read,
        {
            "pack.toml": "taget = 9\nhand_limit = 3\nstarting_hand = 4",
            "planets.csv": planets.replace("clouds", "cloud").replace("Ceres", "Mars").replace("Pluto", "Plutto"),
            "action.csv": files["actions.csv"],
        },
    )

    expected = [
        "action.csv: there is no such table. Did you mean 'actions'?",
        "pack.toml, line 1: Unknown setting 'taget'. Did you mean 'target'?",
        "pack.toml, line 3, starting_hand: 4 is over the hand_limit of 3.",
        "planets.csv, row 1: there is no column 'color'. Did you mean 'colour'?",
        "planets.csv, row 3, column look: 'cloud' is not allowed here. Did you mean 'clouds'?",
        "planets.csv, row 5, column areas: should be a whole number, not 'three'.",
        "planets.csv, row 6, column name: 'Mars' is listed twice: see row 5.",
        "planets.csv, row 13, column areas: should be less than or equal to 9, not 22.",
        "Note: planets.csv, row 11: 'Plutto' is added to the bundled rows. Did you mean 'Pluto'?",
    ]
    assert [line[: len(start)] for line, start in zip(found, expected, strict=True)] == expected


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({}, "has no settings, and none of the tables"),
        ({"pack.toml": "format = 2\nwarp = 1"}, "format version 2.*Upgrade"),
        ({"pack.toml": 'game = "xia"'}, "a pack for 'xia'"),
        ({"pack.toml": "target = [1"}, "not valid TOML"),
        ({"pack.toml": "target = 1\nTarget = 2"}, "line 2: target is set twice"),
        ({"pack.toml": "target = 1.000"}, "could mean 1 or 1000"),
        ({"pack.toml": "a = " + "[" * 5000}, "pack.toml"),
        ({"settings.toml": "target = 1"}, "is called pack.toml"),
        ({"planets.csv": "name,areas\nMrs,4"}, "'Mrs' is not in the bundled pack. Did you mean 'Mars'"),
        ({"planets.csv": "name,areas\nMars,1,000"}, "row 2: '000' lies past the last column"),
        ({"planets.csv": 'name,areas\n"Mars,4\nVenus,2\n'}, "row 2: a quotation mark opens here"),
        ({"planets.csv": "name,areas,Areas\nMars,4,5"}, "'areas' twice"),
        ({"planets.csv": "Mercury,4\nVenus,2"}, "no header row"),
        ({"planets.csv": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"}, "not a text file"),
        ({"planets.csv": "name\n" + "x\n" * 5001}, "over 5,000 rows"),
        ({"planets.csv": "name\n" + " " * 5_000_000}, "over 5 MB"),
        ({"actions.csv": "card,count\nShield,1000000000"}, "less than or equal to 99"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_pack_names_the_cause(read, files, message):
    with pytest.raises(BadInput, match=message):
        read(files)


def test_nothing_is_skipped_in_silence(read, tmp_path):
    notices = read({"planets.csv": "name,size\nMars,4", "ideas.csv": "a,b"}).notices

    assert notices == [
        "ideas.csv: was not read, as the tables are planets, actions.",
        "planets.csv, row 1: the extra column 'size' was not read.",
    ]
    with pytest.warns(UserWarning, match="was not read"):
        driftdeck.load("planet-plunder", pack=tmp_path / "pack")


@pytest.mark.slow
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=200)
@given(
    name=st.sampled_from(["pack.toml", "planets.csv", "actions.csv"]),
    at=st.integers(0, 900),
    cut=st.integers(0, 9),
    junk=st.text('",;\n\t=#[]x1 \0é', max_size=5),
)
def test_a_damaged_file_is_played_or_refused_clearly(files, read, tmp_path, name, at, cut, junk):
    at %= len(files[name])
    with contextlib.suppress(BadInput):
        pack = read(files | {name: files[name][:at] + junk + files[name][at + cut :]})
        assert make_game(pack.box, 4, pack.content, {}).new(1).to_act() == [0]


def test_a_row_of_totals_is_pointed_out(files, read):
    pack = read(files | {"planets.csv": files["planets.csv"] + "Total,9,#ffffff,moon\n"})

    assert pack.notices == ["planets.csv, row 14: 'Total' is read as a row. If it is a sum, delete it."]
