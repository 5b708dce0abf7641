// A puzzle's houses and boundaries, and what digits on it break or leave open. No solving.

/** @import { Kind, Puzzle } from "./types.js" */

export const BLANK = 0;
export const WHITE = 1;
export const BLACK = 2;

/** @typedef {{cell: number, other: number, mark: number, side: number}} Boundary */
/** @typedef {{cell: number, other: number, house?: number, mark?: number}} Conflict */

/**
 * @typedef {object} Clue
 * @property {"read" | "blank" | "between" | "shape"} type
 * @property {number} mark
 * @property {number} keeps the digits that it allows
 * @property {number} [source] the placed neighbour
 */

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
    this.allDigits = (1 << kind.size) - 1;
    this.houseCells = Array.from({ length: this.houses(0).length * kind.size }, (_, house) =>
      this.cells.filter((cell) => this.houses(cell).includes(house)),
    );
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
   * A cell that has the digit and shares a house with this one, by row or column if there is one.
   * @param {number[]} digits
   * @param {number} cell
   * @param {number} digit
   */
  holder(digits, cell, digit) {
    return this.houses(cell)
      .flatMap((house) => this.houseCells[house])
      .find((other) => digits[other] === digit);
  }

  /**
   * What a cell's houses leave it, or nothing if it is filled.
   * @param {number[]} digits
   * @param {number} cell
   */
  free(digits, cell) {
    return this.houses(cell)
      .flatMap((house) => this.houseCells[house])
      .reduce((set, other) => set & ~bit(digits[other]), digits[cell] ? 0 : this.allDigits);
  }

  /**
   * All else that narrows a cell down: its dots, and its placed neighbours.
   * @param {number[]} digits
   * @param {number} cell
   */
  clues(digits, cell) {
    const { partners, betweenBlack } = this.kind;
    const sides = this.boundaries(cell);
    /** @type {Clue[]} */
    const clues = [];
    for (const { mark, other } of sides.filter((side) => digits[side.other])) {
      const keeps = partners[mark][digits[other]];
      // That a neighbour's digit cannot come again is the house's doing, and not the blank's.
      if (mark === BLANK)
        clues.push({ type: "blank", mark, source: other, keeps: keeps | bit(digits[other]) });
      else clues.push({ type: "read", mark, source: other, keeps });
    }
    const black = sides.filter(({ mark }) => mark === BLACK).map(({ side }) => side);
    if (black.some((side) => black.includes(side ^ 1)))
      clues.push({ type: "between", mark: BLACK, keeps: betweenBlack });
    for (const mark of [WHITE, BLACK].filter((dot) => sides.some((side) => side.mark === dot)))
      clues.push({ type: "shape", mark, keeps: partners[mark].reduce((all, set) => all | set) });
    return clues.filter(({ keeps }) => keeps !== this.allDigits);
  }

  /**
   * The pencil marks of every empty cell.
   * @param {number[]} digits
   */
  fill(digits) {
    return this.cells.map((cell) =>
      this.clues(digits, cell).reduce((set, { keeps }) => set & keeps, this.free(digits, cell)),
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
