// The tools and the on-screen keyboard.

import { arrowKeys, h, icon } from "../dom.js";
import { capitals } from "../text.js";
import { TILE_NAMES } from "../widgets.js";
import { keepFocus } from "./board.js";

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const WIDEST_ROW = 12;

/** QWERTY under any extra letters; or, for another script, the alphabet in order. */
function layout(alphabet) {
  const extra = alphabet.filter((letter) => !/[a-z]/.test(letter));
  const latin = extra.length < alphabet.length;
  const rowCount = Math.max(Math.ceil(extra.length / WIDEST_ROW), latin ? 0 : 3);
  const width = Math.ceil(extra.length / rowCount);
  const rows = Array.from({ length: rowCount }, (_, row) =>
    extra.slice(row * width, (row + 1) * width),
  );
  return latin ? [...rows, ...QWERTY.map((row) => [...row])] : rows;
}

/** A key acts when it is pressed: two fingers down together make no click at all. */
function key(selector, label, content, press) {
  let released = -Infinity;
  const listeners = {
    onmousedown: keepFocus,
    onpointerdown: (event) => event.button === 0 && press(),
    onpointerup: (event) => (released = event.timeStamp),
    onclick: (event) => event.timeStamp - released > 500 && press(),
  };
  return h(selector, { "aria-label": label, tabindex: -1, ...listeners }, content);
}

export function createDock(alphabet, actions) {
  const letterKeys = new Map();
  const rows = layout(alphabet).map((letters) =>
    letters.map((letter) => {
      letterKeys.set(
        letter,
        key("button.key", null, capitals(letter), () => actions.type(letter)),
      );
      return letterKeys.get(letter);
    }),
  );
  const enter = key("button.key.wide", null, "Enter", actions.enter);
  rows.at(-1).unshift(enter);
  rows.at(-1).push(key("button.key.wide", "Backspace", icon("backspace"), actions.erase));
  rows[0][0].tabIndex = 0;
  const keyboard = h("div.keyboard", { role: "group", "aria-label": "Keyboard" });
  keyboard.append(...rows.map((row) => h("div", {}, row)));
  arrowKeys(keyboard);

  const tool = (name, label, onclick) =>
    h("button", { onmousedown: keepFocus, onclick }, icon(name), label);
  const undo = tool("undo", "Undo", actions.undo);
  const fold = h(
    "button.fold",
    { "aria-label": "Keyboard", "aria-expanded": "true", onclick: () => setFolded(!isFolded()) },
    icon("fold"),
  );
  const tools = [
    undo,
    tool("paste", "Paste", actions.paste),
    tool("share", "Share", actions.share),
    tool("plus", "New", actions.restart),
    fold,
  ];
  const element = h("div.dock", {}, h("div.tools", {}, tools), keyboard);

  const isFolded = () => element.classList.contains("folded");
  function setFolded(folded) {
    element.classList.toggle("folded", folded);
    fold.ariaExpanded = !folded;
  }

  new ResizeObserver(() => {
    const covers = getComputedStyle(element).position === "fixed";
    document.documentElement.style.setProperty("--dock", `${covers ? element.offsetHeight : 0}px`);
  }).observe(element);

  return {
    element,
    setFolded,
    update(entry) {
      enter.classList.toggle("ready", entry.full);
      undo.disabled = !entry.canUndo;
    },
    colour(tiles) {
      for (const [letter, button] of letterKeys) {
        if (tiles[letter]) button.dataset.tile = tiles[letter];
        else delete button.dataset.tile;
        button.ariaLabel = tiles[letter]
          ? `${capitals(letter)}, ${TILE_NAMES[tiles[letter]]}`
          : null;
      }
    },
  };
}
