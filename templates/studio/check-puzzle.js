/* A puzzle as the record that the jobs read, and changes to it. No change alters its argument. */
import { NO_MARK } from "./check-marks.js";
import { VARIANTS, variantOf } from "./variants.js";

/**
 * A record of docs/puzzle-files.md, with only what a setter decides.
 * @typedef {object} Puzzle
 * @property {number} [format] A Kropki has `dots` and `one_two`. The rest have format 2, and `variant`.
 *   toRecord() raises it to 3 where that is needed.
 * @property {string} [variant] The kind that is being entered, of which it may have no clue yet.
 * @property {number} size
 * @property {number[] | null} box
 * @property {string} [regions] With a full stop for a cell that is in none yet.
 * @property {boolean} [diagonals]
 * @property {string} [dots]
 * @property {string} [one_two]
 * @property {string[]} [negative]
 * @property {string} givens
 * @property {string} h
 * @property {string} v
 * @property {Cell[][]} [thermos]
 * @property {{cells: Cell[], sum?: number | null, target?: number | null, op?: string}[]} [cages]
 * @property {string} [title]
 * @property {string} [author]
 * @property {string} [ruleset]
 */

/** @typedef {string} Cell As "r3c4". */
/** @typedef {[Cell, Cell]} Boundary The upper or left cell comes first. */
/** @typedef {[Cell, number]} Digit 0 is an empty cell. */
/** @typedef {[Cell, Cell, string]} Mark A boundary, and a record's letter. */
/** @typedef {{kind: import("./variants.js").GroupKind, cells: Cell[], sum: number | null, op?: string}} Group */
/** @typedef {{digits: Digit[], marks: Mark[], groups: Group[]}} Clues */

/** The four sides of a cell, as steps in rows and columns. */
const SIDES = { right: [0, 1], below: [1, 0], left: [0, -1], above: [-1, 0] };
/** @typedef {keyof typeof SIDES} Side */

/** @param {number} count */
export const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** @type {(row: number, column: number) => Cell} */
export const cellAt = (row, column) => `r${row}c${column}`;

/** @param {Cell} cell */
export const placeOf = (cell) => ({ row: Number(cell[1]), column: Number(cell[3]) });

/** @param {number} size */
const cellsOf = (size) =>
  upTo(size).flatMap((row) => upTo(size).map((column) => cellAt(row, column)));

/** @type {(size: number, cell: Cell, side: Side) => Cell | null} */
export function neighbour(size, cell, side) {
  const { row, column } = placeOf(cell);
  const [down, across] = SIDES[side];
  const inside = [row + down, column + across].every((place) => place >= 1 && place <= size);
  return inside ? cellAt(row + down, column + across) : null;
}

/** @type {(size: number, cell: Cell, side: Side) => Boundary | null} */
export function boundaryAt(size, cell, side) {
  const other = neighbour(size, cell, side);
  if (!other) return null;
  return cell < other ? [cell, other] : [other, cell];
}

/** @type {(size: number, cell: Cell) => number} */
function indexOf(size, cell) {
  const { row, column } = placeOf(cell);
  return (row - 1) * size + column - 1;
}

/**
 * Where a record keeps a boundary's letter. Each of its rows ends in a slash.
 * @type {(size: number, from: Cell, to: Cell) => ["h" | "v", number]}
 */
function slotOf(size, from, to) {
  const { row } = placeOf(from);
  const index = indexOf(size, from);
  return row === placeOf(to).row ? ["h", index] : ["v", index + row - 1];
}

/** @type {(text: string, index: number, letter: string) => string} */
const spliced = (text, index, letter) => text.slice(0, index) + letter + text.slice(index + 1);

/** @type {(puzzle: Puzzle, cell: Cell) => number} */
export const givenAt = (puzzle, cell) => Number(puzzle.givens[indexOf(puzzle.size, cell)]) || 0;

/** @type {(puzzle: Puzzle, from: Cell, to: Cell) => string} */
export function markAt(puzzle, from, to) {
  const [key, index] = slotOf(puzzle.size, from, to);
  return puzzle[key][index];
}

