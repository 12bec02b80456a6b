"""Looking ahead when some answers are likelier than others.

Weights are whole numbers, so costs add and compare exactly. Each guess costs the weight of the
answers that are still open. The first guess past the game's last costs `penalty` times more.
"""
