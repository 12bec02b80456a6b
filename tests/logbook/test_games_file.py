"""The games file: what people type or paste there, and what tilewise adds."""

import datetime
import random
import warnings
from concurrent.futures import ThreadPoolExecutor

import pytest

import tilewise as tw
from tilewise.logbook import add_game, parse_games, read_games
from tilewise.logbook.book import with_games
from tilewise.logbook.file import merge_doubles
from tilewise.logbook.logged import game_of, logged

from support import QUORDLE, ROOT, random_words

SAMPLE = ROOT / "tests/samples/games-v1.txt"
DAY = datetime.date(2025, 7, 28)  # Wordle 1,500
WON = ("noted", "honey", "money")
GRID = "🟨🟩⬛🟩⬛\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩"
SIX = "slate batch catch hatch latch match"
LOST_GRID = "⬛⬛🟨🟨⬛\n" + "⬛🟩🟩🟩🟩\n" * 5


def only(text, **options):
    found = parse_games(text, **options)
    assert found.problems == ()
    [game] = found.games
    return game


def test_the_stored_sample_opens_whole_and_is_written_alike():
    found = read_games(SAMPLE)
    assert found.problems == ()
    assert [game.won for game in found.games] == [True, False, False, *[True] * 6]
    assert [game.turns for game in found.games] == [3, 6, 2, 5, 4, 3, 2, 2, 4]
    assert [word for _, word in found.past()] == ["bayou", "watch", "12/6+3=5"]
    assert [*map(str, found.games)] == SAMPLE.read_text(encoding="utf-8").splitlines()[1:]


def test_the_sample_of_version_2_is_written_alike():
    path = SAMPLE.with_name("games-v2.txt")
    games = read_games(path).games
    facts = [(game.kind, game.player, game.seed, game.won) for game in games]
    assert facts == [
        ("archive", None, None, True),
        ("daily", "Ann Lee", None, True),
        ("practice", None, 7, False),
    ]
    assert with_games("", games) == path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "text",
    [
        "2025-07-28 noted honey money",
        '\ufeff"28/07/2025";"NOTED";"Honey";"money";;\r\n;;;\r\n',
        "July 28, 2025: noted, honey, money  # a near miss",
        "Mon 28 Jul 2025\n\nnoted\thoney\tmoney 3/6",
        "2025-07-28 noted, honey, money.",
        "guess 3;guess 2;guess 1;date\nmoney;honey;noted;2025-07-28",
        "date,guesses\n2025-07-28,noted,honey,money",
        "45866,noted,honey,money",
        "12. 2025-07-28 noted honey money",
        "[2025-07-28] noted honey money",
        f"[28/07/2025, 08:14:02] Sam: Wordle 1,500 3/6\n\n{GRID}\nnoted honey money",
        "2025-07-28 noted=yg.g. honey=.gggg money=ggggg",
        "2025-07-28 noted 🟨🟩⬛🟩⬛ honey ⬛🟩🟩🟩🟩 money 🟩🟩🟩🟩🟩",
        "Wordle 1,500 3/6 noted honey money",
        "Date,Answer,Guess 1,Guess 2,Guess 3,Guess 4,Notes\n2025-07-28,money,noted,honey,money,,ok",
        "Wordle 1,500 3/6\n\n🟨🟩⬛🟩⬛ noted\n⬛🟩🟩🟩🟩 honey\n🟩🟩🟩🟩🟩 money",
        f"Wordle 1.500 3/6\n\n{GRID}\nnoted honey money\n\nWordleBot\nSkill 92/99\nLuck 61/99",
        f"noted honey money\n\nWordle 1,500 3/6\n\n{GRID}",
        f"Wordle 1,500 3/6\nnoted honey money\n{GRID}",
        f"2025-07-28\n{GRID}\n\nnoted honey money",
    ],
)
def test_ways_to_write_a_win(text):
    game = only(text)
    assert (game.date, game.guesses, game.answers, game.won) == (DAY, WON, ("money",), True)
    assert (game.tiles[0], game.mode, game.max_guesses) == ("yg.g.", "normal", None)


