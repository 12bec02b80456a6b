// Asking the server, and showing what comes back.

import { queryString } from "./address.js";
import { fill, h } from "./dom.js";
import { sleep } from "./pace.js";
import { notice } from "./widgets.js";

const ROOT = new URL("../../", import.meta.url);
const UNREACHABLE = "The server cannot be reached. Nothing is lost: your rows are kept.";
const PATIENCE_MS = 60_000;
const TRIES_WHEN_BUSY = 3;

/** How ready the engine is. It fires "change". A server is always ready. */
export const engine = Object.assign(new EventTarget(), { state: "ready", done: 1 });

/** What another app has shared to this one, once: a Blob, a string or null. */
export async function takeShared() {
  return null;
}

/** A failure that is fit to show. Asking again will not mend a refusal. */
export class Trouble extends Error {
  constructor(message, { refused = false } = {}) {
    super(message);
    this.refused = refused;
  }
}

/** A route's reply. `bytes`, a typed array or text, is for the routes that take a body. */
export async function ask(route, values = {}, bytes = undefined, signal = new AbortController().signal) {
  for (let tries = 1; ; tries++) {
    const url = new URL(`api/v1/${route}?${queryString(values)}`, ROOT);
    const { response, body } = await request(url, bytes, signal);
    if (response.ok) return body;
    if (response.status !== 503 || tries === TRIES_WHEN_BUSY) {
      throw new Trouble(body.error ?? UNREACHABLE, { refused: response.status < 500 });
    }
    await sleep(1000 * Number(response.headers.get("Retry-After") ?? 1));
  }
}

async function request(url, bytes, signal) {
  try {
    const either = AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]);
    const response = await fetch(url, { method: bytes ? "POST" : "GET", body: bytes, signal: either });
    return { response, body: await response.json() };
  } catch {
    throw new Trouble(UNREACHABLE);
  }
}

/** A part of the page that shows the server's answers. Only the newest question's ever shows. */
export class Panel {
  #question = new AbortController();

  constructor(element = h("div.stack")) {
    this.element = element;
  }

  /** Run `task(ask)`, where `ask` gives way to a newer question, and show what it returns. */
  async load(task) {
    this.wait();
    const { signal } = this.#question;
    const askHere = (route, values, bytes) => {
      // Even a failure gives way to a newer question.
      return ask(route, values, bytes, signal).finally(() => signal.throwIfAborted());
    };
    try {
      const content = await task(askHere);
      if (!signal.aborted) this.show(content);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Trouble)) throw error;
      this.show(this.#failure(error, () => this.load(task)));
    }
  }

  /** Mark what is shown as out of date. */
  wait() {
    this.cancel();
    this.element.setAttribute("aria-busy", "true");
  }

  show(...content) {
    this.cancel();
    fill(this.element, content);
  }

  cancel() {
    this.#question.abort();
    this.#question = new AbortController();
    this.element.removeAttribute("aria-busy");
  }

  #failure({ message, refused }, retry) {
    const again = !refused && h("button.button", { onclick: retry }, "Try again");
    return notice({ alarm: true }, h("p", {}, message), again);
  }
}
