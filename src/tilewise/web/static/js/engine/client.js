// Asking the engine in its worker, one question at a time.

import { hideMessage, hideProgress, showMessage, showProgress } from "./banner.js";
import { knownAnswers } from "./extras.js";
import { keepForOffline } from "./offline.js";
import { newWorker } from "./starter.js";

export { takeShared } from "./offline.js";

// A worker cannot be interrupted, only replaced. That takes about this long, so work that nobody
// wants is given as much time to finish by itself.
const GRACE_MS = 3000;
// Work for later visits waits for a pause, so that it never slows the first advice.
const PAUSE_MS = 1000;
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
let worker, isReady, running, graceTimer, pauseTimer;
let hasPaused = false;

/** The status and body of a route's reply. While the engine is missing, the question waits. */
export async function request(route, query, bytes, signal) {
  const sorted = new URLSearchParams(query);
  sorted.sort();
  const known = (await prepared)[`${route}?${sorted}`];
  if (known) return { status: 200, body: await upToDate(structuredClone(known)) };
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

/** The past answers may have gone further since the build. */
async function upToDate(reply) {
  if (!reply.game?.past_until) return reply;
  const days = Object.keys(JSON.parse((await knownAnswers()) ?? "{}").answers ?? {});
  reply.game.past_until = [reply.game.past_until, ...days].sort().at(-1);
  return reply;
}

function advance() {
  while (waiting[0]?.signal.aborted) waiting.shift();
  clearTimeout(pauseTimer);
  if (!isReady) return;
  if (!waiting.length) {
    if (!running && !hasPaused) pauseTimer = setTimeout(prepareLaterVisits, PAUSE_MS);
    return;
  }
  if (!running) {
    running = waiting.shift();
    worker.postMessage(running.message, [running.message.bytes.buffer]);
  } else if (running.signal.aborted) {
    graceTimer ??= setTimeout(start, GRACE_MS);
  }
}

function prepareLaterVisits() {
  hasPaused = true;
  keepForOffline();
  const maker = new Worker(new URL("maker.js", import.meta.url), { type: "module" });
  maker.onmessage = ({ data: { hasNewAnswers } }) => {
    maker.terminate();
    if (hasNewAnswers && !running) start();
  };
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
  worker = newWorker(onMessage, onError);
}

function onError({ message }) {
  if (!isReady) return fail("download", message);
  // A crash may have left Python in any state.
  console.error(message);
  start();
}

function onMessage({ data: { done, ready, failed, cause, reply } }) {
  if (failed) return fail(failed, cause);
  if (done) return showProgress(done);
  if (ready) {
    isReady = true;
    hideProgress();
  } else {
    settle({ status: parseInt(reply), body: JSON.parse(reply.slice(4)) });
  }
  advance();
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
