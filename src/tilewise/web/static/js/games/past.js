// The answers of the player's own games. They are a copy, made again whenever the games are read.

import { parameters } from "../address.js";
import { today } from "../days.js";
import { store, stored } from "../storage.js";

const STORE = "tilewise.own-answers.v1";
const MOST_SENT = 1000;

/** The day on which the game in the address was played. */
export const gameDay = () => parameters().get("date") ?? history.state?.day ?? today();

/** `answers` has each answer's first date, or "" if it has none. */
export const rememberAnswers = (answers) => store(STORE, answers);

export function answersBefore(date) {
  const earlier = Object.entries(stored(STORE) ?? {}).filter(([, played]) => played < date);
  return earlier.slice(-MOST_SENT).map(([answer]) => answer);
}
