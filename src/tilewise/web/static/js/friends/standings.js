// A league's tables and its head to head.

import { dayName } from "../days.js";
import { fill, h } from "../dom.js";
import { number } from "../text.js";
import { field, figures, select, wordLabel } from "../widgets.js";

const ADJUSTED =
  "Adjusted is the mean number of guesses, allowing for which days each played. A loss counts as 7.";
const UNPLACED = " A player with few games has no place yet.";

/** The first `words` columns hold text, and the rest figures. */
function table(caption, headings, words, rows, ...notes) {
  const cell = (tag, attributes) => (it, at) => h(at < words ? tag : `${tag}.figure`, attributes, it);
  const line = ({ cells, marked }) => h(marked ? "tr.marked" : "tr", {}, cells.map(cell("td", {})));
  return h(
    "div.card.table",
    {},
    h(
      "table",
      {},
      h("caption", {}, caption),
      h("tr", {}, headings.map(cell("th", { scope: "col" }))),
      rows.map(line),
    ),
    notes,
  );
}

export function standings({ players }, me) {
  const line = ({ place, name, adjusted, mean, games, days_won, lost }) => ({
    marked: name === me,
    cells: [
      h("span.player", {}, h("span.quiet", {}, place ?? "–"), h("bdi", {}, name)),
      h("b", {}, number(adjusted, 2)),
      number(mean, 2),
      ...[games, days_won, lost].map((it) => number(it)),
    ],
  });
  const headings = ["Player", "Adjusted", "Mean", "Games", "Days won", "Lost"];
  const note = h("p.quiet", {}, ADJUSTED, !players.at(-1).place && UNPLACED);
  return table("Standings", headings, 1, players.map(line), note);
}

/** `chosen` holds the two names, and outlasts a change of period. */
export function headToHead({ players, pairs }, me, chosen) {
  const names = players.map(({ name }) => name);
  if (names.length < 2) return null;
  if (!names.includes(chosen[0])) chosen[0] = names.includes(me) ? me : names[0];
  if (!names.includes(chosen[1])) chosen[1] = names.find((name) => name !== chosen[0]);
  const verdict = h("div.stack", { "aria-live": "polite" });

  function show() {
    const [one, other] = chosen;
    const pair = pairs.find(({ first, second }) => chosen.includes(first) && chosen.includes(second));
    if (!pair) {
      const why = one === other ? "Choose two players." : "They have no day in common.";
      return fill(verdict, h("p.quiet", {}, why));
    }
    const won = (name) => [number(name === pair.first ? pair.wins : pair.losses), h("bdi", {}, name)];
    fill(verdict, figures(won(one), [number(pair.ties), "tied"], won(other)), h("p", {}, pair.sentence));
  }

  function chooser(label, at) {
    const choose = (name) => {
      chosen[at] = name;
      show();
    };
    return field(label, select(names.map((name) => [name, name]), chosen[at], choose));
  }

  show();
  return h(
    "section.card.stack.versus",
    {},
    h("h2", {}, "Head to head"),
    h("div.pair", {}, chooser("Player", 0), chooser("Against", 1)),
    verdict,
  );
}

export function usualOpeners({ players }) {
  const line = ({ name, opener_note }) => h("p", {}, h("b", {}, h("bdi", {}, name)), ": ", opener_note);
  const lines = players.filter(({ opener }) => opener).map(line);
  return lines.length > 0 && h("section.card.stack", {}, h("h2", {}, "Usual openers"), lines);
}

export function hardestDays({ hardest }) {
  const line = ({ date, answer, mean, games, lost }) => ({
    cells: [
      dayName(date),
      answer ? wordLabel(answer) : "–",
      number(mean, 2),
      `${number(lost)} of ${number(games)}`,
    ],
  });
  return table("Hardest days", ["Day", "Answer", "Mean", "Lost"], 2, hardest.map(line));
}
