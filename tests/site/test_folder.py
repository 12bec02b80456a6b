import json

import pytest

import tilewise as tw
from tilewise.site import downloads
from tilewise.site.archives import files_in
from tilewise.site.folder import RECORD, write_folder

from support import invoke

FIRST = {"static-1/js/main.js": b"1", "index.html": b"1"}
SECOND = {"static-2/js/main.js": b"2", "index.html": b"2"}


def test_a_new_build_replaces_its_own_files_and_no_others(tmp_path):
    (tmp_path / ".git").mkdir()
    theirs = {".git/HEAD": b"main", "CNAME": b"example.org"}
    for name, content in theirs.items():
        (tmp_path / name).write_bytes(content)
    write_folder(tmp_path, FIRST)
    (tmp_path / "static-1/notes.txt").write_bytes(b"mine")
    write_folder(tmp_path, SECOND)
    found = files_in(tmp_path)
    assert json.loads(found.pop(RECORD)) == {"version": 1, "files": sorted(SECOND)}
    assert found == SECOND | theirs | {"static-1/notes.txt": b"mine"}
    assert not (tmp_path / "static-1/js").exists()


@pytest.mark.parametrize(
    ("target", "cause"), [("", "holds other files"), ("index.html", "it is a file")]
)
def test_a_folder_that_holds_something_else_is_left_alone(tmp_path, target, cause):
    (tmp_path / "index.html").write_text("My home page")
    done = invoke("site", tmp_path / target)
    assert done.exit_code == 2
    assert cause in done.stderr
    assert files_in(tmp_path) == {"index.html": b"My home page"}


def test_a_file_added_since_is_never_overwritten(tmp_path):
    write_folder(tmp_path, FIRST)
    (tmp_path / "sw.js").write_text("mine")
    before = files_in(tmp_path)
    with pytest.raises(tw.FileError, match="did not write it"):
        write_folder(tmp_path, SECOND | {"sw.js": b""})
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("record", ["", "[]", '{"version": 1, "files": ["../letter.txt"]}'])
def test_a_damaged_record_deletes_nothing(tmp_path, record):
    (tmp_path / "letter.txt").write_text("Dear all")
    write_folder(tmp_path / "site", FIRST)
    (tmp_path / "site" / RECORD).write_text(record)
    before = files_in(tmp_path)
    with pytest.raises(tw.FileError, match="is damaged"):
        write_folder(tmp_path / "site", SECOND)
    assert files_in(tmp_path) == before


def test_without_node_the_command_says_so_and_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    done = invoke("site", tmp_path / "site")
    assert (done.exit_code, "needs Node.js" in done.stderr) == (2, True)
    assert not (tmp_path / "site").exists()


def test_a_download_that_is_not_the_pinned_file_is_refused_and_not_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(downloads.platformdirs, "user_cache_path", lambda _: tmp_path)
    monkeypatch.setattr(downloads, "_download", lambda path: path.write_bytes(b"another wheel"))
    with pytest.raises(tw.FileError, match="pinned checksum"):
        downloads.wheel("numpy")
    assert files_in(tmp_path) == {}


def test_a_failed_download_gives_the_clients_own_words(tmp_path, monkeypatch):
    monkeypatch.setattr(downloads.platformdirs, "user_cache_path", lambda _: tmp_path)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    with pytest.raises(tw.FileError, match=r"(?s)Cannot download numpy .*No matching distribution"):
        downloads.wheel("numpy")
