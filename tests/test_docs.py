"""The manual is true: its examples run, its links lead somewhere, and its reference is whole."""

import doctest
import re
import runpy
import shlex
from types import SimpleNamespace

import pytest

import tilewise as tw
from tilewise.cli import status

from support import ROOT, invoke

reference = SimpleNamespace(**runpy.run_path(str(ROOT / "scripts/build_reference.py")))

PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
}
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", [page for page, text in PAGES.items() if "```pycon" in text])
def test_examples_print_what_they_show(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = "\n".join(code for kind, code in FENCED.findall(PAGES[page]) if kind == "pycon")
    examples = doctest.DocTestParser().get_doctest(blocks, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner(verbose=False).run(examples)
    assert attempted
    assert not failed


@pytest.mark.parametrize("page", [page for page, text in PAGES.items() if "```console" in text])
def test_commands_print_what_they_show(page, tmp_path, monkeypatch):
    """A line of three dots stands for any lines."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(status, "QUIET_SECONDS", 3600)
    blocks = "".join(code for kind, code in FENCED.findall(PAGES[page]) if kind == "console")
    examples = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", blocks, re.MULTILINE)
    assert examples
    for command, shown in examples:
        program, *arguments = shlex.split(command)
        assert program == "tilewise"
        printed = re.sub(r" +$", "", invoke(*arguments).output, flags=re.MULTILINE).strip("\n")
        parts = re.split(r"^\.\.\.$\n?", shown.strip("\n"), flags=re.MULTILINE)
        if not re.fullmatch(".*".join(map(re.escape, parts)), printed, re.DOTALL):
            assert printed == shown.strip("\n"), command


def anchors(path):
    prose = FENCED.sub("", path.read_text(encoding="utf-8"))
    headings = re.findall(r"^#+ (.+)", prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES)
def test_relative_links_resolve(page):
    broken = []
    for link in re.findall(r"\]\((?!\w+:)([^)]+)\)", FENCED.sub("", PAGES[page])):
        file, _, anchor = link.partition("#")
        target = (ROOT / page).parent / file if file else ROOT / page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


def test_the_reference_is_current():
    page = PAGES["docs/reference.md"]
    assert page == reference.made(page), "run scripts/build_reference.py"
    assert [name for name in tw.__all__ if not re.search(rf"`{name}[`(]", page)] == []


@pytest.mark.parametrize("name", reference.types())
def test_every_member_has_a_meaning(name):
    assert [member for member, meaning in reference.members(getattr(tw, name)) if not meaning] == []
