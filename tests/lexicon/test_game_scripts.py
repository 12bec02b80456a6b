import gzip
import json
import random
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import tilewise as tw
from tilewise.files import Document, download

from support import invoke

ORIGINAL = tw.Game("original").lexicon
ANSWERS = random.Random(0).sample(ORIGINAL.answers, 60)
OTHERS = sorted(set(ORIGINAL.guesses) - set(ORIGINAL.answers))[::40]
SHUFFLED = random.Random(1).sample(OTHERS, len(OTHERS))
DECOYS = """/* don't touch */ var r=/["'[]/g,b="[",c=["green","black","white"],
m=["Jan","Feb","Mar","Apr","May","Jun","Jul","Aug","Sep","Oct","Nov","Dec"],
p=["Genius","Magnificent","Great"],k="qwertyuiop".split(""),t="Guess the word in six tries";"""


def array(words, quote='"', gap=""):
    return f"[{gap}{f',{gap}'.join(f'{quote}{word}{quote}' for word in words)}{gap}]"


SCRIPTS = {
    "minified": f"var Ma={array(ANSWERS)},Oa={array(OTHERS)};",
    "guesses first": f"var a={array(OTHERS)},b={array(ANSWERS)};",
    "misleading names": f"const guesses={array(ANSWERS)},answers={array(OTHERS)};",
    "both sorted": f"var a={array(sorted(ANSWERS))},b={array(OTHERS)};",
    "only the answers sorted": f"var a={array(sorted(ANSWERS))},b={array(SHUFFLED)};",
    "answers among the guesses": f"f({array(sorted(ANSWERS + OTHERS))},{array(ANSWERS)})",
    "pretty": "export const a = {}\nexport const b = {}".format(
        *(array(words, "'", " // it's [a] 'quirk'\n  ") for words in (ANSWERS, OTHERS))
    ),
    "capitals": f"var a={array(ANSWERS).upper()},b={array(OTHERS).upper()};",
    "merged": f"var z={array(OTHERS + ANSWERS)};",
    "merged string": f'var z="{" ".join(OTHERS + ANSWERS)}".split(" ");',
    "strings": f"var a='{'|'.join(ANSWERS)}'.split('|'),b=\"{'.'.join(OTHERS)}\".split('.');",
    "template": "var a=`\n{}\n`,b='{}';".format("\n".join(ANSWERS), "\\n".join(OTHERS)),
    "json in a string": f"x=JSON.parse({json.dumps(json.dumps([ANSWERS, OTHERS]))})",
}
SCRIPT = DECOYS + SCRIPTS["minified"]


def read(text, name="download", **options):
    return tw.Game(Document(name, text.encode()), **options).lexicon


def assert_is_the_game(lexicon):
    assert lexicon.answers == tuple(sorted(ANSWERS))
    assert lexicon.guesses == tuple(sorted(ANSWERS + OTHERS))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("shape", SCRIPTS)
@pytest.mark.parametrize("around", ["{}", "<!DOCTYPE html><p>It's here</p><script>{}</script>"])
def test_lists_are_found_by_their_shape(shape, around):
    lexicon = read(around.format(f"{DECOYS}\n{SCRIPTS[shape]}\n{DECOYS}"))
    assert_is_the_game(lexicon)
    assert lexicon.notes[0].startswith("The answers are")
    assert "because" in lexicon.notes[0]


@pytest.mark.parametrize(
    "script",
    [
        'var Ma=["rebut","cigar","sissy"],Oa=["aahed","aalii","zymic"]',
        'var a=["aahed","aalii","zymic","cigar","rebut","sissy"]',
    ],
)
def test_a_short_excerpt_is_enough(script):
    lexicon = read(script)
    assert (lexicon.answers, len(lexicon.guesses)) == (("cigar", "rebut", "sissy"), 6)


@pytest.mark.parametrize("words", [OTHERS, SHUFFLED, [*OTHERS, "cigar"]])
def test_one_list_is_both(words):
    assert read(f"{DECOYS}var a={array(words)}").answers == tuple(sorted(words))


def test_escaped_letters_and_a_local_alphabetical_order():
    run, answers = ["abend", "ärger", "armut", "blüte", "boden", "zügel"], ["größe", "eimer"]
    assert read(f"var a={json.dumps(run + answers)}").answers == ("eimer", "größe")


def test_length_chooses_among_a_scripts_games():
    six = tw.Game(length=6).lexicon.answers[:40]
    script = f"{SCRIPT}var s={array(six)}"
    assert_is_the_game(read(script))
    assert read(script, length=6).answers == six


