// The league on this device: the JSON that the library writes, with names, days, scores and tiles.

import { Trouble } from "../api.js";

const STORE = "tilewise.league.v1";
const STALE = "The league has changed in another tab. Cancel, and do this again.";
const NOT_KEPT = "This device has no room for the league, or does not let tilewise store anything.";

export function keptText() {
  try {
    return localStorage.getItem(STORE) ?? "";
  } catch {
    return "";
  }
}

/** What is kept, or nothing if it is damaged. The library then says what is wrong. */
export function kept() {
  try {
    const { scores, renamed, me } = JSON.parse(keptText());
    const months = [...new Set(scores.map(([, day]) => day.slice(0, 7)))].sort().reverse();
    return { months, me: me && (new Map(renamed).get(me) ?? me) };
  } catch {
    return { months: [], me: null };
  }
}

/** Store what was made from the text `before`. If this fails, what is kept is untouched. */
export function keep(league, before) {
  if (keptText() !== before) throw new Trouble(STALE, { refused: true });
  try {
    localStorage.setItem(STORE, JSON.stringify(league));
  } catch {
    throw new Trouble(NOT_KEPT, { refused: true });
  }
  // Otherwise a browser that is short of room may clear the league without asking.
  navigator.storage?.persist?.();
}

export const forget = () => localStorage.removeItem(STORE);
