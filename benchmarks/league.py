"""How long a chat of 200,000 messages takes in each format, and one of ten times as many.

python benchmarks/league.py [FORMAT...]
"""

import json
import sys
import tempfile
import time
import zipfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from measure import IMPORT_NUMBA, TILEWISE, Cost, median, once, show, warm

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


def with_photographs(chat: Path) -> Path:
    """A zip of the chat and 400 MB of photographs."""
    with zipfile.ZipFile(path := chat.with_name("photographs.zip"), "w") as archive:
        for number in range(200):
            archive.writestr(f"IMG-{number}.jpg", bytes(2 << 20))
        archive.write(chat, "_chat.txt")
    return path


def time_to_refuse(folder: Path) -> float:
    """The CPU seconds until a chat just past the limit is refused."""
    import tilewise as tw
    from tilewise.friends.chats import LARGEST_CHAT

    with (path := folder / "long.txt").open("wb") as file:
        file.truncate(LARGEST_CHAT + 1)
    league, start = tw.league, time.process_time()
    try:
        league(path)
    except tw.LimitError:
        return time.process_time() - start
    raise SystemExit("A chat past the limit was not refused.")


def main(kinds: list[str]) -> None:
    # A child's memory is counted from its parent's, so another process makes the chats.
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1) as maker:
        paths = maker.submit(write, Path(folder), 20, kinds).result()
        read(paths[0], 20)
        costs = []
        for path in paths:
            # Taken in turns, so that a change in the machine's load falls on both.
            pairs = [(warm(IMPORT_NUMBA, runs=1), read(path, 20)) for _ in range(3)]
            unit, cost = map(median, zip(*pairs, strict=True))
            costs.append(cost)
            what = f"{path.name.partition('-')[2]}, {path.stat().st_size >> 20} MB"
            show(
                f"{what}: CPU time / import numba", cost.cpu_seconds / unit.cpu_seconds, at_most=10
            )
            show(f"{what}: MB of memory", cost.megabytes, at_most=300)
        kind = paths[0].name.partition("-")[2]
        if kind.endswith(".txt"):
            album = read(with_photographs(paths[0]), 20)
            ratio = album.cpu_seconds / costs[0].cpu_seconds
            show(f"{kind}, zipped with photographs: ratio of CPU times", ratio, at_most=1.3)
            show(f"{kind}, zipped with photographs: MB of memory", album.megabytes, at_most=300)
        refusal = maker.submit(time_to_refuse, Path(folder)).result()
        show("Refusing a chat past the limit: CPU seconds", refusal, at_most=0.1)
        large = read(maker.submit(write, Path(folder), 200, [kind]).result()[0], 200)
        ratio = large.cpu_seconds / costs[0].cpu_seconds
        show(f"{kind}, ten times the messages and players: ratio of CPU times", ratio, at_most=12)
        show(f"{kind}, ten times the messages and players: MB of memory", large.megabytes)


if __name__ == "__main__":
    main(sys.argv[1:])