/**
 * A Calcudoku's target is kept as its cage's sum.
 * @param {{kind?: Group["kind"], cells: Cell[], sum?: number | null, target?: number | null, op?: string}} cage
 * @returns {Group}
 */
export const groupOf = ({ kind = "cage", cells, sum, target, op }) => ({
  kind,
  cells,
  sum: sum ?? target ?? null,
  op,
});

/** @type {(puzzle: Puzzle) => Group[]} */
export const groupsOf = ({ size, thermos = [], cages = [], regions = "" }) => [
  ...thermos.map((cells) => groupOf({ kind: "thermo", cells })),
  ...cages.map(groupOf),
  ...[...new Set(regions.replaceAll(".", ""))].map((number) =>
    groupOf({ kind: "region", cells: cellsOf(size).filter((_, at) => regions[at] === number) }),
  ),
];

/**
 * A cell belongs to the last region that has it, and the last region needs no entering.
 * @type {(size: number, groups: Group[]) => string}
 */
function regionsOf(size, groups) {
  const regions = groups.filter(({ kind }) => kind === "region").slice(-size);
  const numbers = cellsOf(size).map(
    (cell) => regions.map(({ cells }) => cells.includes(cell)).lastIndexOf(true) + 1,
  );
  const isLastLeft =
    regions.length === size - 1 && numbers.filter((number) => !number).length === size;
  return numbers.map((number) => number || (isLastLeft ? size : ".")).join("");
}

/** @type {(puzzle: Puzzle, groups: Group[]) => Puzzle} */
export function withGroups(puzzle, groups) {
  const thermos = groups.filter(({ kind }) => kind === "thermo").map(({ cells }) => cells);
  const cages = groups
    .filter(({ kind }) => kind === "cage")
    .map(({ cells, sum, op }) => (op ? { cells, target: sum, op } : { cells, sum }));
  return {
    ...puzzle,
    thermos: thermos.length ? thermos : undefined,
    cages: cages.length ? cages : undefined,
    regions: puzzle.regions && regionsOf(puzzle.size, groups),
  };
}

/** @param {Puzzle} puzzle */
export const hasTargets = ({ variant, cages }) =>
  variant === "calcudoku" || Boolean(cages?.some(({ op }) => op));

/**
 * A sudoku goes by the name of its regions, or else of its diagonals.
 * @type {(puzzle: Puzzle, houses: {box?: number[] | null | "jigsaw", diagonals?: boolean}) => Puzzle}
 */
export function withHouses(
  puzzle,
  { box = puzzle.regions ? "jigsaw" : puzzle.box, diagonals = puzzle.diagonals },
) {
  const regions = box === "jigsaw" ? (puzzle.regions ?? ".".repeat(puzzle.size ** 2)) : undefined;
  const named = regions ? "jigsaw" : diagonals ? "diagonal" : "sudoku";
  const variant = ["sudoku", "jigsaw", "diagonal"].includes(puzzle.variant ?? "")
    ? named
    : puzzle.variant;
  return {
    ...puzzle,
    variant,
    box: box === "jigsaw" ? null : box,
    regions,
    diagonals: diagonals || undefined,
  };
}

/**
 * Whether a mend stands for a group: as the same cage with another sum, or a thermometer turned round.
 * @type {(mend: Group, group: Group) => boolean}
 */
export const isMendOf = ({ kind, cells }, group) =>
  kind === group.kind && `${kind === "thermo" ? [...cells].reverse() : cells}` === `${group.cells}`;

/** @type {(puzzle: Puzzle) => Clues} */
export function cluesOf(puzzle) {
  const cells = cellsOf(puzzle.size);
  /** @type {Digit[]} */
  const digits = cells.map((cell) => [cell, givenAt(puzzle, cell)]);
  /** @type {Mark[]} */
  const marks = [];
  for (const cell of cells)
    for (const side of /** @type {const} */ (["right", "below"])) {
      const other = neighbour(puzzle.size, cell, side);
      if (other) marks.push([cell, other, markAt(puzzle, cell, other)]);
    }
  return {
    digits: digits.filter(([, digit]) => digit),
    marks: marks.filter(([, , letter]) => letter !== NO_MARK),
    groups: groupsOf(puzzle),
  };
}

