// The card at the end of a game.

import { currentRows, link, parameters } from "./address.js";
import { dayName, today } from "./days.js";
import { announce, h } from "./dom.js";
import { gameTitle } from "./game.js";
import { keeping } from "./games/keeping.js";
import { recordOf } from "./games/ledger.js";
import { gameDay } from "./games/past.js";
import { newGameLink, placeOf, sitting, waitingGame } from "./places.js";
import { capitals, listed, noun } from "./text.js";

/** `facts` are what the `log` route needs to know of a practice game. */
export function finale({ game, won, rows, guesses_left }, { restart, signal, facts = {} }) {
  const { practice, answer = recordOf(sitting().id)?.facts?.answer } = facts;
  const lost = guesses_left ? "You gave up" : "Out of guesses";
  const headline = won ? `Solved in ${rows.length}` : lost;
  const missed = won ? [] : (answer ?? []);
  const verb = noun(missed.length, "answer was", "answers were");
  const reviewable = !game.absurdle && rows.length > 0;
  const date = !practice && gameDay();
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
    keeping(facts, signal),
  );
}

/** The line under a review's heading: which game it is of, and of which day. */
export function reviewedGame(game) {
  const day = parameters().has("practice") ? "practice" : parameters().get("date");
  return [gameTitle(game, day === today()), day && dayName(day)].filter(Boolean).join(" · ");
}

/** The links at the foot of a review. */
export function waysOn() {
  const tab = parameters().has("practice") ? "practice" : "";
  const played = { row: currentRows(), date: parameters().get("date") };
  const held = new URLSearchParams(placeOf(tab)?.query);
  const isHeld = `${held.getAll("row")}` === `${played.row}`;
  // A practice game cannot be set up again from its rows.
  const board = isHeld ? placeOf(tab)?.query : !tab && link(tab, played);
  const onward = waitingGame(tab) && !isHeld ? "Back to my game" : "New game";
  return [
    board && h("a.button", { href: board }, "Back to the board"),
    h("a.button", { href: newGameLink(tab) }, onward),
  ];
}
