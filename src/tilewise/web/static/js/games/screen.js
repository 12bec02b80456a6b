// My games: the statistics of the games on this device, and the way in and out for them.

import { Panel } from "../api.js";
import { h } from "../dom.js";
import { preferences } from "../preferences.js";
import { notice, segments } from "../widgets.js";
import { gamesText, remove, storageTrouble } from "./logbook.js";
import { recentGames } from "./recent.js";
import { rememberAnswers } from "./past.js";
import { form, openers, record } from "./statistics.js";
import { problemsNotice, transfer } from "./transfer.js";

/** Counts come at once. Skill and luck need a review of each game, so they come in steps. */
const REVIEWS = [5, 30];
const NOT_COUNTED = "Games on several boards, and Absurdle, are listed but not counted.";
const KINDS = [
  [false, "Daily"],
  [true, "Practice"],
];

export function mount({ ended }) {
  document.title = "My games · tilewise";
  const [counts, reviewed] = [new Panel(), new Panel()];
  let practice = false;

  function choose(kind) {
    practice = kind;
    refresh();
  }

  function onRemove(game) {
    remove(game.entry);
    refresh();
  }

  function refresh() {
    const text = gamesText();
    const query = {
      practice: `${practice}`,
      familiar: preferences.familiar?.toString(),
      history: preferences.pastAnswers && !practice && "nyt",
    };
    reviewed.show();
    if (!text) return counts.show(troubles([]), nothingYet(practice));
    counts.load(async (ask) => {
      const { stats, entries, answers } = await ask("games", query, text);
      rememberAnswers(answers);
      if (stats.games) review(query, text, REVIEWS);
      return [
        troubles(stats.problems),
        stats.games > 0 && [record(stats), reviewed.element, openers(stats)],
        !entries.length && nothingYet(practice),
        stats.left_out > 0 && h("p.quiet", {}, NOT_COUNTED),
        recentGames(entries, onRemove),
      ];
    });
  }

  async function review(query, text, [reviews, ...more]) {
    let unfinished = false;
    await reviewed.load(async (ask) => {
      const { stats } = await ask("games", { ...query, reviews }, text);
      unfinished = more.length > 0 && stats.games > reviews;
      return form(stats);
    });
    if (unfinished) review(query, text, more);
  }

  ended.signal.addEventListener("abort", () => [counts, reviewed].forEach((it) => it.cancel()));
  refresh();
  return h(
    "div.stack.games",
    {},
    h(
      "header.cluster.spread",
      {},
      h("h1", {}, "My games"),
      segments("Which games", KINDS, practice, choose, { showLegend: false }),
    ),
    counts.element,
    transfer(refresh),
  );
}

function nothingYet(practice) {
  const where = practice ? "in Practice" : "under Play";
  return h("p.card.quiet", {}, `No games yet. Each game that you finish ${where} is kept here.`);
}

function troubles(problems) {
  const trouble = storageTrouble();
  const damaged = "Some of what is stored cannot be read. It is kept, and is in any export.";
  return [
    trouble && notice({ alarm: true }, h("p", {}, trouble, " Export your games to keep them.")),
    problems.length > 0 && problemsNotice(damaged, problems),
  ];
}
