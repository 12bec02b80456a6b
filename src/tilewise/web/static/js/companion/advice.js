// Everything that the server has to say about the rows, as far as the spoiler setting allows.

import { currentGame, currentRows, link } from "../address.js";
import { Panel, Trouble } from "../api.js";
import { announce, fill, h } from "../dom.js";
import { sleep } from "../pace.js";
import { prefer, preferences } from "../preferences.js";
import { gameButton } from "../settings.js";
import { capitals, counted, noun, number } from "../text.js";
import { describeRow, notice, segments, tileRow } from "../widgets.js";
import { hints, suggestions, wordsLeft } from "./help.js";

const SPOILERS = [
  ["count", "Count"],
  ["hints", "Hints"],
  ["all", "Everything"],
];
const CORRECTIONS_SHOWN = 3;

export function createAdvice(game, actions) {
  const [findings, guesses, words] = [new Panel(h("div.stack.findings")), new Panel(), new Panel()];
  const count = h("h2");
  const spoilers = segments(
    "How much help",
    SPOILERS,
    preferences.spoilers,
    (level) => {
      prefer({ spoilers: level });
      // What is now a spoiler must not linger while the server answers.
      clear();
      refresh();
    },
    { showLegend: false },
  );
  const tally = h("div.cluster.spread.tally", {}, h("div", {}, count, gameButton(game)), spoilers);

  function clear() {
    guesses.show();
    words.show();
  }

  /** `position` is the server's check of the rows, if that is already in hand. */
  function refresh({ position, pause = 0 } = {}) {
    const query = { ...currentGame(), row: currentRows() };
    guesses.wait();
    words.wait();
    findings.load(async (ask) => {
      try {
        if (pause) await sleep(pause);
        position ??= await ask("position", query);
      } catch (error) {
        if (error instanceof Trouble) {
          tally.hidden = true;
          clear();
        }
        throw error;
      }
      actions.onChecked(position);
      return report(position, query);
    });
  }

  function report(position, query) {
    const { remaining, rows, won, problem } = position;
    tally.hidden = won || Boolean(problem);
    if (tally.hidden) clear();
    else {
      fill(count, h("b", {}, number(remaining)), ` ${noun(remaining, "word")} left`);
      announce(count.textContent);
      help(position, query);
    }
    return [
      problem && clash(position, actions.correct),
      rows.map(({ warning }) => warning && notice({}, h("p", {}, `${warning}. It counts anyway.`))),
      !problem && (won || !position.guesses_left) && finale(position, query, actions.restart),
    ];
  }

  function help(position, query) {
    if (preferences.spoilers === "all") wordsLeft(words, query, position, actions.place);
    else words.show();
    if (!position.guesses_left) guesses.show();
    else if (preferences.spoilers === "all") suggestions(guesses, query, actions.place);
    else if (preferences.spoilers === "hints") hints(guesses, query, position, actions.place);
    else guesses.show(countOnly(position));
  }

  return {
    element: h("section.stack.advice", { "aria-label": "Advice" }, [
      findings.element,
      tally,
      guesses.element,
      words.element,
    ]),
    refresh,
    cancel: () => [findings, guesses, words].forEach((panel) => panel.cancel()),
  };
}

function countOnly({ others, widened, rows }) {
  let more = others && rows.length ? `${counted(others, "rarer word")} would also fit. ` : "";
  if (widened) more = "No usual answer fits, so these are rarer words. ";
  return h("p.card.quiet", {}, more, "Choose Hints for a nudge, or Everything to see the words.");
}

function clash({ problem, corrections }, correct) {
  const offer = (fix) =>
    h(
      "button.button.correction",
      {
        onclick: () => correct(fix),
        "aria-label": `Change row ${fix.index + 1} to ${describeRow(fix)}`,
      },
      `Row ${fix.index + 1}`,
      tileRow(fix, { small: true }),
    );
  return notice(
    { alarm: true },
    h("p", {}, h("strong", {}, "Check the colours. "), problem.replace(/ \(\p{L}+=[gy.]+\)/gu, "")),
    corrections.length > 0 && h("p", {}, "Did you mean:"),
    corrections.slice(0, CORRECTIONS_SHOWN).map(offer),
  );
}

function finale({ won, rows }, query, restart) {
  const headline = won ? `Solved in ${rows.length}` : "Out of guesses";
  const opening = won ? `${capitals(rows.at(-1).word)} it was. ` : "";
  announce(headline);
  return h(
    "div.card.stack.finale",
    {},
    h("div", {}, h("h2", {}, headline), h("p.quiet", {}, opening, "Was that skill, or luck?")),
    h(
      "div.cluster",
      {},
      h("a.button.primary", { href: link("/review", query) }, "Review my game"),
      h("button.button", { onclick: restart }, "New game"),
    ),
  );
}
