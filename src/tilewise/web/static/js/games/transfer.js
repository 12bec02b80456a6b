// Export and import. Both use the games file, which `tilewise stats` reads and a person can edit.

import { Panel } from "../api.js";
import { today } from "../days.js";
import { h, toast } from "../dom.js";
import { saveFile } from "../share.js";
import { counted } from "../text.js";
import { notice } from "../widgets.js";
import { append, gamesText } from "./logbook.js";

const PROBLEMS_SHOWN = 5;

export function transfer(onImport) {
  const result = new Panel();

  function onchange({ target }) {
    const [file] = target.files;
    if (file) result.load((ask) => importFile(file, ask));
    target.value = "";
  }

  async function importFile(file, ask) {
    const own = new Blob([gamesText()]);
    const both = new Uint8Array(await new Blob([own, file]).arrayBuffer());
    const { added, games, known, problems } = await ask("merge", { own: own.size }, both);
    append(added);
    onImport();
    const repeats = known > 0 && ` ${counted(known, "was", "were")} here already.`;
    const unread = problems.length > 0 && ` ${counted(problems.length, "line")} could not be read.`;
    toast([`Added ${counted(games, "game")}.`, repeats, unread].filter(Boolean).join(""));
    return unread && problemsNotice("Some of the file could not be read.", problems);
  }

  const chooser = h("input", { type: "file", hidden: true, onchange });
  return h(
    "section.stack",
    { "aria-label": "Export and import" },
    h(
      "div.pair",
      {},
      h("button.button", { onclick: exportGames }, "Export"),
      h("button.button", { onclick: () => chooser.click() }, "Import"),
    ),
    chooser,
    result.element,
    h("p.quiet", {}, "Your games are kept on this device only. An export is a plain text file."),
  );
}

function exportGames() {
  if (!gamesText()) return toast("There are no games to export");
  saveFile(gamesText(), `tilewise-games-${today()}.txt`);
}

export function problemsNotice(summary, problems) {
  const more = problems.length - PROBLEMS_SHOWN;
  return notice(
    {},
    h("p", {}, h("strong", {}, summary)),
    problems
      .slice(0, PROBLEMS_SHOWN)
      .map(({ line, reason }) => h("p", {}, `Line ${line}: ${reason}`)),
    more > 0 && h("p", {}, `And ${counted(more, "more line")}.`),
  );
}
