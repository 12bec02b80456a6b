"""Rebuild the embedded lists of Nerdle, Mini Nerdle and Primel, each from its rule.

An equation's left side has positive numbers without leading zeros and at least one of + - * /,
with the usual precedence. Its right side is a whole number, zero included.
"""

import gzip
import math
from collections.abc import Iterator
from fractions import Fraction

from tilewise.lexicon.builtin import DATA


def expressions(length: int) -> Iterator[tuple[str, Fraction, Fraction]]:
    """Each expression of this length, with the sum of its finished terms and its last term."""
    for number in _numbers(length):
        yield str(number), Fraction(0), Fraction(number)
    for digits in range(1, length - 1):
        for text, total, term in expressions(length - digits - 1):
            for number in _numbers(digits):
                yield f"{text}+{number}", total + term, Fraction(number)
                yield f"{text}-{number}", total + term, Fraction(-number)
                yield f"{text}*{number}", total, term * number
                yield f"{text}/{number}", total, term / number


def _numbers(digits: int) -> range:
    return range(10 ** (digits - 1), 10**digits)


def equations(length: int) -> Iterator[str]:
    """The true equations of this many signs."""
    for left in range(3, length - 1):
        for text, total, term in expressions(left):
            value = total + term
            equation = f"{text}={value}"
            if len(equation) == length and str(value).isdecimal() and not text.isdecimal():
                yield equation


def primes(digits: int) -> Iterator[str]:
    """The primes of this many digits."""
    for number in _numbers(digits):
        if all(number % factor for factor in range(2, math.isqrt(number) + 1)):
            yield str(number)


def main() -> None:
    lists = {"nerdle": equations(8), "nerdle-mini": equations(6), "primel": primes(5)}
    for name, words in lists.items():
        text = "".join(f"{word}\n" for word in sorted(words))
        (DATA / f"{name}.txt.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


if __name__ == "__main__":
    main()
