"""Simulated players who follow the advice, but for one habit each."""

import datetime
import random
from functools import cache

import tilewise as tw
from tilewise.lexicon.vocabulary import vocabulary

import plain


@cache
def advised(position):
    return tw.suggest(position, top=1, threads=1).best


def everyday(position, words):
    known = vocabulary(position.game.lexicon).everyday
    return [word for word in words if word in known]


def opener(position, dice):
    return None if position.rows else "adieu"


def routine(position, dice):
    return "mound" if len(position.rows) == 1 else None


def forgot_clue(position, dice):
    """Now and then, a word that keeps what has lit up and yet does not fit."""
    if len(position.rows) not in (1, 2) or dice.random() < 0.5:
        return None
    words = [
        word
        for word in everyday(position, position.game.lexicon.answers)
        if all(plain.obeys(word, *row, "hard") and word != row.word for row in position.rows)
        and word not in position.answers
    ]
    return dice.choice(words) if words else None


def early_guess(position, dice):
    """Always the likeliest word."""
    return tw.candidates(position).words[0] if position.rows else None


def needless_test(position, dice):
    """With two or three words left, a word that tells them apart and shares little with them."""
    if not 2 <= position.remaining <= 3 or position.guesses_left < 3:
        return None
    words = dice.sample(everyday(position, position.game.lexicon.answers), 200)
    left = position.answers
    return max(words, key=lambda it: (len(plain.groups(it, left)), -len(set(it) & set(left[0]))))


def unlikely_word(position, dice):
    """Near the end, a rare word that fits."""
    is_late = 1 <= position.remaining <= 3 and position.guesses_left > 2
    return dice.choice(position.others) if is_late and position.others else None


def trap(position, dice):
    """Words that differ in one place are tried one by one."""
    if position.remaining > 8:
        return None
    for place in range(5):
        rests = [word[:place] + word[place + 1 :] for word in position.answers]
        alike = [w for w, it in zip(position.answers, rests, strict=True) if rests.count(it) >= 4]
        if alike:
            return dice.choice(alike)
    return None


def weak_letters(position, dice):
    """A word of the same sort as the advice, but with a letter twice."""
    if not position.rows or position.remaining < 5 or advised(position) not in position.answers:
        return None
    return min(position.answers, key=lambda word: (len(set(word)), dice.random()))


def none(position, dice):
    return None


HABITS = opener, routine, forgot_clue, early_guess, needless_test, unlikely_word, trap, weak_letters
# Too few answers lead into a trap for a short test to meet them by chance.
_IN_TRAPS = "ight", "ound", "aste", "illy", "ower", "atch", "over", "aunt", "itch", "olly"


def games_of(habit, game, count, seed=0, first=datetime.date(2025, 1, 1)):
    """The text of a games file."""
    dice, lines = random.Random(seed), []
    answers = everyday(game.start, game.lexicon.answers)
    if habit is trap:
        answers = [word for word in answers if word[1:] in _IN_TRAPS]
    for day, answer in enumerate(dice.choices(answers, k=count)):
        position = game.start
        while not position.over:
            position = position.play(habit(position, dice) or advised(position), answer)
        words = " ".join(row.word for row in position.rows)
        tags = f" [answer {answer}]" * (not position.won) + " [hard]" * (game.mode == "hard")
        lines.append(f"{first + datetime.timedelta(day)} {words}{tags}\n")
    return "".join(lines)
