import io
import shutil
import zipfile

import pytest
from PIL import Image

import driftdeck
from driftdeck.engine.errors import BadInput
from driftdeck.engine.parts import parts_of
from driftdeck.games import BUNDLED, bundled_pack, open_match, open_pack, read_pack
from driftdeck.packs import writing
from driftdeck.packs.art import read_picture
from driftdeck.packs.reading import Files
from tests.support.commands import cli as cli
from tests.support.pictures import GAME, pack_with_art, picture


def opened(raw):
    return Image.open(io.BytesIO(raw))


@pytest.mark.parametrize("name", BUNDLED)
def test_a_pack_with_no_art_is_stored_with_no_word_of_it(name):
    assert '"art"' not in bundled_pack(name, 1).content.model_dump_json()


@pytest.mark.parametrize(("kind", "mode"), [("PNG", "RGBA"), ("PNG", "P"), ("JPEG", "CMYK"), ("WEBP", "RGBA")])
def test_a_picture_is_kept_small_and_reads_again_as_itself(kind, mode):
    picture_hash, raw = read_picture(picture(kind=kind, mode=mode, size=(2400, 60)), "it")

    assert (opened(raw).format, opened(raw).size) == ("WEBP", (1200, 30))
    assert opened(raw).getpixel((5, 5)) == pytest.approx((255, 0, 0), abs=8)
    assert read_picture(raw, "it") == (picture_hash, raw)


def test_a_photograph_is_turned_upright_and_loses_its_metadata():
    (exif := Image.Exif()).update({274: 6, 315: "A private name"})
    _, raw = read_picture(picture(kind="JPEG", size=(40, 20), exif=exif), "it")

    assert opened(raw).size == (20, 40)
    assert b"private" not in raw


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"<svg/>", "not a PNG, JPEG or WebP"),
        (lambda: picture(kind="GIF"), "not a PNG, JPEG or WebP"),
        (lambda: picture()[:60], "damaged"),
        (lambda: picture(mode="1", size=(5001, 5000)), "25 million pixels"),
        (lambda: bytes(5_000_001), "over 5 MB"),
    ],
)
def test_what_is_no_fit_picture_is_refused(make, cause):
    with pytest.raises(BadInput, match=cause):
        read_picture(make(), "it")


def test_art_changes_no_game_and_a_bad_cell_is_only_a_note(tmp_path):
    folder = pack_with_art(tmp_path, "Mars,ART\\Red.PNG\nVenus,red\nEarth,../planets.csv\n")
    pack = open_pack(folder, GAME)

    assert pack.content.art == dict.fromkeys(["planets/Mars", "planets/Venus"], *pack.pictures)
    assert "row 4, column art was not read: 'planets.csv' is not in the pack's art folder" in pack.notices[0]
    with pytest.warns(UserWarning, match="art folder"):
        game = driftdeck.load(GAME, pack=folder)
    assert parts_of(game).fingerprint == parts_of(driftdeck.load(GAME, rules_version=1)).fingerprint


@pytest.mark.parametrize("name", ["again", "again.xlsx"])
def test_art_survives_an_export_and_a_zip(tmp_path, name):
    pack, path = open_pack(pack_with_art(tmp_path), GAME), tmp_path / "out" / name
    writing.export(pack.box, pack.content, path)
    writing.export_pictures(pack.pictures, path)
    with zipfile.ZipFile(zipped := io.BytesIO(), "w") as archive:
        for file in path.parent.rglob("*"):
            archive.write(file, file.relative_to(tmp_path))

    for again in (open_pack(path), read_pack(Files("it.zip", zipped.getvalue()), None)):
        assert (again.content, again.pictures, again.notices) == (pack.content, pack.pictures, [])


def test_a_record_opens_without_its_pictures(tmp_path, cli):
    pack = open_pack(folder := pack_with_art(tmp_path), GAME)
    cli(f"play {GAME} --seats random,random,random --seed 1 --save it.json --pack", folder)
    shutil.rmtree(folder)

    assert open_match(tmp_path / "it.json").parts.content == pack.content
