// A physical keyboard.

import { lowerCase } from "../text.js";

const PLACES = "1234567890-";

/** `actions` has type, erase, enter and cancel, and may have undo and recolour. */
export function listenToKeys(entry, alphabet, actions, signal) {
  function onKey(event) {
    if (event.altKey || document.querySelector("dialog")) return;
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" || event.shiftKey) return;
      actions.undo?.();
    } else if (key === "enter") {
      // On a tile, Enter finishes a full row and otherwise presses the tile.
      const control = event.target.closest("a, summary, button");
      if (control && !(control.matches(".tile") && entry.full)) return;
      if (!event.repeat) actions.enter();
    } else if (key === "backspace") {
      // A held key stops at the start of the row, and does not go on to eat the row above.
      if (!event.repeat || entry.open?.letters.length) actions.erase();
    } else if (key === "escape") actions.cancel();
    else if (/^\p{L}$/u.test(event.key) || alphabet.includes(key))
      actions.type(lowerCase(event.key));
    else if (key.length === 1 && PLACES.includes(key)) actions.recolour?.(PLACES.indexOf(key));
    else return;
    event.preventDefault();
  }

  addEventListener("keydown", onKey, { signal });
}
