/* Days, written as 2027-01-04. They are reckoned in UTC, where every day is as long. */

export const WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");

/**
 * @param {string} day
 * @param {number} count
 */
export const addDays = (day, count) =>
  new Date(Date.parse(day) + count * 86400000).toISOString().slice(0, 10);

/** @param {string} day Monday is 0. */
export const weekdayOf = (day) => (new Date(day).getUTCDay() + 6) % 7;

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export const dayName = (day, parts = { day: "numeric", month: "long", year: "numeric" }) =>
  new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

/** @param {string} day */
export const fullDayName = (day) => `${WEEKDAYS[weekdayOf(day)]} ${dayName(day)}`;

/** @param {{date: string}[]} dated */
export const datesOf = (dated) => [...new Set(dated.map(({ date }) => date))].sort();

/** @param {string[]} days In order. Gives "12 and 13 January", or a count for a run of many. */
export function daysInWords(days) {
  const short = (/** @type {string} */ day) => dayName(day, { day: "numeric", month: "long" });
  const last = days[days.length - 1];
  const isRun = daysFrom(days[0], last).length === days.length;
  if (days.length > (isRun ? 3 : 8))
    return `${days.length} days from ${short(days[0])} to ${short(last)}`;
  const names = days.map((day, at) =>
    days[at + 1]?.startsWith(day.slice(0, 7)) ? dayName(day, { day: "numeric" }) : short(day),
  );
  return [names.slice(0, -1).join(", "), names.at(-1)].filter(Boolean).join(" and ");
}

/**
 * @param {string} first
 * @param {string} last It is among them.
 */
export const daysFrom = (first, last) =>
  Array.from({ length: (Date.parse(last) - Date.parse(first)) / 86400000 + 1 }, (_, count) =>
    addDays(first, count),
  );
