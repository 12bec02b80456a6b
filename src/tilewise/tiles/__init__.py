"""Words and their tiles: spelling, feedback, the rules of each mode, and notation."""
