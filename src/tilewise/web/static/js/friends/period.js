// Which days count: all of them, a month, or any range.

import { h } from "../dom.js";
import { field, select } from "../widgets.js";

const MONTH = new Intl.DateTimeFormat("en-GB", { month: "long", year: "numeric", timeZone: "UTC" });

function daysOf(month) {
  const [year, number] = month.split("-");
  const last = new Date(Date.UTC(year, number, 0));
  return { since: `${month}-01`, until: last.toISOString().slice(0, 10) };
}

/** `months` are written as 2025-04. `onChange` gets `since` and `until`. */
export function period(months, onChange) {
  const range = {};
  const dayBox = (label, key) => {
    const onchange = ({ target }) => onChange(Object.assign(range, { [key]: target.value }));
    return field(label, h("input", { type: "date", onchange }));
  };
  const boxes = h("div.pair", { hidden: true }, dayBox("From", "since"), dayBox("To", "until"));

  function choose(value) {
    boxes.hidden = value !== "range";
    onChange(value === "range" ? range : value ? daysOf(value) : {});
  }

  const options = [
    ["", "All time"],
    ["range", "Choose days…"],
    ...months.map((month) => [month, MONTH.format(new Date(month))]),
  ];
  return { chooser: Object.assign(select(options, "", choose), { ariaLabel: "Period" }), boxes };
}
