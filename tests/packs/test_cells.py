import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from driftdeck.packs.cells import guarded, read_cell, unguarded
from driftdeck.packs.layout import Column

NUMBER, SWITCH, TEXT = (Column("cell", kind, "") for kind in (int, bool, str))


@pytest.mark.parametrize(
    ("number", "spellings"),
    [
        (3, [3, 3.0, "3", " 3 ", "3.0", "3,0", "3,00", "+3", "03", "'3", "\uff13", "3."]),
        (-2, ["-2", "\u22122", "-2,0"]),
        (1000, ["1,000", "1 000", "1\u00a0000", "1'000", "1,000.00", "1.000,00", "1E+03"]),
        (1_000_000, ["1,000,000", "1.000.000"]),
        (0, ["0,000", "0.000"]),
    ],
)
def test_whole_numbers(number, spellings):
    assert {read_cell(cell, NUMBER) for cell in spellings} == {number}


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("1.000", "could mean 1 or 1000"),
        *((cell, "whole number") for cell in ("2.5", "2,5", 2.5, 1.125, "1,2,3", "NaN", "1e99999", "9" * 5000, True)),
        (datetime.date(2026, 1, 2), "is the date"),
        ([1], "single value"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_not_a_whole_number(cell, cause):
    with pytest.raises(ValueError, match=cause):
        read_cell(cell, NUMBER)


def test_yes_and_no():
    assert {read_cell(cell, SWITCH) for cell in ("yes", "TRUE", "1", "1,0", 1.0, True, " Y ")} == {True}
    assert {read_cell(cell, SWITCH) for cell in ("No", "false", "0", 0, False)} == {False}
    with pytest.raises(ValueError, match="yes or no"):
        read_cell("10", SWITCH)


def test_a_name_that_a_spreadsheet_took_for_a_number_is_text():
    assert read_cell(421.0, TEXT) == "421"


@given(st.text("='+-@a1"))
def test_guarding_a_formula_is_undone_on_reading(text):
    assert unguarded(guarded(text)) == text
    assert not guarded(text).startswith(("=", "+", "-", "@"))
