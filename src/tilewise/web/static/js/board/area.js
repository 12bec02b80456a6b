// Where a game is played: joins the entry to the board, the keys and the line that coaches.

import { dayName, today } from "../days.js";
import { announce, fill, h, toast } from "../dom.js";
import { gameDay } from "../games/past.js";
import { isMend, waitingGame } from "../places.js";
import { keepFocus } from "../touch.js";
import { createBoard } from "./board.js";
import { createBoards } from "./boards.js";
import { createDock } from "./dock.js";
import { keepDraft, restoreDraft } from "./draft.js";
import { createKeyboard } from "./keyboard.js";
import { listenToKeys } from "./typing.js";

const NOTHING_CHECKED = { rows: [], boards: [], keys: {} };

/**
 * `screen` has `tools`, `coaching()`, `submit()` for a full row, and `onChange(rowsBefore)`. If it
 * is `refereed`, the game gives the colours, and a row that is played cannot be changed. If not,
 * it has `undo()`.
 */
export function createArea(entry, { game, ended: { signal } }, screen) {
  const alphabet = Object.keys(game.capitals);
  const typing = { focus: true, reveal: true };
  const actions = {
    type: (letter) => act(() => entry.type(letter), typing),
    erase: () => act(() => entry.erase(), typing),
    cancel: () => act(() => (entry.edit = null), { focus: true }),
    enter,
    ...(!screen.refereed && { undo: screen.undo, recolour, reopen }),
  };
  const board = (entry.boards.length > 1 ? createBoards : createBoard)(
    entry,
    !screen.refereed && act,
  );
  const keyboard = createKeyboard(game.keyboard, actions);
  const dock = createDock(keyboard.element, screen.tools, signal);
  const coaching = h("span");
  const link = (label, onclick) => h("button.link", { onmousedown: keepFocus, onclick }, label);
  const remove = link("", () => act(() => entry.remove(entry.edit.index), { focus: true }));
  const editing = h("span.cluster", {}, remove, link("Cancel", actions.cancel));
  const coach = h("p.coach", {}, coaching, editing);
  const whose = h("p.coach.whose");
  let checked = NOTHING_CHECKED;

  /** Make a change to the entry, and bring everything else into line with it. */
  function act(change, { focus = false, reveal = false } = {}) {
    const [before, wasOpen] = [entry.rows, entry.open];
    change();
    const stale = before.findIndex((row, at) => !isSameRow(row, entry.rows[at]));
    if (stale >= 0) checked = { ...checked, rows: checked.rows.slice(0, stale) };
    if (entry.rows !== before) checked = { ...checked, boards: [] };
    screen.onChange(before);
    keepDraft(entry);
    if (Boolean(wasOpen) !== Boolean(entry.open) || entry.edit) dock.setFolded(!entry.open);
    draw();
    if (focus) board.element.focus({ preventScroll: true });
    if (reveal || entry.rows.length !== before.length) board.reveal();
  }

  function reopen() {
    act(() => entry.startEdit(entry.rows.length - 1), typing);
  }

  function enter() {
    if (entry.full) screen.submit();
    else if (entry.open) toast(`Fill all ${game.length} tiles first`);
  }

  /** A number key colours the row being typed or, if that is empty, the last one. */
  function recolour(at) {
    if (entry.boards.length > 1) return;
    const index = entry.open?.letters.length ? entry.open.index : entry.rows.length - 1;
    act(() => entry.cycle(index, at));
    const tile = board.element.children[index]?.querySelectorAll(".tile")[at];
    if (tile) announce(tile.ariaLabel);
  }

  function draw() {
    board.update(checked);
    keyboard.colour(checked.keys);
    keyboard.setReady(entry.full);
    dock.setWaiting(Boolean(entry.edit) || entry.draft.letters.length > 0);
    coach.hidden = !entry.open;
    sayWhose();
    editing.hidden = !entry.edit;
    fill(coaching, entry.edit ? "Enter keeps it." : screen.coaching());
    if (entry.edit) remove.textContent = `Delete row ${entry.edit.index + 1}`;
  }

  /** A game that is not today's own says so. */
  function sayWhose() {
    const [waiting, day] = [waitingGame(), entry.rows.length || isMend() ? gameDay() : today()];
    const said = day !== today() ? `The game of ${dayName(day)}.` : waiting && "Your own game is waiting.";
    whose.hidden = !said;
    if (!said || whose.firstChild?.textContent === said) return;
    fill(whose, said, waiting && h("a.link", { href: waiting.query }, "Back to my game"));
  }

  restoreDraft(entry);
  // An app that was left open overnight must say which day's game it shows.
  document.addEventListener("visibilitychange", sayWhose, { signal });
  listenToKeys(entry, alphabet, actions, signal);
  dock.setFolded(!entry.open);
  draw();
  // The dock is measured in the first frame.
  requestAnimationFrame(() => requestAnimationFrame(board.reveal));
  const parts = [whose, board.element, coach, dock.element];
  return {
    element: h("section.play", { "aria-label": "Board" }, parts),
    act,
    place: (word) => act(() => entry.place(word), typing),
    /** Show what a check of the rows has found. */
    mark(position) {
      checked = position;
      draw();
    },
  };
}

export const isSameRow = (a, b) => a.word === b?.word && a.tiles === b?.tiles;
