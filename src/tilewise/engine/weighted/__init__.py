"""The search for answers of which some are likelier than others. Its door is search.py.

Weights and prices are whole numbers, so costs add and compare exactly. Each guess costs a `fee`
for each unit of weight that is still open. The first guess past the game's last costs a
`penalty` besides.
"""