def test_a_third_list_is_not_left_out_silently():
    with pytest.warns(tw.TilewiseWarning, match=r"Left out: the array .* \(30 words\)"):
        assert_is_the_game(read(f"{SCRIPT}var past={array(ANSWERS[:30])}"))


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (DECOYS * 3, "no array or delimited string"),
        (SCRIPT[:-500], "cut short"),
        (SCRIPTS["merged string"][:-500], "cut short"),
    ],
)
def test_scripts_without_whole_lists(script, cause):
    with pytest.raises(tw.FileError, match=cause):
        read(script)


def test_a_saved_page_brings_the_scripts_in_its_folder(tmp_path):
    (tmp_path / "Word game_files").mkdir()
    (tmp_path / "Word game_files/main.js").write_text(SCRIPT)
    page = tmp_path / "Word game.html"
    page.write_text('<![odd]><script src="./Word%20game_files/main.js"></script>')
    assert_is_the_game(tw.Game(page).lexicon)


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        status, headers, body = self.server.pages.get(self.path, (404, {}, b""))
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
        if self.path == "/stalls":
            self.server.finished.wait()

    def log_message(self, *_):
        pass


@pytest.fixture
def serve(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    servers = []

    def start(pages):
        server = ThreadingHTTPServer(("127.0.0.1", 0), Site)
        server.pages, server.asked, server.finished = pages, [], threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        servers.append(server)
        return server

    yield start
    for server in servers:
        server.finished.set()
        server.shutdown()
        server.server_close()


def test_a_page_brings_the_scripts_of_its_own_site(serve):
    elsewhere = serve({})
    page = f"""<html><script src="{elsewhere.url}/ads.js"></script>
    <script src="gone.js"></script><script defer src='js/main.js?v=1'></script>"""
    site = serve(
        {
            "/": (302, {"Location": "/play/"}, b""),
            "/play/": (200, {}, page.encode()),
            "/play/js/main.js?v=1": (
                200,
                {"Content-Encoding": "gzip"},
                gzip.compress(SCRIPT.encode()),
            ),
        }
    )
    with pytest.warns(tw.TilewiseWarning, match="gone.js: HTTP 404"):
        lexicon = tw.Game(site.url).lexicon
    assert_is_the_game(lexicon)
    assert "main.js" in lexicon.notes[0]
    assert elsewhere.asked == []


def test_a_list_is_downloaded_once_from_an_address_as_browsers_show_it(serve):
    site = serve({"/w%C3%B6rter%20a.txt": (200, {}, b"crane\nmoist\n")})
    url = f"{site.url}/wörter a.txt"
    assert tw.Game(answers=url, guesses=url).lexicon.answers == ("crane", "moist")
    assert len(site.asked) == 1


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/missing", "HTTP 404 Not Found"),
        ("/broken", "HTTP 503"),
        ("/loop", "HTTP 302"),
        ("/short", "cut short"),
        ("/stalls", "timed out"),
        ("/empty", "is empty"),
        ("/crowded", "more scripts than the limit of 100"),
    ],
)
def test_a_failed_download_says_why(serve, monkeypatch, path, cause):
    if path == "/stalls":
        monkeypatch.setattr(download, "SILENCE_SECONDS", 0.1)
    partial = (200, {"Content-Length": 99}, b"crane\n")
    crowded = "".join(f"<script src={number}.js></script>" for number in range(101))
    site = serve(
        {
            "/broken": (503, {}, b""),
            "/loop": (302, {"Location": "/loop"}, b""),
            "/short": partial,
            "/stalls": partial,
            "/empty": (200, {}, b""),
            "/crowded": (200, {}, crowded.encode()),
        }
    )
    done = invoke("words", "--words", site.url + path)
    assert done.exit_code == 2
    assert site.url + path in done.stderr
    assert cause in done.stderr


def test_a_download_is_bounded_in_size_and_in_time(serve, monkeypatch):
    site = serve({"/big": (200, {}, bytes((50 << 20) + 1))})
    with pytest.raises(tw.LimitError, match="50 MB"):
        tw.Game(f"{site.url}/big")
    site = serve({"/slow": (200, {}, b"crane\n")})
    monkeypatch.setattr(download, "TOTAL_SECONDS", -1)
    with pytest.raises(tw.FileError, match="timed out"):
        tw.Game(f"{site.url}/slow")


def test_a_script_of_dated_records():
    words = "LIVRO", "PEDRA", "NUVEM", "CAMPO", "FOLHA", "VERDE"
    days = [f"'2024-02-0{n}': {{ n: '00{n}', word: '{w}' }}," for n, w in enumerate(words, 1)]
    lexicon = read("export const days = {\n" + "\n".join(days) + "\n};", "days.ts")
    assert lexicon.answers == tuple(sorted(map(str.lower, words)))
