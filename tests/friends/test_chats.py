"""Every export gives the results that were shared, and nothing else of the chat."""

import datetime
import gzip
import io
import json
import zipfile

import pytest

import tilewise as tw
from tilewise.base.doubts import gathered_warnings
from tilewise.files import Document
from tilewise.friends.chats import messages_in
from tilewise.friends.reading import read_scoresheet, read_scoresheets

import chatter
from chatter import EXPORTS, SECRET, make_chat, zipped

CHAT = make_chat()
WIN_IN_3 = "⬛⬛⬛⬛⬛\n⬛🟨⬛🟨⬛\n🟩🟩🟩🟩🟩"
APRIL_19 = datetime.date(2025, 4, 19)
SUMMARY = (
    "**Your group is on a 6 day streak!** 🔥 Here are yesterday's results:\n"
    "👑 3/6: @ann\n4/6: @bo @Cy Young\nX/6: @di\n"
)


def read(data, **options):
    return read_scoresheet(
        Document("chat", data if isinstance(data, bytes) else data.encode()), **options
    )


def results(sheet):
    return {(it.player, it.day): it.turns for it in sheet.scores}


def after_a_share(message):
    """What is read of Ann's message, in a chat that has one other share."""
    with gathered_warnings():
        sheet = read(f"4/1/25, 7:00 AM - Bo: Wordle 1,382 4/6\n4/19/25, 7:02 AM - Ann: {message}\n")
    return [(it.day, it.turns, len(it.tiles)) for it in sheet.scores[1:]], sheet.problems


@pytest.mark.parametrize("kind", EXPORTS)
def test_every_export_gives_the_known_results_and_no_message(kind):
    sheet = read(EXPORTS[kind](CHAT.messages))
    assert results(sheet) == CHAT.results
    assert all(len(it.tiles) == min(it.turns, 6) for it in sheet.scores)
    assert not sheet.problems
    assert SECRET not in sheet.to_json()


@pytest.mark.parametrize(
    "header",
    [
        "{t:%d/%m/%Y, %H:%M} - ",
        "{t:%d/%m/%y, %I:%M}\u00a0p.\u00a0m. - ",
        "{t:%d.%m.%y, %H:%M} – ",
        "{t:%d-%m-%Y %H:%M} - ",
        "{t:%Y-%m-%d, %H h %M} - ",
        "{t.day}.{t.month}.{t.year} klo {t:%H.%M} - ",
        "{t:%d.%m.%y} г., {t:%H:%M} ч. - ",
        "{t:%Y/%m/%d} 上午{t:%I:%M} - ",
        "{t.year}. {t.month}. {t.day}. 오전 {t:%I:%M} - ",
        "\u200f١٩\u200f/٤\u200f/٢٠٢٥، ٧:٠٢ ص - ",
        "[{t:%m/%d/%y, %I:%M:%S}\u202fAM] ",
        "[{t:%d/%m/%Y %H:%M:%S}] ",
        "[{t:%H:%M, %d/%m/%Y}] ",
        "[{t:%Y/%m/%d} 午前{t:%I:%M:%S}] ",
        "{t:%d/%m/%y, %I:%M} da manhã - ",
        "{t:%Y. %m. %d. %H:%M} - ",
        "{t:%H:%M, %d/%m/%Y} - ",
        "{t:%d/%m/%Y à %H:%M} - ",
        "[{t:%H:%M:%S %d/%m/%y}] ",
        "[{t.month}/{t.day}, {t:%I:%M %p}] ",
    ],
)
def test_whatsapp_in_any_locale(header):
    assert results(read(chatter.whatsapp(header, CHAT.messages))) == CHAT.results


def test_a_broken_character_costs_no_result():
    export = chatter.android(CHAT.messages).replace("😅".encode(), "😅".encode()[:2])
    assert results(read(export)) == CHAT.results


