"""Compiled kernels, and positions as the arrays that they work on."""
