"""Help for a player: one judge of a position, and the advice, hints and reviews that ask it."""
