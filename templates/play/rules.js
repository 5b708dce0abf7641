// A puzzle's houses and boundaries, and what digits on it break or leave open. No solving.

/** @import { Kind, Puzzle } from "./types.js" */

export const BLANK = 0;
export const WHITE = 1;
export const BLACK = 2;

/** @typedef {{cell: number, other: number, mark: number, side: number}} Boundary */
/** @typedef {{cell: number, other: number, house?: number, mark?: number}} Conflict */

/** @param {number} digit 0 for none */
export const bit = (digit) => (1 << digit) >> 1;

/** @param {number} set */
export const digitsIn = (set) => [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => set & bit(digit));

/**
 * @param {Conflict[]} conflicts
 * @param {number} cell
 */
export const conflictsAt = (conflicts, cell) =>
  conflicts.filter((each) => each.cell === cell || each.other === cell);

/** @param {string} text */
const readDigits = (text) => [...text].map((character) => Number(character) || 0);

export class Rules {
  /**
   * @param {Puzzle} puzzle
   * @param {Kind} kind
   */
  constructor(puzzle, kind) {
    this.puzzle = puzzle;
    this.kind = kind;
    this.size = kind.size;
    this.givens = readDigits(puzzle.givens);
    this.solution = readDigits(puzzle.solution);
    this.cells = this.givens.map((_, cell) => cell);
  }

  /** @param {number} cell */
  place(cell) {
    return { row: Math.floor(cell / this.size), column: cell % this.size };
  }

  /**
   * Houses are numbered rows first, then columns, then boxes.
   * @param {number} cell
   */
  houses(cell) {
    const { row, column } = this.place(cell);
    const { size, boxRows, boxColumns } = this.kind;
    const box = 2 * size + row - (row % boxRows) + Math.floor(column / boxColumns);
    return boxRows ? [row, size + column, box] : [row, size + column];
  }

  /**
   * @param {number} cell
   * @param {number} other
   */
  sharedHouse(cell, other) {
    const theirs = this.houses(other);
    return cell === other ? undefined : this.houses(cell).find((house) => theirs.includes(house));
  }

  /**
   * Sides are numbered left, right, above, below.
   * @param {number} cell
   * @returns {Boundary[]}
   */
  boundaries(cell) {
    const { row, column } = this.place(cell);
    const inside = [column > 0, column < this.size - 1, row > 0, row < this.size - 1];
    return [cell - 1, cell + 1, cell - this.size, cell + this.size]
      .map((other, side) => {
        const marks = side < 2 ? this.puzzle.right : this.puzzle.below;
        return { cell, other, side, mark: Number(marks[Math.min(cell, other)]) };
      })
      .filter(({ side }) => inside[side]);
  }

  /**
   * What a digit in `cell` still allows in `other`.
   * @param {number} cell
   * @param {number} digit
   * @param {number} other
   */
  leaves(cell, digit, other) {
    const boundary = this.boundaries(cell).find((each) => each.other === other);
    if (boundary) return this.kind.partners[boundary.mark][digit];
    return this.sharedHouse(cell, other) === undefined ? ~0 : ~bit(digit);
  }

  /**
   * What the dots on a cell allow, whatever its neighbours are.
   * @param {number} cell
   */
  shapes(cell) {
    const dots = this.boundaries(cell).filter(({ mark }) => mark !== BLANK);
    let set = (1 << this.size) - 1;
    for (const { mark, side } of dots) {
      set &= this.kind.partners[mark].reduce((all, partners) => all | partners);
      const opposite = dots.find((dot) => dot.side === (side ^ 1));
      if (mark === BLACK && opposite?.mark === BLACK) set &= this.kind.betweenBlack;
    }
    return set;
  }

  /**
   * The pencil marks of every empty cell.
   * @param {number[]} digits
   */
  fill(digits) {
    const placed = this.cells.filter((cell) => digits[cell]);
    return this.cells.map((cell) =>
      digits[cell]
        ? 0
        : placed.reduce((set, by) => set & this.leaves(by, digits[by], cell), this.shapes(cell)),
    );
  }

  /**
   * @param {number[]} digits
   * @returns {Conflict[]}
   */
  conflicts(digits) {
    const placed = this.cells.filter((cell) => digits[cell]);
    return placed.flatMap((cell) => [
      ...placed
        .filter((other) => other > cell && digits[other] === digits[cell])
        .map((other) => ({ cell, other, house: this.sharedHouse(cell, other) }))
        .filter(({ house }) => house !== undefined),
      ...this.boundaries(cell).filter(
        ({ other, mark }) =>
          other > cell &&
          digits[other] &&
          (mark !== BLANK || digits[other] !== digits[cell]) &&
          !(this.kind.partners[mark][digits[cell]] & bit(digits[other])),
      ),
    ]);
  }
}
