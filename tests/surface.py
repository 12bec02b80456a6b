"""Everything that a program can lean on, as plain data.

`python tests/surface.py > tests/samples/surface-COMMIT.json` records a release.
"""

import inspect
import json
import sys
from dataclasses import fields, is_dataclass

import typer
from starlette.testclient import TestClient

import tilewise as tw
from tilewise.cli import load_commands
from tilewise.web import create_app


def arguments(function):
    """Each argument's name, with its place if it can be given by place, and if it is needed."""
    return [
        [
            each.name,
            None if each.kind is each.KEYWORD_ONLY else place,
            each.default is each.empty and each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD),
        ]
        for place, each in enumerate(inspect.signature(function).parameters.values())
        if not each.name.startswith("_")
    ]


def is_ours(value):
    return inspect.isfunction(value) and value.__module__.startswith("tilewise")


def library():
    public = {name: getattr(tw, name) for name in tw.__all__}
    classes = {name: value for name, value in public.items() if inspect.isclass(value)}
    members = {
        f"{name}.{member}": getattr(value, member, None)
        for name, value in classes.items()
        for member in [*dir(value), *getattr(value, "__dataclass_fields__", ())]
        if not member.startswith("_") and not hasattr(tuple, member)
    }
    built = {name: value for name, value in classes.items() if is_ours(value.__init__)}
    calls = {name: value for name, value in (public | members).items() if is_ours(value)}
    return {
        "names": sorted(public | members),
        "calls": {name: arguments(value) for name, value in (calls | built).items()},
        "keys": [
            f"{name}.{field.name}"
            for name, value in classes.items()
            if is_dataclass(value)
            for field in fields(value)
            if field.repr
        ],
        "bases": [
            f"{name} is {base.__name__}"
            for name, value in classes.items()
            for base in value.__mro__[1:-1]
            if base.__module__ == "builtins" or base.__name__ in public
        ],
    }


def flags():
    return [
        f"{name} {flag}"
        for name, command in typer.main.get_command(load_commands()).commands.items()
        for option in command.params
        for flag in ["", *option.opts, *option.secondary_opts]
        if not flag[:1].isalpha()
    ]


def keys_in(schema, path):
    for key, inner in schema.get("properties", {}).items():
        yield f"{path}.{key}"
        yield from keys_in(inner, f"{path}.{key}")
    for inner in [
        *schema.get("anyOf", ()),
        schema.get("items"),
        schema.get("additionalProperties"),
    ]:
        if isinstance(inner, dict):
            yield from keys_in(inner, path)


def routes():
    for path, methods in TestClient(create_app()).get("/openapi.json").json()["paths"].items():
        if route := methods.get("get"):
            yield path
            yield from (f"{path}?{each['name']}" for each in route.get("parameters", ()))
            for status, reply in route["responses"].items():
                yield from keys_in(
                    reply["content"]["application/json"]["schema"], f"{path} {status}"
                )


def surface():
    return {**library(), "flags": sorted(set(flags())), "routes": sorted(set(routes()))}


if __name__ == "__main__":
    parts = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in surface().items())
    sys.stdout.write("{\n" + ",\n".join(parts) + "\n}\n")
