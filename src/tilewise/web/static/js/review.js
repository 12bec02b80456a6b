// The review: for each turn, what was left, how good the guess was, and what luck gave.

import { currentRows, go, link, parameters, unstarred } from "./address.js";
import { adviceQuery } from "./advice/question.js";
import { Panel } from "./api.js";
import { h } from "./dom.js";
import { gameTitle } from "./game.js";
import { placeOf } from "./masthead.js";
import { copy } from "./share.js";
import { number } from "./text.js";
import { turnCard } from "./turn.js";
import { field, figures, notice, wordInput } from "./widgets.js";

export function mount({ game, position, ended }) {
  document.title = "Review · tilewise";
  const panel = new Panel();
  const [answer, date] = ["answer", "date"].map((key) => parameters().get(key));
  const load = () =>
    panel.load(async (ask) => report(await ask("review", { ...adviceQuery(game), answer, date })));
  if (position.problem) panel.show(notice({ alarm: true }, h("p", {}, position.problem)));
  else if (position.rows.length) {
    load();
    const { signal } = ended;
    addEventListener("preferences", ({ detail }) => "pastAnswers" in detail && load(), { signal });
  } else panel.show(h("p", {}, "There is no game to review yet."));
  ended.signal.addEventListener("abort", () => panel.cancel());
  const practice = parameters().has("practice");
  return h(
    "div.stack.review",
    {},
    h("header", {}, h("h1", {}, "Your game, reviewed"), h("p.quiet", {}, gameTitle(game))),
    !position.won &&
      !position.problem &&
      position.rows.length > 0 &&
      !practice &&
      answerForm(answer),
    panel.element,
    h("div.cluster", {}, waysOn(practice)),
  );
}

function waysOn(practice) {
  const played = { row: currentRows(), date: parameters().get("date") };
  const board = practice ? placeOf("practice")?.query : link("", played);
  return [
    board && h("a.button", { href: board }, "Back to the board"),
    h("a.button", { href: link(practice ? "practice" : "", unstarred()) }, "New game"),
  ];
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
  const { turns, luck, inaccuracy } = review;
  const effect = (saved) => `${saved < 0 ? "cost" : "saved"} ${number(Math.abs(saved), 2)}`;
  const onclick = () => copy(review.summary, "Summary");
  const summary = h(
    "section.card.stack.controls",
    { "aria-label": "Summary" },
    figures(
      [turns.length, review.won ? "guesses" : "guesses, unsolved"],
      [review.skill, "skill, of 99"],
      [review.luck_score, "luck, of 99"],
    ),
    h(
      "p.quiet",
      {},
      `Par is ${number(review.par, 2)} guesses. `,
      `Your choices ${inaccuracy ? effect(-inaccuracy) : "cost nothing"}, and luck ${effect(luck)}.`,
    ),
    review.notes.map((note) => h("p.quiet", {}, note)),
    h("button.button", { onclick }, "Share without spoilers"),
  );
  const cards = turns.map(turnCard);
  return h("div.workbench", {}, summary, h("ol.card.turns", { "aria-label": "Turns" }, cards));
}
