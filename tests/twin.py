"""The site's own engine under Node, and how its replies differ from the library's."""

import json
import math
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tilewise.site import downloads
from tilewise.site.archives import python_archives

# Reads a request from each line, and writes a line with its CPU time and its reply.
NODE = """
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
const [runtime, folder] = process.argv.slice(1);
const { loadPyodide } = await import(runtime);
const pyodide = await loadPyodide({ stdLibURL: `${folder}/python_stdlib.zip` });
for (const name of ["numpy.zip", "tilewise.zip", "libraries.zip"]) {
  const archive = new Uint8Array(readFileSync(`${folder}/${name}`));
  pyodide.unpackArchive(archive, "zip", { extractDir: "/packages" });
}
const answer = pyodide.runPython(`
import sys
sys.path.append("/packages")
from tilewise.api import Catalogue, dispatch
catalogue = Catalogue()
lambda route, query, body: dispatch(catalogue, route, query, bytes.fromhex(body)).json`);
for await (const line of createInterface({ input: process.stdin })) {
  const start = process.cpuUsage();
  try {
    const reply = answer(...JSON.parse(line));
    const { user, system } = process.cpuUsage(start);
    console.log(`[${(user + system) / 1e6}, ${reply}]`);
  } catch (error) {
    console.log(JSON.stringify([0, { error: error.message }]));
  }
}
"""


@contextmanager
def in_pyodide():
    """A function from a route, a query and a body to the CPU seconds and the parsed reply."""
    with TemporaryDirectory() as folder:
        for name, content in python_archives().items():
            Path(folder, name).write_bytes(content)
        runtime = (downloads.pyodide_folder() / "pyodide.mjs").as_uri()
        command = [downloads.program("node"), "--input-type=module", "-e", NODE, runtime, folder]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, encoding="utf-8", **pipes) as node:

            def ask(route, query, body=b""):
                print(json.dumps([route, query, body.hex()]), file=node.stdin, flush=True)
                return json.loads(node.stdout.readline())

            yield ask


def differences(ours, theirs, where=""):
    """Where two replies differ by more than the last digits of a float."""
    if isinstance(ours, dict) and isinstance(theirs, dict) and ours.keys() == theirs.keys():
        for key in ours:
            yield from differences(ours[key], theirs[key], f"{where}.{key}")
    elif isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        for index, pair in enumerate(zip(ours, theirs, strict=True)):
            yield from differences(*pair, f"{where}[{index}]")
    elif isinstance(ours, float) and isinstance(theirs, float):
        if not math.isclose(ours, theirs, rel_tol=1e-9, abs_tol=1e-12):
            yield f"{where}: {ours} and {theirs}"
    elif ours != theirs:
        yield f"{where}: {str(ours)[:200]} and {str(theirs)[-800:]}"
