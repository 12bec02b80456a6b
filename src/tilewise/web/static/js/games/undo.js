// The bar that says what was done to the games, and takes it back. It goes at their next change,
// which going back to the earlier text would lose.

import { h } from "../dom.js";
import { iconButton } from "../widgets.js";
import { gamesText, replaceGames } from "./logbook.js";

/** `earlier` is what replaceGames returned. */
export function offerUndo(message, earlier) {
  const now = gamesText();
  const bar = h(
    "div.undo",
    { role: "status" },
    h("p", {}, message),
    h("button.link", { onclick: () => replaceGames(now, earlier) }, "Undo"),
    iconButton("close", "Dismiss", { onclick: () => bar.remove() }),
  );
  addEventListener("games", () => bar.remove(), { once: true });
  document.body.append(bar);
}
