// The list of games, newest first. Each leads to its review.

import { link, rowText, spellGame } from "../address.js";
import { h } from "../dom.js";
import { capitals } from "../text.js";
import { iconButton, sheet, wordLabel } from "../widgets.js";

const PAGE = 10;
const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });

export function recentGames(entries, remove) {
  if (!entries.length) return null;
  const list = h("ol.recent");
  const more = h("button.link", { onclick: show }, "Show more");
  const waiting = entries.toReversed();

  function show() {
    list.append(...waiting.splice(0, PAGE).map((game) => item(game, remove)));
    more.hidden = !waiting.length;
  }

  show();
  return h("section.card.field", {}, h("h2", {}, "Latest"), list, more);
}

function item(game, remove) {
  const { date, answers, won, turns, boards, absurdle } = game;
  const kind = absurdle ? "Absurdle" : boards > 1 && `${boards} boards`;
  const name = kind || (answers.length ? capitals(answers[0]) : "Unknown word");
  const href = !kind && game.rows.length > 0 && reviewLink(game);
  const summary = [
    h(won ? "span.badge.good" : "span.badge.poor", {}, won ? turns : "X"),
    !kind && answers.length ? wordLabel(answers[0]) : h("span", {}, name),
    h("small.quiet", {}, date && DAY.format(new Date(date))),
  ];
  const onclick = () => confirmRemoval(name, () => remove(game));
  return h(
    "li",
    {},
    h(href ? "a" : "span", { href }, summary),
    iconButton("trash", `Remove ${name}`, { onclick }),
  );
}

function reviewLink({ rows, answers, date, practice, words, mode, max_guesses }) {
  const game = spellGame({ words, mode, max_guesses, length: [...rows[0].word].length });
  return link("review", { ...game, row: rows.map(rowText), answer: answers, date, practice });
}

function confirmRemoval(name, remove) {
  function onclick() {
    dialog.close();
    remove();
  }
  const dialog = sheet(
    "Remove this game?",
    h("p", {}, `${name} will no longer count in your statistics.`),
    h("button.button.primary", { onclick }, "Remove it"),
  );
}
