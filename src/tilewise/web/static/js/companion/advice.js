// What is left and what to play, as far as the spoiler setting allows.

import { currentGame, currentRows } from "../address.js";
import { Panel } from "../api.js";
import { announce, fill, h } from "../dom.js";
import { prefer, preferences } from "../preferences.js";
import { gameButton } from "../settings.js";
import { counted, noun, number } from "../text.js";
import { segments } from "../widgets.js";
import { hints, suggestions, wordsLeft } from "./help.js";

const SPOILERS = [
  ["count", "Count"],
  ["hints", "Hints"],
  ["all", "Everything"],
];

export function createAdvice({ place, signal }) {
  const [guesses, words] = [new Panel(), new Panel()];
  const [count, game] = [h("h2", {}, h("b", {}, "…"), " words left"), h("div")];
  let position = null;

  function choose(spoilers) {
    prefer({ spoilers });
    // What is now a spoiler must not linger while the answer is on its way.
    clear();
    if (position) help();
  }

  const levels = segments("How much help", SPOILERS, preferences.spoilers, choose, {
    showLegend: false,
  });
  const tally = h("div.cluster.spread.tally", {}, h("div", {}, count, game), levels);

  function clear() {
    guesses.show();
    words.show();
  }

  function wait() {
    position = null;
    count.classList.add("stale");
    guesses.wait();
    words.wait();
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
    fill(
      count,
      h("b", {}, number(position.remaining)),
      ` ${noun(position.remaining, "word")} left`,
    );
    fill(game, gameButton(position.game));
    announce(count.textContent);
    help();
  }

  function help() {
    const query = { ...currentGame(), row: currentRows() };
    if (!position.guesses_left) guesses.show();
    else if (preferences.spoilers === "all") suggestions(guesses, query, place);
    else if (preferences.spoilers === "hints") hints(guesses, query, position, place);
    else guesses.show(countOnly(position));
    if (preferences.spoilers === "all") wordsLeft(words, query, position, place);
    else words.show();
  }

  signal.addEventListener("abort", () => [guesses, words].forEach((panel) => panel.cancel()));
  return { elements: [tally, guesses.element, words.element], wait, hide, show };
}

function countOnly({ others, widened, rows }) {
  let more = others && rows.length ? `${counted(others, "rarer word")} would also fit. ` : "";
  if (widened) more = "No usual answer fits, so these are rarer words. ";
  return h("p.card.quiet", {}, more, "Choose Hints for a nudge, or Everything to see the words.");
}
