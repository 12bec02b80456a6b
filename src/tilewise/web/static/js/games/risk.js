// Whether the browser may clear the games by itself.

import { fill, h } from "../dom.js";
import { notice } from "../widgets.js";

const MAY_CLEAR =
  "This browser may clear your games when it is short of room. Export them now and then.";
const SAFARI_CLEARS = "Safari clears your games after seven days without a visit.";
const HOME_SCREEN =
  "Add tilewise to the Home Screen to keep them. It has its own storage there, so export your " +
  "games here and import them there.";

/** Asked once a visit, and only when there are games, since Firefox puts it to the player. */
let lasting = null;

/** An element that comes to say so, if they are at risk. A `brief` one speaks only of Safari. */
export function riskNotice({ brief = false } = {}) {
  const element = h("div.risk");
  // Only Safari has this property, and it is false outside an installed app.
  const inSafari = navigator.standalone === false;
  lasting ??= navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false);
  lasting.then((granted) => {
    if (granted) return;
    const said = h("p", {}, h("strong", {}, SAFARI_CLEARS), " ", HOME_SCREEN);
    if (inSafari) fill(element, brief ? h("p.quiet", {}, SAFARI_CLEARS) : notice({}, said));
    else if (!brief) fill(element, h("p.quiet", {}, MAY_CLEAR));
  });
  return element;
}
