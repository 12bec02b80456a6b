// What the page knows of the game before any reply, so that the board need not wait for one.

import { currentGame, currentRows, rowOf, rulesKey, spellGame } from "./address.js";
import { store, stored } from "./storage.js";

const STORE = "tilewise.last-facts.v1";
const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const PLAIN_LETTERS = Object.fromEntries(
  [...QWERTY.join("")].map((letter) => [letter, letter.toUpperCase()]),
);

export const gameKey = () => rulesKey(currentGame());

/** The game last confirmed, if the address names it, and otherwise a guess from the address. */
export function expectedGame() {
  const last = stored(STORE);
  if (last?.keyboard && rulesKey(spellGame(last)) === gameKey()) return last;
  const given = currentGame();
  const [first] = currentRows().map(rowOf);
  return {
    length: within(given.length ?? first?.word.length, 11) ?? 5,
    boards: within(given.boards ?? first?.tiles.split("/").length, 32) ?? 1,
    max_guesses: within(given.max_guesses, 50) ?? 6,
    capitals: PLAIN_LETTERS,
    keyboard: QWERTY,
  };
}

/** An address may say anything. The reply will refuse it; meanwhile the board must be drawable. */
function within(text, most) {
  const count = Number(text);
  return Number.isInteger(count) && count >= 1 && count <= most ? count : null;
}

export const rememberFacts = (game) => store(STORE, game);

/** Games of one shape are played on the same board, with the same keys. */
export function shapeOf({ length, boards = 1, max_guesses, capitals, keyboard }) {
  return JSON.stringify([length, boards, max_guesses, Object.entries(capitals).sort(), keyboard]);
}

/** The address's rows, or null if some are spelt in a way that only the library can read. */
export function rowsFor({ length, boards = 1 }) {
  const rows = currentRows().map(rowOf);
  const fits = (row) => row && [...row.word].length === length && boardsIn(row) === boards;
  return rows.every(fits) ? rows : null;
}

export const boardsIn = ({ tiles }) => tiles.split("/").length;

/** What one of a game's answers is called. */
export const nounOf = ({ symbols }) => (symbols ? "answer" : "word");

/** The game in a few words, such as "Original Wordle · hard". A list's name may say "Today's". */
export function gameTitle({ title, length, mode, boards, absurdle, symbols }, isTodays = true) {
  const parts = [
    isTodays ? title : title.replace(/^Today's /, ""),
    length !== 5 && !symbols && `${length} letters`,
    boards > 1 && `${boards} boards`,
    absurdle && "Absurdle",
    mode !== "normal" && mode,
  ];
  return parts.filter(Boolean).join(" · ");
}
