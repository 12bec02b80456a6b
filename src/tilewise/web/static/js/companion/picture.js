// A screenshot instead of typing. The browser decodes it, and the library reads its pixels.

import { currentGame } from "../address.js";
import { Panel, Trouble } from "../api.js";
import { h, toast } from "../dom.js";
import { counted, lowerCase } from "../text.js";
import { notice, sheet, tileRow } from "../widgets.js";

const LARGEST_FILE_MB = 50;
/** The reader would shrink a larger picture to this. */
const MOST_PIXELS = 1_000_000;
/** Browsers refuse a canvas that is much longer. */
const LONGEST_SIDE = 8000;

/** A control that is never seen. Clicking it opens the device's own chooser. */
export function pictureChooser(read) {
  function onchange({ target }) {
    if (target.files.length) read(target.files[0]);
    target.value = "";
  }
  return h("input", { type: "file", accept: "image/*", hidden: true, onchange });
}

export function openPicture(file, useRows) {
  document.querySelector("dialog")?.close();
  const result = new Panel();
  const url = URL.createObjectURL(file);
  const preview = h("img.preview", { alt: "Your picture", hidden: true });
  const dialog = sheet("Your screenshot", preview, result.element);
  dialog.addEventListener("close", () => {
    result.cancel();
    URL.revokeObjectURL(url);
  });

  function finish(rows, source) {
    dialog.close();
    useRows(rows, source);
    toast(`Read ${counted(rows.length, "row")}`);
  }

  result.load(async (ask) => {
    const { width, data } = await pixelsOf(file);
    Object.assign(preview, { src: url, hidden: false });
    const { rows, doubts } = await ask("screenshot", { ...currentGame(), width }, data);
    if (rows.length && !doubts.length) return finish(rows);
    if (rows.length) return confirmation(rows, doubts, finish);
    const said = doubts[0]?.text ?? "The board in this picture has no finished row yet.";
    return notice({}, h("p", {}, said));
  });
}

async function pixelsOf(file) {
  const refusal = (message) => new Trouble(message, { refused: true });
  if (file.size > LARGEST_FILE_MB * 1e6) {
    throw refusal(`A picture can have at most ${LARGEST_FILE_MB} MB.`);
  }
  const bitmap = await createImageBitmap(file).catch(() => {
    const isHeic = /hei[cf]$/i.test(file.type || file.name);
    const what = isHeic ? "a HEIC picture" : "that file as a picture";
    throw refusal(`This browser cannot open ${what}. Try a PNG or a JPEG.`);
  });
  const scale = Math.min(
    1,
    Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)),
    LONGEST_SIDE / Math.max(bitmap.width, bitmap.height),
  );
  const [width, height] = [bitmap.width, bitmap.height].map((it) => Math.floor(it * scale) || 1);
  const context = h("canvas", { width, height }).getContext("2d");
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

function confirmation(rows, doubts, finish) {
  const chosen = [...rows];
  const about = (index) => doubts.filter((doubt) => doubt.row === index);
  const gaps = about(null).filter(({ line }) => line !== null);
  const boxes = new Map();
  const problem = new Panel();

  /** In a game that is won, the hidden word is enough: the answer gives its colours. */
  function gap({ line, text }) {
    const { word, tiles } = rows.at(-1);
    if (/^g+$/.test(tiles)) {
      const letters = { maxlength: [...word].length, autocapitalize: "characters", spellcheck: "false" };
      boxes.set(line, h("input", { type: "text", autocomplete: "off", ...letters }));
    }
    const name = h("span", {}, `The word in row ${line + 1}`);
    const box = boxes.has(line) && h("label.field", {}, name, boxes.get(line));
    return h("fieldset.doubtful", {}, h("p", {}, text), box);
  }

  const accept = () =>
    problem.load(async (ask) => {
      const whole = [...chosen];
      for (const { line } of gaps) {
        const word = lowerCase(boxes.get(line)?.value.trim() ?? "");
        if (!word) return finish(chosen, { incomplete: true });
        const { feedback } = await ask("score", { guess: word, answer: chosen.at(-1).word });
        whole.splice(line, 0, { word, tiles: feedback });
      }
      return finish(whole);
    });

  function readings(row, index) {
    const others = about(index).flatMap((doubt) => doubt.others);
    const option = (reading, at) => {
      const tiles = tileRow(reading);
      const columns = at ? [] : about(index).flatMap((doubt) => doubt.columns);
      for (const column of columns) tiles.children[column].classList.add("doubt");
      const onchange = () => (chosen[index] = reading);
      const radio = h("input", { type: "radio", name: `row-${index}`, checked: !at, onchange });
      return others.length ? h("label.check", {}, radio, tiles) : tiles;
    };
    return h(
      "fieldset.doubtful",
      {},
      about(index).map(({ text }) => h("p", {}, text)),
      [row, ...others].map(option),
    );
  }

  const lines = rows.map((row, index) => (about(index).length ? readings(row, index) : tileRow(row)));
  for (const doubt of gaps) lines.splice(doubt.line, 0, gap(doubt));
  const general = about(null).filter(({ line }) => line === null);
  const advice = boxes.size
    ? "Without the missing word, this game is not kept unless you ask."
    : "You can still change any row on the board.";
  return [
    general.map(({ text }) => notice({}, h("p", {}, text))),
    h("div.read", {}, lines),
    h("p.quiet", {}, advice),
    problem.element,
    h("button.button.primary", { onclick: accept }, "Use these rows"),
  ];
}
