// The answers of the player's own games. They are a copy, made again whenever the games are read.

import { parameters } from "../address.js";
import { dayName, today } from "../days.js";
import { store, stored } from "../storage.js";
import { recordOf } from "./ledger.js";

const STORE = "tilewise.own-answers.v1";
const MOST_SENT = 1000;
const MONTH_MS = 31 * 24 * 60 * 60 * 1000;

/** The day of the game in the address. One that is kept may have been moved to another. */
export const gameDay = () =>
  recordOf(history.state?.id)?.date ?? parameters().get("date") ?? history.state?.day ?? today();

/** How far the built-in answers go. An installed app grows old, so the device's clock judges that. */
export function pastKnown({ past_until }) {
  if (!past_until) return null;
  const isOld = Date.parse(today()) - Date.parse(past_until) > MONTH_MS;
  return `Past answers are known to ${dayName(past_until)}${isOld ? ", over a month ago" : ""}.`;
}

/** Each answer's first date, or "" if it has none. */
export const ownAnswers = () => stored(STORE) ?? {};

export const rememberAnswers = (answers) => store(STORE, answers);

export function answersBefore(date) {
  const earlier = Object.entries(ownAnswers()).filter(([, played]) => played < date);
  earlier.sort(([, a], [, b]) => a.localeCompare(b));
  return earlier.slice(-MOST_SENT).map(([answer]) => answer);
}
