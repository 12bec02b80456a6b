// The fields that choose a game. They write to `choice`, and change nothing else until it is used.

import { currentRows, currentScreen } from "./address.js";
import { fill, h } from "./dom.js";
import { prefer, preferences } from "./preferences.js";
import { capitalised } from "./text.js";
import { field, segments, select } from "./widgets.js";

const MODES = {
  normal: "Any allowed word may be played.",
  hard: "Letters you have found must be used again.",
  strict: "Every guess must be able to be the answer.",
};
const BOARDS = {
  1: "One",
  2: "2, as in Dordle",
  3: "3",
  4: "4, as in Quordle",
  8: "8, as in Octordle",
  16: "16",
  32: "32",
};
const HOST = "absurdle";

export const keepsRows = (game, choice) =>
  ["length", "boards", "absurdle", "symbols"].every((key) => choice[key] === game[key]);

/** Coming back to this length will bring this list back. */
export function rememberList({ length, words, symbols }) {
  if (!symbols) prefer({ lists: { ...preferences.lists, [length]: words } });
}

const pairs = (values) => values.map((value) => [value, value]);

export function gameForm({ lists, limits }, choice, game) {
  const listNamed = (name) => lists.find((list) => list.name === name);
  const offers = (list) => list?.lengths.includes(choice.length);
  const wordLists = lists.filter((list) => !list.symbols);
  const lengths = [...new Set(wordLists.flatMap((list) => list.lengths))].sort((a, b) => a - b);
  const guesses = Array.from({ length: limits.rows }, (_, index) => index + 1);

  function chooseList(list) {
    Object.assign(choice, { words: list.name, symbols: list.symbols });
    if (!offers(list)) choice.length = list.lengths[0];
    refresh();
  }

  function chooseLength(length) {
    rememberList(choice);
    choice.length = Number(length);
    const wanted = [preferences.lists[length], choice.words].map(listNamed);
    chooseList([...wanted, ...wordLists].find(offers));
  }

  function chooseBoards(kind) {
    const absurdle = kind === HOST;
    Object.assign(choice, { absurdle, boards: absurdle ? 1 : Number(kind), max_guesses: null });
    refresh();
  }

  const titles = lists.map((list) => [list.name, list.title]);
  const kinds = Object.entries({ [game.boards]: game.boards, ...BOARDS, [HOST]: "Absurdle" });
  const modes = Object.keys(MODES).map((mode) => [mode, capitalised(mode)]);
  const listSelect = select(titles, choice.words, (name) => chooseList(listNamed(name)));
  const lengthSelect = select(pairs(lengths), choice.length, chooseLength);
  const boardSelect = select(kinds, choice.absurdle ? HOST : choice.boards, chooseBoards);
  const guessSelect = select([["", "Usual"], ...pairs(guesses)], choice.max_guesses, (count) => {
    choice.max_guesses = Number(count) || null;
  });
  let { mode } = choice;
  const modeSegments = segments("Mode", modes, mode, (chosen) => {
    mode = chosen;
    refresh();
  });
  const [aboutList, aboutMode] = [h("p.quiet"), h("p.quiet")];

  function refresh() {
    listSelect.value = choice.words;
    lengthSelect.value = choice.length;
    lengthSelect.disabled = choice.symbols;
    guessSelect.value = choice.max_guesses ?? "";
    modeSegments.disabled = choice.boards > 1;
    choice.mode = modeSegments.disabled ? "normal" : mode;
    const clears = !keepsRows(game, choice) && currentRows().length > 0;
    fill(aboutList, clears ? "This change starts a new game." : listNamed(choice.words).about);
    fill(aboutMode, modeSegments.disabled ? "Several boards have no hard mode." : MODES[mode]);
  }

  refresh();
  const plays = ["", "practice"].includes(currentScreen());
  return [
    h("div.field.about", {}, field("Word list", listSelect), aboutList),
    h(
      "div.rules",
      {},
      plays && field("Boards", boardSelect),
      field("Letters", lengthSelect),
      field("Guesses", guessSelect),
    ),
    h("div.field", {}, modeSegments, aboutMode),
  ];
}
