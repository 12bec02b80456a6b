"""Ranking every opener exactly, in pieces that are saved as they finish and can run anywhere."""

from tilewise.proof.sweep.run import Opener, Sweep, sweep

__all__ = ["Opener", "Sweep", "sweep"]
