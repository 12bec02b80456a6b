// The three kinds of help: the best guesses, hints, and the words that are left.

import { announce, fill, h } from "../dom.js";
import { prefer, preferences } from "../preferences.js";
import { capitals, counted, listed, number, percent } from "../text.js";
import { checkbox, notice, tileRow, wordLabel } from "../widgets.js";

const FIRST_WORDS = 24;
const MORE_WORDS = 300;
const WORTH_A_BADGE = 0.001;

export function suggestions(panel, query, place) {
  panel.load(async (ask) => {
    const advice = await ask("suggest", { ...query, familiar: preferences.familiar });
    const familiar = checkbox("Familiar words only", preferences.familiar, (wanted) => {
      prefer({ familiar: wanted });
      suggestions(panel, query, place);
    });
    familiar.firstChild.dataset.focus = "familiar";
    const picks = advice.suggestions.map((guess, at) => pick(guess, at === 0, advice, place));
    return [
      advice.trap && notice({}, h("p", {}, h("strong", {}, "A trap. "), advice.trap.message)),
      h("ol.card.picks", { "aria-label": "Best next guesses" }, picks),
      h(
        "div.notes",
        {},
        advice.notes.map((note) => h("p.quiet", {}, note)),
        familiar,
      ),
    ];
  });
}

function pick(guess, leading, { proven }, place) {
  const badges = [
    leading && h("span.badge.good", {}, proven ? "Best" : "Top pick"),
    guess.lose_chance >= WORTH_A_BADGE &&
      h("span.badge.poor", {}, `${percent(guess.lose_chance)} risk`),
  ];
  const expected = `${guess.exact ? "" : "≈"}${number(guess.expected_guesses, 2)}`;
  return h(
    "li",
    {},
    h(
      "button.pick",
      { onclick: () => place(guess.word) },
      h("span.cluster", {}, wordLabel(guess.word), badges),
      h("span.why", {}, guess.reason),
      h("span.cost", {}, h("b", {}, expected), " guesses", h("br"), " to go"),
    ),
  );
}

export function hints(panel, query, position, place) {
  panel.load(async (ask) => {
    const { letters } = await ask("hint", { ...query, level: 2 });
    const reveal = () =>
      panel.load(async (ask) => {
        const { word } = await ask("hint", { ...query, level: 3 });
        announce(`The best guess is ${capitals(word)}`);
        const play = { onclick: () => place(word), "data-focus": "hint" };
        return card(h("button.button.primary", play, "Play", wordLabel(word)));
      });
    const card = (button) =>
      h(
        "div.card.stack.hint",
        {},
        h("h2", {}, letters.length ? "Letters worth trying" : "No new letter to give away"),
        letters.length > 0 && tileRow({ word: letters.join("") }),
        h("p.quiet", {}, hintCaption(letters, position)),
        button,
      );
    const more = { onclick: reveal, "data-focus": "hint" };
    return card(h("button.button", more, "Show the best guess"));
  });
}

function hintCaption(letters, { remaining, others }) {
  const named = listed(letters.map(capitals));
  if (!letters.length) return "Look again at the letters that you have found.";
  if (remaining === 1) return `The ${others ? "likeliest " : ""}word has ${named} in it.`;
  return `Finding out about ${named} would narrow things down most.`;
}

export function wordsLeft(panel, query, position, place) {
  const load = () =>
    panel.load(async (ask) => {
      const left = await ask("candidates", query);
      const rarer = `${counted(left.others.length, "rarer word")} that would also fit`;
      return h(
        "div.card.stack.words",
        {},
        h("h2", {}, "What it could be"),
        left.widened && h("p.quiet", {}, "No usual answer fits, so these are rarer words."),
        chips(left.words, left, place),
        left.others.length > 0 &&
          h("details", {}, h("summary.link", {}, rarer), chips(left.others, left, place)),
      );
    });
  if (position.rows.length) load();
  else panel.show(h("button.button", { onclick: load }, "See all the words"));
}

/** Words with their chances, a page at a time. Each has a bar, as long as it is likely. */
function chips(words, { chances, others, weighted, words: [likeliest] }, place) {
  const chip = (word) => {
    const share = weighted ? chances[word] / chances[likeliest] : 0;
    const attributes = { onclick: () => place(word), "--share": Math.min(share, 1) };
    // No word is certain while rarer words fit, although a list may give those no chance.
    const label = chances[word] === 1 && others.length ? "likely" : percent(chances[word]);
    const chance = chances[word] > 0 && h("small", {}, ` ${label}`);
    return h("li", {}, h("button.chip", attributes, wordLabel(word), chance));
  };
  const list = h("ul.chips");
  const more = h("button.link", {
    onclick() {
      const first = list.children.length;
      show(MORE_WORDS);
      list.children[first].firstChild.focus({ preventScroll: true });
    },
  });
  function show(count) {
    const shown = list.children.length;
    list.append(...words.slice(shown, shown + count).map(chip));
    const hidden = words.length - list.children.length;
    fill(more, `Show ${number(Math.min(hidden, MORE_WORDS))} more`).hidden = !hidden;
  }
  show(FIRST_WORDS);
  return h("div.field", {}, list, more);
}
