// The settings sheet: the game, which goes in the address, and the look, which stays on the device.

import { currentRows, go, spellGame } from "./address.js";
import { Panel } from "./api.js";
import { fill, h } from "./dom.js";
import { gameTitle } from "./game.js";
import { prefer, preferences } from "./preferences.js";
import { capitalised } from "./text.js";
import { checkbox, field, segments, select, sheet } from "./widgets.js";

export { gameTitle };

const MODES = {
  normal: "Any allowed word may be played.",
  hard: "Letters you have found must be used again.",
  strict: "Every guess must be able to be the answer.",
};

/** Names the game, and opens the settings to change it. */
export function gameButton(game) {
  const attributes = { onclick: () => openSettings(game), title: "Change the game" };
  return h("button.game", attributes, gameTitle(game));
}

export function openSettings(game) {
  const gameFields = new Panel();
  const themes = ["auto", "light", "dark"].map((theme) => [theme, capitalised(theme)]);
  const dialog = sheet(
    "Settings",
    game && gameFields.element,
    segments("Theme", themes, preferences.theme, (theme) => prefer({ theme })),
    checkbox("High contrast, in orange and blue", preferences.contrast === "high", (high) =>
      prefer({ contrast: high ? "high" : "normal" }),
    ),
    h("button.button.primary", { onclick: () => dialog.close() }, "Done"),
  );
  if (!game) return;

  const choice = { ...game };
  gameFields.load(async (ask) => gameForm(await ask("options"), choice, game));
  dialog.addEventListener("close", () => {
    gameFields.cancel();
    if (Object.keys(game).every((key) => `${game[key]}` === `${choice[key]}`)) return;
    prefer({ game: spellGame(choice) });
    // Steps belong to one game's tree.
    go({ ...spellGame(choice), step: [], starred: null }, { afresh: !keepsRows(game, choice) });
  });
}

/** Coming back to this length will bring this list back. */
export function rememberList({ length, words }) {
  prefer({ lists: { ...preferences.lists, [length]: words } });
}

const keepsRows = (game, choice) => choice.length === game.length;

function gameForm({ lists, limits }, choice, game) {
  const offers = (list) => list.lengths.includes(choice.length);
  const listNamed = (name) => lists.find((list) => list.name === name);
  const chosenList = () => listNamed(choice.words);
  const lengths = [...new Set(lists.flatMap((list) => list.lengths))].sort((a, b) => a - b);
  const guesses = Array.from({ length: limits.rows }, (_, index) => index + 1);
  const pairs = (values) => values.map((value) => [value, value]);

  const listSelect = select(
    lists.map((list) => [list.name, list.title]),
    choice.words,
    (name) => {
      choice.words = name;
      if (!offers(chosenList())) choice.length = chosenList().lengths[0];
      refresh();
    },
  );
  const lengthSelect = select(pairs(lengths), choice.length, (length) => {
    rememberList(choice);
    choice.length = Number(length);
    const wanted = [listNamed(preferences.lists[length]), chosenList(), ...lists];
    choice.words = wanted.find((list) => list && offers(list)).name;
    refresh();
  });
  const guessSelect = select(pairs(guesses), choice.max_guesses, (count) => {
    choice.max_guesses = Number(count);
  });
  const modes = Object.keys(MODES).map((mode) => [mode, capitalised(mode)]);
  const modeSegments = segments("Mode", modes, choice.mode, (mode) => {
    choice.mode = mode;
    refresh();
  });
  const [aboutList, aboutMode] = [h("p.quiet"), h("p.quiet")];

  function refresh() {
    listSelect.value = choice.words;
    lengthSelect.value = choice.length;
    const clears = !keepsRows(game, choice) && currentRows().length > 0;
    fill(aboutList, chosenList().about, clears && " Another length starts a new game.");
    fill(aboutMode, MODES[choice.mode]);
  }

  refresh();
  return [
    h("div.field", {}, field("Word list", listSelect), aboutList),
    h("div.pair", {}, field("Letters", lengthSelect), field("Guesses", guessSelect)),
    h("div.field", {}, modeSegments, aboutMode),
  ];
}
