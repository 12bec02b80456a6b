// What advice, hints and reviews are asked. They share it, so that they agree with each other.

import { currentGame, currentRows, currentScreen, parameters } from "../address.js";
import { answersBefore, gameDay } from "../games/past.js";
import { preferences } from "../preferences.js";

/** Past answers say nothing of a practice game, whose answer is drawn afresh. */
export const hasPast = (game) =>
  game.daily && currentScreen() !== "practice" && !parameters().has("practice");

/** The position in the address, and the answers that came before it. */
export function positionQuery(game) {
  const past = hasPast(game) &&
    preferences.pastAnswers && { history: "nyt", past: answersBefore(gameDay()).join(" ") };
  return { ...currentGame(), row: currentRows(), ...past };
}

/** The same, with the player's choice of words. */
export function adviceQuery(game) {
  return { ...positionQuery(game), familiar: preferences.familiar?.toString() };
}
