"""Proofs: the best strategy from a position, rankings of openers, and the opening book."""
