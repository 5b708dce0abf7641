// A puzzle's houses and clues, and what digits on it break or leave open. No solving.
import { BLACK, BLANK, CLUES, GREATER, THERMO, lineFor, turned } from "./clues.js";
import { bit, digitsIn } from "./digits.js";
import { rulesOf } from "./groups.js";

/** @import { Rest } from "./groups.js" */
/** @import { Group, Kind, Puzzle } from "./types.js" */

/** @typedef {{cell: number, other: number, mark: number, side: number}} Boundary */

/**
 * @typedef {object} Conflict
 * @property {string} line that tells of it
 * @property {number[]} cells
 * @property {number} [house]
 * @property {number} [mark] that is broken or missing, if it lies on a boundary
 * @property {Group} [group]
 */

/**
 * @typedef {object} Clue
 * @property {"read" | "blank" | "between" | "shape" | "cage"} type
 * @property {number} mark as it reads from the cell
 * @property {number} keeps the digits that it allows
 * @property {number} [source] the placed cell that it is read from
 * @property {number} [steps] to the source, along a thermometer
 * @property {Group} [group]
 * @property {Rest} [rest]
 */

/**
 * @param {Conflict[]} conflicts
 * @param {number} cell
 */
export const conflictsAt = (conflicts, cell) =>
  conflicts.filter(({ cells }) => cells.includes(cell));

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
    this.groups = puzzle.groups ?? [];
    this.allDigits = (1 << kind.size) - 1;
    this.digits = digitsIn(this.allDigits);
    this.houseKinds = [
      "row",
      "column",
      ...(kind.boxRows ? ["box"] : puzzle.regions ? ["region"] : []),
    ]
      .flatMap((name) => this.digits.map(() => name))
      .concat(kind.diagonals ? ["diagonal", "diagonal"] : []);
    this.housesAt = this.cells.map((cell) => this.findHouses(cell));
    this.houseCells = this.houseKinds.map((_, house) =>
      this.cells.filter((cell) => this.houses(cell).includes(house)),
    );
  }

  /**
   * The line's form for these puzzles: Kropki's speaks of dots.
   * @param {string} line
   */
  dotless(line) {
    return this.kind.variant === "kropki" ? line : `${line}-marks`;
  }

  /** @param {number} cell */
  place(cell) {
    return { row: Math.floor(cell / this.size), column: cell % this.size };
  }

  /**
   * The number of a cell's box or region, from 0, if there are any.
   * @param {number} cell
   */
  boxOf(cell) {
    const { row, column } = this.place(cell);
    const { boxRows, boxColumns } = this.kind;
    if (this.puzzle.regions) return Number(this.puzzle.regions[cell]) - 1;
    return boxRows ? row - (row % boxRows) + Math.floor(column / boxColumns) : undefined;
  }

  /**
   * Houses are numbered rows first, then columns, then boxes, then diagonals.
   * @param {number} cell
   */
  findHouses(cell) {
    const [{ row, column }, box, { size }] = [this.place(cell), this.boxOf(cell), this];
    const first = this.houseKinds.indexOf("diagonal");
    const diagonals = first < 0 ? [] : [row === column, row + column === size - 1];
    return [row, size + column]
      .concat(box === undefined ? [] : 2 * size + box)
      .concat(diagonals.flatMap((isOn, which) => (isOn ? first + which : [])));
  }

  /** @param {number} cell */
  houses(cell) {
    return this.housesAt[cell];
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
   * Sides are numbered left, right, above, below. Each mark reads from `cell`.
   * @param {number} cell
   * @returns {Boundary[]}
   */
  boundaries(cell) {
    const { row, column } = this.place(cell);
    const inside = [column > 0, column < this.size - 1, row > 0, row < this.size - 1];
    return [cell - 1, cell + 1, cell - this.size, cell + this.size].flatMap((other, side) => {
      if (!inside[side]) return [];
      const marks = side < 2 ? this.puzzle.right : this.puzzle.below;
      const mark = Number(marks[Math.min(cell, other)]);
      return { cell, other, side, mark: other < cell ? turned(mark) : mark };
    });
  }

  /** @param {number} cell */
  groupsAt(cell) {
    return this.groups.filter(({ cells }) => cells.includes(cell));
  }

  /**
   * What the digit in `cell` still allows in `other`.
   * @param {number[]} digits none of them wrong
   * @param {number} cell
   * @param {number} other
   */
  leaves(digits, cell, other) {
    const byHouse = this.sharedHouse(cell, other) === undefined ? ~0 : ~bit(digits[cell]);
    return this.clues(digits, other)
      .filter(({ source, rest, group }) => (rest ? group?.cells.includes(cell) : source === cell))
      .reduce((set, { keeps }) => set & keeps, byHouse);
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
   * All else that narrows a cell down: its marks, its groups, and its placed neighbours.
   * @param {number[]} digits
   * @param {number} cell
   */
  clues(digits, cell) {
    const { partners, betweenBlack } = this.kind;
    const sides = this.boundaries(cell);
    /** @type {Clue[]} */
    const clues = [];
    for (const { mark, other } of sides.filter((side) => digits[side.other])) {
      const keeps = partners[turned(mark)][digits[other]];
      // That a neighbour's digit cannot come again is the house's doing, and not the blank's.
      if (mark === BLANK)
        clues.push({ type: "blank", mark, source: other, keeps: keeps | bit(digits[other]) });
      else clues.push({ type: "read", mark, source: other, keeps });
    }
    const black = sides.filter(({ mark }) => mark === BLACK).map(({ side }) => side);
    if (black.some((side) => black.includes(side ^ 1)))
      clues.push({ type: "between", mark: BLACK, keeps: betweenBlack });
    for (const mark of this.kind.marks.filter((each) => sides.some((side) => side.mark === each))) {
      const keeps = partners[turned(mark)].reduce((all, set) => all | set);
      clues.push({ type: "shape", mark, keeps });
    }
    for (const group of this.groupsAt(cell))
      clues.push(...rulesOf(group).clues(group, digits, cell, this));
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
   * The marks whose absence is a clue, on a boundary that has this one.
   * @param {number} mark
   */
  lackable(mark) {
    return this.kind.negative.filter((each) => CLUES[each].family !== CLUES[mark].family);
  }

  /**
   * The mark that two digits would have been given, where a boundary has only `mark`.
   * @param {number} mark
   * @param {number} first
   * @param {number} second
   */
  missingMark(mark, first, second) {
    return this.lackable(mark).find((each) => CLUES[each].fits?.(first, second));
  }

  /**
   * @param {number[]} digits
   * @param {Boundary} boundary with a digit on each side
   * @returns {Conflict[]}
   */
  boundaryConflicts(digits, { cell, other, mark }) {
    const [first, second] = [digits[cell], digits[other]];
    const { fits = () => true, broken = "" } = CLUES[mark];
    const cells = [cell, other];
    if (this.kind.partners[mark][first] & bit(second)) return [];
    if (!fits(first, second)) return [{ line: broken, cells, mark }];
    // A repeat is the house's to tell.
    if (first === second) return [];
    const missing = this.missingMark(mark, first, second);
    if (missing === undefined) return [{ line: "play-broken-one-two", cells, mark }];
    const line = this.kind.variant === "kropki" ? "play-broken-blank" : "play-broken-missing";
    return [{ line, cells, mark: missing }];
  }

  /**
   * The clue that has no room for a cell's digit, whatever its other cells come to hold.
   * @param {number[]} digits
   * @param {number} cell
   * @returns {Conflict[]}
   */
  misfits(digits, cell) {
    const without = digits.map((digit, each) => (each === cell ? 0 : digit));
    const clue = this.clues(without, cell).find(
      ({ source, keeps }) => source === undefined && !(keeps & bit(digits[cell])),
    );
    if (!clue) return [];
    const { type, mark, group } = clue;
    const shape = mark === THERMO ? "move-never-thermo" : lineFor("move-never", mark);
    const line =
      type === "cage" ? "play-target-missed" : type === "shape" ? shape : "play-not-between";
    return [{ line, cells: [cell], mark, group }];
  }

  /**
   * @param {number[]} digits
   * @returns {Conflict[]}
   */
  conflicts(digits) {
    const clashes = this.clashes(digits);
    const isUntold = (/** @type {number} */ cell) =>
      digits[cell] && digits[cell] !== this.solution[cell] && !conflictsAt(clashes, cell).length;
    return [
      ...clashes,
      ...this.cells.filter(isUntold).flatMap((cell) => this.misfits(digits, cell)),
    ];
  }

  /**
   * Those between digits.
   * @param {number[]} digits
   * @returns {Conflict[]}
   */
  clashes(digits) {
    const placed = this.cells.filter((cell) => digits[cell]);
    /** @param {Boundary} boundary Each is judged once, and a sign from its point. */
    const isJudged = ({ cell, other, mark }) =>
      digits[other] && (CLUES[mark].turned ? mark !== GREATER : other > cell);
    return [
      ...placed.flatMap((cell) => [
        ...placed
          .filter((other) => other > cell && digits[other] === digits[cell])
          .map((other) => ({
            line: "play-repeat",
            cells: [cell, other],
            house: this.sharedHouse(cell, other),
          }))
          .filter(({ house }) => house !== undefined),
        ...this.boundaries(cell)
          .filter(isJudged)
          .flatMap((boundary) => this.boundaryConflicts(digits, boundary)),
      ]),
      ...this.groups.flatMap((group) => rulesOf(group).conflicts(group, digits, this)),
    ];
  }
}
