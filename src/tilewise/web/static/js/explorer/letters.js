// Which letters the answers use, and where.

import { currentGame } from "../address.js";
import { Panel } from "../api.js";
import { chart } from "../chart.js";
import { h } from "../dom.js";
import { capitals, number, percent } from "../text.js";
import { checkbox, field, figures, select } from "../widgets.js";
import { choices, layout, table } from "./parts.js";

export const question = "Which letters matter?";
export const intro = "How often each letter turns up in the answers, and where.";

const CHARTS = ["overall", "heatmap", "positions", "vowels"];

export function mount(game, { lists }) {
  const { chosen, choose } = choices({ compare: "", y_is_vowel: false }, refresh);
  const results = new Panel();

  function refresh() {
    const query = { compare: chosen.compare, vowels: chosen.y_is_vowel && "aeiouy", chart: CHARTS };
    results.load(async (ask) => report(await ask("letters", { ...currentGame(), ...query })));
  }

  refresh();
  const others = [
    ["", "Nothing"],
    ["guesses", "Every allowed guess"],
    ["everyday", "Everyday English"],
    ...lists.filter(({ name }) => name !== game.words).map(({ name, title }) => [name, title]),
  ];
  const controls = [
    field("Compare with", select(others, chosen.compare, choose("compare"))),
    checkbox("Count Y as a vowel", chosen.y_is_vowel, choose("y_is_vowel")),
  ];
  return layout(controls, results.element);
}

function report({ overall, containing, by_position, repeats, total, endings, charts }) {
  const [commonest] = Object.keys(overall);
  const first = (counts) => capitals(Object.keys(counts)[0]);
  const highlights = figures(
    [capitals(commonest), `is in ${percent(containing[commonest] / total)} of answers`],
    [first(by_position[0]), "starts the most"],
    [`-${first(endings[2])}`, "is the commonest ending"],
    [percent(repeats / total), "repeat a letter"],
  );
  const headings = ["Letter", ">All", ...by_position.map((_, at) => `>${at + 1}`)];
  const rows = Object.entries(overall).map(([letter, count]) => [
    h("b", {}, capitals(letter)),
    ...[count, ...by_position.map((counts) => counts[letter] ?? 0)].map((value) => number(value)),
  ]);
  return [
    h("div.card", {}, highlights),
    CHARTS.map((kind) => chart(charts[kind])),
    h(
      "details",
      {},
      h("summary.link", {}, "The same as a table"),
      table("Letters by position", headings, rows),
    ),
  ];
}
