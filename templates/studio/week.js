/* Controls for the settings that go by the day of the week. */
import { choices, line, offers, showOptions } from "./controls.js";
import { WEEKDAYS } from "./days.js";
import { element } from "./dom.js";
import { itemsOf, listOf, wordsOf } from "./values.js";

/** @typedef {import("./controls.js").Maker} Maker */

/** @type {Maker} One menu for a list, which gives all the days the same. */
export function everyDay(binding) {
  const input = element("select");
  input.addEventListener("change", () => binding.set(input.value));
  const show = (/** @type {string} */ value) => {
    const [first, ...others] = new Set(wordsOf(value || binding.usual()));
    /** @type {[string, string][]} */
    const varies = others.length ? [[listOf(wordsOf(value)), "By the day, as below"]] : [];
    showOptions(input, [...varies, ...offers(binding)], varies[0]?.[0] ?? first);
  };
  return { node: input, input, show };
}

/**
 * A menu for each day, at its usual value if none is given. A list of another length, such as a weekly paper's, gets a line.
 * @param {import("./work.js").Work} work
 * @param {boolean} isFirst It names the days.
 * @returns {Maker}
 */
export const eachDay = (work, isFirst) => (binding) => {
  const { label } = binding.wording;
  const menus = WEEKDAYS.map((day) => element("select", { "aria-label": `${label}: ${day}` }));
  const rows = menus.map((menu, day) =>
    element("div", {}, isFirst && element("span", {}, WEEKDAYS[day].slice(0, 3)), menu),
  );
  const week = element("div", { class: "week" }, ...rows);
  week.addEventListener("change", () => binding.set(listOf(menus.map(({ value }) => value))));
  const free = line(binding);
  free.node.setAttribute("aria-label", `${label}, as a list`);
  const show = (/** @type {string} */ value) => {
    const given = wordsOf(value || binding.usual());
    const items = given.length === 1 ? WEEKDAYS.map(() => given[0]) : given;
    const isTyping = document.activeElement === free.node;
    week.hidden = isTyping || items.length !== WEEKDAYS.length || work.value("weekly") !== "";
    free.node.hidden = !week.hidden;
    free.show(value);
    if (!week.hidden) menus.forEach((menu, day) => showOptions(menu, offers(binding), items[day]));
  };
  return { node: element("div", { role: "group" }, week, free.node), show };
};

/** @param {string} item Of `skip`. */
const weekdayIn = (item) =>
  WEEKDAYS.map((day) => day.toLowerCase()).find((day) =>
    [day, day.slice(0, 3)].includes(item.toLowerCase()),
  );

/** @type {Maker} Weekdays to tick, and a line for dates and ranges. */
export function daysOff(binding) {
  /** @type {string[]} */
  let weekdays = [];
  const whole = () => listOf([...weekdays, ...itemsOf(input.value)]);
  /** @type {[string, string][]} */
  const options = WEEKDAYS.map((day) => [day.toLowerCase(), day.slice(0, 3)]);
  const { node, mark } = choices("checkbox", options, (chosen) => {
    weekdays = chosen;
    binding.set(whole());
  });
  const input = element("input", {
    type: "text",
    "aria-label": "Holidays",
    placeholder: "Holidays: 12-25 yearly, or 2027-03-26",
  });
  input.addEventListener("input", () => binding.type(whole()));
  const show = (/** @type {string} */ value) => {
    if (value === whole()) return;
    const items = itemsOf(value);
    weekdays = items.flatMap((item) => weekdayIn(item) ?? []);
    mark(weekdays);
    input.value = listOf(items.filter((item) => !weekdayIn(item)));
  };
  return { node: element("div", { class: "field", role: "group" }, node, input), show };
}
