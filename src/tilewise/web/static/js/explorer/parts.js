// What the explorer's topics share.

import { h } from "../dom.js";
import { wordsIn } from "../text.js";
import { field, wordInput } from "../widgets.js";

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
