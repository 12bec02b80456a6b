"""How many guesses games took, as bars of text."""

from collections.abc import Container, Mapping

from rich.text import Text

from tilewise.cli.output import out, print_table

_LONGEST_BAR = 40


def print_bars(games: Mapping[str, int], lost: Container[str]) -> None:
    """A line for each label. Those of `lost` games are red."""
    block, tallest = "#" if out.options.ascii_only else "█", max(games.values())

    def bar(label: str) -> Text:
        length = -(-games[label] * _LONGEST_BAR // tallest)
        return Text(block * length, "red" if label in lost else "green")

    print_table([">Guesses", "Games", ""], ([label, games[label], bar(label)] for label in games))
