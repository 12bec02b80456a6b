// The on-screen keyboard.

import { arrowKeys, h, icon } from "../dom.js";
import { capitals } from "../text.js";
import { keepFocus, onKeyPress } from "../touch.js";
import { TILE_NAMES } from "../widgets.js";

function key(selector, label, content, press) {
  const attributes = { "aria-label": label, tabindex: -1, onmousedown: keepFocus };
  return h(selector, { ...attributes, ...onKeyPress(press) }, content);
}

/** `layout` has a text of letters for each row. */
export function createKeyboard(layout, actions) {
  const letterKey = (letter) =>
    key("button.key", null, capitals(letter), () => actions.type(letter));
  const lines = layout.map((row) => [...row]);
  const keys = new Map(lines.flat().map((letter) => [letter, letterKey(letter)]));
  const rows = lines.map((letters) => letters.map((letter) => keys.get(letter)));
  const enter = key("button.key.wide", null, "Enter", actions.enter);
  rows.at(-1).unshift(enter);
  rows.at(-1).push(key("button.key.wide", "Backspace", icon("backspace"), actions.erase));
  rows[0][0].tabIndex = 0;
  const element = h(
    "div.keyboard",
    { role: "group", "aria-label": "Keyboard" },
    rows.map((row) => h("div", {}, row)),
  );
  arrowKeys(element);

  return {
    element,
    setReady: (ready) => enter.classList.toggle("ready", ready),
    colour(tiles) {
      for (const [letter, button] of keys) {
        const kind = tiles[letter];
        if (kind) button.dataset.tile = kind;
        else delete button.dataset.tile;
        button.ariaLabel = kind ? `${capitals(letter)}, ${TILE_NAMES[kind]}` : null;
      }
    },
  };
}
