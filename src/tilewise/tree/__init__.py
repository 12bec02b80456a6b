"""Strategies as trees: walking them, their files, and a checker that uses none of the engine."""

from tilewise.tree.check import VerifyError
from tilewise.tree.model import CheatSheet, Reply, Tree
from tilewise.tree.move import Move, groups
from tilewise.tree.verdict import Verdict, verify

__all__ = ["CheatSheet", "Move", "Reply", "Tree", "Verdict", "VerifyError", "groups", "verify"]
