/* The grid that takes clicks, taps and keys. It lies over the drawing, and says the same in words. */
import { Draft } from "./check-draft.js";
import { drawPuzzle } from "./check-drawing.js";
import { GROUPS } from "./check-groups.js";
import { SIDE_WORDS, describe, digitTips, draftTips } from "./check-help.js";
import { markWords, nextMark } from "./check-marks.js";
import * as puzzles from "./check-puzzle.js";
import { choices } from "./controls.js";
import { announce, button, element, fill } from "./dom.js";
import { capital } from "./values.js";
import { variantOf } from "./variants.js";

/** @typedef {import("./check-puzzle.js").Cell} Cell */
/** @typedef {import("./check-puzzle.js").Side} Side */
/** @typedef {import("./check-drawing.js").Marking} Marking */

/** @type {Record<string, Side>} */
const ARROWS = { ArrowRight: "right", ArrowDown: "below", ArrowLeft: "left", ArrowUp: "above" };
const ERASERS = ["Backspace", "Delete", "0"];
const OWN_SIDES = /** @type {const} */ (["right", "below"]);

/** In cell widths. A drag takes a cell only this near its middle, so that it can cut a corner. */
const DRAG_REACH = 0.45;

export class Board {
  /** @type {Cell} */
  #selected = "r1c1";
  /** @type {Map<Cell, HTMLElement>} */
  #cells = new Map();
  /** The size and variant that the grid and the pad were made for. */
  #built = "";
  /** @type {Marking} */
  #marking = {};
  /** @type {Draft | null} While there is one, the grid takes its cells, and no digits or marks. */
  #draft = null;
  #tools = element("div");
  #help = element("p", { id: "check-keys", class: "help check-keys" });
  #picture = element("div");
  #grid = element("div", {
    class: "check-grid",
    role: "grid",
    "aria-label": "The puzzle",
    "aria-describedby": "check-keys",
  });
  #pad = element("div", { class: "check-pad", role: "group", "aria-label": "Change the cell" });
  parts = [
    element(
      "div",
      { class: "check-stage" },
      element("div", { class: "check-board" }, this.#picture, this.#grid),
    ),
    this.#pad,
    this.#help,
  ];

  /** @param {import("./check-history.js").History} history */
  constructor(history) {
    this.history = history;
    this.#grid.addEventListener("keydown", (event) => this.#press(event));
    this.#grid.addEventListener("pointerdown", (event) => this.#drag(event));
  }

  get #puzzle() {
    return this.history.now.puzzle;
  }

  /** Takes up a puzzle that has changed. */
  follow() {
    const { size, variant, regions } = this.#puzzle;
    const kind = `${size} ${variant} ${Boolean(regions)} ${puzzles.hasTargets(this.#puzzle)}`;
    if (this.#built !== kind) this.#build(size);
    this.#built = kind;
    this.#draft?.clear();
    this.show({});
  }

  show(marking = this.#marking) {
    this.#marking = marking;
    const all = { ...marking, draft: this.#draft?.group, replaces: this.#draft?.replaces };
    fill(this.#picture, drawPuzzle(this.#puzzle, all));
    for (const [cell, target] of this.#cells)
      target.setAttribute("aria-label", describe(this.#puzzle, all, cell));
  }

  focus() {
    this.#cells.get(this.#selected)?.focus();
  }

  /** @param {number} size */
  #build(size) {
    const hadFocus = this.#grid.contains(document.activeElement);
    const places = puzzles.upTo(size);
    this.#cells.clear();
    /** @param {number} row */
    const targets = (row) => places.map((column) => this.#target(puzzles.cellAt(row, column)));
    fill(this.#grid, ...places.map((row) => element("div", { role: "row" }, ...targets(row))));
    this.#buildPad();
    this.#select(this.#cells.has(this.#selected) ? this.#selected : "r1c1");
    if (hadFocus) this.focus();
  }

  #buildPad() {
    const { groups: own = [], marks } = variantOf(this.#puzzle);
    const groups = this.#puzzle.regions ? own.concat("region") : own;
    /** @type {[string, string][]} */
    const tools = groups.map((kind) => [kind, `${capital(GROUPS[kind].name)}s`]);
    tools.unshift(["", marks ? "Digits and marks" : "Digits"]);
    const { node, mark } = choices("radio", tools, ([chosen]) => {
      this.#takeTool(groups.find((kind) => kind === chosen));
      this.show();
    });
    node.setAttribute("aria-label", "What to enter");
    const first = marks || puzzles.countClues(this.#puzzle) ? undefined : groups[0];
    mark([first ?? ""]);
    this.#takeTool(first);
    fill(this.#pad, groups.length > 0 && node, this.#tools);
  }

  /** @param {import("./variants.js").GroupKind} [kind] With none, digits and marks. */
  #takeTool(kind) {
    const { noun } = variantOf(this.#puzzle);
    const board = { selected: () => this.#selected, redraw: () => this.show() };
    this.#draft = kind ? new Draft(kind, this.history, board) : null;
    this.#grid.classList.toggle("drafting", Boolean(kind));
    fill(this.#help, ...(this.#draft ? draftTips(this.#draft) : digitTips(this.#puzzle)));
    if (this.#draft) return fill(this.#tools, this.#draft.buttons);
    const digits = puzzles
      .upTo(this.#puzzle.size)
      .map((digit) => button(`${digit}`, () => this.#write(digit), { class: "button digit" }));
    const erase = button("Erase", () => this.#write(0));
    const turns = OWN_SIDES.map(
      (side) => noun && button(`${capital(noun)} ${side}`, () => this.#turn(side)),
    );
    fill(this.#tools, element("div", {}, ...digits), element("div", {}, erase, ...turns));
  }

  /** @param {PointerEvent} press Gives the draft each cell that the pointer goes over. */
  #drag(press) {
    const draft = this.#draft;
    if (!draft || press.button !== 0) return;
    const { left, top, width } = this.#grid.getBoundingClientRect();
    /** @type {(event: PointerEvent, reach: number) => Cell | undefined} */
    const cellUnder = ({ clientX, clientY }, reach) => {
      const [x, y] = [clientX - left, clientY - top].map((at) => (at / width) * this.#puzzle.size);
      const cell = puzzles.cellAt(Math.ceil(y), Math.ceil(x));
      const isNear = Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < reach;
      return isNear && this.#cells.has(cell) ? cell : undefined;
    };
    const first = cellUnder(press, 1);
    if (!first) return;
    let hasMoved = false;
    const dragging = new AbortController();
    const options = { signal: dragging.signal };
    const move = (/** @type {PointerEvent} */ event) => {
      const cell = cellUnder(event, DRAG_REACH);
      if (!cell || cell === first) return;
      hasMoved = true;
      for (const each of [first, cell]) draft.add(each);
    };
    const end = (/** @type {PointerEvent} */ { type }) => {
      dragging.abort();
      if (type === "pointerup" && !hasMoved) draft.toggle(first);
    };
    addEventListener("pointermove", move, options);
    addEventListener("pointerup", end, options);
    addEventListener("pointercancel", end, options);
  }

  /** @param {Cell} cell */
  #target(cell) {
    const { row, column } = puzzles.placeOf(cell);
    /** @type {(look: string, text?: string) => HTMLElement} */
    const part = (look, text) => element("span", { class: look, "aria-hidden": "true" }, text);
    const target = element(
      "div",
      { role: "gridcell", "data-cell": cell },
      row === 1 && part("column-name", `c${column}`),
      column === 1 && part("row-name", `r${row}`),
    );
    for (const side of variantOf(this.#puzzle).marks ? OWN_SIDES : []) {
      if (!puzzles.neighbour(this.#puzzle.size, cell, side)) continue;
      target.appendChild(part(`boundary ${side}`)).addEventListener("click", () => {
        this.#select(cell);
        this.#turn(side);
      });
    }
    target.addEventListener("focus", () => this.#select(cell));
    target.addEventListener("click", () => target.focus());
    this.#cells.set(cell, target);
    return target;
  }

  /** @param {Cell} selected */
  #select(selected) {
    this.#selected = selected;
    for (const [cell, target] of this.#cells) {
      target.tabIndex = cell === selected ? 0 : -1;
      target.setAttribute("aria-selected", `${cell === selected}`);
    }
  }

  /** @param {number} digit 0 erases. */
  #write(digit) {
    const cell = this.#selected;
    if (digit === puzzles.givenAt(this.#puzzle, cell)) return;
    this.history.change({ puzzle: puzzles.withClues(this.#puzzle, { digits: [[cell, digit]] }) });
    announce(digit ? `${digit} at ${cell}` : `${cell} erased`);
  }

  /**
   * Gives one of the selected cell's boundaries its next mark.
   * @param {Side} side
   */
  #turn(side) {
    const boundary = puzzles.boundaryAt(this.#puzzle.size, this.#selected, side);
    if (!boundary) return announce(`There is no cell ${SIDE_WORDS[side]}.`);
    const letter = nextMark(this.#puzzle, puzzles.markAt(this.#puzzle, ...boundary));
    const puzzle = puzzles.withClues(this.#puzzle, { marks: [[...boundary, letter]] });
    this.history.change({ puzzle });
    announce(markWords(puzzle, [...boundary, letter]));
  }

  /** @type {(side: Side, isShifted: boolean) => void} */
  #step(side, isShifted) {
    if (isShifted && !this.#draft && variantOf(this.#puzzle).marks) return this.#turn(side);
    const next = puzzles.neighbour(this.#puzzle.size, this.#selected, side);
    if (!next) return;
    if (isShifted) for (const cell of [this.#selected, next]) this.#draft?.add(cell);
    this.#cells.get(next)?.focus();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { size } = this.#puzzle;
    const side = ARROWS[event.key];
    if (side) this.#step(side, event.shiftKey);
    else if (this.#draft) {
      if (!this.#draft.press(event.key)) return;
    } else if (ERASERS.includes(event.key)) this.#write(0);
    else if (puzzles.upTo(size).includes(Number(event.key))) this.#write(Number(event.key));
    else return;
    event.preventDefault();
  }
}
