// A drill: a few positions, in each of which the player gets the verdict on a guess, and its reason.

import { addressOf, parameters, record, rowText, spellGame, visit } from "../address.js";
import { askWithFiles, Panel } from "../api.js";
import { createArea } from "../board/area.js";
import { tool } from "../board/dock.js";
import { Entry } from "../board/entry.js";
import { dayName } from "../days.js";
import { announce, h, toast } from "../dom.js";
import { gamesText } from "../games/logbook.js";
import { newId } from "../places.js";
import { counted, useCapitals } from "../text.js";
import { wordLabel } from "../widgets.js";
import { marks, queryFor } from "./marks.js";
import { cardLink } from "./panel.js";

const NOTHING_YET = "A drill is made from your own games, once My games has reviewed them.";

/** The address has the `step`, and a 1 or a 0 in `score` for each first guess so far. */
export function mount({ ended }) {
  document.title = "Drill · tilewise";
  if (!parameters().has("seed")) record({ seed: newId() }, { replace: true });
  const { habit, kind = "daily", seed, step = 1, score = "" } = Object.fromEntries(parameters());
  const query = queryFor(kind);
  const { familiar } = query;
  const again = { habit, kind: kind !== "daily" && kind };
  const screen = new Panel();
  ended.signal.addEventListener("abort", () => screen.cancel());
  screen.load(async (ask) => {
    const about = (route, more) => askWithFiles(ask, route, marks(), gamesText(), { ...query, ...more });
    const { steps, drill, board } = step === "end" ? {} : await about("drill", { habit, seed, step });
    if (!drill) return ending(await about("coach"), score, step === "end" || step > 1, again);
    /** `passed` is null for a position that was not tried. */
    const next = (passed, { stop = +step === steps } = {}) => {
      const later = { step: stop ? "end" : +step + 1, score: `${score}${passed === null ? "" : +passed}` };
      visit(addressOf("drill", { ...again, seed, ...later }));
    };
    return exercise(drill, board, { place: `${step} of ${steps}`, familiar, next, ended });
  });
  return screen.element;
}

function exercise(drill, board, { place, familiar, next, ended }) {
  const { game } = board;
  useCapitals(game.capitals);
  const rows = board.rows.map(({ word, tiles }) => ({ word, tiles }));
  const entry = new Entry(rows, game);
  const verdict = new Panel();
  const position = { ...spellGame(game), row: rows.map(rowText), familiar };
  /** Only the first guess counts, since its verdict names the best one. */
  let passed = null;

  const goOn = () => next(passed);
  const finish = () => next(passed, { stop: true });
  const showBest = () => {
    passed ??= false;
    area.place(drill.best);
    judge();
  };
  const area = createArea(entry, { game, ended }, {
    refereed: true,
    tools: [tool("trophy", "Show me", showBest), tool("plus", "Another", goOn), tool("flag", "Finish", finish)],
    coaching: () => `Guess ${rows.length + 1} of ${game.max_guesses}${modeOf(game)}`,
    submit: judge,
    onChange: () => {},
  });

  function judge() {
    const guess = entry.draft.letters.join("");
    verdict.load(async (ask) => {
      const { attempt, refusal } = await ask("attempt", { ...position, guess, played: drill.played });
      if (refusal) return toast(refusal);
      passed ??= attempt.passed;
      announce(`${attempt.label}. ${attempt.explanation}`);
      setOver(true);
      requestAnimationFrame(() => verdict.element.scrollIntoView({ block: "nearest" }));
      return verdictCard(attempt, goOn, retry);
    });
  }

  /** The keys fold away while there is a verdict to read. */
  function setOver(over) {
    area.act(() => {
      entry.place("");
      entry.over = over;
    }, { focus: !over, reveal: !over });
  }

  function retry() {
    verdict.show();
    setOver(false);
  }

  ended.signal.addEventListener("abort", () => verdict.cancel());
  // The counts beside the rows would do the player's thinking.
  area.mark({ ...board, rows: [] });
  const source = drill.date ? `your game of ${dayName(drill.date)}` : "a game of yours";
  return h(
    "div.companion.drill",
    { "--length": entry.length },
    h(
      "header",
      {},
      h("h1", {}, drill.title),
      h("p.quiet", {}, `${place}, ${drill.played ? `from ${source}` : "a new position"}. `, drill.rule),
    ),
    area.element,
    h("section.stack.advice", { "aria-label": "Verdict" }, verdict.element),
  );
}

const modeOf = ({ mode }) => (mode === "normal" ? "" : `, in ${mode} mode`);

function verdictCard({ guess, label, verdict, passed, explanation, comparison }, goOn, retry) {
  const tone = passed ? ".good" : verdict === "inaccurate" ? "" : ".poor";
  return h(
    "div.card.stack.verdict",
    {},
    h("div.cluster.spread", {}, wordLabel(guess), h(`span.badge${tone}`, {}, label)),
    h("p", {}, explanation),
    comparison && h("p.quiet", {}, comparison),
    h(
      "div.actions",
      {},
      h("button.button", { onclick: retry }, "Try another word"),
      h("button.button.primary", { onclick: goOn }, "Next"),
    ),
  );
}

function ending({ opening }, score, began, again) {
  const good = [...score].filter((it) => it === "1").length;
  const result = `You found a good guess in ${good} of ${counted(score.length, "position")}.`;
  return h(
    "div.card.stack.games",
    {},
    h("h1", {}, began ? "Drill done" : "Nothing to drill yet"),
    began ? score && h("p", {}, result) : h("p", {}, NOTHING_YET),
    opening && h("p.quiet", {}, "For the real game, take a card: a few rules for your second guess."),
    opening && h("a.button.primary", { href: cardLink(opening) }, "Make my card"),
    h(
      "div.actions",
      {},
      began && h("a.button", { href: addressOf("drill", again) }, "Once more"),
      h("a.button", { href: addressOf("games") }, "To my games"),
    ),
  );
}
