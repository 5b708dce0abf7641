/* The picture of a puzzle, with what the verdict or a move says about it drawn on top. */
import { wallsOf } from "../play/cage.js";
import { CELL, GROUPS } from "./check-groups.js";
import { NO_MARK, kindOf } from "./check-marks.js";
import { cluesOf, groupsOf, isMendOf, placeOf, upTo } from "./check-puzzle.js";
import { shape } from "./dom.js";

/** @typedef {import("./check-puzzle.js").Puzzle} Puzzle */
/** @typedef {import("./check-puzzle.js").Cell} Cell */
/** @typedef {import("./check-puzzle.js").Digit} Digit */
/** @typedef {import("./check-puzzle.js").Mark} Mark */
/** @typedef {import("./check-puzzle.js").Group} Group */
/** @typedef {import("./check-puzzle.js").Clues} Clues */

/**
 * Each of these has a shape of its own, so that none depends on colour.
 * @typedef {object} Marking
 * @property {Clues} [clash] Clues that cannot all hold.
 * @property {Clues} [advice] Clues that would put it right.
 * @property {Digit[]} [choices] Digits that a cell has in different solutions.
 * @property {Cell[]} [used] The cells that a move reasons from.
 * @property {Digit[]} [earlier] Digits that logic has placed.
 * @property {Digit[]} [placed] Digits that this move places.
 * @property {Digit[]} [removed] Digits that this move rules out.
 * @property {Group} [draft] The thermometer or cage that is being entered.
 * @property {number} [replaces] The place of the one that the draft stands for.
 */

/**
 * A group whose origin is the middle of a cell, or of the boundary between two.
 * @type {(look: string, cells: Cell[], ...children: SVGElement[]) => SVGElement}
 */
function at(look, cells, ...children) {
  /** @param {"row" | "column"} axis */
  const middle = (axis) =>
    (cells.reduce((sum, cell) => sum + placeOf(cell)[axis], 0) / cells.length - 0.5) * CELL;
  const transform = `translate(${middle("column")} ${middle("row")})`;
  return shape("g", { class: look, transform, "data-at": cells.join(" ") }, ...children);
}

/** @param {number} side */
const square = (side, rx = 0) =>
  shape("rect", { x: -side / 2, y: -side / 2, width: side, height: side, rx });

/** @type {(text: string | number, x?: number, y?: number) => SVGElement} */
const writing = (text, x = 0, y = 0) => shape("text", { x, y, dy: "0.36em" }, `${text}`);

/** @type {(puzzle: Puzzle, mark: Mark) => SVGElement} */
function markShape(puzzle, [from, to, letter]) {
  const { draw, turns } = kindOf(puzzle, letter);
  const isLevel = placeOf(from).row !== placeOf(to).row;
  return shape("g", { transform: turns && isLevel && "rotate(90)" }, ...draw());
}

/**
 * A bar along a bare boundary, since an empty ring would pass for a white dot.
 * @type {(from: Cell, to: Cell) => SVGElement}
 */
const bar = (from, to) =>
  shape("path", { d: placeOf(from).row === placeOf(to).row ? "M0 -24v48" : "M-24 0h48" });

/** @param {Puzzle} puzzle */
function lines({ size, box, regions, diagonals }) {
  const side = size * CELL;
  /** @type {(look: string, rows: number, columns: number) => SVGElement} */
  const every = (look, rows, columns) => {
    const across = upTo(size / rows - 1).map((step) => `M0 ${step * rows * CELL}h${side}`);
    const down = upTo(size / columns - 1).map((step) => `M${step * columns * CELL} 0v${side}`);
    return shape("path", { class: look, d: [...across, ...down].join("") });
  };
  return [
    ...(diagonals
      ? [shape("path", { class: "diagonals", d: `M0 0L${side} ${side}M${side} 0L0 ${side}` })]
      : []),
    every("thin", 1, 1),
    ...(regions
      ? [
          shape("path", {
            class: "thick",
            d: wallsOf(size, (cell) => regions[cell]),
            transform: `scale(${CELL})`,
          }),
        ]
      : []),
    ...(box ? [every("thick", box[0], box[1])] : []),
    shape("path", { class: "thick", d: `M0 0h${side}v${side}H0z` }),
  ];
}

function hatching() {
  const tile = { id: "check-hatching", width: 12.5, height: 12.5, patternUnits: "userSpaceOnUse" };
  const line = shape("path", { d: "M6 0v12.5" });
  return shape("pattern", { ...tile, patternTransform: "rotate(45)" }, line);
}

/** @type {(digits?: Digit[]) => [Cell, number[]][]} */
export function byCell(digits = []) {
  /** @type {Map<Cell, number[]>} */
  const groups = new Map();
  for (const [cell, digit] of digits) groups.set(cell, [...(groups.get(cell) ?? []), digit]);
  return [...groups];
}

/**
 * The cells that have a part in a clash, by a given, a boundary or a group.
 * @param {Marking} marking
 */
