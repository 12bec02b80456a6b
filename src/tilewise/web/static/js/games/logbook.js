// The player's games, kept on the device as the text of a games file. Only the library reads that
// text. Here it is only added to, or loses one whole entry, so damage to a line harms no other.

const STORE = "tilewise.games.v1";
const TROUBLES = {
  full: "This device has no room left for tilewise.",
  denied: "This browser does not let tilewise store anything.",
};

/** What the device would not take. It lasts as long as the page, and is part of any export. */
let unsaved = "";
let trouble = null;

function saved() {
  try {
    return localStorage.getItem(STORE) ?? "";
  } catch {
    trouble = "denied";
    return "";
  }
}

function save(text) {
  try {
    localStorage.setItem(STORE, text);
    trouble = null;
  } catch (error) {
    trouble = error.name === "QuotaExceededError" ? "full" : "denied";
  }
  return !trouble;
}

export const gamesText = () => saved() + unsaved;

/** Why games are not being kept, or null if they are. */
export const storageTrouble = () => TROUBLES[trouble] ?? null;

export function append(text) {
  if (!text) return;
  unsaved += text;
  if (save(gamesText())) unsaved = "";
  // Otherwise a browser that is short of room may clear the games without asking.
  navigator.storage?.persist?.();
}

/** Take out the last copy of some whole lines. */
export function remove(entry) {
  const without = (text) => {
    const at = `\n${text}\n`.lastIndexOf(`\n${entry}\n`);
    return at < 0 ? text : text.slice(0, at) + text.slice(at + entry.length + 1);
  };
  if (without(unsaved) !== unsaved) unsaved = without(unsaved);
  else save(without(saved()));
}
