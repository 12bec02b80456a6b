"""What people call the scores and strategies, where the name that they type would not do."""

TITLES = {
    "points": "Points for tiles",
    "points-loose": "Points, by the popular shortcut",
    "entropy": "Most information",
    "groups": "Most different replies",
    "expected-left": "Fewest words left on average",
    "worst-case": "Fewest words left at worst",
    "coverage": "Commonest letters, no repeats",
    "position": "Commonest letters and places",
    "letter-product": "Commonest letters, repeats too",
    "position-product": "Commonest letters in each place",
    "random": "Any word that fits",
    "person": "As a person plays",
    "optimal": "Perfect play",
    "advice": "Following the advice",
}
