// The engine's thread: Pyodide, running the library's own dispatcher.
// It posts { done } while it loads, then { ready } or { failed }, then one { reply } to each question.

import "./store.js";

const ENGINE = new URL("../../engine/", import.meta.url).href;
const PACKAGES = "/packages";
const store = new Store(new URL("../../", ENGINE).href);

const ANSWER = `
import sys
sys.path += ["${PACKAGES}", "${PACKAGES}/libraries.zip"]
from tilewise.api import Catalogue, dispatch
catalogue = Catalogue()
lambda route, query, body: "%d %s" % dispatch(catalogue, route, query, body.to_bytes())
`;

/** Every file of the engine, from the store or else the network. */
async function gather(files) {
  const total = Object.values(files).reduce((sum, { size }) => sum + size, 0);
  let have = 0;
  const arrived = (bytes) => postMessage({ done: (have += bytes) / total });
  const one = async ([name, facts]) => {
    let response = await store.find(facts);
    if (response) {
      have += facts.size;
    } else {
      response = await store.download(ENGINE + name, facts, arrived);
      // If there is no room, offline.js will say so.
      await store.keep(facts, response.clone()).catch(() => {});
    }
    return [name, response];
  };
  return Object.fromEntries(await Promise.all(Object.entries(files).map(one)));
}

async function start(lock, responses, { loadPyodide }) {
  // Pyodide would download these again, and some hosts give WebAssembly the wrong type.
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) => new Response(responses[`${url}`.slice(ENGINE.length)].body, { headers });
  const pyodide = await loadPyodide({ indexURL: ENGINE, lockFileContents: lock });
  for (const name of ["numpy.zip", "tilewise.zip"]) {
    pyodide.unpackArchive(await responses[name].arrayBuffer(), "zip", { extractDir: PACKAGES });
  }
  // Few visits need these, so they are imported from their archive.
  const libraries = new Uint8Array(await responses["libraries.zip"].arrayBuffer());
  pyodide.FS.writeFile(`${PACKAGES}/libraries.zip`, libraries, { canOwn: true });
  return pyodide.runPython(ANSWER);
}

let stage = "download";
try {
  const { files, lock } = await (await fetch(`${ENGINE}files.json`)).json();
  const responses = await gather(files);
  const runtime = await import(`${ENGINE}pyodide.mjs`);
  stage = "start";
  postMessage({ done: 1 });
  const answer = await start(lock, responses, runtime);
  onmessage = ({ data: { route, query, bytes } }) => {
    postMessage({ reply: answer(route, query, bytes) });
  };
  postMessage({ ready: true });
} catch (error) {
  postMessage({ failed: stage, cause: String(error) });
}
