// Starts the screen that the address names.

import * as address from "./address.js";
import { Panel } from "./api.js";
import { h } from "./dom.js";
import { openSettings } from "./settings.js";
import { useCapitals } from "./text.js";
import { iconButton, notice } from "./widgets.js";

// Each exports mount(context), which returns its content and may set context.onBack.
const SCREENS = {
  "": () => import("./companion/screen.js"),
  review: () => import("./review.js"),
  explore: () => import("./explorer/screen.js"),
};

const section = location.pathname.split("/")[1];
const screenModule = SCREENS[section]();
const main = new Panel(document.querySelector("main"));
let context = null;

function start() {
  context?.ended.abort();
  context = null;
  if (!address.isKnownVersion()) {
    main.show(deadEnd("This link was made by a newer tilewise than this one."));
    return;
  }
  main.load(async (ask) => {
    let position;
    try {
      position = await ask("position", { ...address.currentGame(), row: address.currentRows() });
    } catch (error) {
      if (!error.refused) throw error;
      return deadEnd(`This link cannot be opened. ${error.message}`);
    }
    const { mount } = await screenModule;
    // Naming the list keeps a link's meaning on a server with another default.
    const spelt = { ...address.spellGame(position.game), row: position.rows.map(address.rowText) };
    address.record(spelt, { replace: true });
    useCapitals(position.game.capitals);
    context = { position, game: position.game, key: gameKey(), ended: new AbortController() };
    return mount(context);
  });
}

function deadEnd(message) {
  const restart = h("a.button", { href: "/" }, "Start a new game");
  return [h("h1.unseen", {}, "tilewise"), notice({ alarm: true }, h("p", {}, message), restart)];
}

const gameKey = () => address.queryString(address.currentGame());

function updateLinks() {
  const [play, explore] = document.querySelectorAll(".masthead nav a");
  play.href = document.querySelector(".brand").href = address.playLink();
  explore.href = address.link("/explore/words");
  (section === "explore" ? explore : play).setAttribute("aria-current", "true");
}

addEventListener("address", updateLinks);
addEventListener("popstate", () => {
  updateLinks();
  if (context?.onBack && context.key === gameKey()) context.onBack();
  else start();
});

document
  .querySelector(".masthead")
  .append(iconButton("settings", "Settings", { onclick: () => openSettings(context?.game) }));
updateLinks();
start();
