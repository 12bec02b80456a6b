// Which letters the answers use, and where.

import { chart } from "../chart.js";
import { h } from "../dom.js";
import { capitals, number, percent } from "../text.js";
import { checkbox, field, figures, select, warningsOf } from "../widgets.js";
import { layout, table } from "./parts.js";

export const question = "Which letters matter?";
export const intro = "How often each letter turns up in the answers, and where.";

const CHARTS = ["overall", "heatmap", "positions", "vowels"];

export function mount({ game, options, query, choices, panel }) {
  const { chosen, choose } = choices({ compare: "", y_is_vowel: false }, refresh);
  const results = panel();
  const others = [
    ["", "Nothing"],
    ["guesses", "Every allowed guess"],
    ["everyday", "Everyday English"],
    ...options.lists.filter(({ name }) => name !== game.words).map((it) => [it.name, it.title]),
  ];

  function refresh() {
    const asked = { compare: chosen.compare, vowels: chosen.y_is_vowel && "aeiouy", chart: CHARTS };
    const titles = ["The answers", new Map(others).get(chosen.compare)];
    results.load(async (ask) => report(await ask("letters", { ...query, ...asked }), titles));
  }

  refresh();
  const controls = [
    field("Compare with", select(others, chosen.compare, choose("compare"))),
    "y" in game.capitals && checkbox("Count Y as a vowel", chosen.y_is_vowel, choose("y_is_vowel")),
  ];
  return layout(controls, results.element);
}

function report(counts, titles) {
  const { overall, containing, by_position, repeats, weight, endings, charts } = counts;
  const commonest = commonestIn(overall);
  const first = (tally) => capitals(commonestIn(tally));
  const highlights = figures(
    [capitals(commonest), `is in ${percent(containing[commonest] / weight)} of answers`],
    [first(by_position[0]), "starts the most"],
    [first(endings[2]), "is the commonest ending"],
    [percent(repeats / weight), "repeat a letter"],
  );
  const tables = [counts, ...counts.compared].map((each, at) => tableOf(each, titles[at]));
  return [
    warningsOf(counts),
    h("div.card", {}, highlights),
    CHARTS.map((kind) => chart(charts[kind])),
    h("details", {}, h("summary.link", {}, "The same as a table"), h("div.stack", {}, tables)),
  ];
}

/** An object lists keys that are digits first, whatever order they came in. */
const inOrder = (tally) => Object.entries(tally).sort((a, b) => b[1] - a[1]);
const commonestIn = (tally) => inOrder(tally)[0][0];

function tableOf({ overall, by_position, weighted, weight }, title) {
  const amount = (count = 0) => (weighted ? percent(count / weight) : number(count));
  const headings = ["Letter", ">All", ...by_position.map((_, at) => `>${at + 1}`)];
  const rows = inOrder(overall).map(([letter, count]) => [
    h("b", {}, capitals(letter)),
    ...[count, ...by_position.map((tally) => tally[letter])].map((it) => amount(it)),
  ]);
  return table(`${title}: letters by position`, headings, rows);
}
