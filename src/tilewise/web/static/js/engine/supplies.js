// What the engine's workers start from: the build's files, or a kept image.

import { knownAnswers } from "./extras.js";
import { unpack, unzipped } from "./packs.js";
import "./store.js";

export const ENGINE = new URL("../../engine/", import.meta.url).href;
const PACKS = ["numpy.pack", "tilewise.pack"];
const SCRIPTS = ["pyodide.mjs", "pyodide.asm.mjs"];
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

/**
 * What `runtime.js` takes: Pyodide's lock, and a promise of this image's files or of the packages.
 * Reading, compiling and importing all go on at once.
 */
export async function supplies(image, onProgress) {
  const restored = image && unpack(image);
  const scripts = Promise.all(SCRIPTS.map((name) => import(ENGINE + name)));
  // Whoever awaits these hears of a failure.
  [restored, scripts].forEach((promise) => promise?.catch(ignore));
  const [wasm, library, ...packs] = await gather([...PYODIDE, ...(image ? [] : PACKS)], onProgress);
  giveToPyodide(wasm, library);
  const files = restored ?? packages(packs);
  await scripts;
  return { lock: (await listing).lock, files };
}

/** Pyodide would download these again, and compile only once it had all else. */
function giveToPyodide(wasm, library) {
  const compiled = WebAssembly.compileStreaming(wasm);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  const given = new Map([new Response(), library].map((it, index) => [ENGINE + PYODIDE[index], it]));
  self.fetch = async (url, options) => given.get(`${url}`) ?? download(url, options);
}

async function packages(packs) {
  const files = Object.assign({}, ...(await Promise.all(packs.map(unzipped).map(unpack))));
  const text = await knownAnswers();
  return text ? { ...files, "answers.json": new TextEncoder().encode(text) } : files;
}
