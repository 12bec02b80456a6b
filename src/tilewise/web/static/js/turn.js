// One turn of a review.

import { h } from "./dom.js";
import { capitals, number, percent } from "./text.js";
import { tileRow, wordLabel } from "./widgets.js";

const TONES = { best: ".good", good: ".good", inaccurate: "" };
const TOP_SCORE = 99;

export function turnCard(turn) {
  const { guess, feedback, explanation, reason, note } = turn;
  const boards = feedback.split("/");
  // The reason is what to learn from, so it stands out from the words that were left.
  const [situation, aside] = reason ? explanation.split(reason.text) : [explanation];
  return h(
    "li.turn",
    {},
    h(
      "div.cluster.spread",
      {},
      tileRow({ word: guess, tiles: boards.length > 1 ? undefined : feedback }),
      h(`span.badge${TONES[turn.verdict] ?? ".poor"}`, {}, turn.label),
    ),
    boards.length > 1 &&
      h(
        "div.cluster.each-board",
        {},
        boards.map((tiles) => tiles && tileRow({ tiles }, { small: true })),
      ),
    h("p", {}, h("span.quiet", {}, situation), reason?.text, aside, note && ` ${note}`),
    h("div.pair", {}, meter("Skill", turn.skill), meter("Luck", turn.luck_score)),
    boards.length === 1 && turn.likeliest.length > 1 && workings(turn),
  );
}

function meter(label, score) {
  const bar = h("span.bar", { "--share": score / TOP_SCORE });
  return h("p.meter", {}, h("span", {}, label, " ", h("b", {}, score)), bar);
}

/** The words that were left, and how the guess that was played and the best one split them. */
function workings({ guess, best, likeliest, split, best_split }) {
  const named = likeliest.map(({ word, chance, past }) =>
    h("li", {}, wordLabel(word), ` ${percent(chance)}`, past && " (past answer)"),
  );
  return h(
    "details",
    {},
    h("summary.link", {}, "How the words split"),
    h("ul.named", { "aria-label": "The likeliest" }, named),
    h("p.quiet", {}, "The tiles cannot tell the words in one box apart. Smaller boxes are better."),
    picture(guess, split),
    best !== guess && picture(best, best_split),
  );
}

function picture(word, { groups, largest, sizes, examples }) {
  const box = (words, at) =>
    h(
      "li",
      {},
      words.map(capitals).join(" "),
      sizes[at] > words.length && h("b", {}, ` +${number(sizes[at] - words.length)}`),
    );
  const unseen = groups - examples.length;
  return h(
    "figure.split",
    {},
    h("figcaption", {}, wordLabel(word), ` leaves at most ${number(largest)}`),
    h(
      "div.shares",
      { "aria-hidden": "true" },
      sizes.map((size) => h("span", { "--size": size })),
    ),
    h("ul", {}, examples.map(box), unseen > 0 && h("li.rest", {}, `and ${number(unseen)} more`)),
  );
}
