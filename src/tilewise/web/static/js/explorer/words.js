// Starting words, ranked.

import { chart } from "../chart.js";
import { fill, h } from "../dom.js";
import { oneAtATime } from "../pace.js";
import { capitals, counted, listed, number } from "../text.js";
import { checkbox, field, notice, select, tileRow, warningsOf, wordLabel } from "../widgets.js";
import { despiteRefusals, layout, table, wordsForm } from "./parts.js";

export const question = "Which word should I start with?";
export const intro = "Every allowed word, scored against every possible answer.";

const DEFAULTS = { by: "points", green: 3, yellow: 1, answers_only: false, try: [] };

export function mount({ game, options, query, named, choices, panel }) {
  const { limits, metrics } = options;
  const { chosen, choose } = choices(DEFAULTS, oneAtATime(refresh));
  const results = panel();
  const histogram = chart();
  const meaning = h("p.quiet");
  const winner = h("div.card.winner");
  const slip = h("div.slip", { role: "status" });
  const sliders = h(
    "div.pair",
    {},
    slider("In place", "g", chosen.green, choose("green")),
    slider("Elsewhere", "y", chosen.yellow, choose("yellow")),
  );

  function refresh() {
    fill(meaning, metrics[chosen.by]);
    sliders.hidden = !chosen.by.startsWith("points");
    return results.load(async (ask) => {
      const worth = sliders.hidden && { green: null, yellow: null };
      const asked = { ...query, ...chosen, ...worth, top: 12, chart: "histogram" };
      const [lookedUp, spare] = [chosen.try.slice(0, limits.words), chosen.try.slice(limits.words)];
      fill(slip);
      try {
        const { reply: ranking, refusals } = await despiteRefusals(
          lookedUp,
          (words) => ask("rank", { ...asked, try: words }),
          (word) => ask("rank", { ...query, by: "coverage", top: 1, try: word }),
        );
        const tooMany = `Only the first ${limits.words} words are looked up.`;
        fill(slip, refusals, spare.length > 0 && notice({}, h("p", {}, tooMany)));
        fill(winner, podium(ranking));
        histogram.spec = ranking.charts.histogram;
        return [warningsOf(ranking), leaders(ranking)];
      } catch (error) {
        histogram.spec = null;
        fill(winner);
        throw error;
      }
    });
  }

  refresh();
  const controls = [
    wordsForm(
      "Look up a word",
      "Find",
      chosen.try,
      choose("try"),
      game.length === 5 && "such as adieu",
    ),
    slip,
    checkbox("Only words that can be the answer", chosen.answers_only, choose("answers_only")),
    // Last, so that on a phone the sliders are next to what they move.
    h(
      "div.field",
      {},
      field("Rank by", select(named(metrics), chosen.by, choose("by"))),
      meaning,
    ),
    sliders,
  ];
  return [winner, layout(controls, h("div.stack.ranking", {}, results.element, histogram))];
}

/** On a phone the controls fill the screen, so the answer to the question stands above them. */
function podium({ ranking: [first, ...rest] }) {
  const next = rest.slice(0, 3).map(({ word }) => capitals(word));
  return [
    tileRow({ word: first.word }),
    h("p.quiet", {}, "ranks first", next.length > 0 && `, ahead of ${listed(next)}`, "."),
  ];
}

function slider(name, tile, value, choose) {
  const shown = h("b", { "aria-hidden": "true" }, value);
  const oninput = ({ target }) => {
    fill(shown, target.value);
    choose(target.value);
  };
  const swatch = h("span.tiles.small", {}, h("span.tile", { "data-tile": tile }));
  const range = {
    type: "range",
    min: 0,
    max: 5,
    step: 0.25,
    value,
    "aria-label": `${name} points`,
  };
  return h(
    "label.field.slider",
    {},
    h("span.cluster", {}, swatch, name, shown),
    h("input", { ...range, oninput }),
  );
}

function leaders({ ranking, tried, ranked }) {
  const decimals = ranking.every(({ score }) => Number.isInteger(score)) ? 0 : 3;
  const scoreText = (score) => (score < 1e6 ? number(score, decimals) : score.toExponential(2));
  const row = (marked) => (entry) => {
    const badge = entry.could_win
      ? h("span.badge", {}, "can win")
      : !entry.legal && h("span.badge.poor", {}, "not allowed");
    const word = h("span.cluster", {}, wordLabel(entry.word), badge);
    return { marked, cells: [number(entry.place), word, scoreText(entry.score)] };
  };
  const caption = `The best of ${counted(ranked, "word")}`;
  return table(
    caption,
    ["No.", "Word", ">Score"],
    [...tried.map(row(true)), ...ranking.map(row(false))],
  );
}
