// The sheet for a game's share text, which has the colours but not the words.

import { go, rowText } from "../address.js";
import { Panel } from "../api.js";
import { h } from "../dom.js";
import { sleep } from "../pace.js";
import { capitals, lowerCase } from "../text.js";
import { field, sheet, tileRow, wordInput } from "../widgets.js";

const PAUSE_WHILE_TYPING_MS = 400;

export function openPaste(text, entry, game, useRows) {
  const result = new Panel();
  const box = h("textarea", { rows: 3, autofocus: true, placeholder: "Wordle 1,234 3/6" }, text);
  const dialog = sheet(
    "Paste a game",
    field("The text from Wordle's Share button", box),
    result.element,
  );

  function read({ pause }) {
    if (!box.value.trim()) return result.show();
    result.load(async (ask) => {
      await sleep(pause);
      const pasted = await ask("paste", { text: box.value });
      const known = pasted.words.length ? pasted.words : wordsInHand(entry);
      return wordsForm(pasted.tiles, known, (rows) => finish(rows, pasted.hard));
    });
  }

  function finish(rows, hard) {
    dialog.close();
    const { length } = rows[0].tiles;
    const turnsHard = hard && game.mode === "normal";
    if (length === game.length && !turnsHard) return useRows(rows);
    const otherLength = length !== game.length && { words: null, length };
    go({ ...otherLength, ...(turnsHard && { hard }), row: rows.map(rowText) });
  }

  box.addEventListener("input", ({ inputType }) =>
    read({ pause: inputType === "insertFromPaste" ? 0 : PAUSE_WHILE_TYPING_MS }),
  );
  read({ pause: 0 });
}

function wordsInHand({ rows, open, full }) {
  return [...rows.map((row) => row.word), ...(full ? [open.letters.join("")] : [])];
}

function wordsForm(tileRows, known, submit) {
  const { length } = tileRows[0];
  const inputs = tileRows.map((_, index) =>
    wordInput({
      "aria-label": `Word ${index + 1}`,
      placeholder: `Word ${index + 1}`,
      value: known[index]?.length === length && capitals(lowerCase(known[index])),
      pattern: `\\s*\\p{L}{${length}}\\s*`,
      title: `${length} letters`,
      oninput: requireUpToLastWord,
    }),
  );
  const played = () => Math.max(1, inputs.findLastIndex((input) => input.value.trim()) + 1);

  /** Leaving out the last words gives the game as it stood before them. */
  function requireUpToLastWord() {
    inputs.forEach((input, index) => (input.required = index < played()));
  }

  function onsubmit(event) {
    event.preventDefault();
    const word = (index) => lowerCase(inputs[index].value.trim());
    submit(tileRows.slice(0, played()).map((tiles, index) => ({ word: word(index), tiles })));
  }

  requireUpToLastWord();
  return h(
    "form.stack",
    { onsubmit },
    h("p.quiet", {}, "Now give the word that you played in each row."),
    h(
      "div.pasted",
      {},
      tileRows.map((tiles, at) => [tileRow({ tiles }, { small: true }), inputs[at]]),
    ),
    h("button.button.primary", {}, "Use these rows"),
  );
}
