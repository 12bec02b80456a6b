"""The `site` command."""

from pathlib import Path
from typing import Annotated

import typer

from tilewise.base.wording import counted
from tilewise.cli.app import command
from tilewise.cli.options import Json
from tilewise.cli.output import print_json, print_plain


@command("Web")
def site(
    folder: Annotated[
        Path, typer.Argument(metavar="FOLDER", help="A new or empty folder, or an earlier site.")
    ],
    json: Json = False,
) -> None:
    """Write the web app as static files, which need no server and work offline."""
    from tilewise.site import write_site

    files = write_site(folder)
    size = sum(map(len, files.values()))
    if json:
        print_json({"folder": str(folder), "files": len(files), "bytes": size})
    else:
        print_plain(
            f"Wrote {counted(len(files), 'file')} ({size / 1e6:.0f} MB) to {folder}.\n"
            "Put them on any host with HTTPS, open the address on a phone, "
            "and choose Add to Home Screen.\n"
        )
