// Import. The sheet shows what a file has, and nothing is kept until the player says so.

import { askWithFiles, Panel } from "../api.js";
import { dayName } from "../days.js";
import { h } from "../dom.js";
import { counted, listed, noun } from "../text.js";
import { notice, sheet } from "../widgets.js";
import { gamesText, replaceGames } from "./logbook.js";
import { gameLine } from "./recent.js";
import { offerUndo } from "./undo.js";

const [GAMES_SHOWN, PROBLEMS_SHOWN] = [5, 5];
const LAYOUTS = [
  ["A game a line", "2025-03-02 crane moist bayou"],
  ["A guess a line, under its date", "2 March 2025\ncrane\nmoist\nbayou"],
  ["Share texts, one after another", "Wordle 1,352 2/6\n⬛⬛🟨⬛⬛\n🟩🟩🟩🟩🟩"],
  ["A spreadsheet with named columns", "Date,Answer,Score\n2025-03-02,bayou,3"],
];
export const DAY_ORDERS = [
  ["Day first", { day_first: "true" }],
  ["Month first", { day_first: "false" }],
];
export const ENCODINGS = [
  ["Western", { encoding: "cp1252" }],
  ["Turkish", { encoding: "cp1254" }],
  ["Cyrillic", { encoding: "cp1251" }],
];

/** `file` is a Blob or a text. */
export function importGames(file) {
  const panel = new Panel();
  const dialog = sheet("Import", panel.element);
  dialog.addEventListener("close", () => panel.cancel());

  /** `told` has the player's answers to the questions so far. */
  function read(told) {
    const question = (said, choices) => {
      const button = ([label, answer]) =>
        h("button.button", { onclick: () => read({ ...told, ...answer }) }, label);
      return [h("p", {}, said), h("div.cluster", {}, choices.map(button))];
    };
    panel.load(async (ask) => {
      const before = gamesText();
      let found;
      try {
        found = await askWithFiles(ask, "merge", before, file, told);
      } catch (error) {
        if (!error.options?.includes("encoding")) throw error;
        return question(`${error.message} If it is text, which letters does it have?`, ENCODINGS);
      }
      if (found.question === "day_first") {
        return question(`${found.ambiguous}. How does this file write its dates?`, DAY_ORDERS);
      }
      if (found.question === "player") {
        const players = found.players.map((player) => [player, { player }]);
        return question("The file has several players. Which are you?", players);
      }
      return preview(found, found.text !== before && (() => keep(found, before, told)));
    });
  }

  function keep(found, before, told) {
    const earlier = replaceGames(before, found);
    // If another tab has changed the games, the preview is made again.
    if (!earlier) return read(told);
    offerUndo(found.games ? `Added ${counted(found.games, "game")}.` : "Filled in.", earlier);
    dialog.close();
  }

  read({});
}

function preview({ found, games, known, newest, first, last, unread, problems, ignored }, keep) {
  const days = first && [...new Set([first, last])].map(dayName).join(" to ");
  const label = games ? `Add ${counted(games, "game")}` : "Fill in what mine lack";
  const lines = newest.slice(-GAMES_SHOWN).toReversed().map(gameLine);
  const columns = `${noun(ignored.length, "column")} ${listed(ignored.map((it) => `“${it}”`))}`;
  return [
    h(
      "div",
      {},
      h("h3", {}, found ? `Found ${counted(found, "game")}` : "Found no games"),
      days && h("p.quiet", {}, days),
      known > 0 && h("p.quiet", {}, `${counted(known, "is", "are")} in My games already.`),
      ignored.length > 0 && h("p.quiet", {}, `Not read: the ${columns}.`),
    ),
    lines.length > 0 && h("ol.recent", {}, lines.map((line) => h("li", {}, h("div", {}, line)))),
    unread > 0 &&
      problemsNotice(`${counted(unread, "entry is", "entries are")} left out.`, problems, unread),
    keep && h("button.button.primary", { onclick: keep }, label),
    !found && fileLayouts({ open: true }),
  ];
}

export function fileLayouts({ open = false } = {}) {
  const layout = ([name, example]) => h("li", {}, name, h("pre", {}, example));
  return h(
    "details.layouts",
    { open },
    h("summary.link", {}, "What a file can look like"),
    h("ul.stack.quiet", {}, LAYOUTS.map(layout)),
  );
}

export function problemsNotice(summary, problems, count = problems.length) {
  const line = ({ line, text, reason }) =>
    h("p", {}, h("span.quoted", {}, `Line ${line}: ${text}`), reason);
  return notice(
    {},
    h("p", {}, h("strong", {}, summary)),
    problems.slice(0, PROBLEMS_SHOWN).map(line),
    count > PROBLEMS_SHOWN && h("p", {}, `And ${count - PROBLEMS_SHOWN} more.`),
  );
}
