// The list of games, newest first. It keeps its place through a change, and a visit to a game.

import { dayName } from "../days.js";
import { fill, h } from "../dom.js";
import { wordLabel } from "../widgets.js";
import { nameOf, openGame } from "./opening.js";

const [AT_FIRST, MORE] = [10, 50];

let shown = AT_FIRST;
/** The place in the list of the game that the player left it for. */
let left = null;

/** `above` is the part of the screen over it, which grows as the library's answers come. */
export function createList(above) {
  const list = h("ol.recent");
  const more = h("button.link", { onclick: showMore }, "Show more");
  const element = h("section.card.field", { hidden: true }, h("h2", {}, "Latest"), list, more);
  let [games, height] = [[], 0];

  function showMore() {
    shown += MORE;
    draw();
  }

  function draw() {
    const item = (game, at) => {
      const onclick = () => openGame(game, () => (left = at));
      return h("li", {}, h("button", { onclick, "data-focus": `game-${at}` }, gameLine(game)));
    };
    fill(list, games.slice(0, shown).map(item));
    more.hidden = shown >= games.length;
    element.hidden = !games.length;
  }

  function show(entries) {
    games = entries.toReversed();
    draw();
  }

  function reveal() {
    if (left === null) return;
    height = above.offsetHeight;
    list.children[left]?.scrollIntoView({ block: "center" });
    left = null;
  }

  // Safari does not anchor the scrolling by itself.
  new ResizeObserver(() => {
    const grown = above.offsetHeight - height;
    const wasPassed = above.getBoundingClientRect().top + height < innerHeight / 2;
    if (scrollY > 0 && wasPassed) scrollBy(0, grown);
    height += grown;
  }).observe(above);

  return { element, show, reveal };
}

export function gameLine(game) {
  const { date, won, turns, answers, boards, absurdle } = game;
  const isWord = answers.length > 0 && boards === 1 && !absurdle;
  return [
    h(won ? "span.badge.good" : "span.badge.poor", {}, won ? turns : "X"),
    isWord ? wordLabel(answers[0]) : h("span", {}, nameOf(game)),
    h("small.quiet", {}, date && dayName(date)),
  ];
}
