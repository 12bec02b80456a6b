// The board of an ordinary game: each row with its count on the left, and its button on the right.

import { fill, h, icon } from "../dom.js";
import { counted, number } from "../text.js";
import { keepFocus } from "../touch.js";
import { iconButton } from "../widgets.js";
import { createTiles, cup } from "./row.js";

/** Absurdle allows more rows than are worth drawing empty. */
const DRAWN_AHEAD = 6;

/** Without `act`, which makes a change to the entry, the board is only to look at. */
export function createBoard(entry, act) {
  const element = h("ol.board", { "aria-label": "Your guesses", tabindex: -1 });
  const rows = [];

  /** `checked` are the findings about the rows, as far as they are still true. */
  function update(checked) {
    const wanted = Math.max(
      Math.min(entry.maxRows, DRAWN_AHEAD),
      (entry.open?.index ?? 0) + 1,
      entry.rows.length,
    );
    while (rows.length < wanted) rows.push(createRow(rows.length, entry, act));
    element.append(...rows.slice(element.children.length).map((row) => row.element));
    rows.forEach((row, index) => row.update(checked.rows[index]));
  }

  const reveal = () =>
    rows[entry.open?.index ?? entry.rows.length - 1]?.element.scrollIntoView({ block: "nearest" });

  return { element, update, reveal };
}

function createRow(index, entry, act) {
  const tiles = createTiles(entry, index, 0, act && ((at) => act(() => entry.cycle(index, at))));
  const edit = iconButton("edit", `Edit row ${index + 1}`, {
    onmousedown: keepFocus,
    onclick: () => act(() => entry.startEdit(index), { focus: true }),
  });
  const win = cup("That was the answer", () => act(() => entry.win(), { focus: true }));
  const left = h("span.left");
  const element = h("li.row", {}, left, tiles.element, act && [edit, win]);

  function update(checked) {
    const [open, played] = [entry.open?.index === index, index < entry.rows.length];
    element.classList.toggle("spare", !open && !played);
    element.classList.toggle("clash", Boolean(checked?.clash));
    element.ariaHidden = !open && !played;
    tiles.update(checked?.word);
    fill(left, played && marginNote(checked));
    edit.hidden = !played;
    edit.ariaPressed = open;
    win.hidden = played || !open || !entry.full;
  }

  return { element, update };
}

function marginNote(checked) {
  if (checked?.clash) return [icon("alert"), h("span.unseen", {}, "This row clashes")];
  if (!checked || checked.won || !(checked.remaining || checked.rare)) return null;
  const { remaining, rare } = checked;
  const title = `${counted(remaining, "likely word")} left after this row, and ${number(rare)} rare`;
  const count = remaining ? [number(remaining), h("span.unseen", {}, " likely")] : "rare";
  return h("span", { title }, count);
}
