"""Strategies as trees: walking them, their files, and a checker that uses none of the engine."""

from tilewise.proof.tree.check import VerifyError
from tilewise.proof.tree.model import CheatSheet, Reply, Tree
from tilewise.proof.tree.verdict import Verdict, verify

__all__ = ["CheatSheet", "Reply", "Tree", "Verdict", "VerifyError", "verify"]
