// The check of the rows: what is wrong with them, or how the game ended. Advice waits for it.

import { currentGame, currentRows, parameters } from "../address.js";
import { Panel, Trouble } from "../api.js";
import { tilesOn } from "../board/entry.js";
import { h } from "../dom.js";
import { finale } from "../finale.js";
import { sleep } from "../pace.js";
import { note } from "../places.js";
import { changeGame } from "../settings.js";
import { capitals } from "../text.js";
import { describeRow, notice, tileRow } from "../widgets.js";

const LANGUAGES_SHOWN = 3;
const CORRECTIONS_SHOWN = 3;
/** Fewer, so that the rare word itself stays in view. */
const RARE_CORRECTIONS_SHOWN = 2;

export function createFindings(context, advice, actions) {
  const panel = new Panel(h("div.stack.findings"));
  const { signal } = context.ended;

  function refresh({ pause = 0 } = {}) {
    advice.wait();
    panel.load(async (ask) => {
      if (pause) await sleep(pause);
      let position;
      try {
        position = await ask("position", { ...currentGame(), row: currentRows() });
      } catch (error) {
        if (error instanceof Trouble) advice.hide();
        throw error;
      }
      if (!context.confirm(position.game)) return null;
      actions.mark(position);
      advice.show(position);
      return report(position, actions);
    });
  }

  addEventListener("online", () => refresh(), { signal });
  signal.addEventListener("abort", () => panel.cancel());
  return { element: panel.element, refresh };
}

function report(position, actions) {
  const { rows, won, problem, guesses_left } = position;
  const language = otherLanguage(position);
  if (problem) return language ?? clash(position, actions);
  return [
    language,
    position.corrections.length > 0 && !won && onlyRare(position, actions),
    rows.map(({ warning }) => warning && notice({}, h("p", {}, `${warning}. It counts anyway.`))),
    (won || !guesses_left) && finale(position, actions),
  ];
}

function otherLanguage({ game, languages }) {
  const offer = ([words, title]) => {
    function onclick() {
      // A game that has ended is kept again, under its right list.
      note({ brought: true });
      changeGame(game, { ...game, words });
    }
    return h("button.button", { onclick }, `Switch to ${title}`);
  };
  const offers = Object.entries(languages).slice(0, LANGUAGES_SHOWN).map(offer);
  if (!offers.length) return null;
  const said = h("strong", {}, "These rows have letters of another language.");
  return notice({}, h("p", {}, said), h("div.cluster", {}, offers));
}

/** One wrong tile often leaves nothing but words that are hardly ever the answer. */
function onlyRare({ corrections, boards, rare }, actions) {
  if (parameters().has("pasted")) return null;
  const board = boards.findIndex(({ won, remaining }) => !won && !remaining);
  const fits = rare === 1 ? "Only a rare word fits. " : "Only rare words fit. ";
  return notice(
    {},
    h("p", {}, h("strong", {}, fits), "A slip?"),
    offersOf(corrections.slice(0, RARE_CORRECTIONS_SHOWN), Math.max(board, 0), actions),
  );
}

const offersOf = (corrections, board, actions) =>
  corrections.map((fix) =>
    h(
      "button.button.correction",
      {
        onclick: () => actions.correct(fix),
        "aria-label": `Change row ${fix.index + 1} to ${describeRow(fix)}`,
      },
      `Row ${fix.index + 1}`,
      tileRow({ word: fix.word, tiles: tilesOn(fix, board) }, { small: true }),
    ),
  );

/** A word that the list lacks is the likeliest slip, and a share text's colours are never one. */
function clash({ rows, problem, corrections, boards }, actions) {
  const numbered = rows.map((row, index) => ({ ...row, index }));
  const unknown = numbered.filter((row) => !row.listed);
  const board = boards.findIndex(({ clashes }) => clashes.length);
  const pasted = parameters().has("pasted");
  const suspects = unknown.length ? unknown : numbered.filter((row) => pasted && row.clash);
  const retype = ({ index, word }) =>
    h("button.button", { onclick: () => actions.edit(index) }, `Retype ${capitals(word)}`);
  const offers = pasted ? [] : offersOf(corrections.slice(0, CORRECTIONS_SHOWN), board, actions);
  return notice(
    { alarm: true },
    h(
      "p",
      {},
      h("strong", {}, suspects.length ? "Check the words. " : "Check the colours. "),
      unknown.length ? unknown.map(({ warning }) => `${warning}. `) : problem,
    ),
    suspects.length > 0 && h("div.cluster", {}, suspects.map(retype)),
    offers.length > 0 && [
      h("p", {}, suspects.length ? "Or did you mean:" : "Did you mean:"),
      offers,
    ],
  );
}
