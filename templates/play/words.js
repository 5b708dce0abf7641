// Everything that the page says, from the language's lines.
import { BLANK, CLUES, THERMO, labelOf } from "./clues.js";
import { digitsIn } from "./digits.js";

/** @import { Conflict, Rules } from "./rules.js" */
/** @import { Data, Group } from "./types.js" */

const PLACEHOLDER = /\{([^}]*)\}/g;

/** @param {number} milliseconds */
export function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const two = (/** @type {number} */ part) => String(Math.floor(part) % 60).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  return `${hours ? `${hours}:${two(seconds / 60)}` : Math.floor(seconds / 60)}:${two(seconds)}`;
}

export class Words {
  /** @param {Data} data */
  constructor(data) {
    this.data = data;
  }

  /**
   * @param {string} key
   * @param {Record<string, string | number>} [values]
   */
  say(key, values = {}) {
    return this.data.lines[key].replace(PLACEHOLDER, (_, name) => String(values[name]));
  }

  /**
   * @param {(string | number)[]} items
   * @param {"list-and" | "list-or"} key
   */
  list(items, key) {
    if (items.length < 2) return items.join("");
    const last = items[items.length - 1];
    const list = this.say(key, { others: items.slice(0, -1).join(", "), last });
    // Spanish turns "o" into "u" before the sound of o, with which only "ocho" starts here.
    return this.data.lines.code.startsWith("es") ? list.replace(/ o (?=8)/, " u ") : list;
  }

  /** @param {number} digit */
  digit(digit) {
    return this.data.symbols[digit - 1] ?? "";
  }

  /**
   * @param {number} set
   * @param {"list-and" | "list-or"} key
   */
  digits(set, key) {
    return this.list(
      digitsIn(set).map((digit) => this.digit(digit)),
      key,
    );
  }

  /**
   * What a mark is called, where the language has such a phrase for it.
   * @param {"mark" | "across" | "missing"} form "an X", "across the X" or "X"
   * @param {number} mark
   */
  mark(form, mark) {
    return this.data.lines[`${form}-${CLUES[mark].name}`] ?? "";
  }

  /**
   * @param {Rules} rules
   * @param {number} house
   * @param {"house" | "in"} form "row 3" or "in row 3"
   */
  house(rules, house, form) {
    const cell = this.cell(rules, rules.houseCells[house][0]);
    return this.say(`${form}-${rules.houseKinds[house]}`, { n: (house % rules.size) + 1, cell });
  }

  /**
   * @param {Rules} rules
   * @param {number} cell
   */
  cell(rules, cell) {
    const { row, column } = rules.place(cell);
    return this.say("cell", { row: row + 1, column: column + 1 });
  }

  /**
   * @param {Rules} rules
   * @param {number[]} cells
   * @param {"list-and" | "list-or"} key
   */
  cells(rules, cells, key) {
    const names = cells.map((cell) => this.cell(rules, cell));
    return this.list(names, key);
  }

  /**
   * @param {Rules} rules
   * @param {number[]} digits
   * @param {Conflict} conflict
   */
  conflict(rules, digits, { line, cells, house, mark = BLANK, group }) {
    const [cell, other = cell] = cells;
    return this.say(line, {
      cell: this.cell(rules, cell),
      cells: this.cell(rules, cell),
      other: this.cell(rules, other),
      a: digits[cell],
      b: digits[other],
      digit: this.digit(digits[cell]),
      target: group ? labelOf(group) : "",
      sum: cells.reduce((sum, each) => sum + digits[each], 0),
      total: group?.sum ?? CLUES[mark].total ?? "",
      where: house === undefined ? "" : this.house(rules, house, "in"),
      mark: this.mark("mark", mark),
      missing: this.mark("missing", mark),
    });
  }

  /**
   * @param {Rules} rules
   * @param {number} cell
   * @param {Group} group that it is in
   */
  group(rules, cell, group) {
    const { mark, cells, sum } = group;
    const cage = CLUES[mark].sign ? "play-in-target" : sum ? "play-in-cage" : "play-in-bare-cage";
    return this.say(mark === THERMO ? "play-on-thermo" : cage, {
      n: cells.indexOf(cell) + 1,
      total: sum,
      target: labelOf(group),
      cells: this.cells(rules, cells, "list-and"),
    });
  }

  /**
   * What a screen reader says of a cell.
   * @param {Rules} rules
   * @param {number} cell
   * @param {{digit: number, notes: number, fault: string}} state `fault` is a line's key, or ""
   */
  describe(rules, cell, { digit, notes, fault }) {
    const sides = this.say("play-sides").split(",");
    const marks = rules.boundaries(cell).flatMap(({ mark, side }) => {
      const line = CLUES[mark].spoken;
      return line
        ? this.say(line, { side: sides[side]?.trim(), mark: this.mark("mark", mark) })
        : [];
    });
    return [
      this.cell(rules, cell),
      rules.givens[cell]
        ? this.say("play-given", { digit: this.digit(digit) })
        : this.digit(digit) || this.say("play-empty"),
      fault && this.say(fault),
      !digit &&
        notes &&
        this.say("play-noted", {
          digits: digitsIn(notes)
            .map((each) => this.digit(each))
            .join(" "),
        }),
      ...rules
        .houses(cell)
        .filter((house) => ["region", "diagonal"].includes(rules.houseKinds[house]))
        .map((house) => this.house(rules, house, "in")),
      ...marks,
      !marks.length && rules.kind.variant === "kropki" && this.say("play-no-dots"),
      ...rules.groupsAt(cell).map((group) => this.group(rules, cell, group)),
    ]
      .filter(Boolean)
      .join(", ");
  }
}
