// One turn of a review.

import { h } from "./dom.js";
import { capitals, number, percent } from "./text.js";
import { tileRow, wordLabel } from "./widgets.js";

const VERDICTS = {
  best: ["Best guess", ".good"],
  good: ["Good", ".good"],
  inaccurate: ["Could be better", ""],
  mistake: ["Costly", ".poor"],
  risky: ["Risky", ".poor"],
  illegal: ["Not allowed", ".poor"],
};
const TOP_SCORE = 99;

export function turnCard(turn) {
  const [name, tone] = VERDICTS[turn.verdict];
  const lead = turn.note ?? (turn.best !== turn.guess && `${capitals(turn.best)} was best.`);
  return h(
    "li.turn",
    {},
    h(
      "div.cluster.spread",
      {},
      tileRow({ word: turn.guess, tiles: turn.feedback }),
      h(`span.badge${tone}`, {}, name),
    ),
    h("p", {}, lead && h("strong", {}, lead, " "), turn.explanation),
    h("div.pair", {}, meter("Skill", turn.skill), meter("Luck", turn.luck_score)),
    turn.before > 1 && workings(turn),
  );
}

function meter(label, score) {
  const bar = h("span.bar", { "--share": score / TOP_SCORE });
  return h("p.meter", {}, h("span", {}, label, " ", h("b", {}, score)), bar);
}

/** The words that were left, and how the guess that was played and the best one split them. */
function workings({ guess, best, before, likeliest, split, best_split }) {
  const named = likeliest.map(({ word, chance, past }) =>
    h("li", {}, wordLabel(word), ` ${percent(chance)}`, past && " (past answer)"),
  );
  const cell = (tag, content) => h(`${tag}.figure`, { scope: tag === "th" && "col" }, content);
  const line = (word, { groups, typical, largest }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, wordLabel(word)),
      [groups, typical, largest].map((count) => cell("td", number(count))),
    );
  return h(
    "details",
    {},
    h("summary.link", {}, "The numbers"),
    h(
      "ul.named",
      { "aria-label": "The likeliest" },
      named,
      before > named.length && h("li", {}, "…"),
    ),
    h(
      "table.splits",
      {},
      h(
        "tr",
        {},
        h("td"),
        ["Groups", "Usually left", "At worst"].map((it) => cell("th", it)),
      ),
      line(guess, split),
      best !== guess && line(best, best_split),
    ),
  );
}
