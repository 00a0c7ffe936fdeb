"""The effect language, on a vocabulary of its own."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from driftdeck.packs.effects import Call, EffectError, Nested, Number, OneOf, Vocabulary, Word, every_call, write

STEPS = Nested("steps", "effect")
VOCABULARY = Vocabulary(
    effect=[
        Word("gain", (Number("n", -9, 9),), "Gain n."),
        Word("load", (OneOf("good", ("any",), "goods"),), "Load a good."),
        Word("if", (Nested("test", "test", single=True), STEPS, STEPS), "Branch.", optional=1),
        Word("pick", (STEPS,), "Pick one.", extra=2, check=lambda call: None if call.calls(0) else "starts empty"),
        Word("give_up", (), "Stop.", alone=True),
    ],
    test=[Word("lucky", (), "A coin.")],
)
NAMES = {"goods": ["Ore", "Dark Matter", "=1+1", "<b>x</b>"]}

PLAIN = st.builds(Call, st.just("gain"), st.tuples(st.integers(-9, 9))) | st.builds(
    Call, st.just("load"), st.tuples(st.sampled_from([*NAMES["goods"], "any"]))
)
CALLS = st.recursive(
    st.lists(PLAIN, max_size=2).map(tuple),
    lambda inner: st.lists(
        PLAIN | st.builds(Call, st.just("if"), st.tuples(st.just((Call("lucky"),)), inner, inner)), max_size=2
    ).map(tuple),
    max_leaves=6,
)
PIECES = ["gain", "load", "if", "pick", "give_up", "lucky", "nothing", "Ore", "1", "-", "9" * 30, " ", *"(((),,;)"]


def parse(text):
    return VOCABULARY.parse(text, "effect", NAMES)


def test_text_becomes_plain_data():
    calls = parse("gain(2); if(lucky, load(Ore); gain(-1))")

    assert calls == (Call("gain", (2,)), Call("if", ((Call("lucky"),), (Call("load", ("Ore",)), Call("gain", (-1,))))))
    assert calls[1].calls(2) == ()
    assert [call.word for call in every_call(calls)] == ["gain", "if", "lucky", "load", "gain"]


@pytest.mark.parametrize(
    ("text", "normal"),
    [
        ("  ", ""),
        ("Nothing", ""),
        (" GAIN ( +2 ) ;;\n Load( dark   MATTER );", "gain(2); load(Dark Matter)"),
        ("gain(\N{MINUS SIGN}\N{NO-BREAK SPACE}3)", "gain(-3)"),
        ("if(Lucky(),NOTHING,Give Up)", "if(lucky, nothing, give_up)"),
    ],
)
def test_any_case_and_spacing_is_normalised(text, normal):
    assert VOCABULARY.normalise(text, "effect", NAMES) == normal


@pytest.mark.parametrize(
    ("text", "column", "cause"),
    [
        ("gain(1); gian(2)", 10, "'gian' is not a known effect. Did you mean 'gain'?"),
        ("load(Tea)", 6, "Choose from: Ore, Dark Matter"),
        ("load(dark mater)", 6, "Did you mean 'Dark Matter'?"),
        ("gain(10)", 6, "a whole number from -9 to 9, not '10'"),
        (f"gain({'9' * 900})", 6, "a whole number from -9 to 9"),
        ("gain(d6)", 6, "the n of gain(n) takes no value, only a plain number from -9 to 9, not 'd6'"),
        ("gain(2 * 2)", 6, "takes no value"),
        ("gain 2", 1, "lacks brackets or a ';': write gain(n)"),
        ("gain", 1, "gain lacks its n"),
        ("gain(1, 2)", 9, "takes 1 argument at most"),
        ("gain(1", 7, "never closed"),
        ("gain(1))", 8, "closes nothing"),
        ("gain(1), gain(2)", 8, "expected ';'"),
        ("lucky", 1, "'lucky' is a test, and an effect belongs here"),
        ("gain(1); give_up", 10, "must stand alone"),
        ("pick(nothing)", 1, "starts empty"),
        ("__import__('os')", 1, "not a known effect"),
        ("pick(" * 10 + "gain(1)" + ")" * 10, 51, "nested more than 10 deep"),
        ("pick(" * 1_000_000, 1001, "too long"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_gives_its_place_and_cause(text, column, cause):
    with pytest.raises(EffectError) as caught:
        parse(text)

    assert str(caught.value).startswith(f"at character {column}, ")
    assert cause in str(caught.value)


def test_ten_deep_is_allowed_and_names_can_be_checked_later():
    assert len(list(every_call(parse("pick(" * 9 + "gain(1)" + ")" * 9)))) == 10
    assert VOCABULARY.normalise("LOAD(Tea)", "effect") == "load(Tea)"


@given(CALLS, st.sampled_from(["", " ", "\t\n"]), st.sampled_from([str.upper, str.lower, str.title]))
def test_what_is_written_is_read_back_however_it_is_typed(calls, space, case):
    text = write(calls)
    for mark in "(),;":
        text = text.replace(mark, f"{space}{mark}")

    assert parse(case(text)) == calls


@pytest.mark.slow
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_is_read_or_refused_at_a_place_in_it(text):
    try:
        calls = parse(text)
    except EffectError as error:
        column = error.column
    else:
        column = 1
        assert parse(write(calls)) == calls
    assert 1 <= column <= len(text) + 1
