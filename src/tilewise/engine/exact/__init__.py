"""The exact search: the least total of guesses, with proof. docs/search.md explains the method."""
