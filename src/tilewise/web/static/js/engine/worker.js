// The engine's thread: Pyodide, running the library's own dispatcher.
// It posts { done } while it loads, then { ready } or { failed }, then one { reply } to each question.

import { forgetImages, keptImage } from "./extras.js";
import { startPython } from "./runtime.js";
import { ENGINE, gather, supplies } from "./supplies.js";

const NO_LIBRARIES = { error: "This needs a download, which failed. Try again when you are online." };

let stage, python;
let hasLibraries = false;

async function start(image) {
  stage = "download";
  const { lock, files } = await supplies(image, (done) => postMessage({ done }));
  stage = "start";
  postMessage({ done: 1 });
  return startPython(ENGINE, lock, files);
}

/** Few questions need the charts' libraries, so they are fetched when one asks for them. */
async function answer({ route, query, bytes }) {
  try {
    return python.answer(route, query, bytes);
  } catch (error) {
    if (error.type !== "ModuleNotFoundError" || hasLibraries) throw error;
  }
  const [archive] = await gather(["libraries.zip"]).catch(() => []);
  if (!archive) return `503 ${JSON.stringify(NO_LIBRARIES)}`;
  python.useLibraries(new Uint8Array(await archive.arrayBuffer()));
  hasLibraries = true;
  return python.answer(route, query, bytes);
}

onmessage = async ({ data }) => {
  try {
    postMessage({ reply: await answer(data) });
  } catch (error) {
    await forgetImages(); // in case the fault lies in one
    reportError(error);
  }
};

try {
  const image = await keptImage();
  python = await start(image).catch(async (error) => {
    if (!image || stage === "download") throw error;
    await forgetImages();
    return start(null);
  });
  postMessage({ ready: true });
} catch (error) {
  postMessage({ failed: stage, cause: String(error) });
}
