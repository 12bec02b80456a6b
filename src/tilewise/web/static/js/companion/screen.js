// The companion: the player copies a game onto the board, and the advice follows.

import * as address from "../address.js";
import { createAdvice } from "../advice/panel.js";
import { createArea, isSameRow } from "../board/area.js";
import { tool } from "../board/dock.js";
import { Entry } from "../board/entry.js";
import { announce, h } from "../dom.js";
import { rowsFor } from "../game.js";
import { catchUp, drop, ended, takeBack } from "../games/keeping.js";
import { beginAnew, isMend, newId, note, playOn, sitting, undoBegin } from "../places.js";
import { offerLink } from "../share.js";
import { lowerCase } from "../text.js";
import { describeRow } from "../widgets.js";
import { receive } from "./arrivals.js";
import { createFindings } from "./findings.js";
import { openPaste } from "./paste.js";
import { openPicture, pictureChooser } from "./picture.js";
import { bringIn } from "./starting.js";

export const eager = true;

/** A tile takes up to two taps to reach its colour, so the question waits for a pause. */
const PAUSE_AFTER_TAP_MS = 180;
/** Taps on one row that come this close together are one step for Back. */
const RUN_OF_TAPS_MS = 1500;
const SPOILS = "The link shows every word on your board, so it can give the answer away.";

export function mount(context) {
  const { signal } = context.ended;
  const entry = new Entry(rowsFor(context.game), context.game);
  let lastTap = null;
  let { id } = sitting();
  let goingBack = false;

  const useRows = (rows, source) => bringIn(context.game, rows, source);
  const paste = (text) => openPaste(text, entry, useRows);
  const picture = (file) => openPicture(file, useRows);
  const chooser = pictureChooser(picture);
  const undo = tool("undo", "Undo", takeUndo);
  const canUndo = () => entry.canUndo || Boolean(sitting().before);
  const share = () =>
    offerLink(new URL(address.link("", { row: address.currentRows() }), location).href, SPOILS);
  const area = createArea(entry, context, {
    tools: [
      undo,
      tool("picture", "Screenshot", () => chooser.click()),
      tool("paste", "Paste", () => paste("")),
      tool("share", "Share", share),
      tool("plus", "New", restart),
    ],
    coaching: () => coaching(entry),
    submit: () => area.act(() => entry.commit()),
    undo: takeUndo,
    onChange(before) {
      if (entry.rows !== before) rowsChanged(before);
      undo.disabled = !canUndo();
    },
  });
  const advice = createAdvice(context, "spoilers", area.place);
  const findings = createFindings(context, advice, {
    mark: area.mark,
    edit: (index) => area.act(() => entry.startEdit(index), { focus: true, reveal: true }),
    correct: ({ index, word, tiles }) =>
      area.act(() => entry.change(entry.rows.with(index, { word, tiles })), { focus: true }),
    restart,
    signal,
  });

  function restart() {
    area.act(() => entry.place(""));
    beginAnew();
  }

  function takeUndo() {
    const typing = entry.edit || entry.draft.letters.length > 0;
    if (typing || !sitting().before) return area.act(() => entry.undo());
    drop();
    undoBegin();
  }

  function onBack() {
    if (sitting().id !== id) return false;
    goingBack = true;
    area.act(() => entry.reset(rowsFor(context.game)), { focus: true });
    goingBack = false;
    return true;
  }

  function rowsChanged(before) {
    const first = entry.rows.findIndex((row, at) => !isSameRow(row, before[at]));
    const recoloured = first >= 0 && entry.rows[first].word === before[first]?.word;
    if (!goingBack) recordEdit(before, first, recoloured);
    if (first >= 0) announce(describeRow(entry.rows[first]));
    findings.refresh({ pause: recoloured ? PAUSE_AFTER_TAP_MS : 0 });
  }

  /** `first` is the first row that differs from those `before`. */
  function recordEdit(before, first, recoloured) {
    const sameRun = recoloured && lastTap?.row === first && Date.now() < lastTap.until;
    lastTap = recoloured ? { row: first, until: Date.now() + RUN_OF_TAPS_MS } : null;
    const added = first === before.length && entry.rows.length === first + 1;
    // A word typed on an empty board starts another game, which is today's.
    const anew = added && first === 0 && !isMend();
    const changes = {
      row: entry.rows.map(address.rowText),
      // Colours that the player has set may be wrong, as those of a share text cannot.
      ...((recoloured || added) && { pasted: null }),
      ...(anew && { date: null }),
    };
    if (anew) note({ id: (id = newId()), day: null, asks: null, archive: null, aside: false });
    const moves = address.movesKey();
    address.record(changes, { replace: sameRun });
    if (added) playOn();
    note({ over: entry.ended, before: null });
    if (entry.ended) ended();
    else if (entry.rows.length < before.length) takeBack(moves);
  }

  function onText(text) {
    const word = lowerCase(text);
    const isWord = [...word].every((it) => /\p{L}/u.test(it) || it in context.game.capitals);
    if (isWord && [...word].length === entry.length) area.place(word);
    else paste(text);
  }

  receive({ text: onText, picture }, signal);
  context.onBack = onBack;
  signal.addEventListener("abort", catchUp);
  if (sitting().brought && entry.ended) ended();
  note({ over: entry.ended, brought: false });

  document.title = "tilewise: your Wordle companion";
  undo.disabled = !canUndo();
  findings.refresh();
  return h(
    "div.companion",
    { "--length": entry.length },
    h("h1.unseen", {}, "Your Wordle companion"),
    area.element,
    chooser,
    h("section.stack.advice", { "aria-label": "Advice" }, findings.element, advice.elements),
  );
}

function coaching(entry) {
  if (entry.full) return "Tap tiles to match your colours, then Enter.";
  return entry.rows.length ? "Type your next guess." : "Type the guess you played, or pick one.";
}
