// Friends: a group's standings, from an export of its chat.

import { askWithFiles, onDevice, Panel, takeShared, Trouble } from "../api.js";
import { chart } from "../chart.js";
import { fill, h } from "../dom.js";
import { DAY_ORDERS, ENCODINGS, importGames } from "../games/importing.js";
import { saveFile, shareText } from "../share.js";
import { askFirst } from "../widgets.js";
import { forget, kept, keptText } from "./kept.js";
import { period } from "./period.js";
import { playersForm } from "./players.js";
import { hardestDays, headToHead, standings, usualOpeners } from "./standings.js";

const LARGEST_MB = 100;
const LONGEST_FILE_NAME = 100;
const TOO_LARGE = `The file is larger than ${LARGEST_MB} MB. Export the chat without media.`;
const WHERE = onDevice
  ? "The file is read on this device, and nothing leaves it."
  : `The file is sent to the tilewise server at ${location.host}, which reads it and keeps nothing.`;
const PRIVACY = `${WHERE} This device keeps only names, days, scores and tiles, and no message.`;
const QUESTIONS = {
  day_first: ["How does this file write its dates?", DAY_ORDERS],
  encoding: ["If it is text, which letters does it have?", ENCODINGS],
};
const REMOVAL = "Every result and name in the league goes from this device. My games stays.";
const HOW_TO_EXPORT = [
  ["WhatsApp", "Open the group’s menu, choose Export chat, and leave out the media."],
  ["Telegram", "In Telegram Desktop, choose Export chat history, with JSON as the format."],
  ["Discord", "Use DiscordChatExporter. The Wordle app’s daily results count too."],
  ["Slack", "Use the zip of the workspace’s export."],
  ["A table", "Any spreadsheet of players, days and scores will do."],
];

const button = (label, onclick) => h("button.button", { onclick }, label);
const mainButton = (label, onclick) => h("button.button.primary", { onclick }, label);

export function mount({ ended }) {
  document.title = "Friends · tilewise";
  const screen = h("div.stack.friends");
  const [work, tables, charts, own] = [new Panel(), new Panel(), new Panel(), new Panel()];
  const rivals = [];
  const chooser = h("input", { type: "file", hidden: true, onchange });

  function onchange({ target }) {
    if (target.files[0]) edit(target.files[0]);
    target.value = "";
  }

  /** Show the players: those that are kept, and those of a file if there is one. */
  function edit(file = new Blob(), told = { name: file.name?.slice(-LONGEST_FILE_NAME) }) {
    scrollTo(0, 0);
    work.show();
    work.load(async (ask) => {
      if (file.size > LARGEST_MB * 2 ** 20) throw new Trouble(TOO_LARGE, { refused: true });
      const before = keptText();
      let reply;
      try {
        reply = await askWithFiles(ask, "chat", before, file, told);
      } catch (error) {
        const asked = QUESTIONS[error.options?.[0]];
        if (!asked) throw error;
        return question(error.message, asked, (answer) => edit(file, { ...told, ...answer }));
      }
      [tables, charts].forEach((it) => it.cancel());
      fill(screen, h("h1", {}, "Friends"), playersForm(reply, before, showLeague));
    });
  }

  function showLeague() {
    scrollTo(0, 0);
    [work, tables, own].forEach((it) => it.show());
    if (!keptText()) {
      return fill(screen, h("h1", {}, "Friends"), work.element, welcome(chooser), chooser);
    }
    const { months, me } = kept();
    const days = period(months, (range) => load(range, me));
    fill(
      screen,
      h("header.cluster.spread", {}, h("h1", {}, "Friends"), days.chooser),
      days.boxes,
      work.element,
      tables.element,
      h(
        "div.pair",
        {},
        button("Add an export", () => chooser.click()),
        button("Edit players", () => edit()),
        button("Save a copy", () => saveFile(keptText(), "tilewise-league.json")),
        button("Remove…", () => askFirst("Remove the league", REMOVAL, "Remove it", remove)),
      ),
      h("p.quiet", {}, PRIVACY),
      chooser,
    );
    load({}, me);
  }

  function remove() {
    forget();
    showLeague();
  }

  function load(range, me) {
    const text = keptText();
    charts.show();
    tables.load(async (ask) => {
      const league = await ask("league", range, text);
      // Charts are slow to make, so they follow the tables.
      charts.load(async (ask) => {
        const reply = await ask("league", { ...range, chart: ["form", "spread"] }, text);
        return Object.values(reply.charts).map(chart);
      });
      return [
        standings(league, me),
        mainButton("Share the standings", () => shareText(league.text, "Standings")),
        me && button("Add mine to My games", () => own.load(joinMyGames)),
        own.element,
        headToHead(league, me, rivals),
        usualOpeners(league),
        hardestDays(league),
        charts.element,
      ];
    });
  }

  const cancel = () => [work, tables, charts, own].forEach((it) => it.cancel());
  ended.signal.addEventListener("abort", cancel);
  showLeague();
  takeShared().then((shared) => shared instanceof Blob && edit(shared));
  return screen;
}

async function joinMyGames(ask) {
  const { games } = await ask("own_games", {}, keptText());
  importGames(games);
}

function question(doubt, [asked, choices], choose) {
  const buttons = choices.map(([label, answer]) => button(label, () => choose(answer)));
  return h("section.card.stack", {}, h("p", {}, doubt, " ", asked), h("div.cluster", {}, buttons));
}

function welcome(chooser) {
  const step = ([app, how]) => h("li", {}, h("b", {}, app), ". ", how);
  return h(
    "section.card.stack",
    {},
    h("h2", {}, "Who in your group is really best?"),
    h("p", {}, "Export the chat where you share your results, to see who leads and if that is luck."),
    mainButton("Choose an export", () => chooser.click()),
    h("p.quiet", {}, PRIVACY),
    h("ul.stack.quiet", {}, HOW_TO_EXPORT.map(step)),
  );
}
