// Starts the screen that the address names.

import * as address from "./address.js";
import { ask, Panel, Trouble } from "./api.js";
import { h } from "./dom.js";
import { expectedGame, gameKey, rememberFacts, rowsFor, shapeOf } from "./game.js";
import { createMasthead, placeOf, updateTabs } from "./masthead.js";
import { prefer, preferences } from "./preferences.js";
import { openSettings } from "./settings.js";
import { useCapitals } from "./text.js";
import { guardTaps } from "./touch.js";
import { iconButton, notice } from "./widgets.js";

// Each exports mount(context), which returns its content and may set context.onBack. One that
// exports `eager` is mounted before any reply, on the game that is expected.
const SCREENS = new Map([
  ["", () => import("./companion/screen.js")],
  ["practice", () => import("./practice.js")],
  ["games", () => import("./games/screen.js")],
  ["review", () => import("./review.js")],
  ["explore", () => import("./explorer/screen.js")],
]);

const NOT_LOADED = "This part of the app could not be loaded. Reload the page to try again.";

const main = new Panel(document.querySelector("main"));
let context = null;
let ended = new AbortController();

const place = () => `${address.currentScreen()} ${gameKey()}`;

function start() {
  ended.abort();
  ended = new AbortController();
  context = null;
  updateTabs();
  const { signal } = ended;
  const load = SCREENS.get(address.currentScreen().split("/")[0]);
  // The screen that has ended must take no more taps while the next one is on its way.
  main.show();
  main.load(async (ask) => {
    if (!load || !address.isKnownVersion()) {
      return deadEnd("This link was made by a newer tilewise than this one.");
    }
    const screen = await load().catch(() => {
      throw new Trouble(NOT_LOADED, { refused: true });
    });
    signal.throwIfAborted();
    const game = expectedGame();
    if (screen.eager && rowsFor(game)) {
      askForFacts(game, signal);
      return mount(screen, game);
    }
    const query = { ...address.currentGame(), row: address.currentRows() };
    const position = await ask("position", query).catch((error) => {
      if (error.refused) refuse(error);
      throw error;
    });
    address.record({ row: position.rows.map(address.rowText) }, { replace: true });
    learn(position.game);
    return mount(screen, position.game, position);
  });
}

function mount(screen, game, position = null) {
  useCapitals(game.capitals);
  context = { game, position, confirm, place: place(), ended };
  return screen.mount(context);
}

/** A question without rows is answered at once, even while the engine is still loading. */
async function askForFacts({ length, boards }, signal) {
  const shown = address.currentRows().length > 0 && { length, boards: boards > 1 && boards };
  // With no list named, the rows choose one, and only the screen's own question has them.
  if (shown && !address.currentGame().words) return;
  try {
    const { game } = await ask("position", { ...shown, ...address.currentGame() });
    if (!signal.aborted) confirm(game);
  } catch (error) {
    // The screen's own questions report a failure that may pass.
    if (error.refused && !signal.aborted) refuse(error);
  }
}

function learn(game) {
  rememberFacts(game);
  // Naming the list keeps a link's meaning on a server with another default.
  address.record(address.spellGame(game), { replace: true });
}

/** An eager screen has heard what its game really is. Says whether it may carry on. */
function confirm(game) {
  const expected = shapeOf(context.game) === shapeOf(game);
  learn(game);
  Object.assign(context, { game, place: place() });
  if (!expected) start();
  return expected;
}

function refuse({ message }) {
  ended.abort();
  context = null;
  main.show(deadEnd(`This link cannot be opened. ${message}`));
}

function deadEnd(message) {
  const attributes = { href: `${address.ROOT.pathname}?v=1`, onclick: forgetIfAtFault };
  const restart = h("a.button", attributes, "Start a new game");
  return [h("h1.unseen", {}, "tilewise"), notice({ alarm: true }, h("p", {}, message), restart)];
}

function forgetIfAtFault() {
  if (address.queryString(preferences.game) === gameKey()) prefer({ game: {} });
}

/** An address that names nothing carries on: with the game in hand, or the rules last chosen. */
function resume() {
  const named = address.parameters().has("v") || gameKey() || address.currentRows().length;
  const inHand = !location.search && !address.currentScreen() && placeOf("");
  if (inHand?.query?.includes("&row=")) address.setAddress(inHand.query, true);
  else address.record(named ? {} : preferences.game, { replace: true });
}

function followLink(event) {
  const anchor = event.target.closest("a[href]:not([download])");
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!anchor || elsewhere || anchor.href.split("?")[0] !== address.ROOT.href) return;
  event.preventDefault();
  address.visit(anchor.href);
}

guardTaps();
addEventListener("click", followLink);
addEventListener("popstate", () => {
  const same = context?.onBack && context.place === place() && rowsFor(context.game);
  if (!same) return start();
  updateTabs();
  context.onBack();
});
createMasthead(iconButton("settings", "Settings", { onclick: () => openSettings(context?.game) }));
resume();
start();
