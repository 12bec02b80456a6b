"""A guess as the questions that it asks. Their answers and its tiles determine each other."""

import numpy as np
from numpy.typing import NDArray

from tilewise.engine.table import Letters


def questions_of(words: Letters) -> NDArray[np.uint32]:
    """For each letter of each word: "is it in this place?", then "are there this many of it?".

    Questions are numbered from 0. A word says yes to just the questions that it would itself ask.
    """
    letters = words.astype(np.intp)
    length, alphabet = letters.shape[1], letters.max() + 1
    earlier_copies = np.stack(
        [(letters[:, :place] == letters[:, [place]]).sum(axis=1) for place in range(length)], 1
    )
    asked = np.hstack(
        [letters + alphabet * np.arange(length), letters + alphabet * (length + earlier_copies)]
    )
    numbers = np.cumsum(np.bincount(asked.ravel()) > 0) - 1
    return np.asarray(numbers[asked], np.uint32)
