// The sheet for a game's share text, which has the colours but not the words.

import { Panel } from "../api.js";
import { fill, h } from "../dom.js";
import { sleep } from "../pace.js";
import { capitals, lowerCase } from "../text.js";
import { field, sheet, tileRow, warningsOf, wordInput } from "../widgets.js";

const PAUSE_WHILE_TYPING_MS = 400;

/** What was typed into the sheet outlasts its closing, until it is used. */
let kept = { text: "", words: [] };

export function openPaste(text, entry, useRows) {
  if (text && text !== kept.text) kept = { text, words: [] };
  const result = new Panel();
  const attributes = { rows: 3, autofocus: true, placeholder: "Wordle 1,234 3/6" };
  const box = h("textarea", attributes, kept.text);
  const dialog = sheet(
    "Paste a game",
    field("The text from its Share button", box),
    result.element,
  );

  function read({ pause }) {
    kept.text = box.value;
    if (!box.value.trim()) return result.show();
    result.load(async (ask) => {
      await sleep(pause);
      const pasted = await ask("paste", { text: box.value });
      const given = pasted.words.length > 0;
      const known = given ? pasted.words : Object.assign(wordsInHand(entry), kept.words);
      const finish = (rows) => {
        dialog.close();
        kept = { text: "", words: [] };
        const { hard, date, archive } = pasted;
        useRows(rows, { pasted: !given, starred: hard, date, archive });
      };
      return [warningsOf(pasted), wordsForm(pasted.tiles, known, finish)];
    });
  }

  box.addEventListener("input", ({ inputType }) =>
    read({ pause: inputType === "insertFromPaste" ? 0 : PAUSE_WHILE_TYPING_MS }),
  );
  dialog.addEventListener("close", () => result.cancel());
  read({ pause: 0 });
}

/** A game that has ended is not the one whose text is being pasted. */
function wordsInHand({ rows, open, full, ended }) {
  if (ended) return [];
  return [...rows.map((row) => row.word), ...(full ? [open.letters.join("")] : [])];
}

function wordsForm(tileRows, known, submit) {
  const { length } = tileRows[0].split("/")[0];
  const last = tileRows.length - 1;
  const inputs = tileRows.map((_, index) =>
    wordInput({
      "aria-label": `Word ${index + 1}`,
      placeholder: `Word ${index + 1}`,
      value: (index in kept.words || known[index]?.length === length) && shown(known[index]),
      pattern: `\\s*[^\\s:]{${length}}\\s*`,
      title: `${length} letters`,
      enterkeyhint: index < last ? "next" : "done",
      oninput({ target }) {
        kept.words[index] = target.value.trim();
        refresh();
      },
      onkeydown(event) {
        if (event.key !== "Enter" || index === last) return;
        event.preventDefault();
        inputs[index + 1].focus();
      },
    }),
  );
  const use = h("button.button.primary");
  const played = () => inputs.findLastIndex((input) => input.value.trim()) + 1 || inputs.length;

  /** Leaving out the last words gives the game as it stood before them. */
  function refresh() {
    inputs.forEach((input, index) => (input.required = index < played()));
    const some = played() === 1 ? "the first row" : `the first ${played()} rows`;
    fill(use, played() === inputs.length ? "Use these rows" : `Use only ${some}`);
  }

  function onsubmit(event) {
    event.preventDefault();
    const word = (index) => lowerCase(inputs[index].value.trim());
    submit(tileRows.slice(0, played()).map((tiles, index) => ({ word: word(index), tiles })));
  }

  refresh();
  const colours = (tiles) => tileRow({ tiles: tiles.split("/").find(Boolean) }, { small: true });
  return h(
    "form.stack",
    { onsubmit },
    h("p.quiet", {}, "Now give the word that you played in each row."),
    h(
      "div.pasted",
      {},
      tileRows.map((tiles, at) => [colours(tiles), inputs[at]]),
    ),
    use,
  );
}

const shown = (word) => capitals(lowerCase(word));