/** @param {Puzzle} puzzle */
export const countClues = (puzzle) => Object.values(cluesOf(puzzle)).flat().length;

/** @type {(puzzle: Puzzle, clues: Partial<Clues>) => Puzzle} */
export function withClues(puzzle, { digits = [], marks = [], groups: mends = [] }) {
  const groups = groupsOf(puzzle);
  for (const mend of mends) groups[groups.findIndex((group) => isMendOf(mend, group))] = mend;
  const changed = withGroups(puzzle, groups);
  for (const [cell, digit] of digits)
    changed.givens = spliced(changed.givens, indexOf(puzzle.size, cell), `${digit || "."}`);
  for (const [from, to, letter] of marks) {
    const [key, index] = slotOf(puzzle.size, from, to);
    changed[key] = spliced(changed[key], index, letter);
  }
  return changed;
}

/** @type {(rules: Omit<Puzzle, "givens" | "h" | "v">) => Puzzle} */
export function emptyPuzzle({
  format,
  variant,
  size,
  box,
  regions,
  diagonals,
  dots,
  one_two,
  negative,
}) {
  /** @type {(rows: number, columns: number) => string} */
  const blanks = (rows, columns) => Array(rows).fill(NO_MARK.repeat(columns)).join("/");
  const givens = ".".repeat(size * size);
  const rules = { format, variant, size, box, diagonals, dots, one_two, negative };
  return {
    ...rules,
    regions: regions && givens,
    givens,
    h: blanks(size, size - 1),
    v: blanks(size - 1, size),
  };
}

/**
 * The boxes that tile a grid, the widest first.
 * @param {number} size
 */
export const boxShapes = (size) =>
  upTo(size - 1)
    .filter((rows) => rows > 1 && size % rows === 0)
    .map((rows) => [rows, size / rows]);

/** @type {(puzzle: Puzzle, clues: Clues) => Puzzle} */
const withOnly = (puzzle, { digits, marks, groups }) =>
  withGroups(withClues({ ...puzzle, ...emptyPuzzle(puzzle) }, { digits, marks }), groups);

/**
 * The rules that our own puzzles of a kind and size have.
 * @type {(variant: string | undefined, size: number) => Pick<Puzzle, "box" | "one_two">}
 */
function usualRules(variant = "kropki", size) {
  const isKropki = variant === "kropki";
  const hasNone = (isKropki && size < 9) || variant === "calcudoku";
  const box = hasNone ? null : (boxShapes(size)[0] ?? null);
  return { box, one_two: isKropki ? (size === 9 ? "black" : "either") : undefined };
}

/**
 * A rule that was the usual one stays so, and one that the user chose is kept if it can be.
 * @type {(puzzle: Puzzle, variant: string | undefined, size: number) => Pick<Puzzle, "box" | "one_two">}
 */
function rulesAfter(puzzle, variant, size) {
  const [before, after] = [usualRules(puzzle.variant, puzzle.size), usualRules(variant, size)];
  const ownBox = size === puzzle.size ? puzzle.box : ((puzzle.box && boxShapes(size)[0]) ?? null);
  return {
    box: `${puzzle.box}` === `${before.box}` && !puzzle.regions ? after.box : ownBox,
    one_two: puzzle.one_two === before.one_two ? after.one_two : after.one_two && puzzle.one_two,
  };
}

/**
 * Keeps the clues that still fit.
 * @type {(puzzle: Puzzle, size: number) => Puzzle}
 */
export function resized(puzzle, size) {
  const cells = cellsOf(size);
  const { digits, marks, groups } = cluesOf(puzzle);
  return withOnly(
    { ...puzzle, size, ...rulesAfter(puzzle, puzzle.variant, size) },
    {
      digits: digits.filter(([cell, digit]) => cells.includes(cell) && digit <= size),
      marks: marks.filter(([, to]) => cells.includes(to)),
      groups: groups.filter(
        (group) =>
          group.kind !== "region" &&
          group.cells.length <= size &&
          group.cells.every((cell) => cells.includes(cell)),
      ),
    },
  );
}

