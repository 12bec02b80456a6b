// What is left and what to play, as far as the spoiler setting allows.

import { Panel } from "../api.js";
import { announce, fill, h } from "../dom.js";
import { nounOf } from "../game.js";
import { prefer, preferences } from "../preferences.js";
import { gameButton } from "../settings.js";
import { noun, number } from "../text.js";
import { segments } from "../widgets.js";
import { showHints } from "./hints.js";
import { showPicks } from "./picks.js";
import { showWords } from "./words.js";

const SPOILERS = [
  ["count", "Count"],
  ["hints", "Hints"],
  ["all", "Everything"],
];

/** `setting` names the preference that holds the spoiler level. `place` puts a word on the board. */
export function createAdvice(context, setting, place) {
  const { signal } = context.ended;
  const [words, guesses] = [new Panel(), new Panel()];
  const [count, game] = [h("h2.stale", {}, h("b", {}, "…"), " likely words"), h("div")];
  const choose = (level) => prefer({ [setting]: level });
  const levels = segments("How much help", SPOILERS, preferences[setting], choose, {
    showLegend: false,
  });
  const tally = h("div.cluster.spread.tally", {}, h("div", {}, count, game), levels);
  let position = null;

  function wait() {
    position = null;
    count.classList.add("stale");
    for (const panel of [words, guesses]) panel.wait();
  }

  function clear() {
    for (const panel of [words, guesses]) panel.show();
  }

  function hide() {
    tally.hidden = true;
    clear();
  }

  function show(checked) {
    if (checked.won || checked.problem) return hide();
    position = checked;
    tally.hidden = false;
    count.classList.remove("stale");
    fill(count, whatIsLeft(position));
    fill(game, gameButton(position.game));
    announce(count.textContent);
    help();
  }

  function help() {
    const level = preferences[setting];
    if (level === "all") showWords(words, position, place);
    else words.show();
    if (level === "all" && position.guesses_left) showPicks(guesses, position, place);
    else if (level === "hints" && position.guesses_left) showHints(guesses, position, place);
    else guesses.show();
  }

  function onPreferences({ detail }) {
    // What is now a spoiler must not linger while the answer is on its way.
    if (setting in detail) clear();
    if (position && [setting, "familiar", "pastAnswers"].some((name) => name in detail)) help();
  }

  addEventListener("preferences", onPreferences, { signal });
  signal.addEventListener("abort", clear);
  // Several boards' words would push the guess out of sight.
  const panels = context.game.boards > 1 ? [guesses, words] : [words, guesses];
  return { elements: [tally, ...panels.map((panel) => panel.element)], wait, hide, show };
}

/** Likely words lead. The rare ones are named apart, unless only they fit. */
function whatIsLeft({ game, boards, remaining, rare }) {
  const figure = (count, thing, after = "") => [
    h("b", {}, number(count)),
    ` ${noun(count, thing)}${after}`,
  ];
  const thing = nounOf(game);
  if (boards.length > 1) return figure(boards.filter(({ won }) => !won).length, "board", " left");
  if (!rare) return figure(remaining, thing, " left");
  if (!remaining) return figure(rare, `rare ${thing}`);
  return [figure(remaining, `likely ${thing}`), h("small.quiet", {}, ` and ${number(rare)} rare`)];
}
