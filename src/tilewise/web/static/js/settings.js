// The settings sheet: the game, which goes in the address, and the look, which stays on the device.

import { currentScreen, go, spellGame } from "./address.js";
import { pastSwitch } from "./advice/switches.js";
import { Panel } from "./api.js";
import { h } from "./dom.js";
import { gameTitle } from "./game.js";
import { gameForm, keepsRows } from "./game-form.js";
import { prefer, preferences } from "./preferences.js";
import { capitalised } from "./text.js";
import { checkbox, segments, sheet } from "./widgets.js";

/** Names the game, and opens the settings to change it. */
export function gameButton(game) {
  const attributes = { onclick: () => openSettings(game), title: "Change the game" };
  return h("button.game", attributes, gameTitle(game));
}

/** `game` has no `words` until it has been confirmed. */
export function openSettings(game) {
  const gameFields = new Panel();
  const themes = ["auto", "light", "dark"].map((theme) => [theme, capitalised(theme)]);
  const dialog = sheet(
    "Settings",
    game?.words && [gameFields.element, pastSwitch(game)],
    segments("Theme", themes, preferences.theme, (theme) => prefer({ theme })),
    checkbox("High contrast, in orange and blue", preferences.contrast === "high", (high) =>
      prefer({ contrast: high ? "high" : "normal" }),
    ),
    h("button.button.primary", { onclick: () => dialog.close() }, "Done"),
  );
  if (!game?.words) return;

  const choice = { ...game };
  gameFields.load(async (ask) => gameForm(await ask("options"), choice, game));
  dialog.addEventListener("close", () => {
    gameFields.cancel();
    if (Object.keys(game).every((key) => game[key] === choice[key])) return;
    prefer({ game: spellGame(choice) });
    // Steps belong to one game's tree.
    const changes = { ...spellGame(choice), step: [], starred: null };
    go(changes, { afresh: !keepsRows(game, choice) || currentScreen() === "practice" });
  });
}
