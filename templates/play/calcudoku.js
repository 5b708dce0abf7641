// A Calcudoku's cages: what each leaves for its cells, and which digits break it.

import { CLUES } from "./clues.js";
import { bit } from "./digits.js";

/** @import { Clue, Conflict, Rules } from "./rules.js" */
/** @import { Group } from "./types.js" */

/** @type {WeakMap<Group, number[][]>} */
const known = new WeakMap();

/**
 * Every way to fill an empty cage, as a digit for each of its cells.
 * @type {(group: Group, rules: Rules) => number[][]}
 */
function allWays(group, rules) {
  const { cells, sum: target, mark } = group;
  const { sign, makes = () => 0 } = CLUES[mark];
  /** @param {number[]} way so far */
  const mayReach = (way) => {
    const [made, left] = [makes(way), cells.length - way.length];
    if (sign === "×") return target % made === 0 && made * rules.size ** left >= target;
    return sign !== "+" || (made + left <= target && made + left * rules.size >= target);
  };
  /** @type {(way: number[]) => number[][]} */
  const finish = (way) => {
    if (way.length === cells.length)
      return makes([...way].sort((a, b) => b - a)) === target ? [way] : [];
    const rivals = way.filter(
      (_, at) => rules.sharedHouse(cells[at], cells[way.length]) !== undefined,
    );
    return rules.digits
      .filter((digit) => !rivals.includes(digit) && mayReach([...way, digit]))
      .flatMap((digit) => finish([...way, digit]));
  };
  const ways = known.get(group) ?? finish([]);
  known.set(group, ways);
  return ways;
}

/** @type {(group: Group, digits: number[], rules: Rules) => number[][]} */
const waysLeft = (group, digits, rules) =>
  allWays(group, rules).filter((way) =>
    group.cells.every((cell, at) => !digits[cell] || digits[cell] === way[at]),
  );

/** @type {(group: Group, digits: number[], cell: number, rules: Rules) => Clue[]} */
export function targetClues(group, digits, cell, rules) {
  const { mark, cells } = group;
  const ways = waysLeft(group, digits, rules);
  const keeps = ways.reduce((set, way) => set | bit(way[cells.indexOf(cell)]), 0);
  const { sign = "" } = CLUES[mark];
  const order = "+×".includes(sign) ? 1 : -1;
  const sums = ways.map((way) => [...way].sort((a, b) => order * (a - b)).join(sign));
  const rest = {
    sum: group.sum,
    empty: cells.filter((each) => !digits[each]).length,
    placed: cells.reduce((set, each) => set | bit(digits[each]), 0),
    ways: [...new Set(sums)].sort(),
    repeats: ways.some(
      (way) => new Set(way).size < way.length && way.some((each) => bit(each) & ~keeps),
    ),
  };
  return [{ type: "cage", mark, group, keeps, rest }];
}

/**
 * A cage is broken as soon as no way to fill it is left.
 * @type {(group: Group, digits: number[], rules: Rules) => Conflict[]}
 */
export function targetConflicts(group, digits, rules) {
  const cells = group.cells.filter((cell) => digits[cell]);
  const isBroken = cells.length > 0 && waysLeft(group, digits, rules).length === 0;
  return isBroken ? [{ line: "play-target-missed", cells, group }] : [];
}
