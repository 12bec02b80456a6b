"""What a player's own games say of their habits, and positions in which to unlearn them."""
