"""The `score` command."""

import tilewise as tw
from tilewise.cli.app import command
from tilewise.cli.options import IgnoreAccents, Json, Keep, Same
from tilewise.cli.output import out, print_json
from tilewise.cli.tiles import tiles
from tilewise.tiles.spelling import SIGNS, clean_word


@command("Play")
def score(
    guess: str,
    answer: str,
    ignore_accents: IgnoreAccents = False,
    keep: Keep = "",
    same: Same = None,
    json: Json = False,
) -> None:
    """Show the tiles that a guess gets against an answer."""
    feedback = tw.score(guess, answer, ignore_accents=ignore_accents, keep=keep, same=same or ())
    if json:
        print_json({"feedback": feedback})
    else:
        out.print(tiles(tw.Row(clean_word(guess, SIGNS), feedback)), "", feedback)
