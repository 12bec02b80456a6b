// Days, which are written as 2025-03-02.

const NAMED = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });

/** The day of a moment, by the device's own clock. */
export function dayOf(time) {
  const offset = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offset).toISOString().slice(0, 10);
}

export const today = () => dayOf(Date.now());

/** "Today", or such as "2 Mar 2025". An address may hold any text, which is left as it is. */
export function dayName(day) {
  if (day === today()) return "Today";
  return Number.isNaN(Date.parse(day)) ? day : NAMED.format(new Date(day));
}
