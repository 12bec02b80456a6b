// What a topic works with: the game, what is on offer, and the means to ask and to remember.

import { parameters, record, spellGame } from "../address.js";
import { Panel } from "../api.js";

/** Nothing that this starts outlives `ended`, which is the signal of the screen's end. */
export function studyOf(shown, options, ended) {
  // Studies are of one board.
  const game = shown.boards > 1 ? { ...shown, boards: 1, max_guesses: 6 } : shown;
  const titleOf = (name) => options.titles[name] ?? name;
  return {
    game,
    options,
    titleOf,
    /** The length is always named, or a typed word of another length would change the game. */
    query: { ...spellGame(game), length: game.length },
    hasTree: options.trees.some((tree) => Object.keys(tree).every((it) => tree[it] === game[it])),
    named: (meanings) => Object.keys(meanings).map((name) => [name, titleOf(name)]),
    choices: (defaults, changed) => choices(defaults, changed, ended),
    panel(element) {
      const panel = new Panel(element);
      ended.addEventListener("abort", () => panel.cancel());
      return panel;
    },
  };
}

/**
 * A topic's choices, which start from the address and are kept there. `defaults` gives their
 * types. `choose(key)` is a function that sets one, and then calls `changed`.
 */
function choices(defaults, changed, ended) {
  const given = parameters();
  const read = (key, usual) => {
    if (!given.has(key)) return usual;
    if (Array.isArray(usual)) return given.getAll(key);
    if (typeof usual === "boolean") return given.get(key) === "true";
    return given.get(key);
  };
  const chosen = Object.fromEntries(Object.entries(defaults).map(([k, v]) => [k, read(k, v)]));
  let recording;
  ended.addEventListener("abort", () => clearTimeout(recording));
  const choose = (key) => (value) => {
    chosen[key] = value;
    // Safari refuses to change the address as often as a slider moves.
    clearTimeout(recording);
    recording = setTimeout(() => record(chosen, { replace: true }), 200);
    changed();
  };
  return { chosen, choose };
}
