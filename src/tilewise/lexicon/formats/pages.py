"""A game's page: its own text, and the scripts that it loads from the same site."""

from dataclasses import replace
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

from tilewise.base.errors import FileError, LimitError
from tilewise.base.messages import Message
from tilewise.files import Document, fetch
from tilewise.files.documents import check_size, is_url
from tilewise.lexicon.formats.entries import Choices, Entries
from tilewise.lexicon.formats.scripts import entries_in_scripts

MOST_SCRIPTS = 100


class _Links(HTMLParser):
    """Collects the addresses of a page's scripts."""

    def __init__(self) -> None:
        super().__init__()
        self.base = ""
        self.scripts: dict[str, None] = {}

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {key: (value or "").strip() for key, value in attrs}
        preloaded = given.get("rel") == "modulepreload" or given.get("as") == "script"
        if tag == "base":
            self.base = self.base or given.get("href", "")
        elif tag == "script" and given.get("src"):
            self.scripts[given["src"]] = None
        elif tag == "link" and preloaded and given.get("href"):
            self.scripts[given["href"]] = None

    def parse_marked_section(self, i: int, report: int = 1) -> int:
        # The base class asserts on `<![` followed by anything unusual; browsers skip it.
        return self.parse_bogus_comment(i, bool(report))


def entries_in_page(page: Document, text: str, choices: Choices) -> Entries:
    """The word lists in a page and its scripts. A script that cannot be read only warns."""
    links = _Links()
    links.feed(text)
    located = (_locate(page.home, links.base, link) for link in links.scripts)
    origins = list(dict.fromkeys(filter(None, located)))
    if len(origins) > MOST_SCRIPTS:
        raise LimitError(f"{page.name} loads more scripts than the limit of {MOST_SCRIPTS}.")
    scripts, failures, size = {"the page": text}, [], len(page.data)
    for origin in origins:
        try:
            script = fetch(origin)
            size += len(script.data)
            check_size(f"{page.name}, with its scripts,", size)
            scripts[script.name] = script.text(choices.encoding)
        except FileError as error:
            failures.append(error.cause)
    try:
        entries = entries_in_scripts(scripts, page.name, choices)
    except FileError as error:
        raise FileError(" ".join([error.cause, *failures[:3]]), *error.mends) from None
    return replace(entries, doubts=(*entries.doubts, *map(Message, failures)))


def _locate(home: str | Path | None, base: str, link: str) -> str | Path | None:
    """Where a script is, if it is on the page's site or was saved in the page's folder."""
    try:
        if isinstance(home, str):
            address = urljoin(urljoin(home, base), link)
            return address if is_url(address) and _same_site(home, address) else None
        if home is None or urlsplit(link).netloc:
            return None
        folder = home.parent.resolve()
        saved = (folder / unquote(urlsplit(link).path).lstrip("/")).resolve()
        return saved if saved.is_relative_to(folder) and saved.is_file() else None
    except (ValueError, OSError):
        return None


def _same_site(page: str, script: str) -> bool:
    ours, theirs = urlsplit(page), urlsplit(script)
    site = (ours.hostname or "").removeprefix("www.")
    return ours.port == theirs.port and f".{theirs.hostname}".endswith(f".{site}")
