// The row being typed is not in the address, so it is kept here against a reload.

import { currentScreen, parameters, rowText } from "../address.js";
import { today } from "../days.js";
import { isOwn } from "../places.js";
import { store, stored } from "../storage.js";

const STORE = "tilewise.drafts.v1";

/** A draft belongs under these rows, on this board, and under no others. */
function setting({ rows, length, boards }) {
  return [parameters().get("seed"), length, boards.length, ...rows.map(rowText)].join(" ");
}

/** A game that is only looked at leaves the player's own draft alone. */
const slot = () => (isOwn() ? currentScreen() : "aside");

export function keepDraft(entry) {
  const kept = { setting: setting(entry), day: today(), draft: entry.draft, edit: entry.edit };
  store(STORE, { ...stored(STORE), [slot()]: kept });
}

export function restoreDraft(entry) {
  const kept = stored(STORE)?.[slot()];
  const isRow = (row) => Array.isArray(row?.letters) && row.tiles?.length === entry.boards.length;
  if (kept?.setting !== setting(entry) || !isRow(kept.draft)) return;
  // One without a day is from an earlier release. Only its rows can vouch for it.
  if (kept.day ? kept.day !== today() : !entry.rows.length) return;
  entry.draft = kept.draft;
  entry.edit = isRow(kept.edit) ? kept.edit : null;
}
