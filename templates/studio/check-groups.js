/* The clues that lie over several cells: their table, their words and their drawing. */
import { cageEdges } from "../play/cage.js";
import { cellAt, placeOf } from "./check-puzzle.js";
import { shape } from "./dom.js";

/** @typedef {import("./check-puzzle.js").Group} Group */

/** The side of a cell, in the picture's units. */
export const CELL = 100;

/** @type {Record<string, string>} A Calcudoku's operations, by their letters in a record. */
export const SIGNS = { "+": "+", "-": "−", "*": "×", "/": "÷" };

/** @param {Group} cage */
export const labelOf = ({ cells, sum, op = "" }) =>
  sum ? `${sum}${(cells.length > 1 && SIGNS[op]) || ""}` : "";

/** @param {Group} thermo */
function drawThermo({ cells }) {
  const points = cells
    .map(placeOf)
    .map(({ row, column }) => [column, row].map((at) => (at - 0.5) * CELL));
  return [
    shape("circle", { cx: points[0][0], cy: points[0][1], r: 37 }),
    shape("polyline", { points: points.join(" ") }),
  ];
}

/**
 * The outline along each side of a cell where its cage ends.
 * @type {(cells: string[], cell: string, inset: number) => string}
 */
function outline(cells, cell, inset) {
  const { row, column } = placeOf(cell);
  /** @type {(across: number, down: number) => boolean} */
  const has = (across, down) => cells.includes(cellAt(row + down, column + across));
  /** @type {(x: number, y: number) => string} */
  const point = (x, y) =>
    `${Math.round((column - 1 + x) * CELL)} ${Math.round((row - 1 + y) * CELL)}`;
  return cageEdges(has, inset / CELL)
    .map(([x1, y1, x2, y2]) => `M${point(x1, y1)}L${point(x2, y2)}`)
    .join("");
}

/**
 * A cage that shares a cell with earlier ones lies further in, and its sum comes after theirs.
 * @param {Group} cage
 * @param {Group[]} earlier
 */
function drawCage(cage, earlier) {
  const { cells, sum } = cage;
  const firstOf = (/** @type {string[]} */ list) => [...list].sort()[0];
  const sharing = earlier.filter(
    (each) => each.kind === "cage" && each.cells.some((cell) => cells.includes(cell)),
  );
  const inset = 9 + (sharing.length % 3) * 6;
  const d = cells.map((cell) => outline(cells, cell, inset)).join("");
  if (!sum) return [shape("path", { d })];
  const { row, column } = placeOf(firstOf(cells));
  const before = sharing.filter((each) => each.sum && firstOf(each.cells) === firstOf(cells));
  const [x, y] = [(column - 1) * CELL + 4 + before.length * 36, (row - 1) * CELL + 4];
  return [
    shape("path", { d }),
    shape("rect", { x, y, width: 5 + 15 * labelOf(cage).length, height: 26 }),
    shape("text", { x: x + 2, y: y + 21 }, labelOf(cage)),
  ];
}

/**
 * @typedef {object} Kind
 * @property {string} name
 * @property {string} how To enter one.
 * @property {boolean} isPath Its cells have an order, and each touches the one before.
 * @property {(group: Group) => string} words
 * @property {(group: Group, earlier: Group[]) => SVGElement[]} draw
 */

/** @type {Record<Group["kind"], Kind>} */
export const GROUPS = {
  thermo: {
    name: "thermometer",
    how: "Click, tap or drag over its cells, from the bulb to the tip.",
    isPath: true,
    words: ({ cells }) => `the thermometer that rises through ${cells.join(", ")}`,
    draw: drawThermo,
  },
  cage: {
    name: "cage",
    how: "Click, tap or drag over its cells, and type its sum.",
    isPath: false,
    words: (cage) => `the ${cage.sum ? `${labelOf(cage)} ` : ""}cage of ${cage.cells.join(", ")}`,
    draw: drawCage,
  },
  region: {
    name: "region",
    how: "Click, tap or drag over its cells. The last region needs no entering.",
    isPath: false,
    words: ({ cells }) => `the region of ${cells.join(", ")}`,
    draw: () => [],
  },
};

/** @param {Group} group */
export const groupWords = (group) => GROUPS[group.kind].words(group);
