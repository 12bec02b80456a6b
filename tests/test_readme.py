"""The README's commands. Its examples run with those of the other pages."""

import re
import shlex

from support import ROOT, invoke

README = (ROOT / "README.md").read_text(encoding="utf-8")


def test_the_commands_in_the_table_work_in_their_order(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    commands = re.findall(r"\| `tilewise (.*?)` \|", README)
    assert len(commands) > 10
    for command in commands:
        done = invoke(*shlex.split(command), stdin="quit\n")
        assert (command, done.exit_code) == (command, 0)
        assert done.stdout or done.stderr
