// Putting a pasted or photographed game on the board. It may bring its own rules, which leave again
// with it.

import { currentGame, rowText } from "../address.js";
import { today } from "../days.js";
import { boardsIn } from "../game.js";
import { rememberList } from "../game-form.js";
import { begin, rulesFor } from "../places.js";
import { preferences } from "../preferences.js";

const ONE_BOARD_ONLY = { hard: null, strict: null, absurdle: null };

/**
 * `source` says whether the rows were `pasted` as share text, whether that was `starred` for hard
 * mode, its `date`, whether it is from the `archive`, and whether the rows are `incomplete`.
 */
export function bringIn(game, rows, { pasted, starred, date, archive, incomplete } = {}) {
  const { hard, strict } = rulesFor("");
  const mode = { hard: hard || (starred && !strict), strict };
  const earlier = date && date !== today() ? date : null;
  const rules = { ...currentGame(), ...mode, ...shapeFor(game, rows) };
  begin(
    { ...rules, date: earlier, pasted, row: rows.map(rowText) },
    {
      day: earlier ?? today(),
      rules: rulesFor(""),
      aside: Boolean(earlier),
      archive,
      asks: incomplete && "incomplete",
      brought: true,
    },
  );
}

function shapeFor(game, [first]) {
  const [length, boards] = [[...first.word].length, boardsIn(first)];
  const symbols = /\d/.test(first.word);
  const otherList = length !== game.length || symbols !== Boolean(game.symbols);
  if (otherList) rememberList(game);
  return {
    ...(otherList && { length, words: !symbols && preferences.lists[length] }),
    ...(boards !== (game.boards ?? 1) && { boards, max_guesses: null }),
    ...(boards > 1 && ONE_BOARD_ONLY),
  };
}
