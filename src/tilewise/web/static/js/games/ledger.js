// Which entry in the logbook each game on a board became, so that a mend replaces its own game.
// A record has its sitting's id, the game's `rows` as movesKey writes them, its `date`, and maybe:
//   entry    its line in the logbook
//   facts    what the `log` route needs besides, such as the answer that was given after a loss
//   waiting  what is still to be asked of the library, as [route, query]
//   known    the line of the same game, which the logbook had already
//   refusal  why the library would not keep it

import { store, stored } from "../storage.js";

const STORE = "tilewise.own-game.v1";
/** An older game gets a record again when it is opened from My games. */
const MOST_RECORDS = 200;

/** The latest first. */
export const records = () =>
  Object.entries(stored(STORE) ?? {})
    .map(([id, record]) => ({ time: 0, ...record, id }))
    .sort((a, b) => b.time - a.time);

export const recordOf = (id) => records().find((record) => record.id === id);

/** The kept game that has these rows and, if one is given, this date. */
export const recordWith = (rows, date) =>
  records().find(
    (it) => it.rows === rows && (it.entry || it.waiting) && (!date || it.date === date),
  );

export function amend(id, changes) {
  const others = records().filter((record) => record.id !== id);
  const all = [{ ...recordOf(id), ...changes, id, time: Date.now() }, ...others];
  write(all.filter((record, at) => at < MOST_RECORDS || record.waiting));
}

export const forgetRecords = () => write([]);

function write(all) {
  store(STORE, Object.fromEntries(all.map(({ id, ...record }) => [id, record])));
  dispatchEvent(new Event("ledger"));
}
