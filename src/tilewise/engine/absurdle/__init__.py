"""The shortest game against Absurdle's host, by iterative deepening.

The host's reply follows from the guess, so a strategy is one line of words. It gives in only when
one word is left, so a game of n guesses is n - 1 guesses that leave one word, and then that word.
"""
