"""How long a chat of 200,000 messages takes in each format, and one of ten times as many.

python benchmarks/league.py [FORMAT...]
"""

import json
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from measure import IMPORT_NUMBA, TILEWISE, Cost, once, show, warm

sys.path.append(str(Path(__file__).parent.parent / "tests"))

OPENERS = "crane", "adieu", "later", None, "slate", "audio", None, "stare", "crane", None
DAYS, TALK = 1000, 9


def write(folder: Path, players: int, kinds: list[str]) -> list[Path]:
    """Exports in which each player shares on every day, with nine other messages to a share."""
    from chatter import EXPORTS, make_chat

    openers = {f"Player {at}": OPENERS[at % len(OPENERS)] for at in range(players)}
    chat = make_chat(days=DAYS, players=openers, talk=TALK, turnout=1, first=600)
    paths = {kind: folder / f"{players}-{kind}" for kind in kinds or EXPORTS}
    for kind, path in paths.items():
        path.write_bytes(EXPORTS[kind](chat.messages))
    return list(paths.values())


def read(path: Path, players: int) -> Cost:
    """The whole command, which must find every share."""
    cost = once([*TILEWISE, "league", str(path), "--json"])
    assert [it["games"] for it in json.loads(cost.output)["players"]] == [DAYS] * players
    return cost


def main(kinds: list[str]) -> None:
    unit = warm(IMPORT_NUMBA, runs=3).cpu_seconds
    # A child's memory is counted from its parent's, so another process makes the chats.
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1) as maker:
        paths = maker.submit(write, Path(folder), 20, kinds).result()
        read(paths[0], 20)
        costs = [read(path, 20) for path in paths]
        for path, cost in zip(paths, costs, strict=True):
            what = f"{path.name.partition('-')[2]}, {path.stat().st_size >> 20} MB"
            show(f"{what}: CPU time / import numba", cost.cpu_seconds / unit, at_most=10)
            show(f"{what}: MB of memory", cost.megabytes, at_most=300)
        kind = paths[0].name.partition("-")[2]
        large = read(maker.submit(write, Path(folder), 200, [kind]).result()[0], 200)
        ratio = large.cpu_seconds / costs[0].cpu_seconds
        show(f"{kind}, ten times the messages and players: ratio of CPU times", ratio, at_most=12)
        show(f"{kind}, ten times the messages and players: MB of memory", large.megabytes)


if __name__ == "__main__":
    main(sys.argv[1:])
