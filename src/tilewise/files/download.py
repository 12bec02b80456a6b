"""Downloading, with a bound on both size and time."""

import string
import time
from http.client import HTTPException, HTTPResponse
from urllib.error import HTTPError, URLError
from urllib.parse import quote, urlsplit
from urllib.request import Request, urlopen

from tilewise.base import progress
from tilewise.base.errors import FileError

SILENCE_SECONDS = 20.0
TOTAL_SECONDS = 120.0
_CHUNK = 1 << 16


def download(url: str, most: int) -> tuple[bytes, str]:
    """The body, cut off once it has `most` bytes, and the address that redirects led to."""
    progress.report(f"Downloading {url}")
    try:
        request = Request(_escaped(url), headers={"User-Agent": "tilewise"})
        with urlopen(request, timeout=SILENCE_SECONDS) as response:
            return _body(response, most), response.url
    except HTTPError as error:
        error.close()
        status = f"HTTP {error.code} {error.reason}".splitlines()[0]
        raise FileError(f"Cannot download {url}: {status}.") from error
    except (OSError, HTTPException, ValueError) as error:
        cause = error.reason if isinstance(error, URLError) else error
        raise FileError(f"Cannot download {url}: {cause}.") from error


def _escaped(url: str) -> str:
    """A browser's address bar shows spaces and accents that a request must escape."""
    parts = urlsplit(url)
    path, query = (quote(part, string.punctuation) for part in (parts.path, parts.query))
    return parts._replace(path=path, query=query).geturl()


def _body(response: HTTPResponse, most: int) -> bytes:
    deadline = time.monotonic() + TOTAL_SECONDS
    body = bytearray()
    while len(body) < most and (chunk := response.read1(_CHUNK)):
        body += chunk
        if time.monotonic() > deadline:
            raise TimeoutError(f"timed out after {TOTAL_SECONDS:g} seconds")
    if len(body) < most and response.length:
        raise ConnectionError("the download was cut short")
    return bytes(body)
