// One kept game: its rows, and the ways to review, mend, redate and remove it.

import { addressOf, rowText, spellGame, visit } from "../address.js";
import { Panel } from "../api.js";
import { dayName, today } from "../days.js";
import { h, toast } from "../dom.js";
import { newId } from "../places.js";
import { capitals, counted, listed } from "../text.js";
import { checkbox, field, sheet, tileRow } from "../widgets.js";
import { amend, records } from "./ledger.js";
import { changeGames } from "./logbook.js";
import { offerUndo } from "./undo.js";

/** What a list calls a game. */
export function nameOf({ answers, boards, absurdle }) {
  if (absurdle || boards > 1) return absurdle ? "Absurdle" : `${boards} boards`;
  return answers.length ? capitals(answers[0]) : "Unknown word";
}

/** Its rows, if both their words and their colours are known. */
const rowsOf = ({ guesses, tiles }) =>
  guesses.length ? tiles.map((part, at) => rowText({ word: guesses[at], tiles: part })) : [];

/** The address of a kept game: on the board if `screen` is "", or else its "review". */
export function gameLink(screen, game) {
  const [first = "....."] = [...game.guesses, ...game.answers];
  const rules = spellGame({ ...game, length: [...first].length });
  const told = screen && { answer: game.won ? [] : game.answers, practice: game.practice };
  return addressOf(screen, { ...rules, row: rowsOf(game), date: game.date, ...told });
}

const recordsOf = ({ entry }) => records().filter((record) => record.entry === entry);

/** Put a game in the ledger, so that what is done to it on another screen replaces its entry. */
function track(game) {
  const { id = newId() } = recordsOf(game)[0] ?? {};
  const { entry, date, archive, won, answers } = game;
  const facts = { archive, answer: won ? [] : answers };
  amend(id, { entry, date, facts, rows: ["", ...rowsOf(game)].join(" ") });
  return id;
}

/** `onLeave` is called if the player goes on to another screen. */
export function openGame(game, onLeave) {
  const result = new Panel();
  const hasRows = rowsOf(game).length > 0;

  function leaveFor(screen) {
    // The app gave a practice game's colours and its answer, so there is nothing to mend.
    const id = game.practice ? null : track(game);
    dialog.close();
    onLeave();
    // Rows tell whose game it is. An empty board has to be told.
    visit(gameLink(screen, game), hasRows ? null : { id, aside: true });
  }

  function change(route, query, done) {
    result.load(async () => {
      done(await changeGames(route, { entry: game.entry, ...query }));
      dialog.close();
    });
  }

  const remove = () => change("remove", {}, ({ earlier }) => offerUndo("Game removed.", earlier));
  const redate = (date, archive) =>
    change("redate", { date, archive: game.practice ? null : `${archive}` }, ({ entry }) => {
      for (const { id, facts } of recordsOf(game)) {
        amend(id, { entry, date, facts: { ...facts, archive } });
      }
      toast(`Moved to ${dayName(date)}${archive ? ", under Archive" : ""}`);
    });

  const button = (label, onclick) => h("button.button", { onclick }, label);
  const review = h("button.button.primary", { onclick: () => leaveFor("review") }, "Review");
  const dialog = sheet(
    nameOf(game),
    h("p.quiet", {}, summary(game)),
    game.boards === 1 && h("div.kept-rows", {}, smallRows(game)),
    h(
      "div.actions",
      {},
      hasRows && !game.absurdle && review,
      !game.practice && button(hasRows ? "Mend" : "Add its rows", () => leaveFor("")),
      button("Remove", remove),
    ),
    dayForm(game, redate),
    result.element,
  );
}

function summary({ date, won, turns, answers, boards, mode }) {
  const parts = [
    date ? dayName(date) : "No date",
    `${won ? "won in" : "lost after"} ${counted(turns, "guess", "guesses")}`,
    boards > 1 && listed(answers.map(capitals)),
    mode !== "normal" && `${mode} mode`,
  ];
  return parts.filter(Boolean).join(" · ");
}

const smallRows = ({ guesses, tiles }) =>
  (tiles.length ? tiles : guesses).map((_, at) =>
    tileRow({ word: guesses[at], tiles: tiles[at] }, { small: true }),
  );

function dayForm(game, redate) {
  let { archive } = game;
  const day = h("input", { type: "date", value: game.date, max: today(), required: true });
  function onsubmit(event) {
    event.preventDefault();
    redate(day.value, archive);
  }
  return h(
    "form.field",
    { onsubmit },
    h("div.inline", {}, field("Its day", day), h("button.button", {}, "Move it")),
    !game.practice && checkbox("Played later, from the archive", archive, (on) => (archive = on)),
  );
}
