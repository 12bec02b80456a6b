// Asking the library, on a server or in this browser, and showing what comes back.

import { queryString } from "./address.js";
import { fill, h } from "./dom.js";
import { notice } from "./widgets.js";

const UNREACHABLE = "The server cannot be reached. Nothing is lost: your rows are kept.";

/** Whether the library runs in this browser. The static site's build marks its page. */
export const onDevice = document.querySelector("meta[name=engine]") !== null;
const engine = onDevice ? import("./engine/client.js") : import("./engine/server.js");

/** What another app has shared to this one, once: a Blob, a string or null. */
export const takeShared = async () => (await engine).takeShared();

/** A failure that is fit to show. Asking again will not mend a refusal, but its `options` may. */
export class Trouble extends Error {
  constructor(message, { refused = false, options = [] } = {}) {
    super(message);
    Object.assign(this, { refused, options });
  }
}

/** A route's reply. `bytes`, a typed array or text, is for the routes that take a body. */
export async function ask(route, values = {}, bytes = undefined, signal = new AbortController().signal) {
  const { status, body } = await engine
    .then(({ request }) => request(route, queryString(values), bytes, signal))
    .catch(() => ({ status: 503, body: {} }));
  if (status === 200) return body;
  throw new Trouble(body.error ?? UNREACHABLE, { refused: status < 500, options: body.options });
}

/** Ask a route that takes two files, each a Blob or a text. They travel as one body. */
export async function askWithFiles(ask, route, first, second, values = {}) {
  const own = new Blob([first]);
  const both = new Uint8Array(await new Blob([own, second]).arrayBuffer());
  return ask(route, { own: own.size, ...values }, both);
}

/** A part of the page that shows the library's answers. Only the newest question's ever shows. */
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
