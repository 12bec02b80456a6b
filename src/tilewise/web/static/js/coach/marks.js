// The marks of the games that are reviewed, kept so that none is reviewed twice. Only the library
// reads them.

import { ask, askWithFiles } from "../api.js";
import { preferences } from "../preferences.js";
import { store, stored } from "../storage.js";

const STORE = "tilewise.marks.v1";
/** On the device, other questions wait behind a batch of reviews, so each takes about this long. */
const BATCH_MS = 800;
const LARGEST_BATCH = 20;

let batch = 1;
let latest = Promise.resolve();

/** Which games to review, and how. Marks hold only for the query that made them. */
export const queryFor = (kind) => ({
  kind,
  familiar: preferences.familiar?.toString(),
  history: preferences.pastAnswers && kind !== "practice" && "nyt",
});

export const marks = () => String(stored(STORE) ?? "");

/** A batch that is under way outlasts its screen, so all changes wait their turn. */
const inTurn = (change) => (latest = latest.catch(() => {}).then(change));

export const forgetMarks = () => inTurn(() => marks() && store(STORE, ""));

/** Review a few more of the games in `text`. Says how many are `done`, and how many are `due`. */
export function markSome(text, query) {
  return inTurn(async () => {
    const began = performance.now();
    const reply = await askWithFiles(ask, "marks", marks(), text, { ...query, reviews: batch });
    const fitting = Math.round((batch * BATCH_MS) / (performance.now() - began));
    batch = Math.max(1, Math.min(fitting, 2 * batch, LARGEST_BATCH));
    store(STORE, reply.marks);
    return reply;
  });
}
