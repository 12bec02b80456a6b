// Opening sets: a few words to play first in every game.

import { chart } from "../chart.js";
import { fill, h } from "../dom.js";
import { capitals, noun, number } from "../text.js";
import { checkbox, field, figures, select, tileRow, warningsOf } from "../widgets.js";
import { layout, table, wordsForm } from "./parts.js";

export const question = "Which words go well together?";
export const intro = "Score your own opening words, or have the set completed for you.";

const CHARTS = ["letters", "stages"];

export function mount({ game, options, query, named, choices, panel }) {
  const { set_metrics, limits } = options;
  const { chosen, choose } = choices({ word: [], count: 3, by: "coverage", best: false }, refresh);
  const results = panel();
  const meaning = h("p.quiet");
  const sizes = Array.from({ length: limits.words }, (_, index) => [index + 1, index + 1]);
  const size = select(sizes, chosen.count, choose("count"));

  function refresh() {
    fill(meaning, set_metrics[chosen.by]);
    size.value = chosen.count = Math.min(Math.max(chosen.count, chosen.word.length), limits.words);
    const asked = { ...query, ...chosen, chart: CHARTS };
    results.load(async (ask) => report(await ask("openers", asked), chosen.best));
  }

  refresh();
  const controls = [
    wordsForm(
      "Your own words",
      "Use",
      chosen.word,
      choose("word"),
      game.length === 5 && "such as adieu story",
    ),
    field("Words in the set", size),
    h(
      "div.field",
      {},
      field("Score by", select(named(set_metrics), chosen.by, choose("by"))),
      meaning,
    ),
    checkbox("Search for the best set as a whole", chosen.best, choose("best")),
  ];
  return layout(controls, results.element);
}

function report(set, searched) {
  const decimals = Number.isInteger(set.score) ? 0 : 2;
  const untried = [...set.untried].length;
  const rows = set.steps.map((step) => [
    h("span.word", {}, capitals(step.word)),
    `+${number(step.gain, decimals)}`,
    number(step.alone, decimals),
    number(step.expected_left, 1),
  ]);
  return [
    warningsOf(set),
    h(
      "div.card.stack.opening",
      {},
      h("div.cluster.set", {}, set.steps.map(member)),
      figures(
        [number(set.score, decimals), "score"],
        [number(set.expected_left, 1), "words left on average"],
        [number(set.worst_left), "left at worst"],
        [untried, `${noun(untried, "letter")} never tried`],
      ),
      h(
        "p.quiet",
        {},
        standing(set, searched),
        set.untried && ` Never tried: ${[...capitals(set.untried)].join(" ")}.`,
      ),
    ),
    table("What each word adds", ["Word", ">Adds", ">Alone", ">Words left"], rows),
    CHARTS.map((kind) => chart(set.charts[kind])),
  ];
}

function member({ word, given }) {
  const label = given ? h("span.badge", {}, "yours") : h("span.badge.good", {}, "added");
  return h(given ? "div.member" : "div.member.added", {}, tileRow({ word }), label);
}

function standing({ steps, proven }, searched) {
  if (steps.every((step) => step.given)) return "These are your own words.";
  if (proven) return "No other choice of added words scores more.";
  return searched
    ? "This is the best set found in a short search."
    : "Each added word gains the most in its turn.";
}
