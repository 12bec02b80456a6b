"""Guesses for several boards, judged by playing games out.

The positions are too many to search. So each promising guess is played against the same deals of
answers, and the worse half of the guesses is dropped each time that the deals double.
"""
