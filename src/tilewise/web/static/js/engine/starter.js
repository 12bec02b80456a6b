// Starts the engine's worker before the rest of the page has loaded.

function launch() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const missed = [];
  worker.onmessage = worker.onerror = (event) => missed.push(event);
  return { worker, missed };
}

let first = launch();

/** A worker, whose listeners also hear what it has said so far. */
export function newWorker(onmessage, onerror) {
  const { worker, missed } = first ?? launch();
  first = null;
  queueMicrotask(() => missed.forEach((event) => worker[`on${event.type}`](event)));
  return Object.assign(worker, { onmessage, onerror });
}
