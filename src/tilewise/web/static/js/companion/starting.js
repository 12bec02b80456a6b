// Putting another game on the board. It may bring its own rules, which leave again with it.

import { go, parameters, record, rowText, unstarred } from "../address.js";
import { boardsIn } from "../game.js";
import { rememberList } from "../game-form.js";
import { claim } from "../games/keeping.js";
import { today } from "../games/past.js";
import { preferences } from "../preferences.js";

const ONE_BOARD_ONLY = { hard: null, strict: null, absurdle: null };

/**
 * `source` says whether the rows were `pasted` as share text, whether that was `starred` for hard
 * mode, and its `date`. If the game stays as it is, `reset` puts the rows on the board.
 */
export function startAfresh(game, rows, { pasted = false, starred = false, date } = {}, reset) {
  const changes = { ...modeFor(starred), ...shapeFor(game, rows), ...dayFor(date) };
  if (!Object.keys(changes).length) {
    reset(rows);
    return record({ pasted }, { replace: true });
  }
  go({ ...changes, pasted, row: rows.map(rowText) });
  claim();
}

function modeFor(starred) {
  if (!starred) return unstarred();
  return parameters().has("hard") || parameters().has("strict") ? {} : { hard: true, starred };
}

function dayFor(date) {
  const other = date && date !== today() ? date : null;
  return other === parameters().get("date") ? {} : { date: other };
}

function shapeFor(game, [first]) {
  if (!first) return {};
  const [length, boards] = [[...first.word].length, boardsIn(first)];
  const symbols = /\d/.test(first.word);
  const otherList = length !== game.length || symbols !== Boolean(game.symbols);
  if (otherList) rememberList(game);
  return {
    ...(otherList && { length, words: !symbols && preferences.lists[length] }),
    ...(boards !== (game.boards ?? 1) && {
      boards,
      max_guesses: null,
      ...(boards > 1 && ONE_BOARD_ONLY),
    }),
  };
}
