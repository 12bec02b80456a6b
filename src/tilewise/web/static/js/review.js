// The review: for each turn, what was left, how good the guess was, and what luck gave.

import { go, parameters } from "./address.js";
import { adviceQuery } from "./advice/question.js";
import { Panel } from "./api.js";
import { h } from "./dom.js";
import { reviewedGame, waysOn } from "./finale.js";
import { keepAnswer } from "./games/keeping.js";
import { pastKnown } from "./games/past.js";
import { shareText } from "./share.js";
import { noun, wordsIn } from "./text.js";
import { turnCard } from "./turn.js";
import { field, figures, notice, wordInput } from "./widgets.js";

export function mount({ game, position, ended }) {
  document.title = "Review · tilewise";
  const panel = new Panel();
  const [answer, date] = [parameters().getAll("answer"), parameters().get("date")];
  const load = () =>
    panel.load(async (ask) => {
      const query = adviceQuery(game);
      const review = await ask("review", { ...query, answer, date });
      if (answer.length) keepAnswer(answer);
      return report(review, game, query.history && pastKnown(game));
    });
  const played = position.rows.length > 0 && !position.problem;
  if (played) {
    load();
    const { signal } = ended;
    addEventListener("preferences", ({ detail }) => "pastAnswers" in detail && load(), { signal });
  } else if (position.problem) panel.show(notice({ alarm: true }, h("p", {}, position.problem)));
  else panel.show(h("p", {}, "There is no game to review yet."));
  ended.signal.addEventListener("abort", () => panel.cancel());
  return h(
    "div.stack.review",
    {},
    h("header", {}, h("h1", {}, "Your game, reviewed"), h("p.quiet", {}, reviewedGame(game))),
    played && !position.won && !parameters().has("practice") && answerForm(answer, game),
    panel.element,
    h("div.cluster", {}, waysOn()),
  );
}

function answerForm(answers, { boards }) {
  const input = wordInput({ value: answers.join(" ") });
  function onsubmit(event) {
    event.preventDefault();
    go({ answer: wordsIn(input.value) });
  }
  const label = `What ${noun(boards, "was the answer", "were the answers, in order")}? (optional)`;
  return h("form.inline", { onsubmit }, field(label, input), h("button.button", {}, "Use it"));
}

function report(review, { max_guesses }, pastNote) {
  const { turns, won, lost_at, conclusion, key, notes } = review;
  const guesses = noun(turns.length, "guess", "guesses") + (won ? "" : " so far");
  const summary = h(
    "section.card.stack.controls",
    { "aria-label": "Summary" },
    figures(
      lost_at === null ? [turns.length, guesses] : [`X/${max_guesses}`, "lost"],
      [review.skill, "skill"],
      [review.luck_score, "luck"],
    ),
    conclusion.map((sentence) => h("p", {}, sentence)),
    h("p.quiet.meanings", {}, [key, ...notes, pastNote].filter(Boolean).join(" ")),
    h(
      "button.button",
      { onclick: () => shareText(review.summary, "Summary") },
      "Share without spoilers",
    ),
  );
  const cards = turns.map(turnCard);
  return h("div.workbench", {}, summary, h("ol.card.turns", { "aria-label": "Turns" }, cards));
}
