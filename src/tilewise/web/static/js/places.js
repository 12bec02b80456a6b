// Which game is which. Play and Practice each hold one game of the player's own, and Explore holds
// its list. Any other game is only looked at: it lives in the address, and displaces nothing.
//
// What an address does not say about its game goes with it in the browser's history, as a sitting:
//   id      stays the same while the game is played or mended
//   day     when its first row was played
//   over    whether it has ended
//   rules   those that were asked for when it began
//   aside   it is being looked at, and is not the game that its tab holds
//   archive it is an earlier day's puzzle, played later
//   asks    why it is kept only on request: it came by a "link", or is "incomplete"
//   brought its rows came all at once just now, as by a paste
//   before  the game that it replaced, for Undo

import * as address from "./address.js";
import { dayOf, today } from "./days.js";
import { recordOf, recordWith } from "./games/ledger.js";
import { prefer, preferences } from "./preferences.js";
import { store, stored } from "./storage.js";

const STORE = "tilewise.places.v1";
/** A game is in hand all through its day, and after midnight for this long since it was seen. */
const GRACE_MS = 2 * 60 * 60 * 1000;
/** The tabs that hold a game, and the preference that has each one's rules. */
const RULES = { "": "game", practice: "practiceGame" };

const tabNow = () => address.currentScreen().split("/")[0];
const givenIn = ({ query }) => new URLSearchParams(query);
const hasRows = (place) => givenIn(place).has("row");
const gameIn = (given) =>
  `${address.rulesKey(address.currentGame(given))} ${address.movesKey(given)}`;

export const newId = () => `${Math.floor(Math.random() * 1e9)}`;

export const sitting = () => history.state ?? {};

export const note = (changes) =>
  address.setAddress(location.href, { ...sitting(), ...changes }, true);

/** Where a tab was left, as { query, time, sitting }, if that is still in hand. */
export function placeOf(tab) {
  const place = stored(STORE)?.[tab];
  if (!Number.isFinite(place?.time)) return null;
  const day = place.sitting?.day ?? dayOf(place.time);
  return day === today() || Date.now() - place.time < GRACE_MS ? place : null;
}

function unfinished(tab) {
  const place = placeOf(tab);
  return place && hasRows(place) && !place.sitting?.over ? place : null;
}

/** The player's unfinished game in a tab, unless it is the one on the screen. */
export function waitingGame(tab = tabNow()) {
  const place = unfinished(tab);
  return place && (place.sitting?.id ?? null) !== sitting().id ? place : null;
}

export const isOwn = () => tabNow() in RULES && !sitting().aside && !waitingGame();

/** Whether the board has a game from My games, which stays that game even with no rows. */
export const isMend = () => Boolean(sitting().aside && recordOf(sitting().id)?.entry);

function hold(state = history.state, query = location.search) {
  const place = { query, time: Date.now(), sitting: state };
  store(STORE, { ...stored(STORE), [tabNow()]: place });
}

/** Called whenever the address has changed. */
export function rememberPlace() {
  if (tabNow() === "explore" || (history.state && isOwn())) hold();
}

/** The address cannot be opened, so its tab must not lead back to it. */
export function release() {
  if (placeOf(tabNow())?.query !== location.search) return;
  store(STORE, { ...stored(STORE), [tabNow()]: null });
}

/** The rules of a tab's next game: those last chosen or, until some are, those of a bookmark. */
export function rulesFor(tab) {
  const chosen = [preferences[RULES[tab]], placeOf(tab)?.sitting?.rules];
  const rules = chosen.find((it) => address.rulesKey(it ?? {}));
  if (rules || tab === "") return rules ?? {};
  const played = rulesFor("");
  const { words, length, boards, absurdle } = played;
  // Studies are of one board with a hidden word.
  return tab === "explore" && (boards || absurdle) ? { words, length } : played;
}

/** The player has chosen rules. They last, unless the game is only being looked at. */
export function chooseRules(rules) {
  if (isOwn()) prefer({ [RULES[tabNow()]]: rules });
}

/** Where a tab leads: back to where it was left, or else to a fresh start. */
export function tabLink(tab) {
  const place = placeOf(tab);
  const asked = address.rulesKey(place?.sitting?.rules ?? {});
  const isCurrent = place && (hasRows(place) || asked === address.rulesKey(rulesFor(tab)));
  if (place && (isCurrent || tab === "explore")) return place.query;
  return address.addressOf(tab, tab in RULES || tab === "explore" ? rulesFor(tab) : {});
}

/** Where "New game" leads from elsewhere. It never costs the player an unfinished game. */
export const newGameLink = (tab) =>
  waitingGame(tab)?.query ?? address.addressOf(tab, rulesFor(tab));

/** Put another game on the board: `values` for its address, and `facts` for its sitting. */
export function begin(values, facts = {}) {
  const before = { query: location.search, sitting: { ...sitting(), before: null } };
  enter(address.addressOf(tabNow(), values), { id: values.seed ?? newId(), before, ...facts });
}

export const undoBegin = ({ before } = sitting()) => enter(before.query, before.sitting);

function enter(link, state) {
  if (isOwn() && !state.aside) hold(state, new URL(link, location).search);
  address.visit(link, state);
}

/** An empty board, by `rules`. From a game that is looked at, it is the way back to one's own. */
export function beginAnew(rules = null) {
  const waiting = waitingGame();
  if (waiting && !rules) return address.visit(waiting.query);
  rules ??= rulesFor(tabNow());
  begin({ ...rules, seed: tabNow() === "practice" ? newId() : undefined }, { rules });
}

/** The page has loaded. A bare address leads to Play, and one that is behind catches up. */
export function resume() {
  const place = tabNow() in RULES && placeOf(tabNow());
  const given = address.parameters();
  const named = ["v", "screen", "row"].some((key) => given.has(key));
  if (!named && !address.rulesKey(address.currentGame())) {
    address.setAddress(tabLink(""), null, true);
  } else if (place?.sitting && place.sitting.id === sitting().id) {
    address.setAddress(place.query, place.sitting, true);
  }
}

/** Work out whose game a link leads to, if the browser's history does not know. */
export function arrive() {
  const tab = tabNow();
  if (history.state || !(tab in RULES)) return;
  const [place, given] = [placeOf(tab), address.parameters()];
  const [seed, date] = [given.get("seed"), given.get("date")];
  const kept = given.has("row") && recordWith(address.movesKey(), date);
  const known = kept && { id: kept.id, day: kept.date };
  const otherDay = date && date !== (place?.sitting?.day ?? date);
  const isHeld = place && gameIn(givenIn(place)) === gameIn(given) && !otherDay;
  if (isHeld || (seed && seed === unfinished(tab)?.sitting?.id)) {
    const state = place.sitting ?? { id: seed ?? newId(), day: dayOf(place.time), ...known };
    hold(state, place.query);
    address.setAddress(place.query, state, true);
  } else if (known) note({ ...known, aside: true });
  else if (given.has("row")) note({ id: seed ?? newId(), aside: true, asks: "link" });
  else note({ id: seed ?? newId(), rules: seed ? null : address.currentGame() });
}

/** The player has added a row. A game from a link is now theirs, unless their own is waiting. */
export function playOn() {
  const adopted = sitting().asks === "link" && !waitingGame();
  note({ day: sitting().day ?? today(), ...(adopted && { aside: false, asks: null }) });
}
