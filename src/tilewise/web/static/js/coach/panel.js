// The coach's part of My games: the habits that cost most, and the ways to a drill and to a card.

import { addressOf, spellGame } from "../address.js";
import { askWithFiles, Panel } from "../api.js";
import { dayName } from "../days.js";
import { fill, h } from "../dom.js";
import { gameLink } from "../games/opening.js";
import { number } from "../text.js";
import { tileRow } from "../widgets.js";
import { forgetMarks, marks, markSome } from "./marks.js";

/** The report is drawn after so many games, and then each time that they double. */
const FIRST_REPORT = 25;

/**
 * `show(text, query)` takes the games file, and what `queryFor` gives. `onScores` hears of the
 * latest games' `skills` and `lucks`, as their reviews come in.
 */
export function createCoach(signal, onScores = () => {}) {
  const [work, found] = [new Panel(h("div")), h("div.stack")];
  const bar = h("progress", { "aria-labelledby": "coach-progress" });
  const count = h("span", { id: "coach-progress" });
  const progress = h("p.quiet.working", { hidden: true }, count, bar);
  const heading = h("h2", {}, "Your coach");
  const element = h("section.card.stack.coaching", { hidden: true }, heading, progress, found, work.element);
  let [asked, run] = [null, null];

  function show(text, query) {
    const mine = (run = {});
    if (asked !== JSON.stringify(query)) fill(found);
    asked = JSON.stringify(query);
    element.hidden = !found.firstChild;
    if (!text) {
      onScores({ skills: [], lucks: [] });
      element.hidden = true;
      work.show();
      fill(found);
      return forgetMarks();
    }
    work.load(async (ask) => {
      let [due, done, shown] = [1, 0, 0];
      while (due && run === mine) {
        const reply = await markSome(text, query).catch(reveal);
        if (run !== mine) break;
        ({ due, done } = reply);
        onScores(reply);
        showProgress(done, due);
        if (due && done < Math.max(FIRST_REPORT, 2 * shown)) continue;
        const report = await askWithFiles(ask, "coach", marks(), text, query).catch(reveal);
        element.hidden = !report.games;
        fill(found, findings(report, query.kind));
        shown = done;
      }
    });
  }

  /** A failure is shown inside the card. */
  function reveal(error) {
    if (error.name !== "AbortError") element.hidden = false;
    throw error;
  }

  function showProgress(done, due) {
    progress.hidden = !due;
    if (due) element.hidden = false;
    Object.assign(bar, { max: done + due, value: done });
    count.textContent = `Reviewing your games: ${number(done)} of ${number(done + due)}`;
  }

  signal.addEventListener("abort", () => {
    run = null;
    work.cancel();
  });
  return { element, show };
}

function findings({ summary, habits, strengths, trend, opening }, kind) {
  const named = habits.filter((habit) => habit.named);
  const drill = (habit) => addressOf("drill", { habit, kind: kind !== "daily" && kind });
  const card = opening && cardLink(opening);
  const remedy = (habit) =>
    habit.drilled
      ? h("a.button.primary", { href: drill(habit.kind) }, "Drill it")
      : h("a.button.primary", { href: card }, "Make my card");
  const canDrill = habits.some((it) => it.drilled) && !named.some((it) => it.drilled);
  return [
    h("p", {}, summary),
    named.length > 0 && h("ol", {}, named.map((habit) => habitItem(habit, remedy(habit)))),
    strengths.length > 0 && h("ul.strengths", {}, strengths.map((it) => h("li", {}, it))),
    trend && h("p", {}, trend.text),
    card &&
      h(
        "div.actions",
        {},
        canDrill && h("a.button", { href: drill() }, "Retry costly turns"),
        named.every((it) => it.drilled) && h("a.button", { href: card }, "Make my card"),
      ),
  ];
}

/** The address of the plan for an opener, in a list and mode. */
export function cardLink({ opener, words, mode }) {
  const rules = spellGame({ words, mode, length: [...opener].length });
  return addressOf("explore/plan", { ...rules, opener });
}

function habitItem({ title, summary, rule, example }, remedy) {
  const { game, turn, explanation } = example;
  const rows = game.guesses
    .slice(0, turn)
    .map((word, at) => tileRow({ word, tiles: game.tiles[at] }, { small: true }));
  return h(
    "li.habit",
    {},
    h("h3", {}, title),
    h("p.quiet", {}, summary),
    h("p.rule", {}, rule),
    h(
      "details",
      {},
      h("summary.link", {}, `Your guess ${turn}`, game.date ? `, ${dayName(game.date)}` : " in one game"),
      h("div.kept-rows", {}, rows),
      h("p", {}, explanation, " ", h("a", { href: gameLink("review", game) }, "See the whole review")),
    ),
    remedy,
  );
}
