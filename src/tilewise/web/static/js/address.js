// The page's state lives in its address: /?v=1&words=original&hard=true&row=crane:bbybb
// Version 1 is promised for ever. Its game and rows are spelt as the API spells them.

const VERSION = "1";
const GAME_KEYS = ["words", "length", "hard", "strict", "max_guesses"];
const LAST_GAME = "tilewise.last-game";

export const parameters = () => new URLSearchParams(location.search);

export const isKnownVersion = () => (parameters().get("v") ?? VERSION) === VERSION;

/** The list and rules in the address. What is absent is the server's default. */
export function currentGame() {
  return Object.fromEntries([...parameters()].filter(([key]) => GAME_KEYS.includes(key)));
}

/** A game as the address spells it, with what is usual left out. */
export function spellGame({ words, length, mode, max_guesses }) {
  return {
    words,
    length: length !== 5 && length,
    hard: mode === "hard",
    strict: mode === "strict",
    max_guesses: max_guesses !== 6 && max_guesses,
  };
}

export const currentRows = () => parameters().getAll("row");

export const rowText = ({ word, tiles }) => `${word}:${tiles.replaceAll(".", "b")}`;

/** The row that rowText wrote, or null for any other text. */
export function rowOf(text) {
  const [, word, tiles] = /^(\p{L}+):([gyb]+)$/u.exec(text) ?? [];
  if (!word || [...word].length !== tiles.length) return null;
  return { word, tiles: tiles.replaceAll("b", ".") };
}

/** A query string in which an array repeats its key, and an empty value leaves it out. */
export function queryString(values) {
  const pairs = Object.entries(values)
    .flatMap(([key, value]) => [value].flat().map((item) => [key, item]))
    .filter(([, item]) => ![undefined, null, false, ""].includes(item));
  return String(new URLSearchParams(pairs)).replaceAll("%3A", ":");
}

/** The address of a screen, in the current game. */
export function link(path, values = {}) {
  return `${path}?${queryString({ v: VERSION, ...currentGame(), ...values })}`;
}

/** Change some of the address, without telling the screen. */
export function record(changes, { replace = false, afresh = false } = {}) {
  const now = afresh ? new URLSearchParams() : parameters();
  const kept = Object.fromEntries([...now.keys()].map((key) => [key, now.getAll(key)]));
  const address = link(location.pathname, { ...kept, ...changes });
  if (address === location.pathname + location.search) return;
  history[replace ? "replaceState" : "pushState"](null, "", address);
  dispatchEvent(new Event("address"));
}

/** Change some of the address, and start the screen afresh from it. */
export function go(changes, options) {
  record(changes, options);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** The way back to the game in hand, which the explorer keeps out of its own address. */
export function playLink() {
  const here = link("/", { row: currentRows() });
  try {
    if (!location.pathname.startsWith("/explore")) sessionStorage.setItem(LAST_GAME, here);
    const last = sessionStorage.getItem(LAST_GAME);
    return last?.startsWith(`${here}&row=`) ? last : here;
  } catch {
    return here;
  }
}
