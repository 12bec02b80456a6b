// Personal choices. They stay on this device, so a shared link spoils nothing.

const STORE = "tilewise.preferences.v1";
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

export const preferences = {
  theme: "auto",
  contrast: matchMedia("(prefers-contrast: more)").matches ? "high" : "normal",
  spoilers: "all",
  familiar: false,
  ...stored(),
};

function stored() {
  try {
    return JSON.parse(localStorage.getItem(STORE));
  } catch {
    return {};
  }
}

export function prefer(changes) {
  Object.assign(preferences, changes);
  try {
    localStorage.setItem(STORE, JSON.stringify({ ...stored(), ...changes }));
  } catch {
    // Storage is blocked, so the choice lasts only as long as the page.
  }
  applyTheme();
}

function applyTheme() {
  const { theme, contrast } = preferences;
  Object.assign(document.documentElement.dataset, { theme, contrast });
  document.querySelector("[name=theme-color]").content = getComputedStyle(
    document.body,
  ).backgroundColor;
  dispatchEvent(new Event("theme"));
}

darkSystem.addEventListener("change", applyTheme);
applyTheme();
