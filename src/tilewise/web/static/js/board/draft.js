// The row being typed is not in the address, so it is kept here against a reload.

import { currentScreen, parameters, rowText } from "../address.js";
import { store, stored } from "../storage.js";

const STORE = "tilewise.drafts.v1";

/** A draft belongs under these rows, on this board, and under no others. */
function setting({ rows, length, boards }) {
  return [parameters().get("seed"), length, boards.length, ...rows.map(rowText)].join(" ");
}

export function keepDraft(entry) {
  const kept = { setting: setting(entry), draft: entry.draft, edit: entry.edit };
  store(STORE, { ...stored(STORE), [currentScreen()]: kept });
}

export function restoreDraft(entry) {
  const kept = stored(STORE)?.[currentScreen()];
  const isRow = (row) => Array.isArray(row?.letters) && row.tiles?.length === entry.boards.length;
  if (kept?.setting !== setting(entry) || !isRow(kept.draft)) return;
  entry.draft = kept.draft;
  entry.edit = isRow(kept.edit) ? kept.edit : null;
}
