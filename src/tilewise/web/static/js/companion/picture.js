// A screenshot instead of typing. The browser decodes it, and the library reads its pixels.

import { currentGame } from "../address.js";
import { Panel, Trouble } from "../api.js";
import { h, toast } from "../dom.js";
import { counted } from "../text.js";
import { notice, sheet, tileRow } from "../widgets.js";

const LARGEST_FILE_MB = 50;
/** The reader would shrink a larger picture to this. */
const MOST_PIXELS = 1_000_000;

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

  function finish(rows) {
    dialog.close();
    useRows(rows);
    toast(`Read ${counted(rows.length, "row")}`);
  }

  result.load(async (ask) => {
    const { width, data } = await pixelsOf(file);
    Object.assign(preview, { src: url, hidden: false });
    const { rows, doubts } = await ask("screenshot", { ...currentGame(), width }, data);
    if (rows.length && !doubts.length) return finish(rows);
    if (rows.length) return confirmation(rows, doubts, finish);
    return notice({}, h("p", {}, "The board in this picture has no finished row yet."));
  });
}

async function pixelsOf(file) {
  const refusal = (message) => new Trouble(message, { refused: true });
  if (file.size > LARGEST_FILE_MB * 1e6) {
    throw refusal(`A picture can have at most ${LARGEST_FILE_MB} MB.`);
  }
  const bitmap = await createImageBitmap(file).catch(() => {
    throw refusal("This browser cannot open that file as a picture. Try a PNG or a JPEG.");
  });
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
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

  return [
    about(null).map(({ text }) => notice({}, h("p", {}, text))),
    h(
      "div.read",
      {},
      rows.map((row, index) => (about(index).length ? readings(row, index) : tileRow(row))),
    ),
    h("p.quiet", {}, "You can still change any row on the board."),
    h("button.button.primary", { onclick: () => finish(chosen) }, "Use these rows"),
  ];
}
