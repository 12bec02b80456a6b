// What the explorer's topics share.

import { parameters, record } from "../address.js";
import { h } from "../dom.js";
import { wordsIn } from "../text.js";
import { field, wordInput } from "../widgets.js";

/** The library's names for scores and strategies, in plain words. */
const PLAIN_NAMES = {
  points: "Points for greens and yellows",
  "points-loose": "Points, by the popular shortcut",
  entropy: "Most information",
  groups: "Most different replies",
  "expected-left": "Fewest words left on average",
  "worst-case": "Fewest words left at worst",
  coverage: "Commonest letters, no repeats",
  position: "Commonest letters and places",
  "letter-product": "Commonest letters, repeats too",
  "position-product": "Commonest letters in each place",
  random: "Any word that fits",
  optimal: "Perfect play",
};

export const plainName = (name) => PLAIN_NAMES[name] ?? name;

export const namedOptions = (meanings) =>
  Object.keys(meanings).map((name) => [name, plainName(name)]);

export const hasTree = (game, trees) =>
  trees.some((tree) => Object.keys(tree).every((key) => tree[key] === game[key]));

/**
 * A topic's choices, which start from the address and are kept there. `defaults` gives their
 * types. `choose(key)` is a function that sets one, and then calls `changed`.
 */
export function choices(defaults, changed) {
  const given = parameters();
  const read = (key, usual) => {
    if (!given.has(key)) return usual;
    if (Array.isArray(usual)) return given.getAll(key);
    if (typeof usual === "boolean") return given.get(key) === "true";
    return given.get(key);
  };
  const chosen = Object.fromEntries(Object.entries(defaults).map(([k, v]) => [k, read(k, v)]));
  let recording;
  const choose = (key) => (value) => {
    chosen[key] = value;
    // Safari refuses to change the address as often as a slider moves.
    clearTimeout(recording);
    recording = setTimeout(() => record(chosen, { replace: true }), 200);
    changed();
  };
  return { chosen, choose };
}

/** A box for a few words, with its button. */
export function wordsForm(label, action, words, submit, placeholder) {
  const input = wordInput({ value: words.join(" "), placeholder });
  function onsubmit(event) {
    event.preventDefault();
    submit(wordsIn(input.value));
  }
  return h("form.inline", { onsubmit }, field(label, input), h("button.button", {}, action));
}

/** A heading that starts with ">" is for a column of numbers. A row may be { cells, marked }. */
export function table(caption, headings, rows) {
  const kinds = headings.map((heading) => (heading.startsWith(">") ? ".figure" : ""));
  const head = headings.map((heading, at) =>
    h(`th${kinds[at]}`, { scope: "col" }, heading.replace(">", "")),
  );
  const line = (row) =>
    h(
      row.marked ? "tr.marked" : "tr",
      {},
      (row.cells ?? row).map((cell, at) => h(`td${kinds[at]}`, {}, cell)),
    );
  return h(
    "div.card.table",
    { tabindex: 0, role: "region", "aria-label": caption },
    h(
      "table",
      {},
      h("caption", {}, caption),
      h("thead", {}, h("tr", {}, head)),
      h("tbody", {}, rows.map(line)),
    ),
  );
}

/** Controls beside their results, or above them on a phone. */
export function layout(controls, ...results) {
  return h(
    "div.workbench",
    {},
    h("div.card.stack.controls", {}, controls),
    h("div.stack", {}, results),
  );
}
