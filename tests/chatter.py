"""A seeded group chat with known results, and every kind of export of it."""

import csv
import datetime
import io
import json
import random
import zipfile
from functools import partial
from typing import NamedTuple

import tilewise as tw
from tilewise.tiles.feedback import colour

FIRST_PUZZLE = datetime.date(2021, 6, 19)
SECRET = "pineapple"
"""In every message that is no bare share, so that a test can tell if any text gets out."""
PLAYERS = {"Ann": "crane", "Bo Lindqvist": "adieu", "Çağla": None, "Di": "later"}
"""Each with a usual opener, or none."""

_TALK = [
    f"Who has the {SECRET}?",
    f"{SECRET}: Wordle 1,400 2/6 would have been nice",
    f"Yikes\n{SECRET}\n\nphew 😅",
    f"#Worldle #900 2/6\n🟩🟩🟨⬛⬛↗️\n🟩🟩🟩🟩🟩🎉\n{SECRET}",
    f"Wordle (ES) #41 2/6\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩\n\n{SECRET}",
    f"Archive October 1, 2024\nWordle 1,200 2/6\n\n⬛⬛⬛⬛🟨\n🟩🟩🟩🟩🟩\n{SECRET}",
    *(f"See you at {hour}, and bring the {SECRET}" for hour in range(1, 55)),
]
_AFTERWORDS = ["", "", f"\n\nOof, {SECRET}", "\n\nConnections\nPuzzle #5\n🟨🟨🟨🟨\n🟩🟩🟩🟩"]
_CODES = {
    "🟩": ":large_green_square:",
    "🟨": ":large_yellow_square:",
    "⬛": ":black_large_square:",
    "⬜": ":white_large_square:",
}


class Said(NamedTuple):
    time: datetime.datetime
    sender: str
    text: str


class Chat(NamedTuple):
    messages: list
    results: dict
    """The guesses, or 7, by player and day."""


def make_chat(seed=1, days=40, players=PLAYERS, talk=1, turnout=0.9, first=1380):
    """`talk` is how many other messages there are for each share."""
    dice, words = random.Random(seed), tw.Game().lexicon.answers
    answers = dict(tw.read_history("nyt").dated)
    chat = Chat([], {})
    for puzzle in range(first, first + days):
        day = FIRST_PUZZLE + datetime.timedelta(puzzle)
        answer = answers.get(day) or dice.choice(words)
        # Some share after midnight, by the clock of the phone that exports.
        time = datetime.datetime.combine(day, datetime.time(dice.choice([7, 13, 23]), 58))
        for player, opener in players.items():
            if dice.random() > turnout:
                continue
            turns = dice.choices(range(2, 8), [6, 24, 33, 23, 10, 4])[0]
            guesses = [opener or dice.choice(words), *dice.choices(words, k=5)]
            guesses = [*(it if it != answer else "xylyl" for it in guesses[: turns - 1]), answer]
            share = _share(dice, puzzle, turns, [colour(it, answer) for it in guesses[:6]])
            texts = [share + dice.choice(_AFTERWORDS), *dice.choices(_TALK, k=talk)]
            if dice.random() < 0.05:
                texts[-1] = f"Wordle {puzzle} 1/6\n\n🟩🟩🟩🟩🟩\nonly joking, {SECRET}"
            for text in texts:
                time += datetime.timedelta(seconds=20)
                chat.messages.append(Said(time, player, text))
            chat.results[player, day] = turns
    return chat


def _share(dice, puzzle, turns, rows):
    number = f"{puzzle:,}".replace(",", dice.choice([",", ".", "\u00a0", "\u202f", "’", ""]))
    squares = str.maketrans("gy.", "🟩🟨" + dice.choice("⬛⬜"))
    heading = f"Wordle {number} {turns if turns < 7 else 'X'}/6{dice.choice(['', '', '*'])}"
    return heading + "\n\n" + "\n".join(rows).translate(squares)


def whatsapp(header, messages):
    """`header` formats the time `t`, and then has the sender and a colon."""
    lines = [header.format(t=messages[0].time) + "Ann added Bo"]
    lines += [f"{header.format(t=time)}{sender}: {text}" for time, sender, text in messages]
    return "\n".join([*lines, ""]).encode()


android = partial(whatsapp, "{t.month}/{t.day}/{t:%y}, {t:%I:%M}\u202f{t:%p} - ")
iphone = partial(whatsapp, "\u200e[{t:%d.%m.%y, %H:%M:%S}] ")


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def iphone_zip(messages):
    return zipped({"00000012-PHOTO.jpg": b"\xff\xd8" * 999, "_chat.txt": iphone(messages)})


def _in_json(about, items, indent):
    return json.dumps(about | {"messages": [*items]}, ensure_ascii=False, indent=indent).encode()


def telegram(messages, indent=1):
    def item(number, said):
        parts = [said.text[:9], {"type": "bold", "text": said.text[9:]}]
        return {
            "id": number,
            "type": "message",
            "date": said.time.isoformat(),
            "date_unixtime": f"{said.time.timestamp():.0f}",
            "from": said.sender,
            "from_id": f"user{said.sender}",
            "text": parts if number % 3 else said.text,
            "text_entities": [{"type": "plain", "text": said.text}],
        }

    about = {"name": "Family", "type": "private_group", "id": 7}
    return _in_json(about, (item(*it) for it in enumerate(messages)), indent)


def discord_json(messages):
    def item(said):
        author = {"id": said.sender, "name": said.sender, "nickname": said.sender, "isBot": False}
        stamp = f"{said.time.isoformat()}+02:00"
        return {"timestamp": stamp, "content": said.text, "author": author, "mentions": []}

    about = {"guild": {"name": "Family"}, "channel": {"name": "w"}}
    return _in_json(about, map(item, messages), 2)


def discord_csv(messages):
    text = io.StringIO()
    text.write("AuthorID,Author,Date,Content,Attachments,Reactions\r\n")
    rows = (
        (1, sender, f"{time.isoformat()}+02:00", said, "", "") for time, sender, said in messages
    )
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(rows)
    return text.getvalue().encode()


def discord_text(messages):
    rule = "=" * 62
    posts = (f"[{time:%m/%d/%Y %I:%M %p}] {sender}\n{text}\n\n" for time, sender, text in messages)
    return "\n".join([rule, "Guild: Family", "Channel: w", rule, "", *posts]).encode()


def slack(messages):
    ids = {name: f"U{at}" for at, name in enumerate(dict.fromkeys(it.sender for it in messages))}
    users = [{"id": id, "name": id.lower(), "real_name": name} for name, id in ids.items()]
    files = {"users.json": users, "channels.json": [{"name": "wordle"}]}
    for time, sender, text in messages:
        item = {"user": ids[sender], "text": text.translate(str.maketrans(_CODES))}
        day = files.setdefault(f"wordle/{time:%Y-%m-%d}.json", [])
        day.append(item | {"ts": f"{time.timestamp():.6f}"})
    return zipped({name: json.dumps(content) for name, content in files.items()})


EXPORTS = {
    "android.txt": android,
    "iphone.txt": iphone,
    "iphone.zip": iphone_zip,
    "telegram.json": telegram,
    "discord.json": discord_json,
    "discord.csv": discord_csv,
    "discord.txt": discord_text,
    "slack.zip": slack,
}
