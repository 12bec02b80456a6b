"""How Python functions become machine code, and how that code is kept and loaded."""
