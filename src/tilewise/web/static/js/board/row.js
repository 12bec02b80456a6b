// One row of tiles on one board. Its elements are made once and updated, so that a reply never
// swallows a tap.

import { h, icon } from "../dom.js";
import { capitals } from "../text.js";
import { keepFocus } from "../touch.js";
import { TILE_NAMES } from "../widgets.js";
import { tilesOn } from "./entry.js";

/** The button that says that the open row won. */
export const cup = (label, onclick) =>
  h("button.cup", { "aria-label": label, onmousedown: keepFocus, onclick }, icon("trophy"), "Won");

/** Without `tap(at)`, the game gives the colours, and the player only the letters. */
export function createTiles(entry, index, board, tap) {
  const tiles = Array.from({ length: entry.length }, (_, at) =>
    tap
      ? h("button.tile", { onmousedown: keepFocus, onclick: () => tap(at) })
      : h("span.tile", { role: "img", "--at": at }),
  );
  const element = h("span.tiles", {}, tiles);
  const name = entry.boards.length > 1 ? `Board ${board + 1}, row` : "Row";

  /** `spelt` is the row's word as its list spells it, accents and all. */
  function update(spelt) {
    const open = entry.open?.index === index ? entry.open : null;
    const row = entry.rows[index];
    const letters = open?.letters ?? [...(spelt ?? row?.word ?? "")];
    const colours = open ? tap && open.tiles[board] : row && tilesOn(row, board);
    element.classList.toggle("open", Boolean(open));
    tiles.forEach((tile, at) => {
      const letter = capitals(letters[at] ?? "");
      const kind = letter && colours?.[at];
      if (kind) tile.dataset.tile = kind;
      else delete tile.dataset.tile;
      if (tile.textContent !== letter) tile.textContent = letter;
      tile.disabled = !kind;
      tile.classList.toggle("next", Boolean(open) && at === letters.length);
      const content = kind ? `${letter}, ${TILE_NAMES[kind]}` : letter || "empty";
      tile.ariaLabel = `${name} ${index + 1}, letter ${at + 1}: ${content}`;
    });
  }

  return { element, update };
}