@pytest.mark.parametrize(
    "text",
    [
        *(f"{SIX} {end}" for end in ("[answer watch]", "(WATCH)", "answer: watch", "answer=watch")),
        *(f"{SIX} {end}" for end in ("= watch", "-> watch", "watch", "--answer watch")),
        f"{SIX} X/6 (answer: watch)",
        f"{SIX} answer watch",
        f"Wordle 1,500 X/6\n{LOST_GRID}{SIX} watch",
        f"Wordle 1,500 X/6\n{LOST_GRID}{SIX}\nThe answer was watch",
    ],
)
def test_ways_to_write_a_loss(text):
    game = only(text)
    assert (game.guesses[:6], game.answers, game.won) == (tuple(SIX.split()), ("watch",), False)


def test_share_texts_without_words_among_other_games():
    dated = "2025-07-29 crane moist bayou"
    text = f"Wordle 1,500 3/6*\n\n{GRID}\n{dated}\n{GRID}\n{LOST_GRID}\n{QUORDLE}"
    found = parse_games(text)
    assert found.problems == ()
    assert [(g.line, g.turns, g.won, g.mode, g.boards) for g in found.games] == [
        (1, 3, True, "hard", 1),
        (6, 3, True, "normal", 1),
        (7, 3, True, "normal", 1),
        (10, 6, False, "normal", 1),
        (17, 5, True, "normal", 4),
    ]
    assert parse_games(with_games("", found.games)).games == found.games


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("crane mois bayou", "differ in length"),
        ("crane m0ist", "neither a word nor a date"),
        ("2025-02-30 crane moist", "no such day"),
        ("crane moist [hard going]", "not understood"),
        ("crane=..y.. moist=.....", "not finished"),
        ("crane=..y. moist=ggggg", "4 tiles"),
        ("crane=ggggy moist=ggggg", "do not fit"),
        ("crane moist crane", "goes on after"),
        ("crane moist 3/6", "2 words, not 3"),
        ("March", "looks like a title"),
        ("x" * 20_000, "too long"),
    ],
    ids=lambda text: text[:30],
)
def test_an_unreadable_entry_is_named_by_its_line_and_harms_no_other(entry, cause):
    found = parse_games(f"noted honey money\n\n{entry}\nslate money\n")
    assert [game.turns for game in found.games] == [3, 2]
    [problem] = found.problems
    assert problem.line == 3
    assert cause in problem.reason


def test_a_title_of_words_that_are_alike_is_no_game():
    found = parse_games("Wordle scores\nNoted honey money\nslate money")
    assert ([game.line for game in found.games], found.problems[0].line) == ([2, 3], 1)


def test_ambiguous_dates_are_never_guessed():
    text = "01/02/2025 crane moist\n02/01/2025 slate money"
    found = parse_games(text)
    assert [game.date for game in found.games] == [None, None]
    assert "1 February or 2 January" in found.problems[0].reason
    assert parse_games(text, day_first=True).games[0].answers == ("money",)


@pytest.mark.parametrize(
    "stamp", ["[12/01/2025, 08:14]", "[8:14 AM, 1/12/2025]", "[08:14]", "12/01/2025, 08:14 -"]
)
def test_the_puzzles_number_dates_a_game_copied_from_a_chat(stamp):
    assert only(f"{stamp} Sam: Wordle 1,303 3/6\n\n{GRID}").date == datetime.date(2025, 1, 12)


def test_a_newer_version_is_left_alone_and_games_can_still_be_added():
    text = with_games("# tilewise games, version 3\ncrane moist", [only("2025-03-02 slate money")])
    found = parse_games(text)
    assert [game.guesses for game in found.games] == [("slate", "money")]
    assert "newer tilewise" in found.problems[0].reason


@pytest.mark.parametrize("seed", range(40))
def test_any_logged_game_reads_back_the_same(seed):
    rng = random.Random(seed)
    words = random_words(rng, 12, rng.choice([3, 4, 5, 8]), "abgxyé")
    boards = rng.choice([1, 1, 3])
    mode = "normal" if boards > 1 else rng.choice(["normal", "hard"])
    game = tw.Game(words, boards=boards, mode=mode, max_guesses=rng.choice([None, 4, 12]))
    position, answers = game.start, rng.sample(words, boards)
    while position.guesses_left and not position.won:
        position = position.play(rng.choice(words), answers)
    entry = logged(position, rng.choice([answers, ()]), practice=rng.random() < 0.5)
    assert only(with_games("", [entry])) == entry
    assert boards > 1 or game_of(entry, tw.Game(words)) == game


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", ["crane moist bayou", f"oops!\r\n{GRID}\r\n", "# My games"])
def test_adding_a_game_leaves_every_earlier_byte(tmp_path, encoding, text):
    path, before = tmp_path / "games.txt", text.encode(encoding)
    path.write_bytes(before)
    entry = logged(tw.Game().after("noted=yg.g. honey=.gggg money=ggggg"))
    add_game(path, entry)
    assert path.read_bytes().startswith(before)
    assert read_games(path).games == (*parse_games(text).games, entry)


