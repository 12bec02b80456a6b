// The switch for past answers, which stands by the advice and in the settings.

import { h } from "../dom.js";
import { pastKnown } from "../games/past.js";
import { prefer, preferences } from "../preferences.js";
import { checkbox } from "../widgets.js";
import { hasPast } from "./question.js";

export function pastSwitch(game) {
  if (!hasPast(game)) return null;
  const label = h(
    "span",
    {},
    "Treat past answers as unlikely",
    h("small.quiet", {}, "They seldom come again. Your own count too. ", pastKnown(game)),
  );
  const box = checkbox(label, preferences.pastAnswers, (pastAnswers) => prefer({ pastAnswers }));
  box.firstChild.dataset.focus = "past";
  return box;
}
