// Strategies, each played against every answer.

import { currentGame } from "../address.js";
import { Panel } from "../api.js";
import { chart } from "../chart.js";
import { h } from "../dom.js";
import { counted, number } from "../text.js";
import { checkbox, wordLabel } from "../widgets.js";
import { choices, hasTree, layout, plainName, table, wordsForm } from "./parts.js";

export const question = "How much does strategy matter?";
export const intro = "Each way of choosing guesses plays one game against every answer.";

export function mount(game, { strategies, trees, limits }) {
  const defaults = { strategy: ["entropy", "position-product", "random"], opener: [] };
  const { chosen, choose } = choices(defaults, refresh);
  const results = new Panel();
  const offered = Object.entries(strategies).filter(
    ([name]) => name !== "optimal" || hasTree(game, trees),
  );
  chosen.strategy = chosen.strategy.filter((name) => offered.some(([known]) => known === name));
  const boxes = offered.map(([name, meaning]) => {
    const box = checkbox(plainName(name), chosen.strategy.includes(name), (wanted) => {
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
    const query = { ...currentGame(), ...chosen, chart: "all" };
    results.load(async (ask) => report(await ask("simulate", query)));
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
  ];
  return layout(controls, results.element);
}

function report({ results, charts }) {
  const rows = results
    .toSorted((a, b) => a.mean - b.mean)
    .map(({ strategy, opener, mean, worst, lost }) => [
      [plainName(strategy), h("p.quiet", {}, strategy, opener && [", opens ", wordLabel(opener)])],
      h("b", {}, number(mean, 3)),
      number(worst),
      number(lost),
    ]);
  const caption = `Guesses taken in ${counted(results[0].games, "game")}`;
  return [table(caption, ["Strategy", ">Average", ">Worst", ">Lost"], rows), chart(charts.all)];
}
