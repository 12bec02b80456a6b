"""The `score` command."""

import tilewise as tw
from tilewise.cli.app import command
from tilewise.cli.options import Json
from tilewise.cli.output import out, print_json
from tilewise.cli.tiles import tiles
from tilewise.tiles.spelling import clean_word


@command("Play")
def score(guess: str, answer: str, json: Json = False) -> None:
    """Show the tiles that a guess gets against an answer."""
    feedback = tw.score(guess, answer)
    if json:
        print_json({"feedback": feedback})
    else:
        out.print(tiles(tw.Row(clean_word(guess), feedback)), "", feedback)
