// Everything that the page says, from the language's lines.
import { BLACK, BLANK, WHITE, digitsIn } from "./rules.js";

/** @import { Conflict, Rules } from "./rules.js" */
/** @import { Data } from "./types.js" */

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
   * @param {number} set
   * @param {"list-and" | "list-or"} key
   */
  digits(set, key) {
    const all = digitsIn(set);
    if (all.length < 2) return all.join("");
    return this.say(key, { others: all.slice(0, -1).join(", "), last: all[all.length - 1] });
  }

  /**
   * @param {Rules} rules
   * @param {number} house
   * @param {"house" | "in"} form "row 3" or "in row 3"
   */
  house({ size }, house, form) {
    const kind = ["row", "column", "box"][Math.floor(house / size)];
    return this.say(`${form}-${kind}`, { n: (house % size) + 1 });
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
   * @param {number[]} digits
   * @param {Conflict} conflict
   */
  conflict(rules, digits, { cell, other, house, mark }) {
    const [a, b] = [digits[cell], digits[other]];
    const values = { cell: this.cell(rules, cell), other: this.cell(rules, other), a, b };
    if (house !== undefined) {
      const where = this.house(rules, house, "in");
      return this.say("play-repeat", { ...values, digit: a, where });
    }
    if (mark === WHITE)
      return this.say(a + b === 3 ? "play-broken-one-two" : "play-broken-white", values);
    return this.say(mark === BLACK ? "play-broken-black" : "play-broken-blank", values);
  }

  /**
   * What a screen reader says of a cell.
   * @param {Rules} rules
   * @param {number} cell
   * @param {{digit: number, notes: number, fault: string}} state `fault` is a line's key, or ""
   */
  describe(rules, cell, { digit, notes, fault }) {
    const sides = this.say("play-sides").split(",");
    const dots = rules
      .boundaries(cell)
      .filter(({ mark }) => mark !== BLANK)
      .map(({ mark, side }) =>
        this.say(mark === WHITE ? "play-white-dot" : "play-black-dot", {
          side: sides[side]?.trim(),
        }),
      );
    return [
      this.cell(rules, cell),
      rules.givens[cell] ? this.say("play-given", { digit }) : digit || this.say("play-empty"),
      fault && this.say(fault),
      !digit && notes && this.say("play-noted", { digits: digitsIn(notes).join(" ") }),
      ...(dots.length ? dots : [this.say("play-no-dots")]),
    ]
      .filter(Boolean)
      .join(", ");
  }
}
