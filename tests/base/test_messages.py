"""A message names a cause, and each face says in its own terms how to mend it."""

import ast
import json
import pickle
import re
import warnings

import pytest

import tilewise as tw
from tilewise.api import Catalogue, dispatch
from tilewise.base.doubts import gathered_warnings

from support import ROOT, invoke


def test_each_face_spells_the_option():
    with pytest.raises(tw.RowError, match="add words='nerdle'") as caught:
        tw.Game().after("12345=.....")
    assert pickle.loads(pickle.dumps(caught.value)).options == ("words",)
    assert "add --words nerdle" in invoke("suggest", "12345=.....", "--words", "nyt").stderr
    served = json.loads(dispatch(Catalogue(), "position", "words=nyt&row=12345:bbbbb").json)
    assert (served["options"], "nerdle" in served["error"]) == (["words"], False)


def test_a_warning_points_at_the_program_that_called():
    with pytest.warns(tw.TilewiseWarning) as caught:
        tw.Game().after("zzzzz=.....")
    assert caught[0].filename == __file__


def test_a_listener_takes_the_warnings():
    with warnings.catch_warnings(action="error"), gathered_warnings() as heard:
        tw.Game().after("zzzzz=.....")
    assert [it.cause[:5] for it in heard] == ["ZZZZZ"]


def test_no_text_below_the_command_line_names_a_flag():
    runs_programs = {"downloads.py", "wasm.py"}
    named = []
    for path in (ROOT / "src/tilewise").rglob("*.py"):
        if path.parent.name != "cli" and path.name not in runs_programs:
            nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
            docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
            texts = (n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings)
            named += [(path.name, it) for it in texts if re.search(r" --[a-z]{3}", str(it))]
    assert named == []
