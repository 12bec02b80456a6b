// Starts the screen that the address names.

import * as address from "./address.js";
import { ask, Panel, Trouble } from "./api.js";
import { h } from "./dom.js";
import { expectedGame, gameKey, rememberFacts, rowsFor, shapeOf } from "./game.js";
import { catchUp } from "./games/keeping.js";
import { createMasthead, updateTabs } from "./masthead.js";
import { arrive, newGameLink, release, rememberPlace, resume, rulesFor } from "./places.js";
import { prefer } from "./preferences.js";
import { openSettings } from "./settings.js";
import { useCapitals } from "./text.js";
import { guardTaps } from "./touch.js";
import { iconButton, notice } from "./widgets.js";

// Each exports mount(context), which returns its content and may set context.onBack, to say that
// it has followed a change of rows. One that exports `eager` is mounted before any reply, on the
// game that is expected.
const SCREENS = new Map([
  ["", () => import("./companion/screen.js")],
  ["practice", () => import("./practice.js")],
  ["games", () => import("./games/screen.js")],
  ["drill", () => import("./coach/drill.js")],
  ["friends", () => import("./friends/screen.js")],
  ["review", () => import("./review.js")],
  ["explore", () => import("./explorer/screen.js")],
]);

const NOT_LOADED = "This part of the app could not be loaded. Reload the page to try again.";

const main = new Panel(document.querySelector("main"));
let context = null;
let ended = new AbortController();
/** The address on the screen, with its state, for a Back that only closes a sheet. */
let shown = null;

const place = () => `${address.currentScreen()} ${gameKey()}`;

/** `confirmed` is the address's game, if the library has already described it. */
function start(confirmed = null) {
  ended.abort();
  ended = new AbortController();
  context = null;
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
    const game = confirmed ?? expectedGame();
    if (screen.eager && rowsFor(game)) {
      if (!confirmed) askForFacts(game, signal);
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
  const shape = address.currentRows().length > 0 && { length, boards: boards > 1 && boards };
  // With no list named, the rows choose one, and only the screen's own question has them.
  if (shape && !address.currentGame().words) return;
  try {
    const { game } = await ask("position", { ...shape, ...address.currentGame() });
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
  if (!expected) start(game);
  return expected;
}

function refuse({ message }) {
  release();
  ended.abort();
  context = null;
  main.show(deadEnd(`This link cannot be opened. ${message}`));
  updateTabs();
}

function deadEnd(message) {
  // The player's own rules may be what cannot be opened, as when a server has dropped a list.
  const atFault = address.rulesKey(rulesFor("")) === gameKey();
  const href = atFault ? address.addressOf("") : newGameLink("");
  const onclick = () => atFault && prefer({ game: {} });
  const restart = h("a.button", { href, onclick }, "Start a new game");
  return [h("h1.unseen", {}, "tilewise"), notice({ alarm: true }, h("p", {}, message), restart)];
}

function followLink(event) {
  const anchor = event.target.closest("a[href]:not([download])");
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!anchor || elsewhere || anchor.href.split("?")[0] !== address.ROOT.href) return;
  event.preventDefault();
  address.visit(anchor.href);
}

function onAddress() {
  shown = [location.href, history.state];
  rememberPlace();
  updateTabs();
}

function onNavigation({ isTrusted: byBrowser }) {
  const sheet = document.querySelector("dialog");
  if (sheet && byBrowser) {
    address.setAddress(...shown);
    return sheet.close();
  }
  arrive();
  onAddress();
  const same = context?.place === place() && rowsFor(context.game);
  if (!(same && context.onBack?.())) start();
}

guardTaps();
createMasthead(iconButton("settings", "Settings", { onclick: () => openSettings(context?.game) }));
addEventListener("click", followLink);
addEventListener("address", onAddress);
addEventListener("popstate", onNavigation);
addEventListener("online", catchUp);
resume();
onNavigation({});
catchUp();