@pytest.mark.parametrize(
    "data",
    [
        b"PK\x03\x04\x00",
        b"Date,Guess 1\n2025-01-01,crane",
        b"Dear Sam,",
        b"crane\nmoist\n" * 20,
        b"caf\xe9s crane",
        b"[%b]" % (b'"crane",' * 30),
    ],
)
def test_no_game_is_added_to_another_kind_of_file(tmp_path, data):
    (tmp_path / "file").write_bytes(data)
    with pytest.raises(tw.FileError, match="left as it is"):
        add_game(tmp_path / "file", only("crane moist bayou"))
    assert (tmp_path / "file").read_bytes() == data


def test_past_answers_do_not_cross_between_languages(tmp_path):
    (path := tmp_path / "games.txt").write_text(
        "# tilewise games, version 2\n2025-03-01 radio [list spanish]\n2025-03-01 piano [list nyt]"
    )
    for words, answer in ("spanish", "radio"), ("nyt", "piano"):
        assert list(tw.read_history(path, lexicon=tw.Game(words).lexicon)) == [answer]


def test_an_entry_never_opens_the_file_that_it_names(tmp_path):
    (tmp_path / "mine.txt").write_text("crane\nmoist\n")
    assert game_of(only(f"crane moist [list {tmp_path / 'mine.txt'}]"), tw.Game()) is None


def test_no_damage_makes_the_reader_raise():
    rng = random.Random(0)
    whole = f"{SAMPLE.read_text(encoding='utf-8')}Wordle 1,500 3/6*\n{GRID}\n{QUORDLE}\n"
    whole += "date;guess 1;answer\n01/02/2025;crane;crane\n"
    for _ in range(150):
        marks = list(whole)
        for _ in range(25):
            marks[rng.randrange(len(marks))] = rng.choice(
                [*'\n []()=/:;"#0X.\0', "", "🟩", "Wordle "]
            )
        with warnings.catch_warnings(action="ignore", category=tw.TilewiseWarning):
            found = parse_games("".join(marks))
        assert len(parse_games(with_games("", found.games)).games) == len(found.games)


def game_on_day(day, words="crane moist bayou"):
    return parse_games(f"2025-03-{day:02} {words} [list nyt]").games[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_mend_of_a_typed_first_line_keeps_the_encoding_and_the_remark(tmp_path, encoding):
    other = "2025-03-03 slate about\r\nnot a game\r\n"
    path = tmp_path / "games.txt"
    path.write_bytes(f"\ufeff2025-03-02 slate bayou  # by the sea\r\n{other}".encode(encoding))
    add_game(path, game := game_on_day(2))
    expected = f"\ufeff# by the sea\r\n{other}# tilewise games, version 2\r\n{game}\r\n"
    assert path.read_bytes() == expected.encode(encoding)


def test_merging_reads_dates_as_stats_does_and_keeps_remarks(tmp_path):
    path = tmp_path / "games.txt"
    path.write_text("01/02/2025 slate bayou # a slip\n01/02/2025 crane bayou\n")
    assert merge_doubles(path, day_first=True) == 1
    assert path.read_text() == "# a slip\n01/02/2025 crane bayou\n"


def test_writers_at_the_same_time_lose_and_double_nothing(tmp_path):
    path = tmp_path / "games.txt"

    def play(day):
        add_game(path, game_on_day(28))
        add_game(path, first := game_on_day(day))
        add_game(path, game_on_day(day, "slate bayou"), replacing=first)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(play, range(1, 9)))
    expected = (*(game_on_day(day, "slate bayou") for day in range(1, 9)), game_on_day(28))
    assert parse_games(path.read_text()).games == expected


def test_a_mend_keeps_a_link_a_link_and_a_private_file_private(tmp_path):
    (link := tmp_path / "link.txt").symlink_to(path := tmp_path / "games.txt")
    add_game(link, game_on_day(2))
    path.chmod(0o600)
    mode = path.stat().st_mode
    add_game(link, mended := game_on_day(2, "slate bayou"))
    assert (link.is_symlink(), path.stat().st_mode) == (True, mode)
    assert parse_games(path.read_text()).games == (mended,)
