"""Bytes become text in one way, for packs, army lists and records."""

import pytest

from driftdeck.system.text import decode

TABLE = "name;areas;colour;look\n{};3;#aaaaaa;rings\n{};3;#bbbbbb;rings\n"
WESTERN = [("Éris", "Señor Ñu"), ("Größe", "Tinker\u2019s Rest"), ("Cœur", "Île d\u2019Été")]
RUSSIAN = ("Сириус", "Альдебаран")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("names", [*WESTERN, RUSSIAN, ("火星", "🚀"), ("Mars™", "Łódź"), ("Mars", "Eris")])
def test_unicode_is_read_in_any_script(names, encoding):
    assert decode(TABLE.format(*names).encode(encoding)) == (TABLE.format(*names), False)


@pytest.mark.parametrize("name", ["Estação", "Þór", "Mars™", "Città", "🚀", "火星", "Øresund", "Юпитер", "Åsgård"])
def test_utf_8_is_read_however_short_it_is(name):
    for text in (f"name,areas\n{name},4\n", f"2 {name}\n3 Militia\n"):
        assert decode(text.encode()) == (text, False)


@pytest.mark.parametrize("names", WESTERN)
def test_windows_1252_is_read_and_reported(names):
    assert decode(TABLE.format(*names).replace("\n", "\r\n").encode("cp1252")) == (TABLE.format(*names), True)


def test_the_cyrillic_code_page_is_refused_and_not_garbled():
    with pytest.raises(ValueError, match="Save it as UTF-8"):
        decode(TABLE.format(*RUSSIAN).replace("\n", "\r\n").encode("cp1251"))


@pytest.mark.parametrize(
    ("cell", "encoding"), [("Tinker\u2019s", "cp1252"), ("\x1b[2JRED", "utf-8"), ("\x1b[2J\x9b1mRED", "utf-8")]
)
def test_a_short_table_is_not_taken_for_another_encoding(cell, encoding):
    assert decode(f"name,style\nRebels,{cell}\n".encode(encoding))[0] == f"name,style\nRebels,{cell}\n"


@pytest.mark.parametrize(("name", "encoding"), [("Юпитер", "cp1251"), ("Ουρανός", "cp1253")])
def test_one_name_in_another_code_page_is_refused_or_reported(name, encoding):
    try:
        told = decode(f"name,areas\n{name},4\n".encode(encoding))[1]
    except ValueError as refusal:
        told = "Save it as UTF-8" in str(refusal)
    assert told
