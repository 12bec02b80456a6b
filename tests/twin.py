"""The site's own engine under Node, and how its replies differ from the library's."""

import json
import math
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tilewise.lexicon.known import fetched_text
from tilewise.site import downloads
from tilewise.site.archives import files_in
from tilewise.site.build import engine_files
from tilewise.web.assets import STATIC

# Starts from an image, as every visit but the first does. Then it reads a request from each line,
# and writes a line with its CPU time and its reply.
NODE = """
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { unpack, unzipped } from "./packs.js";
import { makeImage, startPython } from "./runtime.js";
const folder = new URL(".", import.meta.url).href;
const read = (name) => new Uint8Array(readFileSync(new URL(name, folder)));
const unpacked = (name) => unpack(unzipped(new Response(read(name))));
const { lock } = await new Response(read("files.json")).json();
const image = await makeImage(folder, lock, {
  ...(await unpacked("numpy.pack")),
  ...(await unpacked("tilewise.pack")),
  "answers.json": read("answers.json"),
});
const python = await startPython(folder, lock, unpack(new Response(image)));
python.useLibraries(read("libraries.zip"));
for await (const line of createInterface({ input: process.stdin })) {
  const [route, query, body] = JSON.parse(line);
  const start = process.cpuUsage();
  try {
    const reply = python.answer(route, query, new Uint8Array(Buffer.from(body, "hex")));
    const { user, system } = process.cpuUsage(start);
    console.log(`[${(user + system) / 1e6}, ${reply.slice(4)}]`);
  } catch (error) {
    console.log(JSON.stringify([0, { error: error.message }]));
  }
}
"""


@contextmanager
def in_pyodide():
    """A function from a route, a query and a body to the CPU seconds and the parsed reply."""
    texts = {"twin.js": NODE, "package.json": '{"type": "module"}', "answers.json": fetched_text()}
    files = {**engine_files(), **files_in(STATIC / "js/engine")}
    with TemporaryDirectory() as folder:
        for name, content in (files | {name: it.encode() for name, it in texts.items()}).items():
            Path(folder, name).write_bytes(content)
        command = [downloads.program("node"), Path(folder, "twin.js")]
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
    elif where == ".marks":  # JSON within JSON
        yield from differences(json.loads(ours), json.loads(theirs), f"{where}()")
    elif ours != theirs:
        yield f"{where}: {str(ours)[:200]} and {str(theirs)[-800:]}"
