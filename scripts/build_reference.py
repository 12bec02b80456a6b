"""Make the parts of docs/reference.md that stand between marks, from the docstrings and the help.

python scripts/build_reference.py
"""

import ast
import inspect
import re
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import fields, is_dataclass
from functools import cache, cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any

import typer

import tilewise as tw
from tilewise.cli import load_commands

PAGE = Path(__file__).parents[1] / "docs/reference.md"
PUBLIC = {name: getattr(tw, name) for name in tw.__all__}
COMMANDS = typer.main.get_command(load_commands()).commands
COMMON = dict(re.findall(r"^(\w+): (.*)", inspect.getdoc(tw.Result) or "", re.MULTILINE))
_SHARED_FROM = 3  # commands that must have an option, for it to be listed once
_MARKED = re.compile(r"(<!-- made: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def made(page: str) -> str:
    """The page, with each marked part made anew."""
    return _MARKED.sub(lambda found: f"{found[1]}{_PARTS[found[2]]()}\n{found[3]}", page)


def _table(headers: str, rows: Iterable[Iterable[str]]) -> str:
    cells = ([" ".join(cell.split()).replace("|", "\\|") for cell in row] for row in rows)
    lines = [headers.split(), ["---"] * len(headers.split()), *cells]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _options(command: Any) -> list[tuple[str, str]]:
    """Each option as it is typed, and its help."""
    return [
        (
            ", ".join([*it.opts, *it.secondary_opts])
            + ("" if it.is_flag else f" {it.metavar or it.name.upper()}"),
            it.help or "",
        )
        for it in command.params
        if it.param_type_name == "option"
    ]


@cache
def _shared_options() -> list[tuple[str, str]]:
    uses = Counter(option for command in COMMANDS.values() for option in _options(command))
    return [option for option, count in uses.items() if count >= _SHARED_FROM]


def _explained(pairs: Iterable[tuple[str, str]]) -> str:
    return "<br>".join(f"`{name}`: {meaning}" for name, meaning in pairs)


def _commands() -> str:
    def row(name: str, command: Any) -> list[str]:
        arguments = [
            (it.metavar or it.name.upper()) + "..." * (it.nargs != 1)
            for it in command.params
            if it.param_type_name == "argument"
        ]
        own = [option for option in _options(command) if option not in _shared_options()]
        return [f"`{' '.join([name, *arguments])}`<br>{command.help}", _explained(own)]

    return _table("Command Options", (row(*each) for each in COMMANDS.items()))


def _shared() -> str:
    return _table("Option Meaning", ([f"`{name}`", help] for name, help in _shared_options()))


def _signature(name: str, call: Any) -> str:
    signature = inspect.signature(call)
    bare = [it.replace(annotation=it.empty) for it in signature.parameters.values()]
    return f"{name}{inspect.Signature([it for it in bare if it.name not in ('self', 'cls')])}"


def _calls() -> str:
    def row(name: str, call: Any) -> list[str]:
        gives = inspect.signature(call).return_annotation
        public = getattr(gives, "__name__", gives) in PUBLIC
        result = f" gives `{getattr(gives, '__name__', gives)}`" * public
        return [f"`{_signature(name, call)}`{result}", inspect.getdoc(call) or ""]

    calls = {name: it for name, it in PUBLIC.items() if inspect.isfunction(it) or it is tw.Game}
    return _table("Call Does", (row(*each) for each in calls.items()))


@cache
def _field_docs(kind: type) -> dict[str, str]:
    """The strings that stand under the fields of a class."""
    [definition] = ast.parse(textwrap.dedent(inspect.getsource(kind))).body
    return {
        ast.unparse(field.target): after.value.value
        for field, after in pairwise(definition.body)
        if isinstance(field, ast.AnnAssign) and isinstance(after, ast.Expr)
    }


def members(kind: type) -> Iterator[tuple[str, str]]:
    """Each public field, property and method, with its meaning, which is empty if it has none."""
    ours = [it for it in kind.__mro__ if it.__module__.startswith("tilewise")]
    docs = {name: doc for base in reversed(ours) for name, doc in _field_docs(base).items()}
    names = [it.name for it in fields(kind)] if is_dataclass(kind) else getattr(kind, "_fields", ())
    hidden = {it.name for it in fields(kind) if not it.repr} if is_dataclass(kind) else set()
    for name in names:
        if name[0] != "_" and (name not in hidden or name in docs):
            yield name, docs.get(name) or COMMON.get(name, "")
    for name, member in vars(kind).items():
        if name[0] != "_" and name != "to_dict":
            if isinstance(member, property | cached_property):
                yield name, inspect.getdoc(member) or COMMON.get(name, "")
            elif inspect.isroutine(member):
                call = getattr(kind, name)
                yield _signature(name, call), inspect.getdoc(call) or ""


def types() -> dict[str, type]:
    """The public classes that are no errors."""
    classes = {name: it for name, it in PUBLIC.items() if inspect.isclass(it)}
    return {n: it for n, it in classes.items() if not issubclass(it, BaseException)}


def _types(*, results: bool) -> str:
    def row(name: str, kind: type) -> list[str]:
        about = (inspect.getdoc(kind) or "").partition("\n\n")[0] if kind is tw.Game else None
        return [f"`{name}`<br>{about or inspect.getdoc(kind)}", _explained(members(kind))]

    chosen = {n: it for n, it in types().items() if issubclass(it, tw.Result) == results}
    return _table("Type Members", (row(n, it) for n, it in chosen.items() if it is not tw.Result))


def _errors() -> str:
    def row(name: str, error: type) -> list[str]:
        bases = [it.__name__ for it in error.__mro__[1:-2] if it.__name__ != "Message"]
        return [f"`{name}`", ", ".join(f"`{base}`" for base in bases), error.__doc__ or ""]

    errors = {name: it for name, it in PUBLIC.items() if inspect.isclass(it)}
    return _table("Name Bases When", (row(*it) for it in errors.items() if it[0] not in types()))


_PARTS = {
    "commands": _commands,
    "options": _shared,
    "calls": _calls,
    "types": lambda: _types(results=False),
    "results": lambda: _types(results=True),
    "errors": _errors,
}

if __name__ == "__main__":
    PAGE.write_text(made(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