/**
 * Keeps the clues that the variant has. If marks are among them, it keeps which are all shown.
 * @type {(puzzle: Puzzle, variant: string) => Puzzle}
 */
export function asVariant(puzzle, variant) {
  if (variantOf(puzzle) === VARIANTS[variant]) return puzzle;
  const { marks: letters = "", groups: kinds = [], negative: offered = "" } = VARIANTS[variant];
  const clues = cluesOf(puzzle);
  const marks = clues.marks.filter(([, , letter]) => letters.includes(letter));
  const suits = (/** @type {Group} */ { kind, op }) =>
    kinds.includes(kind) && (variant === "mixed" || (variant === "calcudoku") === Boolean(op));
  const groups = clues.groups.filter((group) => group.kind === "region" || suits(group));
  const before = puzzle.dots === "all" ? ["w", "b"] : (puzzle.negative ?? []);
  const isKept = [...offered].every((letter) => !marks.length || before.includes(letter));
  const negative = variant === "mixed" ? (marks.length ? before : []) : isKept ? [...offered] : [];
  const none = { variant: undefined, negative: undefined, dots: undefined, one_two: undefined };
  const rules =
    variant === "kropki"
      ? { format: 1, dots: isKept ? "all" : "some" }
      : { format: 2, variant, negative };
  const usual = rulesAfter(puzzle, variant, puzzle.size);
  // Clues that are in already were copied with the boxes that are on the screen.
  const box = countClues(puzzle) ? puzzle.box : usual.box;
  const one_two = variant === "kropki" ? (marks.length ? "either" : usual.one_two) : undefined;
  const changed = withOnly(
    { ...puzzle, ...none, ...rules, box, one_two },
    { ...clues, marks, groups },
  );
  if (variant === "jigsaw") return withHouses(changed, { box: "jigsaw" });
  // Regions or diagonals that came only with the last kind's name go with it.
  const wasNamed = ["jigsaw", "diagonal"].includes(puzzle.variant ?? "") && !countClues(puzzle);
  if (!wasNamed && variant !== "sudoku" && variant !== "diagonal") return changed;
  const boxed = puzzle.regions ? usualRules(variant, puzzle.size).box : box;
  return withHouses(changed, { box: boxed, diagonals: variant === "diagonal" });
}

/** What an edit would make untrue, and what a layout adds. Any other key may be a clue. */
const LEFT_OUT =
  "id solution level effort number section pupil date series seed deal style added replaces".split(
    " ",
  );

/** @type {(record: Puzzle) => Puzzle} */
export function fromRecord(record) {
  const kept = Object.entries(record).filter(([key]) => !LEFT_OUT.includes(key));
  const puzzle = { ...emptyPuzzle(record), ...Object.fromEntries(kept) };
  if (record.variant !== "kropki") return puzzle;
  const rules = {
    dots: record.negative?.length ? "all" : "some",
    one_two: record.one_two ?? "either",
  };
  return { ...puzzle, ...rules, format: 1, variant: undefined, negative: undefined };
}

/**
 * The clues decide the variant, and a job warns of a label that differs. Only bars need theirs.
 * @param {Puzzle} puzzle
 */
export function toRecord(puzzle) {
  const record = {
    ...puzzle,
    variant: puzzle.variant === "consecutive" ? puzzle.variant : undefined,
  };
  if (!puzzle.regions && !puzzle.diagonals && !hasTargets(puzzle)) return JSON.stringify(record);
  const negative = puzzle.dots === "all" ? ["w", "b"] : puzzle.negative;
  const variant = puzzle.dots ? "kropki" : record.variant;
  return JSON.stringify({ ...record, format: 3, variant, dots: undefined, negative });
}

/** @type {(one: Puzzle, other: Puzzle) => boolean} */
export const samePuzzle = (one, other) => toRecord(one) === toRecord(other);
