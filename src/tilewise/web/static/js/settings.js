// The settings sheet: the game, which goes in the address, and the look, which stays on the device.

import { addressOf, currentScreen, go, spellGame, visit } from "./address.js";
import { pastSwitch } from "./advice/switches.js";
import { Panel } from "./api.js";
import { today } from "./days.js";
import { h } from "./dom.js";
import { gameTitle } from "./game.js";
import { gameForm, isSame, keepsRows } from "./game-form.js";
import { gameDay } from "./games/past.js";
import { beginAnew, chooseRules, note, sitting } from "./places.js";
import { prefer, preferences } from "./preferences.js";
import { capitalised } from "./text.js";
import { checkbox, segments, sheet } from "./widgets.js";

/** The screens that are about one game, or one list. */
const HAS_GAME = /^(practice|review|explore.*|)$/;

/** Names the game, and opens the settings to change it. */
export function gameButton(game) {
  const attributes = { onclick: () => openSettings(game), title: "Change the game" };
  const isTodays = currentScreen() !== "practice" && gameDay() === today();
  return h("button.game", attributes, gameTitle(game, isTodays));
}

/** `game` has no `words` until it has been confirmed. */
export function openSettings(game) {
  const gameFields = game?.words && HAS_GAME.test(currentScreen()) ? new Panel() : null;
  const themes = ["auto", "light", "dark"].map((theme) => [theme, capitalised(theme)]);
  const dialog = sheet(
    "Settings",
    gameFields && [gameFields.element, pastSwitch(game)],
    segments("Theme", themes, preferences.theme, (theme) => prefer({ theme })),
    checkbox("High contrast, in orange and blue", preferences.contrast === "high", (high) =>
      prefer({ contrast: high ? "high" : "normal" }),
    ),
    h("button.button.primary", { onclick: () => dialog.close() }, "Done"),
  );
  if (!gameFields) return;

  const choice = { ...game };
  gameFields.load(async (ask) => gameForm(await ask("options"), choice, game));
  dialog.addEventListener("close", () => {
    gameFields.cancel();
    if (!isSame(game, choice)) changeGame(game, choice);
  });
}

/** Only the screen in view takes the change. */
export function changeGame(game, choice) {
  const [screen, rules] = [currentScreen(), spellGame(choice)];
  chooseRules(rules);
  if (screen === "practice" || (screen === "" && !keepsRows(game, choice))) return beginAnew(rules);
  if (!keepsRows(game, choice)) return visit(addressOf(screen, rules));
  // Steps belong to one game's tree.
  go({ ...rules, step: [] });
  if (sitting().rules) note({ rules });
}
