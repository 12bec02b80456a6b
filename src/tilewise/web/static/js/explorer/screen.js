// The explorer: a row of topics, and the one that the address names.

import { link } from "../address.js";
import { Panel } from "../api.js";
import { h } from "../dom.js";
import { gameButton } from "../settings.js";

// Each module exports a `question`, an `intro`, and mount(game, options).
const TOPICS = {
  words: "Starters",
  letters: "Letters",
  sets: "Sets",
  strategies: "Strategies",
  tree: "Best play",
};

export async function mount({ game }) {
  const current = location.pathname.split("/")[2] || "words";
  const topic = await import(`./${current}.js`);
  document.title = `${TOPICS[current]} · tilewise`;
  const tabs = Object.entries(TOPICS).map(([name, title]) =>
    h("a", { href: link(`/explore/${name}`), "aria-current": name === current && "page" }, title),
  );
  const body = new Panel();
  body.load(async (ask) => topic.mount(game, await ask("options")));
  return h(
    "div.stack.explorer",
    {},
    h("nav.tabs.topics", { "aria-label": "Topics" }, tabs),
    h(
      "header",
      {},
      h("h1", {}, topic.question),
      h("p.intro", {}, topic.intro, " ", gameButton(game)),
    ),
    body.element,
  );
}
