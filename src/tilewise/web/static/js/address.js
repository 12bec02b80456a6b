// The page's state lives in its address: ?v=1&screen=review&words=original&row=crane:bbybb
// Version 1 is promised for ever. Its game and rows are spelt as the API spells them. Only the
// query changes, so every screen reloads from a plain file server, under any path.

const VERSION = "1";
const GAME_KEYS = ["words", "length", "hard", "strict", "max_guesses", "boards", "absurdle"];

export const ROOT = new URL("../../", import.meta.url);

export const parameters = () => new URLSearchParams(location.search);

export const isKnownVersion = () => (parameters().get("v") ?? VERSION) === VERSION;

/** Such as "explore/tree", or "" for the companion. */
export const currentScreen = () => parameters().get("screen") ?? "";

/** The list and rules in an address. What is absent is the server's default. */
export function currentGame(given = parameters()) {
  return Object.fromEntries([...given].filter(([key]) => GAME_KEYS.includes(key)));
}

/** One text for a list and rules, in whatever order they are given. */
export const rulesKey = (rules) =>
  queryString(Object.fromEntries(GAME_KEYS.map((key) => [key, rules[key]])));

/** A game as the address spells it, with what is usual left out. */
export function spellGame({ words, length, mode, max_guesses, boards = 1, absurdle }) {
  return {
    words,
    length: length !== 5 && length,
    hard: mode === "hard",
    strict: mode === "strict",
    max_guesses: (max_guesses !== 6 || boards > 1 || absurdle) && max_guesses,
    boards: boards > 1 && boards,
    absurdle,
  };
}

export const currentRows = () => parameters().getAll("row");

/** One text for the moves in an address. */
export const movesKey = (given = parameters()) =>
  [given.get("seed"), ...given.getAll("row")].join(" ");

/** With several boards, a row's tiles are those of each board, with slashes between. */
export const rowText = ({ word, tiles }) => `${word}:${tiles.replaceAll(".", "b")}`;

/** The row that rowText wrote, or null for any other text. */
export function rowOf(text) {
  const [, word, tiles] = /^([^\s:\p{Lu}]+):(\/*[gyb][gyb/]*)$/u.exec(text) ?? [];
  const fits = (board) => !board || board.length === [...word].length;
  return word && tiles.split("/").every(fits) ? { word, tiles: tiles.replaceAll("b", ".") } : null;
}

/** A query string in which an array repeats its key, and an empty value leaves it out. */
export function queryString(values) {
  const pairs = Object.entries(values)
    .flatMap(([key, value]) => [value].flat().map((item) => [key, item]))
    .filter(([, item]) => ![undefined, null, false, ""].includes(item));
  return String(new URLSearchParams(pairs)).replaceAll("%3A", ":").replaceAll("%2F", "/");
}

/** The address of a screen, with nothing in it but `values`. */
export const addressOf = (screen, values) =>
  `${ROOT.pathname}?${queryString({ v: VERSION, screen, ...values })}`;

/** The address of a screen, in the current game. */
export const link = (screen, values = {}) => addressOf(screen, { ...currentGame(), ...values });

/** Change some of the address, without telling the screen. */
export function record(changes, { replace = false } = {}) {
  const now = parameters();
  const kept = Object.fromEntries([...now.keys()].map((key) => [key, now.getAll(key)]));
  setAddress(link(currentScreen(), { ...kept, ...changes }), history.state, replace);
}

/** Change some of the address, and start the screen afresh from it. */
export function go(changes) {
  record(changes);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Follow a link of the app's own. The page stays, so that its engine is loaded only once. */
export function visit(address, state = null) {
  setAddress(address, state ?? (isHere(address) ? history.state : null));
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

const isHere = (address) => new URL(address, ROOT).href === location.href;

/** `state` is what the browser's history keeps beside the address. */
export function setAddress(address, state, replace = false) {
  // Safari allows only so many changes a minute.
  if (isHere(address) && JSON.stringify(state) === JSON.stringify(history.state)) return;
  history[replace || isHere(address) ? "replaceState" : "pushState"](state, "", address);
  dispatchEvent(new Event("address"));
}
