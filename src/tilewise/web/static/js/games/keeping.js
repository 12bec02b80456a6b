// Keeping a finished game. One that was entered on this device is kept without asking; one that
// came in a link may be someone else's.

import { currentGame, currentRows, currentScreen, parameters } from "../address.js";
import { ask, Panel } from "../api.js";
import { h } from "../dom.js";
import { store, stored } from "../storage.js";
import { notice } from "../widgets.js";
import { append, gamesText, remove, storageTrouble } from "./logbook.js";
import { gameDay, rememberAnswers } from "./past.js";

const STORE = "tilewise.own-game.v1";

const nameOf = (rows) => [parameters().get("seed"), ...rows].join(" ");
const rowsNow = () => nameOf(currentRows());

/** The game last entered on this screen: its `rows`, `date`, and `entry` in the logbook, if any. */
const ownGame = (screen = currentScreen()) => stored(STORE)?.[screen];
const setOwnGame = (screen, game) => store(STORE, { ...stored(STORE), [screen]: game });

/**
 * The player has just entered the address's rows. If they mend the rows `before`, a win
 * that was kept by a slip of the finger is taken back.
 */
export function claim(before = []) {
  const own = ownGame();
  if (own?.rows === rowsNow()) return;
  const mends = own?.rows === nameOf(before) && own.date === gameDay();
  if (mends && own.entry) forget(own.entry);
  setOwnGame(currentScreen(), { rows: rowsNow(), date: gameDay(), wanted: true });
}

function forget(entry) {
  remove(entry);
  // If this fails, the copy of the answers is put right when the games are next read.
  ask("games", {}, gamesText()).then(
    ({ answers }) => rememberAnswers(answers),
    () => {},
  );
}

/** The line under a finished game that says whether it is kept. `facts` are for the `log` route. */
export function keeping(facts) {
  const panel = new Panel(h("div.kept"));
  const [screen, rows] = [currentScreen(), rowsNow()];
  const query = { ...currentGame(), row: currentRows(), ...facts };
  const own = ownGame()?.rows === rows ? ownGame() : { rows, date: gameDay() };

  function keep() {
    setOwnGame(screen, { rows, date: own.date, wanted: true });
    panel.load(async (ask) => {
      const { entry, added, answers } = await ask("log", { ...query, date: own.date }, gamesText());
      // The game may have been mended while the reply was on its way.
      if (ownGame(screen)?.rows !== rows) return null;
      append(added);
      rememberAnswers(answers);
      setOwnGame(screen, { rows, date: own.date, entry });
      return kept(entry);
    });
  }

  function kept(entry) {
    function onclick() {
      forget(entry);
      setOwnGame(screen, { rows, date: own.date });
      panel.show(offer());
    }
    const trouble = storageTrouble();
    if (trouble) return notice({}, h("p", {}, trouble, " Export from My games to keep this."));
    return h("p.quiet", {}, "Kept in My games. ", h("button.link", { onclick }, "Remove"));
  }

  const offer = () => h("button.link", { onclick: keep }, "Keep in My games");

  if (own.entry && gamesText().includes(own.entry)) panel.show(kept(own.entry));
  else if (own.wanted && !own.entry) keep();
  else panel.show(offer());
  return panel.element;
}
