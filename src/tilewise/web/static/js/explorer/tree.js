// A walk down the best strategy's tree.

import { link, parameters, record, rowText, spellGame } from "../address.js";
import { fill, h } from "../dom.js";
import { gameTitle } from "../game.js";
import { capitals, counted, noun, number } from "../text.js";
import { describeRow, figures, TILE_NAMES, tileRow, wordLabel } from "../widgets.js";

export const question = "What does perfect play look like?";
export const intro = "Follow the strategy that needs the fewest guesses, one reply at a time.";

export function mount({ options, query, hasTree, panel: newPanel }) {
  if (!hasTree) return elsewhere(options);

  const panel = newPanel(h("div.workbench", { tabindex: -1 }));
  const show = () =>
    panel.load(async (ask) => {
      const node = await ask("tree", { ...query, row: parameters().getAll("step") });
      return node.won ? win(node, walk) : [where(node, walk), branches(node, walk)];
    });
  async function walk(rows) {
    record({ step: rows.map(rowText) });
    await show();
    panel.element.focus({ preventScroll: true });
    panel.element.firstChild?.scrollIntoView({ block: "nearest" });
  }
  show();
  return panel.element;
}

function elsewhere({ trees, lists }) {
  const choice = (tree) => {
    const { title } = lists.find(({ name }) => name === tree.words);
    return h(
      "a.button",
      { href: link("explore/tree", spellGame(tree)) },
      gameTitle({ ...tree, title }),
    );
  };
  return h(
    "div.card.stack",
    {},
    h(
      "p",
      {},
      "Finding the best strategy for a whole game takes a long search. It has been done for these:",
    ),
    h("div.cluster", {}, trees.map(choice)),
  );
}

/** The rows so far. Each leads back to the time before it. */
function steps(rows, walk) {
  return rows.map((row, index) =>
    h(
      "button.step",
      {
        onclick: () => walk(rows.slice(0, index)),
        "aria-label": `Go back to ${capitals(row.word)}`,
      },
      tileRow(row),
    ),
  );
}

function win({ rows }, walk) {
  return h(
    "div.card.stack.controls",
    {},
    h("h2", {}, `Won in ${rows.length}`),
    h("div.field", {}, steps(rows, walk)),
    h("button.button", { onclick: () => walk([]) }, "Start again"),
  );
}

function where({ rows, guess, remaining, mean, worst, proven }, walk) {
  const aboutRoot = proven
    ? "No strategy does better."
    : "No first word that was tried does better.";
  return h(
    "div.card.stack.controls",
    {},
    h("h2", {}, rows.length ? "Now play " : "Start with ", capitals(guess)),
    h("div.field", {}, steps(rows, walk), tileRow({ word: guess })),
    figures(
      [number(remaining), `${noun(remaining, "answer")} left`],
      [number(mean, 3), "guesses to go, on average"],
      [number(worst), "at most"],
    ),
    rows.length
      ? h("button.button", { onclick: () => walk(rows.slice(0, -1)) }, "Back one guess")
      : h("p.quiet", {}, aboutRoot),
  );
}

function branches({ rows, guess, could_win, replies: onward }, walk) {
  const allGreen = { feedback: "g".repeat([...guess].length), guess: null, answers: 1 };
  const replies = could_win ? [allGreen, ...onward] : onward;
  const largest = Math.max(...replies.map((reply) => reply.answers));
  const branch = (reply) => {
    const row = { word: guess, tiles: reply.feedback };
    const count = counted(reply.answers, "answer");
    const won = `Won in ${rows.length + 1}`;
    const label = `${describeRow(row)}. ${count}. ${reply.guess ? `Play ${capitals(reply.guess)}` : won}`;
    return h(
      "li",
      {},
      h(
        "button.branch",
        {
          onclick: () => walk([...rows, row]),
          "aria-label": label,
          "--share": reply.answers / largest,
        },
        tileRow(row, { small: true }),
        h("span", {}, reply.guess ? wordLabel(reply.guess) : h("b", {}, won), h("small", {}, count)),
      ),
    );
  };
  const list = h("ul.branches");
  const bySize = replies.toSorted((a, b) => b.answers - a.answers);

  /** Show the replies that have the colours chosen so far. */
  function narrow(wanted) {
    const matches = ({ feedback }) => wanted.every((tile, at) => !tile || feedback[at] === tile);
    const found = bySize.filter(matches).map(branch);
    fill(
      list,
      found.length ? found : h("li.quiet", {}, "No listed answer gives those colours."),
    );
  }

  narrow([]);
  if (!onward.length) {
    const only = h("p", {}, wordLabel(guess), " is the only listed answer left.");
    return h("div.card.stack", {}, only, list);
  }
  return h(
    "div.card.stack",
    {},
    h(
      "div.cluster.spread",
      {},
      h(
        "div",
        {},
        h("h2", {}, "Which colours came back?"),
        h("p.quiet", {}, "Pick them below, or tap these tiles to find them."),
      ),
      colourFilter(guess, narrow),
    ),
    list,
  );
}

function colourFilter(guess, changed) {
  const KINDS = [null, ".", "y", "g"];
  const letters = [...capitals(guess)];
  const wanted = letters.map(() => null);
  const tile = (letter, at) => {
    const button = h(
      "button.tile.plain",
      { onclick, "aria-label": `${letter}, any colour` },
      letter,
    );
    function onclick() {
      const kind = (wanted[at] = KINDS[(KINDS.indexOf(wanted[at]) + 1) % KINDS.length]);
      button.classList.toggle("plain", !kind);
      button.dataset.tile = kind ?? "";
      button.ariaLabel = `${letter}, ${TILE_NAMES[kind] ?? "any colour"}`;
      changed(wanted);
    }
    return button;
  };
  return h("div.tiles", { role: "group", "aria-label": "Find a reply" }, letters.map(tile));
}
