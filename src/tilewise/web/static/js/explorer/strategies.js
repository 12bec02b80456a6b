// Strategies, each played against every answer.

import { chart } from "../chart.js";
import { h } from "../dom.js";
import { sleep } from "../pace.js";
import { counted, number } from "../text.js";
import { checkbox, warningsOf, wordLabel } from "../widgets.js";
import { despiteRefusals, layout, table, wordsForm } from "./parts.js";

export const question = "How much does strategy matter?";
export const intro = "Each way of choosing guesses plays one game against every answer.";

/** Time for another tick, before work starts that it would only abandon. */
const PAUSE_MS = 300;

export function mount({ game, options, query, hasTree, titleOf, choices, panel }) {
  const { strategies, limits } = options;
  const defaults = { strategy: ["entropy", "position-product", "random"], opener: [], compare: [] };
  const { chosen, choose } = choices(defaults, refresh);
  const results = panel();
  const tooSlow = ["advice", !hasTree && "optimal"];
  const offered = Object.entries(strategies).filter(([name]) => !tooSlow.includes(name));
  chosen.strategy = chosen.strategy.filter((name) => offered.some(([known]) => known === name));
  const boxes = offered.map(([name, meaning]) => {
    const box = checkbox(titleOf(name), chosen.strategy.includes(name), (wanted) => {
      const rest = chosen.strategy.filter((other) => other !== name);
      choose("strategy")(wanted ? [...rest, name] : rest);
    });
    box.title = meaning;
    return box;
  });

  function refresh() {
    const full = chosen.strategy.length >= limits.strategies;
    for (const { firstChild: input } of boxes) input.disabled = full && !input.checked;
    if (!chosen.strategy.length) return results.show(h("p.card", {}, "Choose a strategy or two."));
    const asked = { ...query, ...chosen, chart: "all" };
    results.load(async (ask) => {
      await sleep(PAUSE_MS);
      const { reply, refusals } = await despiteRefusals(
        chosen.strategy,
        (strategy) => strategy.length > 0 && ask("simulate", { ...asked, strategy }),
        (strategy) => ask("simulate", { ...query, ...chosen, strategy, games: 1 }),
      );
      return [refusals, reply && report(reply, titleOf)];
    });
  }

  refresh();
  const controls = [
    h("fieldset", {}, h("legend", {}, `Choose guesses by (up to ${limits.strategies})`), boxes),
    wordsForm(
      "Always start with",
      "Use",
      chosen.opener,
      choose("opener"),
      game.length === 5 && "such as crane",
    ),
    wordsForm(
      "Compare other openers",
      "Compare",
      chosen.compare,
      choose("compare"),
      game.length === 5 && "such as adieu slate",
    ),
  ];
  return layout(controls, results.element);
}

function report(simulation, titleOf) {
  const { results, charts } = simulation;
  const rows = results
    .toSorted((a, b) => a.mean - b.mean)
    .map(({ strategy, opener, mean, worst, lost }) => [
      [titleOf(strategy), opener && h("p.quiet", {}, "opens ", wordLabel(opener))],
      h("b", {}, number(mean, 3)),
      number(worst),
      number(lost),
    ]);
  const caption = `Guesses taken in ${counted(results[0].games, "game")}`;
  const headings = ["Strategy", ">Average", ">Worst", ">Lost"];
  return [warningsOf(simulation), table(caption, headings, rows), chart(charts.all)];
}
