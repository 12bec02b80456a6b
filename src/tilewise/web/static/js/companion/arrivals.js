// Games that arrive from outside: pasted, dropped on the page, or shared from another app.

import { takeShared } from "../api.js";

/** `text` and `picture` are called with whatever comes. */
export function receive({ text, picture }, signal) {
  function take(event, transfer) {
    const [file] = transfer.files;
    // Text that is meant for a box in a sheet goes there.
    if (!file && document.querySelector("dialog")) return;
    event.preventDefault();
    if (file) picture(file);
    else text(transfer.getData("text").trim());
  }

  addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
  addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  takeShared().then((shared) => shared && (shared instanceof Blob ? picture : text)(shared));
}