def test_a_stranger_has_one_name_on_any_phone():
    senders = "\u202a+1\u00a0555\u20110100\u202c", "+1 555-0100", "~\u202fUta", "UTA", "\x1b[31mJan"
    lines = (f"[09.01.25, 08:01:10] {it}: Wordle {at} 3/6\n" for at, it in enumerate(senders, 1))
    players = [it.player for it in read("".join(lines)).scores]
    assert players == ["+1 555-0100", "+1 555-0100", "Uta", "Uta", "[31mJan"]


@pytest.mark.parametrize(
    ("message", "found"),
    [
        ("Wordle 1,400 3/6", [(0, 3, 0)]),
        (f"Phew! wordle 1.400 3/6* at last\n{WIN_IN_3} 🎉\n💚💚💚", [(0, 3, 3)]),
        (f"Wordle 1,400 3/6 {WIN_IN_3.replace(chr(10), ' ')}", [(0, 3, 3)]),
        (f"Wordle 1,400 3/6\n{WIN_IN_3}\nWordle 1,401 3/6\n{WIN_IN_3}", [(0, 3, 3), (1, 3, 3)]),
        ("Wordle 1,400 3/6\n\n#Worldle #900 2/6\n🟩🟩🟨⬛⬛\n🟩🟩🟩🟩🟩", [(0, 3, 0)]),
        ("You got Wordle 1,400 3/6?", []),
        (f"> Wordle 1,400 3/6\n{WIN_IN_3}\nwell done", []),
        (f"look\n[19/04/25, 07:02] Bo: Wordle 1,400 3/6\n{WIN_IN_3}", []),
        (f"Taylordle 400 3/6\n{WIN_IN_3}", []),
        (f"Star Wordle 400 3/6\n{WIN_IN_3}", []),
        (f"Phew Wordle 1,400 3/6\n{WIN_IN_3} \u200e<This message was edited>", [(0, 3, 3)]),
        ("Wordle 1,400 :tada: 3/6 :+1::skin-tone-2:", [(0, 3, 0)]),
        ("Wordle 1,400 2/6\n\n||🟦⬜️🟧⬜️⬜️||\n||🟧🟧🟧🟧🟧||", [(0, 2, 2)]),
        ("This message was deleted", []),
    ],
)
def test_what_counts_as_a_share(message, found):
    expected = [(APRIL_19 + datetime.timedelta(later), *rest) for later, *rest in found]
    assert after_a_share(message) == (expected, [])


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        (f"Wordle 9,999 3/6\n{WIN_IN_3}", "has not come"),
        (f"Wordle 1,400 2/6\n{WIN_IN_3}", "do not match"),
        (f"Wordle 1,400 X/6\n{WIN_IN_3}", "do not match"),
    ],
)
def test_a_doubtful_share_is_a_problem_that_quotes_nothing(message, reason):
    found, [problem] = after_a_share(f"{SECRET} {message} {SECRET}")
    assert (found, problem.line, problem.text) == ([], 2, "Ann")
    assert reason in problem.reason
    assert SECRET not in problem.reason


@pytest.mark.parametrize("order", [1, -1])
def test_overlapping_exports_count_each_first_share_once(order):
    # The later export starts between a share and its joking repost.
    cut = next(at for at, it in enumerate(CHAT.messages) if at > 40 and "joking" in it.text)
    early, late = chatter.android(CHAT.messages[: cut + 60]), chatter.telegram(CHAT.messages[cut:])
    files = [Document("early", early), Document("late", late)][::order]
    assert results(read_scoresheets(files)) == CHAT.results


@pytest.mark.parametrize(
    "export",
    [
        f"[4/20/2025 7:00 AM] Wordle#0000\n{SUMMARY}",
        f"[20/04/2025 07:00] Wordle\n{SUMMARY}",
        f'AuthorID,Author,Date,Content\n1,Wordle#2092,2025-04-20T07:00:00+00:00,"{SUMMARY}"',
    ],
)
def test_a_daily_summary_is_of_the_day_before(export):
    expected = {"ann": 3, "bo": 4, "Cy Young": 4, "di": 7}
    assert results(read(export)) == {(name, APRIL_19): it for name, it in expected.items()}


