# compiled
"""Seeded chance that is the same on every platform, compiled or not (SplitMix64)."""

import secrets
from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr, u64

from driftdeck.engine.errors import BadInput, whole_number

# A u64 wraps only when compiled, so every sum and product is masked.
MASK: Final[u64] = 0xFFFF_FFFF_FFFF_FFFF
STEP: Final[u64] = 0x9E37_79B9_7F4A_7C15
FIRST_MULTIPLIER: Final[u64] = 0xBF58_476D_1CE4_E5B9
SECOND_MULTIPLIER: Final[u64] = 0x94D0_49BB_1331_11EB
WORD_BITS: Final = 64
LONGEST_SEED_BITS: Final = 256


def scramble(word: u64) -> u64:
    word = ((word ^ (word >> 30)) * FIRST_MULTIPLIER) & MASK
    word = ((word ^ (word >> 27)) * SECOND_MULTIPLIER) & MASK
    return word ^ (word >> 31)


def combine(word: u64, number: u64) -> u64:
    """Hashes a number into a word, to derive one seed from another or to extend a digest."""
    return scramble((((word + STEP) & MASK) + ((number * STEP) & MASK)) & MASK)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Dice:
    def __init__(self, state: u64) -> None:
        self.state = state

    def word(self) -> u64:
        self.state = (self.state + STEP) & MASK
        return scramble(self.state)

    def below(self, count: i64) -> i64:
        """A number from 0 to `count - 1`, with a bias under `count / 2**32`."""
        return i64(((self.word() >> 32) * u64(count)) >> 32)

    def copy(self) -> "Dice":
        return Dice(self.state)

    def __reduce__(self) -> tuple[Any, ...]:
        return Dice, (self.state,)


def dice_from_word(seed: u64) -> Dice:
    return Dice(scramble(seed))


def choose_seed(seed: object) -> int:
    """The user's seed as an int, or an unguessable one for None."""
    if seed is None:
        return secrets.randbits(WORD_BITS)
    number = whole_number(seed, "seed")
    if number.bit_length() > LONGEST_SEED_BITS:
        raise BadInput(f"The seed is too long: it may have {LONGEST_SEED_BITS} bits.")
    return number


def seed_word(seed: int) -> u64:
    """A seed of any size or sign as one word. Seeds from 0 to 2**64 - 1 stand for themselves."""
    rest, low = divmod(abs(seed), 1 << WORD_BITS)
    word = u64(low)
    while rest:
        rest, low = divmod(rest, 1 << WORD_BITS)
        word = combine(word, u64(low))
    return combine(word, 0) if seed < 0 else word


def seeded_dice(seed: object) -> Dice:
    return dice_from_word(seed_word(choose_seed(seed)))
