// The card at the end of a game.

import { currentRows, link, parameters } from "./address.js";
import { announce, h } from "./dom.js";
import { keeping } from "./games/keeping.js";
import { capitals, listed, noun } from "./text.js";

/** `answers` are given where the page knows them. */
export function finale({ game, won, rows, guesses_left }, { restart, answers = [], practice }) {
  const lost = guesses_left ? "You gave up" : "Out of guesses";
  const headline = won ? `Solved in ${rows.length}` : lost;
  const missed = won ? [] : answers;
  const verb = noun(missed.length, "answer was", "answers were");
  const reviewable = game.boards === 1 && !game.absurdle && rows.length > 0;
  const date = parameters().get("date");
  const review = link("review", { row: currentRows(), answer: missed, practice, date });
  announce(headline);
  return h(
    "div.card.stack.finale",
    {},
    h(
      "div",
      {},
      h("h2", {}, headline),
      missed.length > 0 && h("p", {}, `The ${verb} ${listed(missed.map(capitals))}.`),
    ),
    h(
      "div.cluster",
      {},
      reviewable && h("a.button.primary", { href: review }, "Review my game"),
      h("button.button", { onclick: restart }, "New game"),
    ),
    (won || !guesses_left) && keeping({ answer: missed, practice }),
  );
}
