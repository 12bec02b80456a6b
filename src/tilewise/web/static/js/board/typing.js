// A physical keyboard.

import { lowerCase } from "../text.js";

const PLACES = "1234567890-";
/** Backspaces this close together are one run, which stops at the start of its row. */
const RUN_MS = 700;

/** `actions` has type, erase, enter and cancel, and may have undo, recolour and reopen. */
export function listenToKeys(entry, alphabet, actions, signal) {
  let erasedAt = -Infinity;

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
      if (entry.edit || entry.draft.letters.length) actions.erase();
      else if (!event.repeat && event.timeStamp - erasedAt > RUN_MS) actions.reopen?.();
      erasedAt = event.timeStamp;
    } else if (key === "escape") actions.cancel();
    else if (/^\p{L}$/u.test(event.key) || alphabet.includes(key))
      actions.type(lowerCase(event.key));
    else if (key.length === 1 && PLACES.includes(key)) actions.recolour?.(PLACES.indexOf(key));
    else return;
    event.preventDefault();
  }

  addEventListener("keydown", onKey, { signal });
}
