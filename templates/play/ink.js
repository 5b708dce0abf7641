// What is printed on the grid: its lines and its clues. Lengths are in cell widths.
import { cageEdges, wallsOf } from "./cage.js";
import { BLANK, CLUES, THERMO, disc, isCage, labelOf } from "./clues.js";
import { shape } from "./dom.js";

/** @import { Rules } from "./rules.js" */
/** @import { Group } from "./types.js" */

const CAGE_INSET = 0.085;
/** A cage that shares a cell with another lies this much further in. */
const CAGE_NESTING = 0.05;
const SUM = { left: 0.065, baseline: 0.255, digitWidth: 0.16, gap: 0.035 };

/**
 * The middle of a cell, or of the boundary between two.
 * @param {Rules} rules
 * @param {number[]} cells
 */
export function middleOf(rules, cells) {
  const places = cells.map((cell) => rules.place(cell));
  const mean = (/** @type {"row" | "column"} */ axis) =>
    places.reduce((sum, place) => sum + place[axis], 0) / places.length + 0.5;
  return { cx: mean("column"), cy: mean("row") };
}

/**
 * With no boxes, a Calcudoku's cages have the heavy lines.
 * @param {Rules} rules
 */
const hasHeavyCages = (rules) =>
  rules.boxOf(0) === undefined && rules.kind.marks.some((mark) => CLUES[mark].sign);

/** @param {Rules} rules */
export function drawLines(rules) {
  const { size } = rules;
  const areaOf = (/** @type {number} */ cell) =>
    hasHeavyCages(rules)
      ? rules.groupsAt(cell).find(({ mark }) => isCage(mark))
      : rules.boxOf(cell);
  const lines = rules.digits.slice(0, -1).map((line) => `M0 ${line}H${size}M${line} 0V${size}`);
  return [
    shape("path", { d: lines.join(""), class: "line" }),
    shape("path", { d: wallsOf(size, areaOf), class: "box" }),
    shape("rect", { width: size, height: size, class: "frame" }),
  ];
}

/** @param {Rules} rules */
export const drawDiagonals = ({ size, kind }) =>
  kind.diagonals
    ? [shape("path", { d: `M0 0L${size} ${size}M${size} 0L0 ${size}`, class: "diagonals" })]
    : [];

/**
 * A mark that is only strokes has a white ground, which breaks the grid's line.
 * @param {Rules} rules
 */
export function drawMarks(rules) {
  return rules.cells
    .flatMap((cell) => rules.boundaries(cell))
    .filter(({ cell, other, mark }) => other > cell && mark !== BLANK)
    .map(({ cell, other, mark }) => {
      const { name, family, path = "", turns } = CLUES[mark];
      const { cx, cy } = middleOf(rules, [cell, other]);
      const angle = turns && other !== cell + 1 ? 90 : 0;
      const drawn = shape("g", { transform: `translate(${cx} ${cy})rotate(${angle})` });
      if (!path.endsWith("z")) drawn.append(shape("path", { class: "ground", d: disc(0.155) }));
      drawn.append(shape("path", { class: `${family} mark-${name}`, d: path }));
      return drawn;
    });
}

/** @type {(rules: Rules, thermo: Group) => Element[]} */
function drawThermo(rules, { cells }) {
  const points = cells.map((cell) => middleOf(rules, [cell]));
  return [
    shape("circle", { ...points[0], r: 0.38 }),
    shape("polyline", { points: points.map(({ cx, cy }) => `${cx} ${cy}`).join(" ") }),
  ];
}

/**
 * The sum stands in a gap in the dashes, so it needs no ground. Sums that share a cell stand in a row.
 * @type {(rules: Rules, cage: Group) => Element[]}
 */
function drawCage(rules, cage) {
  const { cells, sum } = cage;
  const first = Math.min(...cells);
  const sharing = rules.groups.filter(
    (each) => isCage(each.mark) && each.cells.some((cell) => cells.includes(cell)),
  );
  const inset = CAGE_INSET + (sharing.indexOf(cage) % 3) * CAGE_NESTING;
  const sums = sharing.filter((each) => each.sum && Math.min(...each.cells) === first);
  const after = (/** @type {Group[]} */ list) =>
    list.reduce((x, each) => x + labelOf(each).length * SUM.digitWidth + 2 * SUM.gap, SUM.left);
  const lines = (hasHeavyCages(rules) ? [] : cells).flatMap((cell) => {
    const { row, column } = rules.place(cell);
    /** @type {(across: number, down: number) => boolean} */
    const has = (across, down) =>
      column + across >= 0 &&
      column + across < rules.size &&
      cells.includes(cell + across + down * rules.size);
    return cageEdges(has, inset).map(([x1, y1, x2, y2]) => {
      const meetsSum = cell === first && sums.length && x1 < 0.5 && y1 < 0.5;
      if (meetsSum && y1 === y2) x1 = after(sums) - SUM.gap;
      else if (meetsSum) y1 = SUM.baseline + 2 * SUM.gap;
      // Whole dashes, with half a dash at each end, so that they join from cell to cell.
      const pathLength = Math.max(1, Math.round((x2 - x1 + y2 - y1) * 7));
      const [from, to] = [`${column + x1} ${row + y1}`, `${column + x2} ${row + y2}`];
      return shape("path", { d: `M${from}L${to}`, pathLength });
    });
  });
  if (!sum) return lines;
  const { row, column } = rules.place(first);
  const x = column + after(sums.slice(0, sums.indexOf(cage)));
  // Set large and scaled down, since a browser may have a least size for type.
  const label = shape("text", { transform: `translate(${x} ${row + SUM.baseline})scale(.01)` });
  label.textContent = labelOf(cage);
  return [...lines, label];
}

/** @type {(rules: Rules, group: Group) => Element} */
export function drawGroup(rules, group) {
  const drawn = shape("g", { class: CLUES[group.mark].name });
  drawn.append(...(group.mark === THERMO ? drawThermo : drawCage)(rules, group));
  return drawn;
}
