// Personal choices. They stay on this device, so a shared link spoils nothing.

import { store, stored } from "./storage.js";

const STORE = "tilewise.preferences.v1";
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

export const preferences = {
  theme: "auto",
  contrast: matchMedia("(prefers-contrast: more)").matches ? "high" : "normal",
  spoilers: "all",
  practiceSpoilers: "count",
  /** Whether advice keeps to everyday words. Null leaves that to the list. */
  familiar: null,
  pastAnswers: false,
  /** The list and rules last chosen under Play and in Practice, as the address spells them. */
  game: {},
  practiceGame: {},
  /** The list last chosen for each word length. */
  lists: {},
  ...stored(STORE),
};

export function prefer(changes) {
  Object.assign(preferences, changes);
  store(STORE, { ...stored(STORE), ...changes });
  applyTheme();
  dispatchEvent(new CustomEvent("preferences", { detail: changes }));
}

function applyTheme() {
  const { theme, contrast } = preferences;
  Object.assign(document.documentElement.dataset, { theme, contrast });
  document.querySelector("[name=theme-color]").content = getComputedStyle(
    document.body,
  ).backgroundColor;
  dispatchEvent(new Event("theme"));
}

addEventListener("storage", () => Object.assign(preferences, stored(STORE)));
darkSystem.addEventListener("change", applyTheme);
applyTheme();
