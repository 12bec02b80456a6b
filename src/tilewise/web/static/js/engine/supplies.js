// What the engine's workers start from: the build's files, or a kept image.

import { knownAnswers } from "./extras.js";
import { unpack, unzipped } from "./packs.js";
import "./store.js";

export const ENGINE = new URL("../../engine/", import.meta.url).href;
const PACKS = ["numpy.pack", "tilewise.pack"];
const PYODIDE = ["pyodide.asm.wasm", "python_stdlib.zip"];

const store = new Store(new URL("../../", ENGINE).href);
const download = fetch.bind(self);
const ignore = () => {};
const listing = download(`${ENGINE}files.json`).then((response) => response.json());

/** Files of the build, from the store or else the network. `onProgress` hears the share done. */
export async function gather(names, onProgress = ignore) {
  const { files } = await listing;
  const total = names.reduce((sum, name) => sum + files[name].size, 0);
  let have = 0;
  const one = async (name) => {
    let response = await store.find(files[name]);
    if (response) {
      have += files[name].size;
    } else {
      response = await store.download(ENGINE + name, files[name], (bytes) => onProgress((have += bytes) / total));
      // If there is no room, offline.js will say so.
      await store.keep(files[name], response.clone()).catch(ignore);
    }
    return response;
  };
  return Promise.all(names.map(one));
}

/** What `runtime.js` takes: Pyodide's lock, and a promise of this image's files or of the packages. */
export async function supplies(image, onProgress) {
  const responses = await gather([...PYODIDE, ...(image ? [] : PACKS)], onProgress);
  // Pyodide would download its files again, and some hosts give WebAssembly the wrong type.
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url, options) => {
    const response = responses[PYODIDE.indexOf(`${url}`.slice(ENGINE.length))];
    return response ? new Response(response.body, { headers }) : download(url, options);
  };
  const files = image ? unpack(image) : packages(responses.slice(PYODIDE.length));
  return { lock: (await listing).lock, files };
}

async function packages(packs) {
  const files = Object.assign({}, ...(await Promise.all(packs.map(unzipped).map(unpack))));
  const text = await knownAnswers();
  return text ? { ...files, "answers.json": new TextEncoder().encode(text) } : files;
}
