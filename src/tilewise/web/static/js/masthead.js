// The tabs. Each leads back to where the player left it.

import { currentScreen, parameters } from "./address.js";
import { fill, h } from "./dom.js";
import { tabLink } from "./places.js";

const TABS = [
  ["", "Play"],
  ["practice", "Practice"],
  ["games", "My games"],
  ["friends", "Friends"],
  ["explore", "Explore"],
];

const links = TABS.map(([, title]) => h("a", {}, title));

export function updateTabs() {
  const [here] = currentScreen().split("/");
  const reviewed = parameters().has("practice") ? "practice" : "";
  const current = { review: reviewed, drill: "games" }[here] ?? here;
  TABS.forEach(([tab], at) => {
    links[at].href = tabLink(tab);
    links[at].ariaCurrent = tab === current ? "true" : null;
  });
  document.querySelector(".brand").href = links[0].href;
}

export function createMasthead(settingsButton) {
  fill(document.querySelector(".masthead nav"), links).after(settingsButton);
  // Another tab of the browser may have played on.
  addEventListener("storage", updateTabs);
}
