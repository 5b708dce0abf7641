// The table of clues: what each asks of two digits, and how it is drawn and told.

/** The rows of the table, which are numbered as the program numbers its marks. */
export const [BLANK, WHITE, BLACK, BAR, X, V, LESS, GREATER, THERMO, THERMO_DOWN, CAGE] =
  Array(11).keys();

/**
 * Where a clue has a direction, it reads from the first of two cells to the second.
 * @typedef {object} ClueInfo
 * @property {string} name in the keys of the language's lines
 * @property {string} [family] where a missing mark is a clue, any of its family stands in for it
 * @property {number} [turned] the same clue, read from the other cell, if that differs
 * @property {(first: number, second: number) => boolean} [fits]
 * @property {number} [total] what its two digits add up to
 * @property {string} [path] its ink about the middle of an upright boundary, in cell widths
 * @property {boolean} [turns] whether that ink is turned for a level boundary
 * @property {string} [spoken] the line that tells a screen reader of it
 * @property {string} [broken] the line for two digits that do not fit it
 * @property {string} [sign] of an operation
 * @property {(digits: number[]) => number} [makes] what an operation makes of digits, largest first
 * @property {string[]} [order] the lines for a read from the next cell, and from a farther one
 */

/** @param {number} radius */
export const disc = (radius) =>
  `m${-radius} 0a${radius} ${radius} 0 0 0 ${2 * radius} 0a${radius} ${radius} 0 0 0 ${-2 * radius} 0z`;

/** @type {(first: number, second: number) => boolean} */
const differByOne = (first, second) => Math.abs(first - second) === 1;

/** @type {(name: string, total: number, path: string) => ClueInfo} */
const letter = (name, total, path) => ({
  name,
  family: "letter",
  fits: (first, second) => first + second === total,
  total,
  path,
  spoken: "play-mark",
  broken: "play-broken-sum",
});

/** @type {ClueInfo[]} */
export const CLUES = [
  { name: "blank" },
  {
    name: "white",
    family: "dot",
    fits: differByOne,
    path: disc(0.115),
    spoken: "play-white-dot",
    broken: "play-broken-white",
  },
  {
    name: "black",
    family: "dot",
    fits: (first, second) => first === 2 * second || second === 2 * first,
    path: disc(0.145),
    spoken: "play-black-dot",
    broken: "play-broken-black",
  },
  {
    name: "bar",
    family: "bar",
    fits: differByOne,
    path: "M-.065-.25h.13v.5h-.13z",
    turns: true,
    spoken: "play-mark",
    broken: "play-broken-bar",
  },
  // The serifs tell a V from a sign that points down.
  letter("x", 10, "M-.075-.1l.15.2m0-.2l-.15.2m-.035 0h.07m.08 0h.07m0-.2h-.07m-.08 0h-.07"),
  letter("v", 5, "M-.075-.1L0 .1L.075-.1m.035 0h-.07m-.08 0h-.07"),
  {
    name: "less",
    family: "sign",
    turned: GREATER,
    fits: (first, second) => first < second,
    path: "M.075-.14L-.075 0L.075.14",
    turns: true,
    spoken: "play-less",
    broken: "play-broken-sign",
    order: ["move-less"],
  },
  {
    name: "greater",
    family: "sign",
    turned: LESS,
    fits: (first, second) => first > second,
    path: "M-.075-.14L.075 0L-.075.14",
    turns: true,
    spoken: "play-greater",
    order: ["move-greater"],
  },
  { name: "thermo", order: ["move-thermo-before", "move-thermo-far-before"] },
  { name: "thermo", order: ["move-thermo-after", "move-thermo-far-after"] },
  { name: "cage" },
  { name: "cage", sign: "+", makes: (digits) => digits.reduce((sum, digit) => sum + digit) },
  { name: "cage", sign: "−", makes: ([larger, smaller]) => larger - smaller },
  { name: "cage", sign: "×", makes: (digits) => digits.reduce((all, digit) => all * digit) },
  { name: "cage", sign: "÷", makes: ([larger, smaller]) => larger / smaller },
];

/** @param {number} mark */
export const turned = (mark) => CLUES[mark].turned ?? mark;

/**
 * A dot has lines of its own, and the other marks share one.
 * @param {string} line
 * @param {number} mark
 */
export const lineFor = (line, mark) =>
  `${line}-${CLUES[mark].family === "dot" ? CLUES[mark].name : "mark"}`;

/** @param {number} mark */
export const isCage = (mark) => CLUES[mark].name === "cage";

/**
 * What stands in a cage's corner.
 * @param {import("./types.js").Group} cage
 */
export const labelOf = ({ mark, cells, sum }) =>
  `${sum || ""}${(cells.length > 1 && CLUES[mark].sign) || ""}`;
