"""Studies of a word list: letters, rankings, opening sets and simulated strategies."""
