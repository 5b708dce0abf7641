// The grid on the page: cells to select, with the lines and dots drawn over them.
import { byId, element, shape } from "./dom.js";
import { BLACK, BLANK, bit, conflictsAt } from "./rules.js";

/** @import { Game } from "./game.js" */
/** @import { Move } from "./telling.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Words } from "./words.js" */

/** @typedef {{selected: number, move?: Move, tellWrong: boolean}} View */

/**
 * The middle of the boundary between two cells, in cell widths.
 * @param {Rules} rules
 * @param {{cell: number, other: number}} boundary
 */
function midpoint(rules, { cell, other }) {
  const [a, b] = [rules.place(cell), rules.place(other)];
  return { cx: (a.column + b.column + 1) / 2, cy: (a.row + b.row + 1) / 2 };
}

/**
 * All the digits that a move's list has for one cell.
 * @param {[number, number][] | undefined} list
 * @param {number} cell
 */
const setAt = (list = [], cell) =>
  list.reduce((all, [each, set]) => (each === cell ? all | set : all), 0);

/** @param {Rules} rules */
function drawInk(rules) {
  const { size, boxRows, boxColumns } = rules.kind;
  const ink = shape("svg", { viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" });
  for (let line = 1; line < size; line++) {
    ink.append(
      shape("path", { d: `M0 ${line}H${size}`, class: line % boxRows === 0 ? "box" : "line" }),
      shape("path", { d: `M${line} 0V${size}`, class: line % boxColumns === 0 ? "box" : "line" }),
    );
  }
  ink.append(shape("rect", { width: size, height: size, class: "frame" }));
  for (const boundary of rules.cells.flatMap((cell) => rules.boundaries(cell))) {
    if (boundary.other < boundary.cell || boundary.mark === BLANK) continue;
    const black = boundary.mark === BLACK;
    ink.append(
      shape("circle", {
        ...midpoint(rules, boundary),
        r: black ? 0.145 : 0.115,
        class: black ? "black" : "white",
      }),
    );
  }
  return ink;
}

export class Board {
  /**
   * @param {Rules} rules
   * @param {Words} words
   */
  constructor(rules, words) {
    this.rules = rules;
    this.words = words;
    this.lines = rules.cells.slice(0, rules.size);
    this.cells = rules.cells.map((cell) => element("div", { role: "gridcell", "data-cell": cell }));
    this.rings = shape("g", {});
    const ink = drawInk(rules);
    ink.append(this.rings);
    const rows = this.lines.map((row) =>
      element(
        "div",
        { role: "row" },
        ...this.cells.slice(row * rules.size, (row + 1) * rules.size),
      ),
    );
    byId("board").style.setProperty("--size", String(rules.size));
    byId("board").style.setProperty("--note-columns", rules.size > 4 ? "3" : "2");
    byId("grid").replaceChildren(...rows);
    byId("ink").replaceChildren(ink);
    for (const id of ["row-labels", "column-labels"]) {
      byId(id).replaceChildren(...this.lines.map((line) => element("span", {}, String(line + 1))));
    }
  }

  /**
   * The player's notes, with what a hint's move strikes out. Where there are no notes, the move
   * lends the candidates that it speaks of.
   * @param {number} cell
   * @param {number} notes
   * @param {Move} [move]
   */
  drawNotes(cell, notes, move) {
    const open = setAt(move?.open, cell);
    const struck = setAt(move?.remove, cell) & (notes | open);
    const marks = this.lines.map((line) => {
      const has = (/** @type {number} */ set) => (set & bit(line + 1)) > 0;
      const mark = element("span", {}, has(struck | (notes || open)) ? String(line + 1) : "");
      mark.classList.toggle("struck", has(struck));
      mark.classList.toggle("lent", has((struck | (notes || open)) & ~notes));
      return mark;
    });
    return element("div", { class: "notes", "aria-hidden": "true" }, ...marks);
  }

  /**
   * @param {Game} game
   * @param {View} view
   */
  update(game, { selected, move, tellWrong }) {
    const { digits, notes } = game.state;
    const conflicts = game.conflicts();
    this.cells.forEach((box, cell) => {
      const clashes = conflictsAt(conflicts, cell).length > 0;
      const wrong = !clashes && tellWrong && game.isWrong(cell);
      const fault = clashes ? "play-in-conflict" : wrong ? "play-is-wrong" : "";
      box.classList.toggle("given", this.rules.givens[cell] > 0);
      box.classList.toggle("same", !move && digits[cell] > 0 && digits[cell] === digits[selected]);
      box.classList.toggle("marked", move?.cells.includes(cell) ?? false);
      box.classList.toggle("area", move?.area.includes(cell) ?? false);
      box.classList.toggle("conflict", clashes);
      box.classList.toggle("wrong", wrong);
      box.tabIndex = cell === selected ? 0 : -1;
      box.ariaSelected = String(cell === selected);
      box.ariaReadOnly = String(this.rules.givens[cell] > 0);
      box.ariaLabel = this.words.describe(this.rules, cell, {
        digit: digits[cell],
        notes: notes[cell],
        fault,
      });
      box.replaceChildren(
        digits[cell] ? String(digits[cell]) : this.drawNotes(cell, notes[cell], move),
      );
    });
    this.rings.replaceChildren(
      ...conflicts
        .filter(({ mark }) => mark !== undefined)
        .map((conflict) =>
          shape("circle", { ...midpoint(this.rules, conflict), r: 0.25, class: "ring" }),
        ),
    );
  }
}
