// The ways in and out for all the games at once. An export is the games file itself.

import { today } from "../days.js";
import { h, toast } from "../dom.js";
import { saveFile } from "../share.js";
import { askFirst } from "../widgets.js";
import { fileLayouts, importGames } from "./importing.js";
import { forgetRecords } from "./ledger.js";
import { gamesText, replaceGames } from "./logbook.js";
import { offerUndo } from "./undo.js";

export function transfer() {
  function onchange({ target }) {
    if (target.files.length) importGames(target.files[0]);
    target.value = "";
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
    h("p.quiet", {}, "Your games are kept on this device only. An export is a plain text file."),
    h(
      "div",
      {},
      fileLayouts(),
      h("button.link", { onclick: offerRemoval }, "Remove all my games…"),
    ),
  );
}

function exportGames() {
  if (!gamesText()) return toast("There are no games to export");
  saveFile(gamesText(), `tilewise-games-${today()}.txt`);
}

function offerRemoval() {
  if (!gamesText()) return toast("There are no games to remove");
  const warning = "Every daily, archive and practice game goes. Export them first to keep a copy.";
  askFirst("Remove all your games?", warning, "Remove them all", () => {
    forgetRecords();
    offerUndo("Removed all your games.", replaceGames(gamesText(), { text: "", answers: {} }));
  });
}
