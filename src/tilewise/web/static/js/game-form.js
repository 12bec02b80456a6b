// The fields that choose a game. They write to `choice`, and change nothing else until it is used.

import { currentRows, currentScreen } from "./address.js";
import { fill, h } from "./dom.js";
import { prefer, preferences } from "./preferences.js";
import { capitalised } from "./text.js";
import { field, optionsOf, segments, select } from "./widgets.js";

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
/** How many more guesses than boards are on offer. */
const MOST_TO_SPARE = 10;

export const isSame = (game, choice) => Object.keys(game).every((key) => game[key] === choice[key]);

export const keepsRows = (game, choice) =>
  ["length", "boards", "absurdle", "symbols"].every((key) => choice[key] === game[key]);

/** Coming back to this length will bring this list back. */
export function rememberList({ length, words, symbols }) {
  if (words && !symbols) prefer({ lists: { ...preferences.lists, [length]: words } });
}

/** Absurdle has a list of its own. Naming none leaves that to the library. */
export function withHost(choice, absurdle) {
  const words = choice.usual && absurdle !== choice.absurdle ? null : choice.words;
  return { ...choice, words, absurdle, boards: 1, max_guesses: null };
}

const pairs = (values) => values.map((value) => [value, value]);

export function gameForm({ lists, limits }, choice, game) {
  const listNamed = (name) => lists.find((list) => list.name === name);
  const offers = (list) => list?.lengths.includes(choice.length);
  const wordLists = lists.filter((list) => !list.symbols);
  const lengths = [...new Set(wordLists.flatMap((list) => list.lengths))].sort((a, b) => a - b);

  function chooseList(list) {
    Object.assign(choice, { words: list.name, symbols: list.symbols });
    choice.usual = game.usual && list.name === game.words;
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
    Object.assign(choice, withHost(choice, kind === HOST), { boards: Number(kind) || 1 });
    refresh();
  }

  const group = (label, isIn) => {
    const titles = lists.filter(isIn).map((list) => [list.name, list.title]);
    return titles.length > 0 && h("optgroup", { label }, optionsOf(titles, choice.words));
  };
  const kinds = Object.entries({ [game.boards]: game.boards, ...BOARDS, [HOST]: "Absurdle" });
  const modes = Object.keys(MODES).map((mode) => [mode, capitalised(mode)]);
  const listSelect = fill(
    select([], null, (name) => chooseList(listNamed(name))),
    h("option", { value: "", hidden: true }, "The usual one for this game"),
    group("Words", (list) => !list.accents && !list.symbols),
    group("Other languages", (list) => list.accents),
    group("Numbers", (list) => list.symbols),
  );
  const lengthSelect = select(pairs(lengths), choice.length, chooseLength);
  const boardSelect = select(kinds, choice.absurdle ? HOST : choice.boards, chooseBoards);
  const guessSelect = select([], null, (count) => {
    choice.max_guesses = Number(count) || null;
    refresh();
  });
  let { mode } = choice;
  const modeSegments = segments("Mode", modes, mode, (chosen) => {
    mode = chosen;
    refresh();
  });
  const [aboutList, aboutMode] = [h("p.quiet"), h("p.quiet")];

  function guessCounts() {
    const { boards, max_guesses } = choice;
    const most = Math.max(limits.rows, boards + MOST_TO_SPARE, max_guesses);
    const fewest = Math.min(boards, max_guesses ?? boards);
    return Array.from({ length: most - fewest + 1 }, (_, index) => fewest + index);
  }

  function refresh() {
    listSelect.value = choice.words ?? "";
    lengthSelect.value = choice.length;
    lengthSelect.disabled = choice.symbols;
    fill(guessSelect, optionsOf([["", "Usual"], ...pairs(guessCounts())], choice.max_guesses ?? ""));
    modeSegments.disabled = choice.boards > 1;
    choice.mode = modeSegments.disabled ? "normal" : mode;
    const keeps = currentScreen() === "practice" ? isSame : keepsRows;
    const clears = !keeps(game, choice) && currentRows().length > 0;
    fill(aboutList, clears ? "This change starts a new game." : listNamed(choice.words)?.about);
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
