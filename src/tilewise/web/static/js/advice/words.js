// The words that are left: the likeliest in one line, and all of them in a sheet.

import { fill, h } from "../dom.js";
import { number, percent } from "../text.js";
import { sheet, wordLabel } from "../widgets.js";
import { positionQuery } from "./question.js";
import { pastSwitch } from "./switches.js";

/** About as many characters as one line of a phone holds, as chips. */
const LINE = 17;
const PAGE = 150;

export function showWords(panel, { game, rows, boards }, place) {
  if (!rows.length) return panel.show(pastSwitch(game));
  panel.load(async (ask) => {
    const left = await ask("candidates", positionQuery(game));
    if (boards.length === 1) return line(left, game, place);
    return left.boards.map((words, at) => !boards[at].won && line(words, game, place, at + 1));
  });
}

function line(left, game, place, board) {
  const shown = left.words.slice(0, Math.min(Math.floor(LINE / game.length), 3));
  const more = left.ranked.length - shown.length;
  const onclick = () => openAll(left, place);
  return h(
    "ul.likeliest",
    { "aria-label": board ? `Likeliest on board ${board}` : "Likeliest" },
    board && h("li.number", { "aria-hidden": "true" }, board),
    shown.map((word) => chip(word, left, place)),
    more > 0 && h("li.more", {}, h("button.link", { onclick, "aria-label": "See all" }, "All")),
  );
}

function openAll(left, place) {
  function choose(word) {
    dialog.close();
    place(word);
  }
  const dialog = sheet(
    left.tally,
    left.doubt && h("p.quiet", {}, left.doubt),
    pages(left.words, left, choose),
    left.others.length > 0 && [
      h("p.quiet", {}, "These rare ones fit too, but are seldom the answer."),
      pages(left.others, left, choose),
    ],
  );
}

function pages(words, left, choose) {
  const list = h("ul.chips");
  const more = h("button.link", {
    onclick() {
      const first = list.children.length;
      show();
      list.children[first].firstChild.focus({ preventScroll: true });
    },
  });
  function show() {
    const shown = list.children.length;
    list.append(...words.slice(shown, shown + PAGE).map((word) => chip(word, left, choose)));
    const hidden = words.length - list.children.length;
    fill(more, `Show ${number(Math.min(hidden, PAGE))} more`).hidden = !hidden;
  }
  show();
  return h("div.field", {}, list, more);
}

/** A word with its chance, and a bar as long as it is likely. */
function chip(word, { chances, ranked, weighted, past }, choose) {
  const share = weighted ? Math.min(chances[word] / chances[ranked[0]], 1) : 0;
  // No word is certain while others fit, although a list may give those no chance.
  const certain = chances[word] === 1;
  const chance = certain ? ranked.length > 1 && "likely" : percent(chances[word]);
  return h(
    "li",
    {},
    h(
      "button.chip",
      { onclick: () => choose(word), "--share": share },
      wordLabel(word),
      chances[word] > 0 && chance && h("small", {}, ` ${chance}`),
      past.includes(word) && h("small.past", {}, " past answer"),
    ),
  );
}
