/* The table that was read from a class list, with room to check it and put it right. */
import { USES, cellOf, guessLevel, pupilsOf } from "./class-register.js";
import { plainMenu } from "./controls.js";
import { ask } from "./dialog.js";
import { button, element, fill, icon, iconButton } from "./dom.js";
import { problem } from "./problems.js";
import { capital, counted } from "./values.js";

/** @typedef {import("./class-register.js").Row} Row */
/** @typedef {(list: string) => Promise<import("./types.js").ClassTable>} Reader */

/** In milliseconds, so that a word being typed is read once. */
const PAUSE = 120;

/**
 * @param {string[]} levels
 * @returns {[string, string][]}
 */
export const levelOptions = (levels) =>
  ["", ...levels].map((level) => [level, capital(level) || "Class level"]);

/** @param {Row[]} rows The level that most of them have. */
function commonest(rows) {
  const levels = rows.filter(({ isOut }) => !isOut).map(({ level }) => level);
  const count = (/** @type {string} */ level) => levels.filter((each) => each === level).length;
  return levels.reduce((best, level) => (count(level) > count(best) ? level : best));
}

class Table {
  #head = element("tr");
  #body = element("tbody");
  #groups = element("div", { class: "groups" });
  #tally = element("div", { role: "status" });
  /** @type {Map<Row, HTMLSelectElement>} */
  #menus = new Map();
  /** @type {Map<string, string>} What each group's menu shows, by its name in lower case. */
  #groupLevels = new Map();
  #register;
  #levels;
  #read;
  #readings = 0;
  node;

  /**
   * @param {import("./class-register.js").Register} register It is changed in place.
   * @param {string[]} levels
   * @param {Reader} read
   */
  constructor(register, levels, read) {
    this.#read = read;
    this.#register = register;
    this.#levels = levelOptions(levels);
    const table = element("table", {}, element("thead", {}, this.#head), this.#body);
    const add = button([icon("add"), "Add a pupil"], () => this.#add());
    this.node = element(
      "div",
      { class: "register" },
      element("div", { class: "roll" }, table),
      element("div", { class: "fields" }, this.#tally, this.#groups, add),
    );
    const heads = register.uses.map((_, column) => this.#heading(column));
    fill(this.#head, ...heads, element("th", {}, "Level of the sheet"), element("td"));
    fill(this.#body, ...register.rows.map((row, index) => this.#row(row, index)));
    this.#showGroups();
  }

  /** @param {Row} row */
  #groupOf = (row) => cellOf(this.#register.uses, row, "level");

  /** @param {string} group */
  #members = (group) =>
    this.#register.rows.filter((row) => this.#groupOf(row).toLowerCase() === group.toLowerCase());

  /** @param {number} column */
  #heading(column) {
    const { headings, uses, rows } = this.#register;
    const name = headings[column] || `Column ${column + 1}`;
    const menu = plainMenu(`${name} holds`, USES, uses[column], (use) => {
      const movesGroups = [use, uses[column]].includes("level");
      uses[column] = use;
      if (movesGroups) this.#groupLevels.clear();
      if (movesGroups) for (const row of rows) row.level = guessLevel(this.#groupOf(row));
      this.#showGroups();
    });
    return element("th", {}, headings[column], menu);
  }

  /**
   * @param {Row} row
   * @param {number} index
   */
  #row(row, index) {
    const cells = row.cells.map((value, column) => {
      const label = `Row ${index + 1}, column ${column + 1}`;
      const input = element("input", { type: "text", value, "aria-label": label });
      input.style.setProperty("min-width", `${Math.min(value.length, 24) + 1}ch`);
      input.addEventListener("input", () => {
        row.cells[column] = input.value;
        const group = this.#groupOf(row);
        if (this.#register.uses[column] === "level")
          row.level = this.#groupLevels.get(group.toLowerCase()) ?? guessLevel(group);
        this.#showGroups();
      });
      return input;
    });
    const menu = plainMenu(`Level of row ${index + 1}`, this.#levels, row.level, (level) => {
      row.level = level;
      this.#showLevels();
    });
    this.#menus.set(row, menu);
    const end = element("td");
    const node = element("tr", {}, ...[...cells, menu].map((cell) => element("td", {}, cell)), end);
    const toggle = () => {
      row.isOut = !row.isOut;
      show();
      end.querySelector("button")?.focus();
      this.#showGroups();
    };
    const show = () => {
      for (const control of [...cells, menu]) control.disabled = row.isOut;
      const label = `${row.isOut ? "Put back" : "Remove"} row ${index + 1}`;
      fill(end, iconButton(row.isOut ? "again" : "close", label, toggle));
    };
    show();
    return node;
  }

  #add() {
    const { rows, uses } = this.#register;
    const row = { cells: uses.map(() => ""), level: "", isOut: false };
    const node = this.#row(row, rows.push(row) - 1);
    this.#body.append(node);
    node.querySelector("input")?.focus();
  }

  #showGroups() {
    const rows = this.#register.rows.filter((row) => !row.isOut && this.#groupOf(row));
    const groups = new Map(rows.map((row) => [this.#groupOf(row).toLowerCase(), row]));
    const labels = [...groups.values()].map((first) => {
      const group = this.#groupOf(first);
      const key = group.toLowerCase();
      const shown = this.#groupLevels.get(key) ?? commonest(this.#members(group));
      this.#groupLevels.set(key, shown);
      const menu = plainMenu(`Level for group ${group}`, this.#levels, shown, (level) => {
        this.#groupLevels.set(key, level);
        for (const row of this.#members(group)) row.level = level;
        this.#showLevels();
      });
      return element("label", {}, element("span", {}, group), icon("right"), menu);
    });
    fill(this.#groups, labels.length > 0 && element("h3", {}, "Level for each group"), ...labels);
    this.#showLevels();
  }

  #showLevels() {
    for (const [row, menu] of this.#menus) menu.value = row.level;
    this.#showTally(++this.#readings);
  }

  /** @param {number} reading Only the latest is shown. */
  async #showTally(reading) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
    if (reading !== this.#readings) return;
    const pupils = await pupilsOf(this.#register, this.#read).catch(problem);
    if (reading !== this.#readings) return;
    const isList = Array.isArray(pupils);
    fill(this.#tally, isList ? this.#tallyOf(pupils) : pupils);
    this.node
      .closest("dialog")
      ?.querySelector(".primary")
      ?.toggleAttribute("disabled", !isList || !pupils.length);
  }

  /** @param {import("./class-register.js").Pupil[]} pupils */
  #tallyOf(pupils) {
    if (!pupils.length) return "No names yet. Say which column holds them.";
    const parts = this.#levels.flatMap(([level]) => {
      const { length } = pupils.filter((pupil) => pupil.level === level);
      return length ? `${length} ${level || "at the class level"}` : [];
    });
    return `${counted(pupils.length, "pupil")}: ${parts.join(", ")}. The first sheet is for ${pupils[0].name}.`;
  }
}

/**
 * @param {import("./class-register.js").Register} register
 * @param {string[]} levels
 * @param {Reader} read
 * @returns {Promise<import("./class-register.js").Pupil[]>} None if the user gives up.
 */
export async function checkClass(register, levels, read) {
  const { node } = new Table(register, levels, read);
  return (await ask("Check your class", [node], ["Use this list"])) ? pupilsOf(register, read) : [];
}
