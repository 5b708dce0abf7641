// What one clue says of one cell, as a sentence of a reason.
import { BLANK, CLUES, THERMO, lineFor } from "./clues.js";
import { countOf, digitsIn } from "./digits.js";

/** @import { Clue, Rules } from "./rules.js" */

/**
 * One sentence of a reason: a line of the language, what fills it, and what it shows on the grid.
 * @typedef {object} Claim
 * @property {string} line
 * @property {number} cost
 * @property {number} [cell]
 * @property {number} [source]
 * @property {number} [house]
 * @property {number} [set] the digits that it lists
 * @property {boolean} [denies] whether those are what the cell cannot be
 * @property {Clue} [clue]
 * @property {number} [houses] which of Kind.ownHouses it needs
 * @property {number[]} [holders] other cells that it leans on
 * @property {[number, number][]} [remove]
 * @property {[number, number][]} [open] the candidates in question
 */

// How hard each thing is to see. The step from a dot to the last cell of a house is more than the
// width of a grid, so nearness only chooses among reasons that are much alike.
export const COST = {
  read: 10,
  cage: 10,
  last: 19,
  shape: 14,
  between: 22,
  blank: 26,
  left: 28,
  hidden: 25,
  line: 2, // a row or column is harder to scan than a box
  several: 8,
  digit: 2, // each that is listed or looked for
  way: 5, // each further way to fill a cage
  distance: 0.4,
};

const MOST_WAYS_TOLD = 4;

/** @param {import("./groups.js").Rest} rest */
function targetLine({ empty, placed, ways, repeats }) {
  if (empty === 1) return placed ? "move-target-last" : "move-cage-single";
  if (ways.length > MOST_WAYS_TOLD) return "move-target-many";
  return repeats ? "move-target-repeat" : placed ? "move-target-rest" : "move-target-ways";
}

/** @type {(clue: Clue, lost: number) => string} */
function cageLine({ mark, group, rest }, lost) {
  if (rest && CLUES[mark].sign) return targetLine(rest);
  if (!rest || !group?.sum || !(lost & ~rest.placed)) return "move-cage-repeat";
  if (rest.empty === 1) return rest.placed ? "move-cage-last" : "move-cage-single";
  if (rest.ways.length <= MOST_WAYS_TOLD) return rest.placed ? "move-cage-rest" : "move-cage-sum";
  return rest.placed ? "move-cage-rest-many" : "move-cage-many";
}

/**
 * @param {Rules} rules
 * @param {Clue} clue
 * @param {number} lost
 * @param {number} [left] what remains, if the sentence is to say so
 */
function lineOf(rules, clue, lost, left) {
  const { type, mark, steps = 1 } = clue;
  if (type === "cage") return cageLine(clue, lost);
  if (type === "between") return "move-between";
  if (type === "blank") return rules.dotless(left ? "move-blank-only" : "move-blank");
  if (type === "shape") return mark === THERMO ? "move-thermo-place" : lineFor("move-shape", mark);
  const read = !left ? "move-read-not" : countOf(left) === 1 ? "move-read-only" : "move-read";
  return CLUES[mark].order?.[Number(steps > 1)] ?? lineFor(read, mark);
}

/**
 * Whether its sentence can end in what is left for the cell.
 * @param {Clue} clue
 */
export const canConclude = ({ source, group }) => source !== undefined || group !== undefined;

/** @param {Clue} clue */
export const costOfClue = ({ type, rest }) =>
  COST[type] + COST.way * Math.max((rest?.ways.length ?? 0) - 1, 0);

/**
 * That a clue takes `lost` from a cell.
 * @param {Rules} rules
 * @param {Clue} clue
 * @param {{cell: number, lost: number, left?: number}} change `left` if the sentence is to say it
 * @returns {Claim}
 */
export function claimOf(rules, clue, { cell, lost, left }) {
  const { type, source, keeps, group } = clue;
  return {
    line: lineOf(rules, clue, lost, left),
    cell,
    source,
    clue,
    set: type === "between" ? keeps : (left ?? lost),
    denies: !left,
    holders: source === undefined ? group?.cells : [],
    cost: costOfClue(clue),
    remove: [[cell, lost]],
  };
}

/**
 * Where to look, if a reason starts from this clue.
 * @type {(clue: Clue, cell: number) => Claim}
 */
export function nudgeOf(clue, cell) {
  const { type, mark, source, group } = clue;
  const line = {
    between: "nudge-between",
    cage: "nudge-cage",
    shape: "nudge-range",
  }[String(type)];
  const holders = source === undefined ? group?.cells : [];
  return { line: line ?? lineFor("nudge-read", mark), cell, source, clue, holders, cost: 0 };
}

/**
 * In a mixed puzzle, a boundary with one mark may still lack another. Whether a claim needs that.
 * @param {Rules} rules
 * @param {Claim} claim
 */
export function leansOnMissingMark(rules, { clue, remove = [] }) {
  if (!clue || clue.mark === BLANK || clue.group || clue.type === "between") return false;
  const others =
    clue.source === undefined ? digitsIn(rules.allDigits) : [rules.solution[clue.source]];
  return remove.some(([, lost]) =>
    digitsIn(lost).some((digit) =>
      others.some(
        (other) =>
          digit !== other &&
          CLUES[clue.mark].fits?.(digit, other) &&
          rules.missingMark(clue.mark, digit, other) !== undefined,
      ),
    ),
  );
}