export const clashingCells = ({ clash }) => [
  ...new Set([
    ...(clash?.digits ?? []).map(([cell]) => cell),
    ...(clash?.marks ?? []).flatMap(([from, to]) => [from, to]),
    ...(clash?.groups ?? []).flatMap(({ cells }) => cells),
  ]),
];

/** @param {Marking} marking */
function backgrounds(marking) {
  return [
    ...(marking.used ?? []).map((cell) => at("used", [cell], square(CELL))),
    ...byCell(marking.choices).map(([cell]) => at("open", [cell], square(CELL))),
    ...clashingCells(marking).map((cell) => at("clashing", [cell], square(CELL))),
    ...(marking.draft?.cells ?? []).map((cell) => at("chosen", [cell], square(CELL))),
  ];
}

/**
 * A group that a mend or the draft stands for is drawn as it would be.
 * @type {(puzzle: Puzzle, marking: Marking) => SVGElement[]}
 */
function groupShapes(puzzle, { clash, advice, draft, replaces }) {
  const clashing = (clash?.groups ?? []).map(({ kind, cells }) => `${kind} ${cells}`);
  const shown = groupsOf(puzzle)
    .filter((_, place) => place !== replaces)
    .map((group) => {
      const mend = advice?.groups.find((each) => isMendOf(each, group));
      const look = clashing.includes(`${group.kind} ${group.cells}`) ? "in-clash" : "";
      return { group: mend ?? group, look: mend ? "advised" : look };
    });
  if (draft?.cells.length) shown.push({ group: draft, look: "draft" });
  return shown.map(({ group, look }, place) => {
    const earlier = shown.slice(0, place).map((each) => each.group);
    const attributes = { class: `${group.kind} ${look}`, "data-at": group.cells.join(" ") };
    return shape("g", attributes, ...GROUPS[group.kind].draw(group, earlier));
  });
}

/**
 * A crossed-out digit, where a pencil mark would stand.
 * @param {number} digit
 */
function crossedOut(digit) {
  const [x, y] = [(digit - 1) % 3, Math.floor((digit - 1) / 3)].map((place) => (place - 1) * 26);
  return [writing(digit, x, y), shape("path", { d: `M${x - 10} ${y + 8}l20 -16` })];
}

/** @type {(puzzle: Puzzle, marking: Marking) => SVGElement[]} */
function numbers(puzzle, { earlier = [], placed = [], removed, choices, advice }) {
  /** @type {(digits: Digit[]) => (entry: [Cell, unknown]) => boolean} */
  const outside = (digits) => (entry) => digits.every(([cell]) => cell !== entry[0]);
  const unadvised = outside(advice?.digits ?? []);
  return [
    ...cluesOf(puzzle)
      .digits.filter(unadvised)
      .map(([cell, digit]) => at("given", [cell], writing(digit))),
    ...earlier.map(([cell, digit]) => at("earlier", [cell], writing(digit))),
    ...placed.map(([cell, digit]) => at("placed", [cell], square(68, 34), writing(digit))),
    ...byCell(removed)
      .filter(outside(placed))
      .map(([cell, digits]) => at("removed", [cell], ...digits.flatMap(crossedOut))),
    ...byCell(choices)
      .filter(unadvised)
      .map(([cell, digits]) => at("choices", [cell], writing(digits.join("/")))),
  ];
}

/** @type {(puzzle: Puzzle, marking: Marking) => SVGElement[]} */
function rings(puzzle, { clash, advice }) {
  return [
    ...(clash?.digits ?? []).map(([cell]) => at("clash", [cell], square(68, 34))),
    ...(clash?.marks ?? []).map(([from, to, letter]) =>
      at(
        "clash",
        [from, to],
        letter === NO_MARK ? bar(from, to) : square(42, 21),
        markShape(puzzle, [from, to, letter]),
      ),
    ),
    ...(advice?.digits ?? []).map(([cell, digit]) =>
      at("advice", [cell], square(68, 12), writing(digit || "")),
    ),
    ...(advice?.marks ?? []).map(([from, to, letter]) =>
      at("advice", [from, to], square(48, 10), markShape(puzzle, [from, to, letter])),
    ),
  ];
}

/** @type {(puzzle: Puzzle, marking: Marking) => SVGElement} */
export function drawPuzzle(puzzle, marking) {
  const side = puzzle.size * CELL;
  const groups = groupShapes(puzzle, marking);
  return shape(
    "svg",
    { class: "check-drawing", viewBox: `0 0 ${side} ${side}`, "aria-hidden": "true" },
    hatching(),
    ...backgrounds(marking),
    ...groups.filter((each) => each.matches(".thermo")),
    ...lines(puzzle),
    ...groups.filter((each) => each.matches(".cage")),
    ...cluesOf(puzzle).marks.map(([from, to, letter]) =>
      at("clue", [from, to], markShape(puzzle, [from, to, letter])),
    ),
    ...rings(puzzle, marking),
    ...numbers(puzzle, marking),
  );
}
