// The preview of an export, which is also where players are renamed and merged.

import { Panel } from "../api.js";
import { dayName } from "../days.js";
import { h } from "../dom.js";
import { counted, number } from "../text.js";
import { field, select, warningsOf } from "../widgets.js";
import { keep } from "./kept.js";

const LONGEST_NAME = 60;

/** `reply` is the `chat` route's for the league `before`. Nothing is kept until the form is saved. */
export function playersForm(reply, before, done) {
  const league = JSON.parse(reply.sheet);
  const renamed = new Map(league.renamed);
  const trouble = new Panel();
  const isImport = reply.days.length > 0;

  function nameBox({ name, games, added }) {
    const oninput = ({ target }) => renamed.set(name, target.value.trim() || name);
    const value = renamed.get(name) ?? name;
    const rules = { maxlength: LONGEST_NAME, list: "senders", autocomplete: "off", dir: "auto" };
    const tally = counted(games, "game") + (0 < added && added < games ? `, ${number(added)} new` : "");
    return field(
      [h("bdi", {}, name), " ", h("small.quiet", {}, tally)],
      h("input", { type: "text", value, placeholder: name, oninput, ...rules }),
    );
  }

  function onsubmit(event) {
    event.preventDefault();
    trouble.load(async () => {
      keep({ ...league, renamed: [...renamed].filter(([old, name]) => old !== name) }, before);
      done();
    });
  }

  const names = reply.senders.map(({ name }) => name);
  const choices = [["", "None of these"], ...names.map((name) => [name, name])];
  const chooseMe = (name) => (league.me = name || null);
  return h(
    "form.card.stack",
    { onsubmit },
    h("h2", {}, isImport ? `Found ${counted(reply.added, "new result")}` : "Players"),
    isImport && h("p", {}, [...new Set(reply.days)].map(dayName).join(" to ")),
    reply.known > 0 && h("p", {}, `${counted(reply.known, "was", "were")} here already.`),
    warningsOf(reply),
    h("p.quiet", {}, "Change any name. To merge two, give them the same one."),
    reply.senders.map(nameBox),
    h("datalist", { id: "senders" }, names.map((name) => h("option", { value: renamed.get(name) ?? name }))),
    field("Which one is you?", select(choices, league.me ?? "", chooseMe)),
    trouble.element,
    h(
      "div.pair",
      {},
      h("button.button", { type: "button", onclick: done }, "Cancel"),
      h("button.button.primary", {}, "Save"),
    ),
  );
}
