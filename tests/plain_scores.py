"""The scores as the guide words them, with no thought for speed."""

from collections import Counter
from fractions import Fraction
from math import log2, prod

from plain import tiles

LESS_IS_BETTER = {"expected-left", "worst-case"}


def group_sizes(words, answers):
    return list(Counter(tuple(tiles(w, answer) for w in words) for answer in answers).values())


def score(by, guess, answers, green=3, yellow=1):
    counts, sizes = Counter("".join(answers)), group_sizes([guess], answers)
    marks = "".join(tiles(guess, answer) for answer in answers)
    match by:
        case "points":
            return Fraction(green * marks.count("g") + yellow * marks.count("y"), len(answers))
        case "points-loose":
            loose = sum(
                len(set(guess) & {a for g, a in zip(guess, answer, strict=True) if g != a})
                for answer in answers
            )
            return Fraction(green * marks.count("g") + yellow * loose, len(answers))
        case "expected-left":
            return Fraction(sum(size * size for size in sizes), len(answers))
        case "worst-case":
            return max(sizes)
        case "letter-product":
            return prod(counts[letter] for letter in guess)
        case "position-product":
            return prod(sum(a[at] == letter for a in answers) for at, letter in enumerate(guess))
    return set_score(by, [guess], answers)


def set_score(by, words, answers):
    counts = Counter("".join(answers))
    covered = sum(counts[letter] for letter in set("".join(words)))
    if by == "position":
        pairs = {pair for word in words for pair in enumerate(word)}
        covered += sum(answer[at] == letter for at, letter in pairs for answer in answers)
    if by in ("coverage", "position"):
        return Fraction(covered, max(counts.values()))
    sizes = group_sizes(words, answers)
    if by == "groups":
        return len(sizes)
    # From one exact product, so that equal entropies are equal floats.
    return log2(len(answers)) - log2(prod(size**size for size in sizes)) / len(answers)


def ranking(by, guesses, answers, **points):
    """The guesses, best first. A word that can win, and then the earlier word, wins a tie."""
    sign = 1 if by in LESS_IS_BETTER else -1
    return sorted(guesses, key=lambda w: (sign * score(by, w, answers, **points), w not in answers))
