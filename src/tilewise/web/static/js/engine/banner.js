// What the engine is doing. It floats over the top of the page, so that nothing moves.

import { fill, h } from "../dom.js";

const bar = h("progress", { max: 1, "aria-label": "Loading the engine" });
const label = h("span");
const loading = h("div.engine-loading", { hidden: true }, bar, label);
const message = h("div.engine-message", { role: "alert" });
document.body.append(loading, message);

/** `done` is the share that has been downloaded. Before and after that, there is none to show. */
export function showProgress(done) {
  const downloading = done > 0 && done < 1;
  if (downloading) bar.value = done;
  else bar.removeAttribute("value");
  label.textContent = downloading ? `Loading ${Math.floor(100 * done)}%` : "Starting";
  loading.hidden = false;
}

export function hideProgress() {
  loading.hidden = true;
}

/** A sentence, and a button for each of `actions`. Any of them closes it. */
export function showMessage(text, actions) {
  const button = ([name, act]) => {
    const onclick = () => {
      hideMessage();
      act();
    };
    return h("button.button", { onclick }, name);
  };
  fill(message, h("p", {}, text), Object.entries(actions).map(button));
}

export function hideMessage() {
  fill(message);
}
