// A card to remember: an opener, and a few rules for the second guess.

import { h } from "../dom.js";
import { capitals, number } from "../text.js";
import { field, select, tileRow, warningsOf, wordLabel } from "../widgets.js";
import { wordsForm } from "./parts.js";

export const question = "What can I learn by heart?";

const RULE_COUNTS = [1, 2, 3, 4, 5, 6, 7, 8].map((count) => [count, count]);

export function mount({ query, choices, panel }) {
  const { chosen, choose } = choices({ opener: "", rules: 6 }, refresh);
  const results = panel();

  function refresh() {
    results.load(async (ask) => {
      const plan = await ask("plan", { ...query, ...chosen });
      return [warningsOf(plan), card(plan)];
    });
  }

  results.show(h("p.card.quiet", { role: "status" }, "Trying out openers and rules…"));
  refresh();
  const setOpener = (words) => choose("opener")(words.join(" "));
  return h(
    "div.workbench.planner",
    {},
    results.element,
    h(
      "div.card.stack.controls",
      {},
      wordsForm("Your own opener", "Use", [chosen.opener], setOpener, "or the best for a person"),
      field("Rules, at most", select(RULE_COUNTS, chosen.rules, choose("rules"))),
      h("button.button", { onclick: () => print() }, "Print the card"),
      h("p.quiet", {}, "The figures are for someone who otherwise guesses everyday words that fit."),
    ),
  );
}

function card({ opener, rules, mean, mean_without }) {
  const saving = rules.length
    ? `Saves ${number(mean_without - mean, 2)} guesses a game: ` +
      `${number(mean, 2)},\u00a0not\u00a0${number(mean_without, 2)}.`
    : `No rule is worth learning: a game takes ${number(mean, 2)} guesses.`;
  return h(
    "section.card.plan",
    { "aria-label": "Your plan" },
    h("h2.cluster.spread", {}, "Open with ", tileRow({ word: opener }, { small: true })),
    h("ul", {}, rules.map((rule) => line(opener, rule))),
    h("p", {}, rules.length ? "Otherwise" : "Then", " guess a word that fits."),
    h("p.quiet", {}, saving),
  );
}

function line(opener, { when, lit, optional, feedbacks, word }) {
  const tile = (letter, at) => {
    const shown = capitals(letter);
    if (optional.includes(letter)) return h("span.tile.perhaps", {}, shown);
    const kinds = new Set(feedbacks.map((tiles) => tiles[at]));
    const settled = kinds.size === 1 || !lit.includes(letter);
    return h(settled ? "span.tile" : "span.tile.lit", { "data-tile": settled && [...kinds][0] }, shown);
  };
  return h(
    "li",
    {},
    h("span.tiles", { "aria-hidden": "true" }, [...opener].map(tile)),
    h("small", {}, when, h("span.unseen", {}, ": play")),
    wordLabel(word),
  );
}
