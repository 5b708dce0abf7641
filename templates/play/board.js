// The grid on the page: cells to select, with the lines and clues drawn over them.
import { isCage } from "./clues.js";
import { bit } from "./digits.js";
import { byId, element, shape } from "./dom.js";
import { drawDiagonals, drawGroup, drawLines, drawMarks, middleOf } from "./ink.js";
import { conflictsAt } from "./rules.js";

/** @import { Game } from "./game.js" */
/** @import { Move } from "./telling.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Words } from "./words.js" */

/** @typedef {{selected: number, move?: Move, tellWrong: boolean}} View */

/**
 * All the digits that a move's list has for one cell.
 * @param {[number, number][] | undefined} list
 * @param {number} cell
 */
const setAt = (list = [], cell) =>
  list.reduce((all, [each, set]) => (each === cell ? all | set : all), 0);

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
    this.groups = rules.groups.map((group) => drawGroup(rules, group));
    const [tints, clues] = ["tints", "clues"].map((look) => shape("g", { class: look }));
    tints.append(
      ...drawDiagonals(rules),
      ...this.groups.filter((drawn) => drawn.matches(".thermo")),
    );
    clues.append(...this.groups.filter((drawn) => !drawn.parentNode), ...drawMarks(rules));
    const ink = shape("svg", { viewBox: `0 0 ${rules.size} ${rules.size}`, "aria-hidden": "true" });
    ink.append(tints, ...drawLines(rules), clues, this.rings);
    const rows = this.lines.map((row) =>
      element(
        "div",
        { role: "row" },
        ...this.cells.slice(row * rules.size, (row + 1) * rules.size),
      ),
    );
    byId("board").style.setProperty("--size", String(rules.size));
    byId("board").style.setProperty("--note-columns", rules.size > 4 ? "3" : "2");
    byId("board").classList.toggle("caged", rules.kind.marks.some(isCage));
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
      const mark = element(
        "span",
        {},
        has(struck | (notes || open)) ? this.words.digit(line + 1) : "",
      );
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
        digits[cell] ? this.words.digit(digits[cell]) : this.drawNotes(cell, notes[cell], move),
      );
    });
    this.groups.forEach((drawn, index) => {
      const isBroken = conflicts.some(({ group }) => group === this.rules.groups[index]);
      drawn.classList.toggle("broken", isBroken);
    });
    this.rings.replaceChildren(
      ...conflicts
        .filter(({ mark }) => mark !== undefined)
        .map(({ cells }) =>
          shape("circle", { ...middleOf(this.rules, cells), r: 0.25, class: "ring" }),
        ),
    );
  }
}
