// The keyboard, and the tools below it, where they stay put when the keyboard folds.

import { h, icon } from "../dom.js";
import { keepFocus } from "../touch.js";

export const tool = (name, label, onclick) =>
  h("button", { onmousedown: keepFocus, onclick }, icon(name), label);

export function createDock(keyboard, tools, signal) {
  const fold = h(
    "button.fold",
    { "aria-label": "Keyboard", "aria-expanded": "true", onclick: () => setFolded(!isFolded()) },
    icon("fold"),
  );
  const element = h("div.dock", {}, keyboard, h("div.tools", {}, tools, fold));

  const isFolded = () => element.classList.contains("folded");
  function setFolded(folded) {
    element.classList.toggle("folded", folded);
    fold.ariaExpanded = !folded;
  }

  const sizes = new ResizeObserver(() => {
    const covers = getComputedStyle(element).position === "fixed";
    document.documentElement.style.setProperty("--dock", `${covers ? element.offsetHeight : 0}px`);
  });
  sizes.observe(element);
  signal.addEventListener("abort", () => sizes.disconnect());

  return {
    element,
    setFolded,
    /** While a row waits to be entered, a folded keyboard keeps its Enter. */
    setWaiting: (waiting) => element.classList.toggle("waiting", waiting),
  };
}
