// The explorer: a row of topics, and the one that the address names.

import { currentScreen, link } from "../address.js";
import { Panel } from "../api.js";
import { h } from "../dom.js";
import { gameButton } from "../settings.js";
import { studyOf } from "./study.js";

// Each topic has a title and the route that it needs. Its module exports a `question`, perhaps an
// `intro`, and mount(study), where `study` is what studyOf returns.
const TOPICS = new Map([
  ["words", { title: "Starters", route: "rank" }],
  ["plan", { title: "Plan", route: "plan" }],
  ["letters", { title: "Letters", route: "letters" }],
  ["sets", { title: "Sets", route: "openers" }],
  ["strategies", { title: "Strategies", route: "simulate" }],
  ["tree", { title: "Best play", route: "tree" }],
]);

/** Where each topic was left, by the address that it starts from in that game. */
const places = new Map();

export function mount({ game, ended }) {
  const screen = new Panel(h("div.stack.explorer"));
  ended.signal.addEventListener("abort", () => screen.cancel());
  screen.load(async (ask) => {
    const options = await ask("options");
    const offered = [...TOPICS.keys()].filter((it) => options.routes.includes(TOPICS.get(it).route));
    const current = offered.find((name) => currentScreen() === `explore/${name}`) ?? offered[0];
    const topic = await import(`./${current}.js`);
    ended.signal.throwIfAborted();
    document.title = `${TOPICS.get(current).title} · tilewise`;
    const start = (name) => link(`explore/${name}`);
    const tab = (name) => {
      const href = name === current ? start(name) : (places.get(start(name)) ?? start(name));
      return h("a", { href, "aria-current": name === current && "page" }, TOPICS.get(name).title);
    };
    const onclick = () => places.set(start(current), location.href);
    return [
      h("nav.tabs.topics", { "aria-label": "Topics", onclick }, offered.map(tab)),
      h(
        "header",
        {},
        h("h1", {}, topic.question),
        h("p.intro", {}, topic.intro, " ", gameButton(game)),
      ),
      topic.mount(studyOf(game, options, ended.signal)),
    ];
  });
  return screen.element;
}
