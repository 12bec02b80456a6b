// The on-screen keyboard.

import { arrowKeys, h, icon } from "../dom.js";
import { capitals } from "../text.js";
import { keepFocus, onKeyPress } from "../touch.js";
import { TILE_NAMES } from "../widgets.js";

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const DIGITS = "1234567890";
const SIGNS = "+-*/=";
const WIDEST_ROW = 12;

/** Digits, then other characters in order, then QWERTY if the game has any of its letters. */
function layout(alphabet) {
  const [latin, digits] = [/[a-z]/, /\d/].map((kind) => alphabet.some((it) => kind.test(it)));
  const extra = alphabet
    .filter((letter) => !/[a-z\d]/.test(letter))
    .sort((a, b) => SIGNS.indexOf(a) - SIGNS.indexOf(b));
  const rowCount = Math.max(Math.ceil(extra.length / WIDEST_ROW), latin || digits ? 0 : 3);
  const width = Math.ceil(extra.length / rowCount);
  const rows = Array.from({ length: rowCount }, (_, row) =>
    extra.slice(row * width, (row + 1) * width),
  );
  const numberRows = latin || extra.length ? [DIGITS] : [DIGITS.slice(0, 5), DIGITS.slice(5)];
  return [...(digits ? numberRows : []), ...rows, ...(latin ? QWERTY : [])].map((row) => [...row]);
}

function key(selector, label, content, press) {
  const attributes = { "aria-label": label, tabindex: -1, onmousedown: keepFocus };
  return h(selector, { ...attributes, ...onKeyPress(press) }, content);
}

export function createKeyboard(alphabet, actions) {
  const letterKey = (letter) =>
    key("button.key", null, capitals(letter), () => actions.type(letter));
  const lines = layout(alphabet);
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
