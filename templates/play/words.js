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
   * A step's values come in the order that their placeholders first appear.
   * @param {number[]} step
   */
  step(step) {
    const [line, ...values] = step.slice(1 + step[0]).map((code) => this.data.texts[code]);
    const names = [...new Set(line.match(PLACEHOLDER))];
    return line.replace(PLACEHOLDER, (name) => values[names.indexOf(name)]);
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
      const kind = ["in-row", "in-column", "in-box"][Math.floor(house / rules.size)];
      const where = this.say(kind, { n: (house % rules.size) + 1 });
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
      notes && this.say("play-noted", { digits: digitsIn(notes).join(" ") }),
      ...(dots.length ? dots : [this.say("play-no-dots")]),
    ]
      .filter(Boolean)
      .join(", ");
  }
}
