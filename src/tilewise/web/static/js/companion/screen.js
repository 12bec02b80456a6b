// The companion: joins the board, the keys, the address and the advice.

import * as address from "../address.js";
import { announce, fill, h, toast } from "../dom.js";
import { shareLink } from "../share.js";
import { lowerCase } from "../text.js";
import { describeRow } from "../widgets.js";
import { createAdvice } from "./advice.js";
import { createBoard } from "./board.js";
import { createDock } from "./dock.js";
import { Entry } from "./entry.js";
import { openPaste } from "./paste.js";

/** A tile takes up to two taps to reach its colour, so the server is asked after a pause. */
const PAUSE_AFTER_TAP_MS = 180;

export function mount(context) {
  const { game, position } = context;
  const { signal } = context.ended;
  const bare = ({ word, tiles }) => ({ word, tiles });
  const entry = new Entry(position.rows.map(bare), game);
  let checked = position.rows;
  let lastTap = null;

  const board = createBoard(entry, act);
  const coach = h("p.coach");
  const paste = (text) => openPaste(text, entry, game, (rows) => act(() => entry.reset(rows)));
  const dock = createDock(Object.keys(game.capitals), {
    type: (letter) => act(() => entry.type(letter), { reveal: true }),
    erase: () => act(() => entry.erase(), { reveal: true }),
    undo: () => act(() => entry.undo()),
    restart: () => act(() => entry.reset([])),
    paste: () => paste(""),
    share: () => shareLink(location.href),
    enter,
  });
  const advice = createAdvice(game, {
    place: (word) => act(() => entry.place(word), { focus: true, reveal: true }),
    correct: (fix) =>
      act(() => entry.change(entry.rows.with(fix.index, bare(fix))), { focus: true }),
    restart: () => act(() => entry.reset([]), { focus: true }),
    onChecked({ rows, keys }) {
      checked = rows;
      dock.colour(keys);
      board.update(checked);
    },
  });

  /** Make a change to the entry, and bring everything else into line with it. */
  function act(change, { focus = false, reveal = false } = {}) {
    const [before, wasOpen] = [entry.rows, entry.open];
    change();
    if (entry.rows !== before) rowsChanged(before);
    if (Boolean(wasOpen) !== Boolean(entry.open) || entry.edit) dock.setFolded(!entry.open);
    draw();
    if (focus) board.element.focus({ preventScroll: true });
    if (reveal || entry.rows.length !== before.length) {
      const row = board.element.children[entry.open?.index ?? entry.rows.length - 1];
      row.scrollIntoView({ block: "nearest" });
    }
  }

  function rowsChanged(before) {
    const [texts, old] = [entry.rows, before].map((rows) => rows.map(address.rowText));
    const first = texts.findIndex((text, index) => text !== old[index]);
    const recoloured = first >= 0 && entry.rows[first].word === before[first]?.word;
    // A run of taps on one row is one step for Back.
    const sameRun = recoloured && lastTap?.row === first && Date.now() - lastTap.time < 1500;
    lastTap = recoloured ? { row: first, time: Date.now() } : null;
    address.record({ row: texts }, { replace: sameRun });
    checked = checked.slice(0, first < 0 ? entry.rows.length : first);
    if (first >= 0) announce(describeRow(entry.rows[first]));
    advice.refresh({ pause: recoloured ? PAUSE_AFTER_TAP_MS : 0 });
  }

  function enter() {
    if (entry.open && !entry.full) toast(`Type all ${game.length} letters first`);
    else act(() => entry.commit());
  }

  function draw() {
    board.update(checked);
    dock.update(entry);
    fill(coach, coaching(entry));
    coach.hidden = !entry.open;
  }

  function onKey(event) {
    if (event.altKey || document.querySelector("dialog")) return;
    const key = event.key.toLowerCase();
    const typing = { focus: true, reveal: true };
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" || event.shiftKey) return;
      act(() => entry.undo());
    } else if (key === "enter") {
      // On a tile, Enter finishes a full row and otherwise presses the tile.
      const control = event.target.closest("a, summary, button");
      if (control && !(control.matches(".tile") && entry.full)) return;
      if (!event.repeat) enter();
    } else if (key === "backspace") {
      // A held key stops at the start of the row, and does not go on to eat the row above.
      if (!event.repeat || entry.open?.letters.length) act(() => entry.erase(), typing);
    } else if (key === "escape") act(() => (entry.edit = null));
    else if (/^\p{L}$/u.test(event.key)) act(() => entry.type(lowerCase(event.key)), typing);
    else if (/^[0-9-]$/.test(key)) recolour("1234567890-".indexOf(key));
    else return;
    event.preventDefault();
  }

  /** A number key colours the row being typed or, if that is empty, the last one. */
  function recolour(at) {
    const index = entry.open?.letters.length ? entry.open.index : entry.rows.length - 1;
    act(() => entry.cycle(index, at));
    const tile = board.element.children[index]?.querySelectorAll(".tile")[at];
    if (tile) announce(tile.ariaLabel);
  }

  function onPaste(event) {
    if (document.querySelector("dialog")) return;
    event.preventDefault();
    const text = event.clipboardData.getData("text").trim();
    const isWord = /^\p{L}+$/u.test(text) && [...text].length === game.length;
    if (isWord) act(() => entry.place(lowerCase(text)), { focus: true });
    else paste(text);
  }

  addEventListener("keydown", onKey, { signal });
  addEventListener("paste", onPaste, { signal });
  addEventListener("online", () => advice.refresh(), { signal });
  signal.addEventListener("abort", advice.cancel);
  context.onBack = () => act(() => entry.reset(address.currentRows().map(address.rowOf)));

  document.title = "tilewise: your Wordle companion";
  dock.setFolded(!entry.open);
  draw();
  advice.refresh({ position });
  return h(
    "div.companion",
    { "--length": game.length },
    h("h1.unseen", {}, "Your Wordle companion"),
    h("section.play", { "aria-label": "Board" }, board.element, coach, dock.element),
    advice.element,
  );
}

function coaching(entry) {
  if (entry.edit) return "Retype or recolour this row, then press Enter.";
  if (entry.full) return "Tap the tiles to match your colours, then press Enter.";
  return entry.rows.length ? "Type your next guess." : "Type the word you played, or pick one.";
}
