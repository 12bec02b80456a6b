// The player's games, kept on the device as the text of a games file. Only the library reads or
// changes that text: the page stores what it returns. A "games" event follows each change.

import { ask } from "../api.js";
import { ownAnswers, rememberAnswers } from "./past.js";

const STORE = "tilewise.games.v1";
const TROUBLES = {
  full: "This device has no room left for tilewise.",
  denied: "This browser does not let tilewise store anything.",
};

/** The text that the device would not take. It lasts as long as the page, and can be exported. */
let unsaved = null;
let trouble = null;

function saved() {
  try {
    return localStorage.getItem(STORE) ?? "";
  } catch {
    trouble = "denied";
    return "";
  }
}

function save(text) {
  try {
    localStorage.setItem(STORE, text);
    [unsaved, trouble] = [null, null];
  } catch (error) {
    [unsaved, trouble] = [text, error.name === "QuotaExceededError" ? "full" : "denied"];
  }
}

export const gamesText = () => unsaved ?? saved();

/** Why games are not being kept, or null if they are. */
export const storageTrouble = () => TROUBLES[trouble] ?? null;

/** Store what was made from the text `before`, and return what it replaces: null if that is stale. */
export function replaceGames(before, { text, answers }) {
  if (gamesText() !== before) return null;
  const earlier = { text: before, answers: ownAnswers() };
  save(text);
  rememberAnswers(answers);
  dispatchEvent(new Event("games"));
  return earlier;
}

/**
 * Have a route change the games, and ask again if another tab has changed them meanwhile. The reply
 * gains what was there `earlier`. It is null if the change `isWanted` no longer.
 */
export async function changeGames(route, query, isWanted = () => true) {
  for (;;) {
    const before = gamesText();
    const reply = await ask(route, query, before);
    if (!isWanted()) return null;
    const earlier = replaceGames(before, reply);
    if (earlier) return { ...reply, earlier };
  }
}

addEventListener("storage", ({ key }) => {
  if (key !== STORE) return;
  // What was not saved was made from an older text, and would undo the other tab's change.
  unsaved = null;
  dispatchEvent(new Event("games"));
});
