// My games: the statistics of the games on this device, their list, and the ways in and out.

import { Panel } from "../api.js";
import { queryFor } from "../coach/marks.js";
import { createCoach } from "../coach/panel.js";
import { today } from "../days.js";
import { fill, h } from "../dom.js";
import { capitalised, counted } from "../text.js";
import { notice, segments } from "../widgets.js";
import { problemsNotice } from "./importing.js";
import { catchUp } from "./keeping.js";
import { changeGames, gamesText, storageTrouble } from "./logbook.js";
import { pastKnown, rememberAnswers } from "./past.js";
import { createList } from "./recent.js";
import { riskNotice } from "./risk.js";
import { form, openers, record } from "./statistics.js";
import { transfer } from "./transfer.js";
import { offerUndo } from "./undo.js";

const NOT_COUNTED = "Games on several boards, and Absurdle, are listed but not counted.";
const NONE_YET = {
  daily: "No daily games yet. Each game that you finish under Play is kept here.",
  archive: "No games from the archive.",
  practice: "No practice games yet. Each one that you finish is kept here.",
};

/** Which games are in view. It outlasts a visit to one of them. */
let kind = "daily";

export function mount({ ended: { signal } }) {
  document.title = "My games · tilewise";
  const [counts, reviewed] = [new Panel(), new Panel()];
  const [kinds, tables, risk] = [h("div"), h("div.stack"), h("div.stack")];
  const coach = createCoach(signal, showForm);
  const figures = h("div.stack", {}, counts.element, coach.element, reviewed.element, tables);
  const list = createList(figures);

  function choose(chosen) {
    kind = chosen;
    reviewed.show();
    refresh();
  }

  function showKinds(present) {
    const offered = Object.keys(NONE_YET)
      .filter((it) => it !== "archive" || present.archive || kind === it)
      .map((it) => [it, capitalised(it)]);
    if (kinds.querySelectorAll("input").length === offered.length) return;
    fill(kinds, segments("Which games", offered, kind, choose, { showLegend: false }));
  }

  function refresh() {
    const text = gamesText();
    fill(risk, text && riskNotice());
    counts.load(async (ask) => {
      const listing = text ? await ask("games", { kind, today: today() }, text) : NO_GAMES;
      const { stats, entries } = listing;
      rememberAnswers(listing.answers);
      showKinds(listing.kinds);
      coach.show(text, queryFor(kind));
      const apart = stats.games > 0 && stats.games < entries.length;
      fill(tables, openers(stats), apart && h("p.quiet", {}, NOT_COUNTED));
      // The list finds its place once what stands above it is drawn.
      requestAnimationFrame(list.reveal);
      list.show(entries);
      return [
        troubles(listing),
        stats.games > 0 && record(stats),
        !entries.length && h("p.card.quiet", {}, NONE_YET[kind]),
      ];
    });
  }

  function showForm(scores) {
    const { history } = queryFor(kind);
    reviewed.load(async (ask) => {
      const note = history && pastKnown((await ask("position", { words: history })).game);
      return form(scores, note);
    });
  }

  signal.addEventListener("abort", () => [counts, reviewed].forEach((it) => it.cancel()));
  addEventListener("games", refresh, { signal });
  showKinds({});
  catchUp();
  refresh();
  return h(
    "div.stack.games",
    {},
    h("header.cluster.spread", {}, h("h1", {}, "My games"), kinds),
    figures,
    list.element,
    risk,
    transfer(),
  );
}

/** An empty logbook is shown without waiting for the library. */
const NO_GAMES = {
  stats: { games: 0, openers: [], problems: [] },
  entries: [],
  kinds: {},
  answers: {},
};

function troubles({ stats: { problems }, doubles }) {
  const trouble = storageTrouble();
  const damaged = "Some of what is stored cannot be read. It is kept, and is in any export.";
  return [
    trouble && notice({ alarm: true }, h("p", {}, trouble, " Export your games to keep them.")),
    problems.length > 0 && problemsNotice(damaged, problems),
    doubles > 0 && doublesNotice(doubles),
  ];
}

function doublesNotice(count) {
  const result = new Panel();
  const onclick = () =>
    result.load(async () => offerUndo("Merged.", (await changeGames("undouble")).earlier));
  const repeats = counted(count, "entry repeats", "entries repeat");
  return notice(
    {},
    h("p", {}, h("strong", {}, `${repeats} a game. `), "Merging keeps the fullest of each game."),
    h("button.button", { onclick }, "Merge them"),
    result.element,
  );
}
