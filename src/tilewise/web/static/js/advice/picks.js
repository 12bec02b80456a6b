// The best guesses, each with why and with the one figure that orders them.

import { h } from "../dom.js";
import { prefer } from "../preferences.js";
import { number, percent } from "../text.js";
import { checkbox, notice, wordLabel } from "../widgets.js";
import { adviceQuery } from "./question.js";
import { pastSwitch } from "./switches.js";

const WORTH_A_BADGE = 0.001;

export function showPicks(panel, { game, rows }, place) {
  panel.load(async (ask) => {
    const advice = await ask("suggest", adviceQuery(game));
    const notes = [...advice.notes, advice.familiar_note];
    const picks = advice.suggestions.map((guess, at) => pick(guess, at === 0, advice, place));
    const trap = advice.trap && h("p", {}, h("strong", {}, "A trap. "), advice.trap.message);
    if (trap) picks[0].append(notice({}, trap));
    return [
      h("ol.card.picks", { "aria-label": "Best next guesses" }, picks),
      h(
        "div.notes",
        {},
        notes.filter(Boolean).map((note) => h("p.quiet", {}, note)),
        // Before the first row it stands above, where the likeliest words will be.
        rows.length > 0 && pastSwitch(game),
        !game.symbols && familiarSwitch(advice.familiar),
      ),
    ];
  });
}

function familiarSwitch(on) {
  const box = checkbox("Everyday words only", on, (familiar) => prefer({ familiar }));
  box.firstChild.dataset.focus = "familiar";
  return box;
}

function pick(guess, leading, advice, place) {
  const { word, reason, why, lose_chance, board, past } = guess;
  const doubted = advice.corrections.length > 0;
  const badges = [
    leading && doubted && h("span.badge", {}, "If the colours are right"),
    leading && !doubted && h("span.badge.good", {}, "Play this"),
    Number.isInteger(board) && h("span.badge", {}, `Board ${board + 1}`),
    past && h("span.badge", {}, "Past answer"),
    !advice.at_risk &&
      lose_chance >= WORTH_A_BADGE &&
      h("span.badge.poor", {}, `${percent(lose_chance)} risk`),
  ];
  const [figure, caption] = outlook(guess, leading, advice);
  return h(
    "li",
    {},
    h(
      "button.pick",
      { onclick: () => place(word) },
      h("span.cluster", {}, wordLabel(word), badges),
      h("span.why", {}, leading ? reason : why),
      !doubted && h("span.cost", {}, h("b", {}, figure), caption),
    ),
  );
}

/** Where the game is at risk, the chance of winning it matters more than how soon. */
function outlook({ expected_guesses, lose_chance }, leading, { at_risk }) {
  if (at_risk) return [percent(1 - lose_chance), " to win"];
  return [number(expected_guesses, 2), leading ? " guesses to go" : " to go"];
}
