"""The manual is true: its examples run, its links lead somewhere, and its reference is whole."""

import doctest
import inspect
import re
from dataclasses import fields, is_dataclass

import pytest
import typer

import tilewise as tw
from tilewise.base.results import Result
from tilewise.cli import load_commands

from support import ROOT

PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
}
REFERENCE = PAGES["docs/reference.md"]
COMMANDS = typer.main.get_command(load_commands()).commands
PUBLIC = {name: getattr(tw, name) for name in tw.__all__}
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", [page for page, text in PAGES.items() if "```pycon" in text])
def test_examples_print_what_they_show(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = "\n".join(code for kind, code in FENCED.findall(PAGES[page]) if kind == "pycon")
    examples = doctest.DocTestParser().get_doctest(blocks, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner(verbose=False).run(examples)
    assert attempted
    assert not failed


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


def table_row(name):
    """The row of the reference that begins with this command or type."""
    row = re.search(rf"^\| `{name}[ `].*", REFERENCE, re.MULTILINE)
    assert row, f"docs/reference.md has no row for {name}"
    return row[0]


@pytest.mark.parametrize("name", COMMANDS)
def test_the_reference_has_each_command_with_its_options(name):
    shared = re.search(r"### Shared options.*?###", REFERENCE, re.DOTALL)[0]
    listed = set(re.findall(r"--[\w-]+", table_row(name) + shared))
    spellings = [{*option.opts, *option.secondary_opts} for option in COMMANDS[name].params]
    flags = [names for names in spellings if min(names).startswith("--")]
    assert [names for names in flags if not names & listed] == []


def test_the_reference_has_each_public_name():
    missing = [name for name in PUBLIC if not re.search(rf"`{name}`|^{name}\(", REFERENCE, re.M)]
    assert missing == []


@pytest.mark.parametrize("name", ["Game", *(n for n in PUBLIC if inspect.isfunction(PUBLIC[n]))])
def test_the_reference_has_each_signature(name):
    parameters = inspect.signature(PUBLIC[name]).parameters.values()
    bare = inspect.Signature([each.replace(annotation=each.empty) for each in parameters])
    assert f" {name}{bare}" in " ".join(REFERENCE.split())


def is_record(value):
    return is_dataclass(value) and issubclass(value, Result) and value is not tw.Tree


@pytest.mark.parametrize("name", [name for name in PUBLIC if is_record(PUBLIC[name])])
def test_the_reference_has_the_fields_of_each_result(name):
    _, *listed = re.findall(r"`(\w+)`", table_row(name))
    assert listed == [field.name for field in fields(PUBLIC[name]) if field.repr]
