// Practice: the page hides an answer, or plays Absurdle's host, and colours the guesses itself.

import * as address from "./address.js";
import { createAdvice } from "./advice/panel.js";
import { Panel } from "./api.js";
import { createArea } from "./board/area.js";
import { tool } from "./board/dock.js";
import { Entry } from "./board/entry.js";
import { announce, h, toast } from "./dom.js";
import { finale } from "./finale.js";
import { rowsFor } from "./game.js";
import { withHost } from "./game-form.js";
import { ended } from "./games/keeping.js";
import { beginAnew, note, playOn, sitting } from "./places.js";
import { changeGame } from "./settings.js";
import { offerLink } from "./share.js";
import { askFirst, describeRow, segments } from "./widgets.js";

export const eager = true;

const OPPONENTS = [
  [false, "A hidden word"],
  [true, "Absurdle"],
];
const COUNTS_AS_LOST = "It counts as a loss among your practice games.";
const NO_SPOILERS = "The link starts this same game from an empty board, and names no word.";

export function mount(context) {
  const { signal } = context.ended;
  if (!address.parameters().has("seed")) address.record({ seed: sitting().id }, { replace: true });
  const seed = address.parameters().get("seed");
  const entry = new Entry(rowsFor(context.game), context.game);
  const outcome = new Panel(h("div.stack.findings"));
  /** The guess that waits for its colours. */
  let waiting = null;

  const restart = () => beginAnew();
  const share = () =>
    offerLink(new URL(address.link("practice", { seed }), location).href, NO_SPOILERS);
  const giveUp = tool("flag", "Give up", () =>
    askFirst("Give up?", COUNTS_AS_LOST, "Show the answer", () => play({ quits: true })),
  );
  const area = createArea(entry, context, {
    refereed: true,
    // The first lies just under Enter, so it is the one that does no harm.
    tools: [tool("share", "Share", share), giveUp, tool("plus", "New", restart)],
    coaching: () => (waiting ? "Checking…" : coaching(entry)),
    submit: () => play({ guess: entry.open.letters.join("") }),
    onChange: () => (giveUp.disabled = !entry.open),
  });
  const advice = createAdvice(context, "practiceSpoilers", area.place);
  const opponent = chooseOpponent(context);

  function play({ guess, quits = false } = {}) {
    const give_up = quits || address.parameters().has("give_up");
    const query = { ...address.currentGame(), row: address.currentRows(), seed, give_up };
    area.act(() => (waiting = guess));
    outcome.load(async (ask) => {
      const reply = await ask("practice", { ...query, guess });
      const { board, refusal } = reply;
      if (!context.confirm(board.game)) return null;
      const rows = board.rows.map(({ word, tiles }) => ({ word, tiles }));
      address.record({ row: rows.map(address.rowText), give_up }, { replace: true });
      if (refusal) toast(refusal);
      else if (guess) announce(describeRow(rows.at(-1)));
      if (guess && !refusal) playOn();
      note({ over: reply.over });
      const facts = { practice: true, seed, gave_up: give_up, answer: reply.answers };
      if (reply.over && (guess || quits)) ended(facts);
      area.act(() => {
        // Letters that were changed meanwhile are the next guess.
        if (give_up || (!refusal && entry.draft.letters.join("") === guess)) entry.place("");
        Object.assign(entry, { rows, over: reply.over });
        waiting = null;
      });
      area.mark(board);
      opponent.hidden = rows.length > 0 || reply.over;
      if (reply.over) advice.hide();
      else advice.show(board);
      return reply.over && finale(board, { restart, signal, facts });
    });
  }

  signal.addEventListener("abort", () => outcome.cancel());
  document.title = "Practice · tilewise";
  opponent.hidden = true;
  play();
  return h(
    "div.companion.practice",
    { "--length": entry.length },
    h("h1.unseen", {}, "Practice"),
    area.element,
    h("section.stack.advice", { "aria-label": "Help" }, outcome.element, advice.elements, opponent),
  );
}

function coaching({ rows, boards, maxRows }) {
  // Several boards have the count above them.
  if (boards.length > 1) return "Type a guess.";
  return `Guess ${rows.length + 1}${address.currentGame().absurdle ? "" : ` of ${maxRows}`}`;
}

function chooseOpponent(context) {
  const choose = (absurdle) => changeGame(context.game, withHost(context.game, absurdle));
  return h(
    "div.card.field",
    {},
    segments("Play against", OPPONENTS, "absurdle" in address.currentGame(), choose),
    h("p.quiet", {}, "Absurdle has no word in mind. It dodges for as long as your clues let it."),
  );
}
