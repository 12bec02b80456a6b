// Small pieces that several screens use.

import { h, icon } from "./dom.js";
import { capitals } from "./text.js";

export const TILE_NAMES = { g: "right place", y: "wrong place", ".": "not in the word" };

const TYPED_IN = "input[type=text], textarea:not([readonly])";

export const wordLabel = (word) => h("span.word", {}, capitals(word));

export function describeRow({ word, tiles }) {
  const named = (part) =>
    [...capitals(word)].map((letter, at) => `${letter} ${TILE_NAMES[part[at]]}`).join(", ");
  return `${capitals(word)}: ${tiles.split("/").filter(Boolean).map(named).join("; ")}`;
}

/** A row of tiles to look at. Either the word or the tiles may be missing. */
export function tileRow({ word, tiles }, { small = false } = {}) {
  const letters = [...capitals(word ?? " ".repeat(tiles.length))];
  let label = word && capitals(word);
  if (tiles) label = word ? describeRow({ word, tiles }) : [...tiles].map((t) => TILE_NAMES[t]);
  return h(
    small ? "span.tiles.small" : "span.tiles",
    { role: "img", "aria-label": label },
    letters.map((letter, at) =>
      h(tiles ? "span.tile" : "span.tile.plain", { "data-tile": tiles?.[at] }, letter),
    ),
  );
}

export function notice({ alarm = false }, ...content) {
  const attributes = { role: alarm && "alert" };
  return h(
    alarm ? "div.notice.alarm" : "div.notice",
    attributes,
    icon("alert"),
    h("div", {}, content),
  );
}

/** The library's warnings about a reply. */
export const warningsOf = ({ warnings = [] }) => warnings.map((it) => notice({}, h("p", {}, it)));

export function iconButton(name, label, attributes) {
  const labelled = { type: "button", "aria-label": label, title: label, ...attributes };
  return h("button.icon-button", labelled, icon(name));
}

export function field(label, control) {
  return h("label.field", {}, h("span", {}, label), control);
}

/** A box for words, which phones should not correct. */
export function wordInput(attributes) {
  const verbatim = { autocomplete: "off", autocapitalize: "none", spellcheck: "false" };
  return h("input", { type: "text", ...verbatim, ...attributes });
}

/** `options` are [value, label] pairs, here and in `segments`. */
export function select(options, chosen, choose) {
  return h("select", { onchange: ({ target }) => choose(target.value) }, optionsOf(options, chosen));
}

export const optionsOf = (options, chosen) =>
  options.map(([value, label]) => h("option", { value, selected: `${value}` === `${chosen}` }, label));

export function segments(legend, options, chosen, choose, { showLegend = true } = {}) {
  const radio = ([value, label]) => {
    const state = { name: legend, checked: value === chosen, onchange: () => choose(value) };
    return h("label", {}, h("input", { type: "radio", ...state }), label);
  };
  return h(
    "fieldset",
    {},
    h(showLegend ? "legend" : "legend.unseen", {}, legend),
    h("div.segments", {}, options.map(radio)),
  );
}

export function checkbox(label, checked, choose) {
  const onchange = (event) => choose(event.target.checked);
  return h("label.check", {}, h("input", { type: "checkbox", checked, onchange }), label);
}

/** Figures side by side, from [value, caption] pairs. */
export function figures(...pairs) {
  const figure = ([value, caption]) => h("p", {}, h("b", {}, value), " ", caption);
  return h("div.figures", {}, pairs.filter(Boolean).map(figure));
}

/**
 * Open a dialog, which rises from the bottom on a phone. It is gone once closed. A tap outside
 * closes it, unless the player has put something into it.
 */
export function sheet(title, ...content) {
  const holdsWork = () => [...dialog.querySelectorAll(TYPED_IN)].some((box) => box.value);
  const close = iconButton("close", "Close", { onclick: () => dialog.close() });
  const dialog = h(
    "dialog",
    {
      "aria-label": title,
      onclose: () => dialog.remove(),
      onclick: (event) => event.target === dialog && !holdsWork() && dialog.close(),
    },
    h(
      "div.stack",
      {},
      h("div.cluster.spread", {}, h("h2", { tabindex: -1 }, title), close),
      content,
    ),
  );
  document.body.appendChild(dialog).showModal();
  return dialog;
}

/** Say what something will do, and do it only at a tap on the button with this label. */
export function askFirst(title, warning, label, act) {
  function onclick() {
    dialog.close();
    act();
  }
  const dialog = sheet(title, h("p", {}, warning), h("button.button.primary", { onclick }, label));
}
