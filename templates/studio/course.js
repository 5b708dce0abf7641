/* A worksheet as a course: what each week has, and the ready-made half-term. */
import * as api from "./api.js";
import { byType, line, offers, plainMenu } from "./controls.js";
import { tell } from "./dialog.js";
import { button, element, fill } from "./dom.js";
import { wordingOf } from "./labels.js";
import { itemsOf, listOf } from "./values.js";
import { VARIANTS } from "./variants.js";

/** @typedef {import("./editor.js").Editor} Editor */
/** @typedef {import("./controls.js").Maker} Maker */

/** The keys that may have an item for each week, and what they are otherwise. */
const USUAL = { variant: "kropki", size: "6", symbols: "digits", technique: "none" };
const KEYS = /** @type {(keyof typeof USUAL)[]} */ (Object.keys(USUAL));

/** @typedef {Record<keyof typeof USUAL, string>} Week */

/** @param {string} value The letters of one set of symbols may have commas between them too. */
const weeklyItems = (value) => (/^\s*\D\s*,/u.test(value) ? [value] : itemsOf(value));

/**
 * @param {import("./work.js").Work} work
 * @returns {Week[]}
 */
function weeksOf(work) {
  const lists = KEYS.map((key) => weeklyItems(work.value(key) || USUAL[key]));
  const length = Math.min(
    Number(work.value("weeks")) || Math.max(...lists.map((list) => list.length)),
    52,
  );
  return Array.from({ length }, (_, week) => {
    const items = KEYS.map((key, at) => [key, lists[at][week] ?? lists[at].at(-1)]);
    return Object.fromEntries(items);
  });
}

/** @param {Week[]} weeks */
const changesFor = (weeks) =>
  KEYS.map((set) => {
    const items = weeks.map((week) => week[set]);
    const value = new Set(items).size > 1 ? listOf(items) : items[0];
    return { set, value: value === USUAL[set] ? null : value };
  });

/** @type {Maker} The usual control, which gives way to a note while the weeks differ. */
export function wholeCourse(binding) {
  const { node, input, show } = byType(binding);
  const note = element("span", { class: "help" }, "Changes by the week");
  return {
    node: element("div", {}, node, note),
    input,
    show(value) {
      node.hidden = weeklyItems(value).length > 1;
      note.hidden = !node.hidden;
      if (!node.hidden) show(value);
    },
  };
}

/**
 * @param {Editor} editor
 * @returns {Maker} The number of weeks, and then a row of menus for each.
 */
export const weekByWeek =
  ({ work, form }) =>
  (binding) => {
    /** @type {Week[]} It is never cut short, so that typing 1 on the way to 12 loses nothing. */
    let weeks = [];
    let drawn = "";
    const number = line({
      ...binding,
      type(value) {
        const count = Number(value || 1);
        const isCourse = KEYS.some((key) => weeks.some((week) => week[key] !== weeks[0][key]));
        if (isCourse && Number.isInteger(count) && count >= 1 && count <= binding.setting.most) {
          const wanted = Array.from({ length: count }, (_, at) => weeks[at] ?? weeks.at(-1));
          for (const change of changesFor(wanted)) work.type(change);
        }
        binding.type(value);
      },
    });
    /** @type {(at: number, key: keyof typeof USUAL, value: string) => void} */
    const set = (at, key, value) => {
      const all = weeksOf(work);
      const week = Object.assign(all[at], { [key]: value });
      const { marks, groups } = VARIANTS[week.variant] ?? {};
      // Pictures cannot stand in a sum, so the choice that was made last wins.
      if ((marks || groups) && week.symbols !== "digits")
        Object.assign(week, key === "symbols" ? { variant: "sudoku" } : { symbols: "digits" });
      work.change(...changesFor(all));
    };
    /** @type {(week: Week, at: number) => HTMLElement} */
    const row = (week, at) => {
      const menus = /** @type {const} */ (["variant", "size", "technique", "symbols"]).map(
        (key) => {
          const setting = form.setting(key);
          const wording = wordingOf("worksheet", key);
          const options = (setting ? offers({ setting, wording }) : []).map(
            ([value, name]) =>
              /** @type {[string, string]} */ ([value, value === "none" ? "Any technique" : name]),
          );
          return plainMenu(`${wording.label}, week ${at + 1}`, options, week[key], (value) =>
            set(at, key, value),
          );
        },
      );
      return element("div", { class: "week-of" }, element("span", {}, `${at + 1}`), ...menus);
    };
    const rows = element("div", { class: "course" });
    const follow = () => {
      const now = weeksOf(work);
      weeks = document.activeElement === number.input ? [...now, ...weeks.slice(now.length)] : now;
      if (JSON.stringify(now) === drawn) return;
      drawn = JSON.stringify(now);
      const focused = [...rows.querySelectorAll("select")].findIndex((menu) =>
        menu.matches(":focus"),
      );
      fill(rows, ...(now.length > 1 ? now.map(row) : []));
      rows.querySelectorAll("select")[focused]?.focus();
    };
    return {
      node: element("div", { class: "field" }, number.node, rows),
      input: number.input,
      show(value) {
        number.show(value);
        follow();
      },
    };
  };

/** @param {Editor} editor The class stays, and so does a title of the teacher's. */
export function courseButton({ work }) {
  const take = async () => {
    const { outline } = await api.edit((await api.template("course")).text, []);
    const hasClass = work.heldClass || work.value("names") || Number(work.value("pupils")) > 1;
    const own = ["pupils", "seed", work.value("title") && "title", !hasClass && "same-sheet"];
    const changes = Object.entries(outline.keys)
      .filter(([key]) => !own.includes(key))
      .map(([set, { value }]) => ({ set, value }));
    await work.change({ set: "technique", value: null }, ...changes);
  };
  return button("Make it a half-term course", () => take().catch(tell));
}
