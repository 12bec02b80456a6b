// Which entry in the logbook each game on a board became, so that a mend replaces its own game.
// A record has the game's `rows`, as movesKey writes them, its `date`, and maybe:
//   entry    its line in the logbook
//   answer   the answer that was given after a loss
//   waiting  what is still to be asked of the library, as [route, query]
//   known    the line of the same game, which the logbook had already
//   refusal  why the library would not keep it

import { store, stored } from "../storage.js";

const STORE = "tilewise.own-game.v1";

export const records = () =>
  Object.entries(stored(STORE) ?? {}).map(([id, record]) => ({ ...record, id }));

export const recordOf = (id) => records().find((record) => record.id === id);

export const recordWith = (rows) => records().find((it) => it.rows === rows && (it.entry || it.waiting));

export function amend(id, changes) {
  const all = stored(STORE) ?? {};
  store(STORE, { ...all, [id]: { ...all[id], ...changes } });
  dispatchEvent(new Event("ledger"));
}
