// The board. Its elements are made once and updated, so that a reply never swallows a tap.

import { fill, h, icon } from "../dom.js";
import { capitals, counted, number } from "../text.js";
import { TILE_NAMES } from "../widgets.js";

/** Pressing a button with a mouse should not take the physical keyboard away from the board. */
export const keepFocus = (event) => event.preventDefault();

export function createBoard(entry, act) {
  const element = h("ol.board", {
    "aria-label": "Your guesses",
    tabindex: -1,
    "--length": entry.length,
  });
  const rows = [];

  /** `checked` are the server's findings about the rows, as far as they are still true. */
  function update(checked) {
    const wanted = Math.max(entry.maxRows, entry.rows.length);
    while (rows.length < wanted) rows.push(createRow(rows.length, entry, act));
    element.append(...rows.slice(element.children.length).map((row) => row.element));
    rows.forEach((row, index) => row.update(checked[index]));
  }

  return { element, update };
}

function createRow(index, entry, act) {
  const tiles = Array.from({ length: entry.length }, (_, at) =>
    h("button.tile", { onmousedown: keepFocus, onclick: () => act(() => entry.cycle(index, at)) }),
  );
  const left = h("span.left");
  const button = h("button.icon-button", {
    onmousedown: keepFocus,
    onclick: () => act(sideAction().run, { focus: true }),
  });
  const element = h("li.row", {}, left, h("span.tiles", {}, tiles), button);

  function sideAction() {
    const row = `row ${index + 1}`;
    if (entry.edit?.index === index) {
      return { icon: "trash", label: `Delete ${row}`, run: () => entry.remove(index) };
    }
    if (index < entry.rows.length) {
      return { icon: "edit", label: `Edit ${row}`, run: () => entry.startEdit(index) };
    }
    if (entry.open?.index === index && entry.full) {
      return { icon: "trophy", label: "That was the answer", run: () => entry.win() };
    }
    return null;
  }

  function update(checked) {
    const open = entry.open?.index === index ? entry.open : null;
    const row = entry.rows[index];
    const letters = open?.letters ?? [...(row?.word ?? "")];
    element.classList.toggle("open", Boolean(open));
    element.classList.toggle("spare", !open && !row);
    element.classList.toggle("clash", Boolean(checked?.clash));
    element.ariaHidden = !open && !row;

    tiles.forEach((tile, at) => {
      const kind = letters[at] && (open ?? row).tiles[at];
      const letter = capitals(letters[at] ?? "");
      if (kind) tile.dataset.tile = kind;
      else delete tile.dataset.tile;
      if (tile.textContent !== letter) tile.textContent = letter;
      tile.disabled = !kind;
      tile.classList.toggle("next", Boolean(open) && at === letters.length);
      const content = kind ? `${letter}, ${TILE_NAMES[kind]}` : "empty";
      tile.ariaLabel = `Row ${index + 1}, letter ${at + 1}: ${content}`;
    });

    fill(left, marginNote(checked, row));
    const action = sideAction();
    button.hidden = !action;
    if (action && button.title !== action.label) {
      button.title = button.ariaLabel = action.label;
      fill(button, icon(action.icon));
    }
  }

  return { element, update };
}

function marginNote(checked, row) {
  if (checked?.clash) return [icon("alert"), h("span.unseen", {}, "This row clashes")];
  if (!checked?.remaining || checked.won || !row) return null;
  const title = `${counted(checked.remaining, "word")} left after this row`;
  return h("span", { title }, number(checked.remaining), h("span.unseen", {}, " left"));
}
