// Help for a player who does not want to be told: clues first, and the guess only on request.

import { announce, h } from "../dom.js";
import { capitals } from "../text.js";
import { wordLabel } from "../widgets.js";
import { adviceQuery } from "./question.js";

export function showHints(panel, { game }, place) {
  const query = adviceQuery(game);

  const load = (level) =>
    panel.load(async (ask) => {
      const hint = await ask("hint", { ...query, level });
      if (hint.word) announce(`The best guess is ${capitals(hint.word)}`);
      return h("div.card.stack.hint", {}, nudge(hint), hint.word ? play(hint.word) : reveal());
    });
  const button = (selector, onclick, ...label) =>
    h(selector, { onclick, "data-focus": "hint" }, label);
  const reveal = () => button("button.button", () => load(3), "Show the best guess");
  const play = (word) =>
    button("button.button.primary", () => place(word), "Play", wordLabel(word));

  load(2);
}

function nudge({ nudge, clues, board }) {
  return h(
    "div.nudge",
    {},
    h("h2", {}, Number.isInteger(board) && `Board ${board + 1}: `, nudge),
    clues.map(({ text }) => h("p.quiet", {}, text)),
  );
}
