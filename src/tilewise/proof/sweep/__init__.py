"""Ranking every opener exactly, in pieces that are saved as they finish and can run anywhere."""

from tilewise.proof.sweep.run import Opener, Pair, Sweep, sweep

__all__ = ["Opener", "Pair", "Sweep", "sweep"]
