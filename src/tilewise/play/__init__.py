"""Help for a player: candidates, advice, hints, reviews and backtests."""
