/* A newspaper's days, a week to a row. It is one stop for the Tab key, and the arrows move in it. */
import { WEEKDAYS, addDays, dayName, daysFrom, fullDayName, weekdayOf } from "./days.js";
import { button, element, fill } from "./dom.js";
import { variantOf } from "./variants.js";

/** @typedef {import("./types.js").Issue} Issue */

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

export class Calendar {
  #weeks = element("tbody");
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  #chosen = "";
  #onChoice;
  #levels;
  node;

  /**
   * @param {string[]} levels The easiest first.
   * @param {(date: string) => unknown} onChoice
   */
  constructor(levels, onChoice) {
    this.#levels = levels;
    this.#onChoice = onChoice;
    const names = WEEKDAYS.map((day) =>
      element("th", { scope: "col", abbr: day }, day.slice(0, 3)),
    );
    const head = element("thead", {}, element("tr", {}, element("td"), ...names));
    const table = element("table", { "aria-label": "Issues" }, head, this.#weeks);
    this.node = element("div", { class: "calendar" }, table);
    this.node.addEventListener("keydown", (event) => this.#step(event));
  }

  /**
   * @param {import("./quarter.js").Quarter} quarter
   * @param {number} puzzle Of the page: the one whose levels are shown, on the days that have it.
   */
  show({ issues, paper: { first, last, places } }, puzzle) {
    const hadFocus = this.node.contains(document.activeElement);
    const byDate = new Map(
      [...issues, ...issues.filter((issue) => issue.puzzle === puzzle)].map((issue) => [
        issue.date,
        issue,
      ]),
    );
    const own = places.filter((issue) => issue.puzzle === puzzle);
    const usual = own[0]?.section ? own[0].variant : "kropki";
    const namesKinds = own.some(({ variant }) => variant !== usual);
    this.#buttons = new Map(
      daysFrom(first, last).map((day) => {
        const issue = byDate.get(day);
        return [day, issue ? this.#button(issue, namesKinds) : this.#gap(day)];
      }),
    );
    const rows = [];
    let named = "";
    for (
      let monday = addDays(first, -weekdayOf(first));
      monday <= last;
      monday = addDays(monday, 7)
    ) {
      const days = WEEKDAYS.map((_, index) => addDays(monday, index));
      const within = days.filter((day) => day >= first && day <= last);
      const month = dayName(within[within.length - 1], { month: "short" });
      const cells = days.map((day) => element("td", {}, this.#buttons.get(day)));
      const heading = month === named ? element("td") : element("th", { scope: "row" }, month);
      rows.push(element("tr", {}, heading, ...cells));
      named = month;
    }
    fill(this.#weeks, ...rows);
    this.node.style.setProperty("--weeks", String(rows.length));
    if (hadFocus) this.#buttons.get(this.#chosen)?.focus();
  }

  /** @param {string} date */
  mark(date) {
    this.#chosen = date;
    for (const [day, each] of this.#buttons) {
      each.tabIndex = day === date ? 0 : -1;
      each.setAttribute("aria-pressed", String(day === date));
    }
  }

  /** @param {string} date */
  #gap(date) {
    return button(`${Number(date.slice(8))}`, () => this.#onChoice(date), {
      class: "day gap",
      "aria-label": `${fullDayName(date)}, no issue`,
    });
  }

  /**
   * @param {Issue} issue
   * @param {boolean} namesKind
   */
  #button({ date, level, variant }, namesKind) {
    const kind = namesKind ? variantOf({ variant }) : undefined;
    const dots = Array.from({ length: this.#levels.indexOf(level) + 1 }, () => element("i"));
    return button(
      [
        `${Number(date.slice(8))}`,
        element("span", { class: "dots" }, ...dots),
        kind && element("span", { class: "kind" }, kind.short ?? kind.name),
      ],
      () => this.#onChoice(date),
      {
        class: "day",
        "aria-label": [fullDayName(date), kind?.name, level].filter(Boolean).join(", "),
      },
    );
  }

  /** @param {KeyboardEvent} event */
  #step(event) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const date = addDays(this.#chosen, step);
    if (!this.#buttons.has(date)) return;
    this.#buttons.get(date)?.focus();
    this.#onChoice(date);
  }
}
