// The review: what each guess of a game cost, and what luck gave.

import { currentGame, currentRows, go, link, parameters } from "./address.js";
import { Panel } from "./api.js";
import { h } from "./dom.js";
import { gameTitle } from "./game.js";
import { copy } from "./share.js";
import { counted, number } from "./text.js";
import { field, figures, tileRow, wordInput, wordLabel } from "./widgets.js";

const VERDICTS = {
  best: ["Best guess", ".good"],
  good: ["Good", ".good"],
  inaccurate: ["Could be better", ""],
  mistake: ["Costly", ".poor"],
  risky: ["Risky", ".poor"],
  illegal: ["Not allowed", ".poor"],
};
/** A meter is full at this many guesses. */
const METER_RANGE = 0.75;

export function mount({ game, position, ended }) {
  document.title = "Review · tilewise";
  const panel = new Panel();
  const answer = parameters().get("answer");
  const back = h("a.button", { href: link("", { row: currentRows() }) }, "Back to the board");
  if (!position.rows.length) panel.show(h("p", {}, "There is no game to review yet."));
  else {
    const query = { ...currentGame(), row: currentRows(), answer };
    panel.load(async (ask) => report(await ask("review", query)));
  }
  ended.signal.addEventListener("abort", () => panel.cancel());
  return h(
    "div.stack.review",
    {},
    h("header", {}, h("h1", {}, "Your game, reviewed"), h("p.quiet", {}, gameTitle(game))),
    !position.won && position.rows.length > 0 && answerForm(answer),
    panel.element,
    h("div.cluster", {}, back, h("a.button", { href: link("") }, "New game")),
  );
}

function answerForm(answer) {
  const input = wordInput({ value: answer });
  function onsubmit(event) {
    event.preventDefault();
    go({ answer: input.value.trim() });
  }
  const label = "What was the answer? (optional)";
  return h("form.inline", { onsubmit }, field(label, input), h("button.button", {}, "Use it"));
}

function report(review) {
  const rough = (proven) => (proven ? "" : "≈");
  const { turns, luck, inaccuracy } = review;
  const total = (value) => rough(review.proven) + number(Math.abs(value), 2);
  const summary = h(
    "section.card.stack.controls",
    { "aria-label": "Summary" },
    figures(
      [turns.length, review.won ? "guesses taken" : "guesses, unsolved"],
      [rough(review.par_proven) + number(review.par, 2), "par, with perfect play"],
      [total(inaccuracy), "lost by your choices"],
      [total(luck), luck < 0 ? "lost to bad luck" : "saved by good luck"],
    ),
    review.notes.map((note) => h("p.quiet", {}, note)),
    h(
      "button.button",
      { onclick: () => copy(review.summary, "Summary") },
      "Share without spoilers",
    ),
  );
  return h(
    "div.workbench",
    {},
    summary,
    h("ol.card.turns", { "aria-label": "Turns" }, turns.map(turn)),
  );
}

function turn({
  guess,
  feedback,
  before,
  remaining,
  best,
  inaccuracy,
  luck,
  proven,
  verdict,
  note,
}) {
  const [name, tone] = VERDICTS[verdict];
  const won = !/[^g]/.test(feedback);
  return h(
    "li.turn",
    {},
    h(
      "div.cluster.spread",
      {},
      tileRow({ word: guess, tiles: feedback }),
      h(`span.badge${tone}`, {}, name),
    ),
    h(
      "p.quiet",
      {},
      won ? "Found it. " : `From ${counted(before, "word")} to ${number(remaining)}. `,
      best !== guess && [wordLabel(best), proven ? " was best. " : " looks best. "],
      note,
    ),
    h("div.pair", {}, meter("Choice", -inaccuracy, proven), meter("Luck", luck, proven)),
  );
}

/** A bar from the middle: to the right for guesses saved, and to the left for guesses lost. */
function meter(label, saved, proven) {
  const size = number(Math.abs(saved), 2);
  const amount = `${saved < 0 ? "cost" : "saved"} ${proven ? "" : "≈"}${size}`;
  const share = Math.min(Math.abs(saved) / METER_RANGE, 1);
  return h(
    "p.meter",
    {},
    h("span", {}, label, " ", h("b", {}, size === "0.00" ? "no effect" : amount)),
    h(saved < 0 ? "span.bar.lost" : "span.bar", { "--share": share }),
  );
}
