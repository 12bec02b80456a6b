// Keeping a finished game. It is noted in the ledger at once, and reaches the logbook when the
// library has answered, on this visit or the next.

import { currentGame, currentRows, movesKey, parameters } from "../address.js";
import { Trouble } from "../api.js";
import { today } from "../days.js";
import { fill, h, toast } from "../dom.js";
import { oneAtATime } from "../pace.js";
import { sitting } from "../places.js";
import { notice } from "../widgets.js";
import { amend, recordOf, records, recordWith } from "./ledger.js";
import { changeGames, gamesText, storageTrouble } from "./logbook.js";
import { gameDay } from "./past.js";
import { riskNotice } from "./risk.js";

function queue(id, news) {
  const record = recordOf(id);
  const date = record ? record.date : gameDay();
  const facts = { archive: sitting().archive, ...record?.facts, ...news };
  const waiting = ["log", { ...currentGame(), row: currentRows(), date, ...facts }];
  amend(id, { rows: movesKey(), date, facts, waiting, known: null, refusal: null });
}

/** The player has ended the game on the board, or mended one that had ended. */
export function ended(facts = {}) {
  const { id, asks } = sitting();
  // A practice game counts the first time that it is played.
  if (facts.practice && recordOf(id)) return;
  if (!asks || recordOf(id)?.entry) queue(id, facts);
}

/** The board has lost one of `moves`. If they ended today's game, that was a slip of the finger. */
export function takeBack(moves) {
  const { date, entry, rows } = recordOf(sitting().id) ?? {};
  if (date !== today() || rows !== moves) return;
  if (entry) toast("This game is out of My games until it ends again");
  drop();
}

/** Take the game on the board out of the logbook, if it is there. */
export function drop(id = sitting().id) {
  if (!recordOf(id)) return;
  amend(id, { waiting: recordOf(id).entry ? ["remove", {}] : null, known: null });
  catchUp();
}

/** The answers of the lost game in the address, one for each board. */
export function keepAnswer(answer) {
  const record = recordWith(movesKey(), parameters().get("date"));
  if (!record || `${record.facts?.answer ?? ""}` === `${answer}`) return;
  queue(record.id, { answer });
  catchUp();
}

/** Bring the logbook up to date with the ledger. What cannot be asked now goes on waiting. */
export const catchUp = oneAtATime(async () => {
  for (let record; (record = records().findLast((it) => it.waiting)); ) {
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
  const which = { [route === "log" ? "replaces" : "entry"]: record.entry };
  const reply = await changeGames(route, { ...query, ...which }, () => isCurrent(record));
  if (!reply) return;
  // A game that was there before is not this sitting's to take back.
  const outcome = { entry: null, [reply.known ? "known" : "entry"]: reply.entry };
  amend(record.id, { waiting: null, ...outcome });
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

  function replace() {
    amend(id, { entry: recordOf(id).known });
    keep();
  }

  function state() {
    const record = recordOf(id);
    const { waiting, refusal, known, entry } = record?.rows === rows ? record : {};
    const isThere = (line) => line && !waiting && gamesText().includes(line);
    if (facts.practice && record && (record.rows !== rows || known)) {
      return said("Only your first try at a game counts.");
    }
    if (waiting?.[0] === "log") return said("Keeping it…");
    if (refusal) return notice({}, h("p", {}, `Not kept. ${refusal}`));
    if (isThere(known)) return said("My games has this game already. ", action("Replace it", replace));
    if (!isThere(entry)) return action("Keep in My games", keep);
    const trouble = storageTrouble();
    if (trouble) return notice({}, h("p", {}, trouble, " Export from My games to keep this."));
    const remove = action("Remove", () => drop(id));
    return [said("Kept in My games. ", remove), riskNotice({ brief: true })];
  }

  for (const event of ["ledger", "games"]) {
    addEventListener(event, () => element.isConnected && fill(element, state()), { signal });
  }
  catchUp();
  return fill(element, state());
}
