// The best guesses, each with why and with the one figure that orders them.

import { h } from "../dom.js";
import { prefer } from "../preferences.js";
import { counted, number, percent } from "../text.js";
import { checkbox, notice, wordLabel } from "../widgets.js";
import { adviceQuery } from "./question.js";
import { pastSwitch } from "./switches.js";

const WORTH_A_BADGE = 0.001;

export function showPicks(panel, { game, rows }, place) {
  panel.load(async (ask) => {
    const advice = await ask("suggest", adviceQuery(game));
    const guesses = advice.suggestions;
    const risky = guesses.some((guess) => guess.lose_chance >= WORTH_A_BADGE);
    const notes = [
      ...advice.notes,
      advice.familiar_note,
      risky &&
        advice.loss_cost > 0 &&
        `A lost game counts as ${counted(advice.loss_cost, "more guess", "more guesses")}.`,
    ];
    const picks = guesses.map((guess, at) => pick(guess, at === 0, place));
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

function pick({ word, reason, why, cost, lose_chance, board }, leading, place) {
  const badges = [
    leading && h("span.badge.good", {}, "Play this"),
    Number.isInteger(board) && h("span.badge", {}, `Board ${board + 1}`),
    lose_chance >= WORTH_A_BADGE && h("span.badge.poor", {}, `${percent(lose_chance)} risk`),
  ];
  return h(
    "li",
    {},
    h(
      "button.pick",
      { onclick: () => place(word) },
      h("span.cluster", {}, wordLabel(word), badges),
      h("span.why", {}, leading ? reason : why),
      h("span.cost", {}, h("b", {}, number(cost, 2)), leading ? " guesses to go" : " to go"),
    ),
  );
}
