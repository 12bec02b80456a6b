// Asking the engine in its worker, one question at a time.

import { hideMessage, hideProgress, showMessage, showProgress } from "./banner.js";
import { keepForOffline } from "./offline.js";

export { takeShared } from "./offline.js";

// A worker cannot be interrupted, only replaced. That takes about this long, so work that nobody
// wants is given as much time to finish by itself.
const GRACE_MS = 3000;
const FAILURES = {
  download: "The download failed or was cut off. Your rows are kept.",
  start: "The engine could not start. It needs a recent browser, and some free memory.",
};
const CRASH = { status: 500, body: { error: "The engine met a fault of its own. Your rows are kept." } };

// Replies worked out by the build, so that the board need not wait for the engine.
const prepared = fetch(new URL("../../prepared.json", import.meta.url))
  .then((response) => response.json())
  .catch(() => ({}));

const waiting = [];
let worker, isReady, running, graceTimer;

/** The status and body of a route's reply. While the engine is missing, the question waits. */
export async function request(route, query, bytes, signal) {
  const sorted = new URLSearchParams(query);
  sorted.sort();
  const known = (await prepared)[`${route}?${sorted}`];
  if (known) return { status: 200, body: structuredClone(known) };
  const body = new Uint8Array(await new Blob(bytes ? [bytes] : []).arrayBuffer());
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    waiting.push({ message: { route, query, bytes: body }, signal, resolve });
    signal.addEventListener("abort", () => {
      reject(signal.reason);
      advance();
    });
    advance();
  });
}

function advance() {
  while (waiting[0]?.signal.aborted) waiting.shift();
  if (!isReady || !waiting.length) return;
  if (!running) {
    running = waiting.shift();
    worker.postMessage(running.message, [running.message.bytes.buffer]);
  } else if (running.signal.aborted) {
    graceTimer ??= setTimeout(start, GRACE_MS);
  }
}

function settle(reply) {
  running?.resolve(reply);
  clearTimeout(graceTimer);
  running = graceTimer = undefined;
}

function start() {
  stop();
  settle(CRASH);
  showProgress(0);
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = ({ message }) => {
    if (!isReady) return fail("download", message);
    // A crash may have left Python in any state.
    console.error(message);
    start();
  };
  worker.onmessage = ({ data: { done, ready, failed, cause, reply } }) => {
    if (failed) return fail(failed, cause);
    if (done) return showProgress(done);
    if (ready) {
      isReady = true;
      hideProgress();
      keepForOffline();
    } else {
      settle({ status: parseInt(reply), body: JSON.parse(reply.slice(4)) });
    }
    advance();
  };
}

async function retry() {
  hideMessage();
  start();
  // If a new build has been published since this page came, its own files are gone for good.
  const response = await fetch(import.meta.url, { cache: "no-store" }).catch(() => null);
  if (response?.status === 404) location.reload();
}

function stop() {
  worker?.terminate();
  isReady = false;
  removeEventListener("online", retry);
}

function fail(stage, cause) {
  stop();
  hideProgress();
  console.warn(cause);
  showMessage(FAILURES[stage], { "Try again": retry });
  addEventListener("online", retry);
}

start();
