// The tabs. Each leads back to where the player left it, for as long as the game is the same.

import { currentScreen, link, parameters } from "./address.js";
import { fill, h } from "./dom.js";
import { gameKey, ordinary } from "./game.js";
import { store, stored } from "./storage.js";

const STORE = "tilewise.places.v1";
/** A phone closes a page that is out of sight, as it is while the game itself is played. */
const RESUME_WITHIN_MS = 2 * 60 * 60 * 1000;
const TABS = [
  ["", "Play"],
  ["practice", "Practice"],
  ["games", "My games"],
  ["explore/words", "Explore"],
];

const sectionOf = (screen) => screen.split("/")[0];
const links = TABS.map(([, title]) => h("a", {}, title));

/** Where a screen was left, if that was lately. */
export function placeOf(screen) {
  const place = stored(STORE)?.[screen];
  return Date.now() - place?.time < RESUME_WITHIN_MS ? place : null;
}

export function updateTabs() {
  const here = currentScreen();
  const explorer = link("explore/words", ordinary());
  if (here === "" || here === "practice") {
    const place = { query: location.search, game: gameKey(), explorer, time: Date.now() };
    store(STORE, { ...stored(STORE), [here]: place });
  }
  const reviewed = parameters().has("practice") ? "practice" : "";
  const current = here === "review" ? reviewed : sectionOf(here);
  const isStillOn = (place) =>
    current === "explore" ? place?.explorer === explorer : place?.game === gameKey();
  TABS.forEach(([screen], at) => {
    const afresh = sectionOf(screen) === "explore" ? explorer : link(screen);
    links[at].href = isStillOn(placeOf(screen)) ? placeOf(screen).query : afresh;
    links[at].ariaCurrent = sectionOf(screen) === current ? "true" : null;
  });
  document.querySelector(".brand").href = links[0].href;
}

export function createMasthead(settingsButton) {
  fill(document.querySelector(".masthead nav"), links).after(settingsButton);
  addEventListener("address", updateTabs);
}
