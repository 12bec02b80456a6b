"""A program written against a release keeps working. Never remake a release's record."""

import json

import pytest

from support import ROOT
from surface import surface

RELEASES = sorted((ROOT / "tests/samples").glob("surface-*.json"))


@pytest.fixture(scope="module")
def now():
    return surface()


@pytest.fixture(params=RELEASES, ids=lambda path: path.stem)
def released(request):
    return json.loads(request.param.read_text(encoding="utf-8"))


@pytest.mark.parametrize("part", ["names", "keys", "bases", "flags", "routes"])
def test_nothing_released_is_gone(part, released, now):
    assert len(released[part]) > 10
    assert sorted(set(released[part]) - set(now[part])) == []


def test_every_released_call_still_binds(released, now):
    broken = []
    for call, old in released["calls"].items():
        places = {name: place for name, place, _ in now["calls"][call]}
        always_given = {name for name, _, needed in old if needed}
        broken += [
            f"{call} lost or moved {name}"
            for name, place, _ in old
            if name not in places or place not in (None, places[name])
        ]
        broken += [
            f"{call} now needs {name}"
            for name, _, needed in now["calls"][call]
            if needed and name not in always_given
        ]
    assert broken == []
