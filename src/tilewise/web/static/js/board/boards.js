// Several boards, two abreast on a phone. The open row is large on each, and earlier rows are
// small: a tap on one opens it on every board.

import { fill, h, icon } from "../dom.js";
import { number } from "../text.js";
import { keepFocus } from "../touch.js";
import { createTiles, cup } from "./row.js";

/** Without `act`, which makes a change to the entry, the boards are only to look at. */
export function createBoards(entry, act) {
  // A companion needs few earlier rows, since the game itself shows them.
  const recent = entry.boards.length > 4 ? 1 : 2;
  let [showAll, latest] = [!act, null];
  const boards = entry.boards.map((board) => createOne(entry, board, act));
  const toggle = h("button.link", {
    onmousedown: keepFocus,
    onclick() {
      showAll = !showAll;
      update(latest);
    },
  });
  const list = h("ol.boards", { "aria-label": "Your boards" });
  list.append(...boards.map((board) => board.element));
  const turn = h("span");
  const element = h("div.several", { tabindex: -1 }, h("p.turn-count", {}, turn, toggle), list);

  function update(checked) {
    latest = checked;
    const first = showAll ? 0 : entry.rows.length - recent;
    boards.forEach((board, at) => board.update(checked.boards[at], first, act && showAll));
    const played = `${entry.rows.length} of ${entry.maxRows} guesses played`;
    fill(turn, entry.open ? `Guess ${entry.open.index + 1} of ${entry.maxRows}` : played);
    toggle.hidden = !act || entry.rows.length <= (entry.ended ? 1 : recent) || Boolean(entry.edit);
    toggle.textContent = showAll ? "Fewer rows" : "All rows";
  }

  const reveal = () => list.querySelector(".open")?.scrollIntoView({ block: "nearest" });

  return { element, update, reveal };
}

function createOne(entry, board, act) {
  const made = [];
  const tap = (index, at) =>
    act(() =>
      index === entry.open?.index ? entry.cycle(index, at, board) : entry.startEdit(index),
    );
  const tilesAt = (index) =>
    (made[index] ??= createTiles(entry, index, board, act && ((at) => tap(index, at))));
  const win = cup(`That was the answer of board ${board + 1}`, () =>
    act(() => entry.win(board), { focus: true }),
  );
  const [state, rows] = [h("span.left"), h("div.rows")];
  const header = h("header", {}, h("b", {}, board + 1), state, act && win);
  const element = h("li.one", { "aria-label": `Board ${board + 1}` }, header, rows);

  /** Rows before `first` are left out. So are all but the last of a board that is won. */
  function update(checked, first, evenIfWon) {
    const won = !entry.plays(board, entry.rows.length);
    const played = [...entry.rows.keys()].filter((index) => entry.plays(board, index));
    const earlier = won && !evenIfWon ? played.slice(-1) : played.filter((it) => it >= first);
    const open = entry.open && entry.plays(board, entry.open.index) ? [entry.open.index] : [];
    const clashes = checked?.clashes ?? [];
    const shown = [...new Set([...earlier, ...clashes, ...open])].sort((a, b) => a - b);
    for (const index of shown) {
      tilesAt(index).update();
      tilesAt(index).element.classList.toggle("clash", clashes.includes(index));
    }
    const wanted = shown.map((index) => tilesAt(index).element);
    const same = wanted.every((row, at) => row === rows.children[at]);
    if (!same || wanted.length !== rows.children.length) fill(rows, wanted);
    if (clashes.length) fill(state, icon("alert"), "nothing fits");
    else fill(state, won ? "solved" : checked && whatIsLeft(checked));
    win.hidden = !open.length || !entry.full;
    win.ariaPressed = entry.wins(board);
  }

  return { element, update };
}

const whatIsLeft = ({ remaining, rare }) =>
  remaining ? `${number(remaining)} likely` : `${number(rare)} rare`;
