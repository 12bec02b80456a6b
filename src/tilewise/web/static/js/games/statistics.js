// The statistics, drawn with plain elements so that they need no chart library.

import { h } from "../dom.js";
import { counted, number, percent } from "../text.js";
import { figures, wordLabel } from "../widgets.js";

const USUAL_TURNS = 6;
const OPENERS_SHOWN = 5;
const TOP_SCORE = 99;

export function record({ games, won, lost, mean, streak, longest_streak, distribution }) {
  const longest = Math.max(USUAL_TURNS, ...Object.keys(distribution));
  const bars = Array.from({ length: longest }, (_, at) => [at + 1, distribution[at + 1] ?? 0]);
  const most = Math.max(lost, ...Object.values(distribution));
  const bar = (selector, [name, count]) =>
    h(
      selector,
      {},
      h("span", {}, name),
      h("span.bar", { "--share": count / most }),
      h("b", { "aria-label": counted(count, "game") }, number(count)),
    );
  return h(
    "section.card.stack.record",
    { "aria-label": "Record" },
    figures(
      [number(games), "played"],
      [percent(won / games), "won"],
      [number(streak), "streak"],
      [number(longest_streak), "best streak"],
    ),
    h("h2", {}, won ? `${number(mean, 2)} guesses a win` : "No win yet"),
    h(
      "ol.spread-of-guesses",
      { "aria-label": "Games by guesses taken" },
      bars.map((it) => bar("li", it)),
      bar("li.lost", ["Lost", lost]),
    ),
  );
}

/** Skill and luck, game by game. `note` says what else they rest on. */
export function form({ skills, lucks }, note) {
  const reviewed = skills.length;
  if (!reviewed) return null;
  const mean = (scores) => scores.reduce((sum, score) => sum + score) / reviewed;
  const trend = (name, scores) =>
    h(
      "div.meter",
      {},
      h("span", {}, name, " ", h("b", {}, number(mean(scores))), ` of ${TOP_SCORE}`),
      h(
        "div.trend",
        { role: "img", "aria-label": `${name}, oldest first: ${scores}` },
        scores.map((score) => h("span", { "--share": score / TOP_SCORE })),
      ),
    );
  return h(
    "section.card.stack.form",
    {},
    h("h2", {}, reviewed > 1 ? `Your last ${counted(reviewed, "game")}` : "Your last game"),
    h("div.pair", {}, trend("Skill", skills), trend("Luck", lucks)),
    note && h("p.quiet", {}, note),
  );
}

export function openers(stats) {
  if (!stats.openers.length) return null;
  const line = ({ word, games, won, mean }) =>
    h(
      "tr",
      {},
      h("td", {}, wordLabel(word)),
      [number(games), percent(won / games), won ? number(mean, 2) : "–"].map((figure) =>
        h("td.figure", {}, figure),
      ),
    );
  const headings = ["Games", "Won", "Guesses"].map((it) => h("th.figure", { scope: "col" }, it));
  return h(
    "div.card.table",
    {},
    h(
      "table",
      {},
      h("caption", {}, "Your openers"),
      h("tr", {}, h("th", { scope: "col" }, "Word"), headings),
      stats.openers.slice(0, OPENERS_SHOWN).map(line),
    ),
  );
}
