// Keeping a finished game. It is noted in the ledger at once, and reaches the logbook when the
// library has answered, on this visit or the next.

import { currentGame, currentRows, movesKey } from "../address.js";
import { ask, Trouble } from "../api.js";
import { today } from "../days.js";
import { fill, h } from "../dom.js";
import { oneAtATime } from "../pace.js";
import { sitting } from "../places.js";
import { notice } from "../widgets.js";
import { amend, recordOf, records, recordWith } from "./ledger.js";
import { append, gamesText, remove, storageTrouble } from "./logbook.js";
import { gameDay, rememberAnswers } from "./past.js";

function queue(id, facts) {
  const [date, answer] = [gameDay(), recordOf(id)?.answer];
  const query = { ...currentGame(), row: currentRows(), date, answer, ...facts };
  amend(id, { rows: movesKey(), date, waiting: ["log", query], known: null, refusal: null });
}

/** The player has ended the game on the board, or mended one that had ended. */
export function ended(facts = {}) {
  const { id, asks } = sitting();
  // A practice game counts the first time that it is played.
  if (facts.practice && recordOf(id)) return;
  if (!asks || recordOf(id)?.entry) queue(id, facts);
}

/** Today's game has lost a row, so its end was a slip of the finger. */
export function takeBack() {
  if (recordOf(sitting().id)?.date === today()) drop(sitting().id);
}

function drop(id) {
  amend(id, { waiting: recordOf(id).entry ? ["remove", {}] : null, known: null });
  catchUp();
}

/** The answer of the lost game in the address. */
export function keepAnswer(answer) {
  const { id } = recordWith(movesKey()) ?? {};
  if (id === undefined) return;
  queue(id, { answer });
  catchUp();
}

/** Bring the logbook up to date with the ledger. What cannot be asked now goes on waiting. */
export const catchUp = oneAtATime(async () => {
  for (let record; (record = records().find((it) => it.waiting)); ) {
    try {
      await carryOut(record);
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      if (!error.refused) return;
      if (isCurrent(record)) amend(record.id, { waiting: null, refusal: error.message });
    }
  }
});

const isCurrent = (record) => JSON.stringify(recordOf(record.id)) === JSON.stringify(record);

async function carryOut(record) {
  const [route, query] = record.waiting;
  if (record.entry) remove(record.entry);
  if (route === "remove") return amend(record.id, { waiting: null, entry: null });
  const { entry, added, answers } = await ask("log", query, gamesText());
  if (!isCurrent(record)) return;
  append(added);
  rememberAnswers(answers);
  amend(record.id, { waiting: null, entry, answer: query.answer });
}

/** The line under a finished game that says whether it is kept. `facts` are for the `log` route. */
export function keeping(facts, signal) {
  const element = h("div.kept");
  const [{ id }, rows] = [sitting(), movesKey()];
  const said = (...content) => h("p.quiet", {}, content);
  const action = (label, onclick) => h("button.link", { onclick }, label);

  function keep() {
    queue(id, facts);
    catchUp();
  }

  function state() {
    const record = recordOf(id);
    const isThis = record?.rows === rows;
    if (facts.practice && record && !isThis) return said("Only your first try at a game counts.");
    if (isThis && record.waiting?.[0] === "log") return said("Keeping it…");
    if (isThis && record.refusal) return notice({}, h("p", {}, `Not kept. ${record.refusal}`));
    if (!isThis || record.waiting || !record.entry || !gamesText().includes(record.entry)) {
      return action("Keep in My games", keep);
    }
    const trouble = storageTrouble();
    if (trouble) return notice({}, h("p", {}, trouble, " Export from My games to keep this."));
    return said("Kept in My games. ", action("Remove", () => drop(id)));
  }

  addEventListener("ledger", () => element.isConnected && fill(element, state()), { signal });
  catchUp();
  return fill(element, state());
}
