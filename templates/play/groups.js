// Thermometers and cages: what each leaves for its cells, and which digits break it.
import { targetClues, targetConflicts } from "./calcudoku.js";
import { CAGE, THERMO, THERMO_DOWN } from "./clues.js";
import { atLeast, atMost, bit, countOf, digitsIn, sumOf } from "./digits.js";

/** @import { Clue, Conflict, Rules } from "./rules.js" */
/** @import { Group } from "./types.js" */

/**
 * The ways to finish a cage.
 * @typedef {object} Rest
 * @property {number} sum what is still needed
 * @property {number} empty from how many cells
 * @property {number} placed the digits that it has
 * @property {string[]} ways as they are written, such as "1+2"
 * @property {boolean} [repeats] whether it matters where a digit that comes twice can go
 */

/** @type {Map<string, number[]>} Every set of digits, by its count and its sum. */
const COMBINATIONS = new Map();
for (let set = atMost(9); set > 0; set--) {
  const key = `${countOf(set)} ${sumOf(set)}`;
  COMBINATIONS.set(key, [...(COMBINATIONS.get(key) ?? []), set]);
}

/** @type {(group: Group, digits: number[], cell: number, rules: Rules) => Clue[]} */
function cageClues(group, digits, _, { size }) {
  const placed = group.cells.reduce((set, cell) => set | bit(digits[cell]), 0);
  const sum = group.sum - sumOf(placed);
  const empty = group.cells.filter((cell) => !digits[cell]).length;
  const ways = (COMBINATIONS.get(`${empty} ${sum}`) ?? []).filter(
    (set) => set <= atMost(size) && !(set & placed),
  );
  const keeps = group.sum ? ways.reduce((all, set) => all | set, 0) : atMost(size) & ~placed;
  return [
    {
      type: "cage",
      mark: CAGE,
      group,
      keeps,
      rest: { sum, empty, placed, ways: ways.map((way) => digitsIn(way).join("+")) },
    },
  ];
}

/**
 * The room that its place leaves a cell, and the nearest placed digit on each side.
 * @type {(group: Group, digits: number[], cell: number, rules: Rules) => Clue[]}
 */
function thermoClues(group, digits, cell, { size }) {
  const { cells } = group;
  const place = cells.indexOf(cell);
  const room = atLeast(place + 1) & atMost(size - (cells.length - 1 - place));
  /** @type {Clue[]} */
  const clues = [{ type: "shape", mark: THERMO, group, keeps: room }];
  for (const { mark, onward } of [
    { mark: THERMO, onward: cells.slice(place + 1) },
    { mark: THERMO_DOWN, onward: cells.slice(0, place).reverse() },
  ]) {
    const steps = onward.findIndex((other) => digits[other]) + 1;
    if (!steps) continue;
    const source = onward[steps - 1];
    const range =
      mark === THERMO ? atMost(digits[source] - steps) : atLeast(digits[source] + steps);
    clues.push({ type: "read", mark, group, source, steps, keeps: range & atMost(size) });
  }
  return clues;
}

/** @type {(group: Group, digits: number[]) => Conflict[]} */
function cageConflicts(group, digits) {
  const filled = group.cells.filter((cell) => digits[cell]);
  const repeats = filled.flatMap((cell, index) =>
    filled
      .slice(index + 1)
      .filter((other) => digits[other] === digits[cell])
      .map((other) => ({ line: "play-cage-repeat", cells: [cell, other], group })),
  );
  const sum = filled.reduce((all, cell) => all + digits[cell], 0);
  const isFull = filled.length === group.cells.length;
  if (!group.sum || (isFull ? sum === group.sum : sum < group.sum)) return repeats;
  return [
    ...repeats,
    { line: isFull ? "play-cage-sum" : "play-cage-overrun", cells: filled, group },
  ];
}

/** @type {(group: Group, digits: number[]) => Conflict[]} */
function thermoConflicts(group, digits) {
  const filled = group.cells.filter((cell) => digits[cell]);
  /** What a cell has to spare over a thermometer that rises by ones. It can never fall. */
  const spare = (/** @type {number} */ cell) => digits[cell] - group.cells.indexOf(cell);
  return filled
    .slice(1)
    .map((other, index) => ({ line: "play-broken-thermo", cells: [filled[index], other], group }))
    .filter(({ cells: [cell, other] }) => spare(other) < spare(cell));
}

/** @param {Group} group */
export function rulesOf({ mark }) {
  if (mark === THERMO) return { clues: thermoClues, conflicts: thermoConflicts };
  if (mark === CAGE) return { clues: cageClues, conflicts: cageConflicts };
  return { clues: targetClues, conflicts: targetConflicts };
}
