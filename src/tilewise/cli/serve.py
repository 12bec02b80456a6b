"""The `serve` command."""

import io
from typing import Annotated

import typer

import tilewise as tw
from tilewise.cli.app import command
from tilewise.cli.options import Lists
from tilewise.cli.output import out, print_plain, status
from tilewise.cli.past import Past


@command("Web")
def serve(
    lists: Lists,
    past: Past,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Use 0.0.0.0 to let your phone in.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(envvar="PORT", min=0, max=65535, metavar="N", help="0 picks a free one.")
    ] = 8000,
    also: Annotated[
        list[str] | None, typer.Option(metavar="FILE", help="Offer this word list too.")
    ] = None,
) -> None:
    """Start the web app. The word list options choose the list that it opens with."""
    from tilewise.api import Catalogue
    from tilewise.web import create_app, server

    games = [lists.game(), *(tw.Game(words, encoding=lists.encoding) for words in also or ())]
    catalogue = Catalogue([game.lexicon for game in games], past.answers(games[0], lists))
    with server.listen(host, port) as listener:
        with tw.watch(lambda _: status(tw.Progress("Warming up (slow only the first time)"))):
            app = create_app(catalogue)
        here, elsewhere = server.addresses(listener)
        print_plain(f"tilewise is ready at {here} (Ctrl-C stops it)\n")
        if elsewhere:
            print_plain(f"On a phone on the same network, open {' or '.join(elsewhere)}\n")
            _print_qr_code(elsewhere[0])
        with tw.watch(None):
            server.run(app, listener)


def _print_qr_code(url: str) -> None:
    import segno

    picture = io.StringIO()
    # Half blocks make a code half the size, but not every terminal's encoding has them.
    compact = out.encoding.startswith("utf")
    segno.make_qr(url).terminal(picture, compact=compact, border=2)
    if compact:
        out.print(picture.getvalue(), style="bright_white on black", soft_wrap=True, end="")
    else:
        print_plain(picture.getvalue())