def test_a_summary_and_a_players_own_share_are_one_game():
    ann, bo = {"id": "1", "name": "ann_1", "nickname": "Ann"}, {"id": "2", "name": "bo"}
    posts = [
        {"author": {"name": "Wordle"}, "content": "3/6: @Ann\n5/6: <@2>", "mentions": [ann, bo]},
        {"author": ann, "content": f"Wordle 1,400 3/6\n{WIN_IN_3}"},
        {"author": bo, "content": "1/6: @bo"},
    ]
    sheet = read(json.dumps({"messages": [it | {"timestamp": "2025-04-20T01:00"} for it in posts]}))
    assert [(it.player, it.turns, len(it.tiles)) for it in sheet.scores] == [
        ("ann_1", 3, 3),
        ("bo", 5, 0),
    ]


def test_a_streak_dates_the_summaries_that_came_near_midnight():
    posts = [(20, 6), (20, 7), (22, 8), (23, 9), (25, 1), (26, 2)]
    sheet = read(
        "".join(
            f"[4/{day}/2025 11:58 PM] Wordle\nOn a {streak} day streak!\n"
            ":crown: 3/6: @ann\\_1 @Unknown\n"
            for day, streak in posts
        )
    )
    assert [(it.player, it.day.day) for it in sheet.scores] == [
        ("ann_1", day) for day in (19, 20, 21, 22, 24, 25)
    ]


def test_what_is_attached_to_a_post_on_discord_is_not_its_authors():
    share = f"Wordle 1,400 3/6*\n{WIN_IN_3}\n\n"
    sheet = read(
        f"[4/19/2025 7:00 AM] ann (pinned)\n{share}{{Reactions}}\n🎉\n\n"
        f"[4/19/2025 7:01 AM] bo\n\n{{Forwarded Message}}\n{share}"
    )
    assert [(it.player, it.hard) for it in sheet.scores] == [("ann", True)]


def test_slack_names_guests_unwraps_links_and_leaves_out_bots_and_quotes():
    row = ":large_orange_square:" * 5
    said = {"text": f"Wordle <tel:14001/6|1400 1/6>\n\n{row} :wave::skin-tone-3:"}
    items = [
        said | {"user": "U1", "user_profile": {"real_name": "Guest"}},
        said | {"user": "U2", "bot_id": "B1"},
        {"user": "U3", "text": "&gt; Wordle 1400 3/6"},
    ]
    sheet = read(zipped({"wordle/2025-04-19.json": json.dumps(items)}))
    assert [(it.player, it.tiles) for it in sheet.scores] == [("Guest", ("ggggg",))]


def test_a_summarys_date_is_never_guessed():
    first, second = (f"[{day}/4/2025 07:00] Wordle\n3/6: @ann\n" for day in (2, 3))
    with pytest.raises(tw.FileError, match="day or the month first"):
        read(first)
    assert read(first, day_first=False).scores[0].day == datetime.date(2025, 2, 3)
    assert read(first + second).scores[0].day == datetime.date(2025, 4, 1)


def test_telegram_keeps_namesakes_apart_and_leaves_out_forwards_and_quotes():
    said = {"from": "Alex", "text": "Wordle 1,400 3/6"}
    items = [
        said | {"from_id": 1},
        said | {"from_id": 2},
        said | {"from_id": 3, "forwarded_from": "Bo"},
        said | {"from_id": 4, "text": [{"type": "blockquote", "text": said["text"]}, "wow"]},
    ]
    sheet = read(json.dumps({"messages": [*items, {"type": "service"}, 7]}))
    assert [it.player for it in sheet.scores] == ["Alex", "Alex (2)"]


@pytest.mark.parametrize("indent", [None, 0, 1, "\t"])
@pytest.mark.parametrize("chunk", [97, 1000, 1 << 18])
def test_json_is_read_in_any_layout_and_across_the_ends_of_its_chunks(monkeypatch, indent, chunk):
    monkeypatch.setattr("tilewise.friends.chats.messages._CHUNK", chunk)
    found = messages_in(io.BytesIO(chatter.telegram(CHAT.messages, indent)), "chat")
    said = enumerate(CHAT.messages, 1)
    assert [*found] == [(at, it.sender, it.text) for at, it in said if "/6" in it.text]


