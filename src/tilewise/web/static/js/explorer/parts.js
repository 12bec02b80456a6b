// What the explorer's topics share.

import { h } from "../dom.js";
import { wordsIn } from "../text.js";
import { field, notice, wordInput } from "../widgets.js";

/** A box for a few words, with its button. */
export function wordsForm(label, action, words, submit, placeholder) {
  const input = wordInput({ value: words.join(" "), placeholder });
  function onsubmit(event) {
    event.preventDefault();
    submit(wordsIn(input.value));
  }
  return h("form.inline", { onsubmit }, field(label, input), h("button.button", {}, action));
}

/**
 * The reply of `askFor(items)`, in which a refused item costs only itself, and the `refusals` as
 * notices. `check(item)` is a quick question that is refused if the item would be.
 */
export async function despiteRefusals(items, askFor, check) {
  try {
    return { reply: await askFor(items), refusals: [] };
  } catch (error) {
    if (!error.refused || !items.length) throw error;
  }
  const [good, causes] = [[], new Set()];
  for (const item of items) {
    try {
      await check(item);
      good.push(item);
    } catch (error) {
      if (!error.refused) throw error;
      causes.add(error.message);
    }
  }
  const refusals = [...causes].map((cause) => notice({ alarm: true }, h("p", {}, cause)));
  return { reply: await askFor(good), refusals };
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