def test_a_zips_photographs_are_never_unpacked(tmp_path, monkeypatch):
    (path := tmp_path / "chat.zip").write_bytes(chatter.iphone_zip(CHAT.messages))
    opened, usual = [], zipfile.ZipFile.open
    monkeypatch.setattr(
        zipfile.ZipFile, "open", lambda zip, it: opened.append(it.filename) or usual(zip, it)
    )
    assert results(read_scoresheet(path)) == CHAT.results
    assert opened == ["_chat.txt"]


@pytest.mark.parametrize("kind", ["android.txt", "iphone.zip", "slack.zip"])
def test_text_past_the_limit_is_refused_unread(kind):
    with pytest.raises(tw.LimitError, match="more text than the limit"):
        read(EXPORTS[kind](CHAT.messages), largest=1000)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (chatter.telegram(CHAT.messages)[:-99], "cut short"),
        (chatter.iphone_zip(CHAT.messages)[:-99], "cut short"),
        (zipped({"a/2025-04-19.json": f"[{SECRET}"}), "damaged"),
        (zipped({"photo.jpg": "x"}), "holds no result"),
        ("Date,Zoë\n2025-04-19,3".encode("cp1252"), "not in UTF-8"),
        (f"4/19/25, 7:41 AM - Ann: {SECRET}", "holds no result"),
        (f"Ann (07:41)\n{SECRET} cakes\nWordle 1,400 3/6\n{WIN_IN_3}", "neither a table"),
        (f"<html><div>{SECRET}</div></html>", "neither a table"),
        (json.dumps({"chats": {"list": [{"messages": [SECRET]}]}}), "all of an account"),
        (json.dumps({"contacts": {"list": [SECRET] * 9999}}), "all of an account"),
        (json.dumps({"messages": [{"sender_name": "Ann", "content": SECRET}]}), "neither a table"),
        (gzip.compress(f"4/19/25, 7:41 AM - Ann: {SECRET} crane".encode()), "holds no result"),
    ],
    ids=lambda it: it if len(it) < 20 else "file",
)
def test_a_refusal_names_the_cause_and_quotes_nothing(data, cause):
    with gathered_warnings() as warnings, pytest.raises(tw.FileError, match=cause) as refusal:
        read(data)
    assert SECRET not in f"{refusal.value} {refusal.value.__cause__} {warnings}"


@pytest.mark.parametrize(
    "table",
    [
        "Player,Date,Score\nAnn,2025-04-19,3\nBo,2025-04-19,X\n",
        "Our league\n\nName;Wordle;Guesses\nAnn;1400;3\nBo;1400;X\n",
        "Player,Answer,Score\nAnn,inbox,3\nBo,inbox,X\n",
        "Date,Ann,Bo\n2025-04-19,3,X\n",
        "2025-04-19 [turns 3] [player Ann]\n2025-04-19 [turns 6] [lost] [player Bo]\n"
        "2025-04-20 crane moist [player Bo] [practice]\n",
    ],
)
def test_tables_and_games_files_with_players(table):
    assert results(read(table)) == {("Ann", APRIL_19): 3, ("Bo", APRIL_19): 7}


def test_a_tables_dates_are_never_guessed():
    table = "Player,Date,Score\nAnn,01/02/2025,3\n"
    with pytest.raises(tw.FileError, match="may be 1 February or 2 January"):
        read(table)
    assert results(read(table, day_first=True)) == {("Ann", datetime.date(2025, 2, 1)): 3}


def test_a_games_file_without_players_is_named_after_its_file(tmp_path):
    (path := tmp_path / "Ann.txt").write_text(
        "# tilewise games, version 1\n2025-04-19 crane inbox\n"
    )
    sheet = read_scoresheet(path)
    assert results(sheet) == {("Ann", APRIL_19): 2}
    assert "inbox" not in sheet.to_json()
