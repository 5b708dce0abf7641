/* The thermometer, cage or region that is being entered. It is no part of the puzzle until it is saved. */
import { GROUPS, SIGNS, groupWords } from "./check-groups.js";
import { groupsOf, hasTargets, placeOf, withGroups } from "./check-puzzle.js";
import { announce, button, element, fill } from "./dom.js";
import { capital } from "./values.js";

/** @typedef {import("./check-puzzle.js").Cell} Cell */
/** @typedef {import("./check-puzzle.js").Group} Group */

/** @type {(one: Cell, other: Cell) => boolean} */
function touch(one, other) {
  const [a, b] = [placeOf(one), placeOf(other)];
  return Math.abs(a.row - b.row) <= 1 && Math.abs(a.column - b.column) <= 1;
}

export class Draft {
  /** @type {Cell[]} */
  #cells = [];
  /** The place, among the puzzle's groups, of the one that is being changed. */
  replaces = -1;
  #sum = element("input", { "aria-label": "Sum", placeholder: "Sum", inputmode: "numeric" });
  #sign = element(
    "select",
    { "aria-label": "Operation" },
    ...Object.entries(SIGNS).map(([value, sign]) => element("option", { value }, sign)),
  );
  #save = button("", () => this.save(), { class: "button primary" });
  trouble = element("span", { class: "check-trouble", role: "status" });

  /**
   * @param {Group["kind"]} kind
   * @param {import("./check-history.js").History} history
   * @param {{selected: () => Cell, redraw: () => void}} board
   */
  constructor(kind, history, board) {
    this.kind = kind;
    this.about = GROUPS[kind];
    this.history = history;
    this.board = board;
    this.hasSum = kind === "cage";
    this.hasSign = this.hasSum && hasTargets(history.now.puzzle);
    if (this.hasSign) this.#sum.ariaLabel = this.#sum.placeholder = "Target";
    this.#sign.addEventListener("change", () => board.redraw());
    this.#sum.addEventListener("input", () => this.#typeSum(this.#sum.value));
    this.#sum.addEventListener("keydown", ({ key }) => key === "Enter" && this.save());
    this.buttons = element(
      "div",
      {},
      this.hasSum && this.#sum,
      this.hasSign && this.#sign,
      this.#save,
      button("Cancel", () => this.cancel()),
      button("Change", () => this.pickUp(), { "aria-label": `Change the ${this.about.name}` }),
      button("Remove", () => this.remove(), { "aria-label": `Remove the ${this.about.name}` }),
    );
    this.clear();
  }

  /** @returns {Group} */
  get group() {
    const op = this.hasSign ? (this.#cells.length > 1 ? this.#sign.value : "+") : undefined;
    return { kind: this.kind, cells: this.#cells, sum: Number(this.#sum.value) || null, op };
  }

  clear() {
    this.#cells = [];
    this.replaces = -1;
    this.#sum.value = "";
    fill(this.trouble);
    fill(this.#save, `Add the ${this.about.name}`);
  }

  cancel() {
    this.clear();
    this.board.redraw();
  }

  /** @param {Cell} cell */
  add(cell) {
    const last = this.#cells.at(-1);
    const { size } = this.history.now.puzzle;
    if (this.#cells.includes(cell)) return;
    if (this.#cells.length === size)
      return fill(this.trouble, `A ${this.about.name} has at most ${size} cells here.`);
    if (last && this.about.isPath && !touch(last, cell))
      return fill(this.trouble, `The next cell must touch ${last}, at a side or a corner.`);
    this.#take([...this.#cells, cell]);
  }

  /** @param {Cell} cell Taking one out of a thermometer takes those after it too. */
  toggle(cell) {
    const place = this.#cells.indexOf(cell);
    if (place < 0) return this.add(cell);
    this.#take(this.#cells.filter((_, at) => (this.about.isPath ? at < place : at !== place)));
  }

  /** @param {Cell[]} cells */
  #take(cells) {
    this.#cells = cells;
    fill(this.trouble);
    announce(cells.length ? `So far, ${groupWords(this.group)}` : "No cells");
    this.board.redraw();
  }

  /** @param {string} text A digit too many starts the sum again. */
  #typeSum(text) {
    const digits = text.replace(/\D/g, "");
    this.#sum.value = digits.length > (this.hasSign ? 9 : 2) ? digits.slice(-1) : digits;
    this.board.redraw();
  }

  /** The place of the group that is being changed, or else of the last at the selected cell. */
  #chosen() {
    const cell = this.board.selected();
    const here = groupsOf(this.history.now.puzzle).map(
      ({ kind, cells }) => kind === this.kind && cells.includes(cell),
    );
    const place = this.replaces >= 0 ? this.replaces : here.lastIndexOf(true);
    if (place < 0) fill(this.trouble, `There is no ${this.about.name} at ${cell}.`);
    return place;
  }

  pickUp() {
    this.replaces = this.#chosen();
    if (this.replaces < 0) return;
    const { cells, sum, op = "+" } = groupsOf(this.history.now.puzzle)[this.replaces];
    this.#sum.value = `${sum ?? ""}`;
    this.#sign.value = op;
    fill(this.#save, `Save the ${this.about.name}`);
    this.#take(cells);
  }

  remove() {
    const place = this.#chosen();
    if (place >= 0) this.#change((groups) => groups.splice(place, 1)[0], "is removed");
  }

  save() {
    const { group, replaces } = this;
    const least = this.about.isPath ? 2 : 1;
    if (group.cells.length < least) return fill(this.trouble, "First choose its cells.");
    if (this.hasSign && !group.sum) return fill(this.trouble, "Type its target.");
    this.#change((groups) => (groups[replaces < 0 ? groups.length : replaces] = group), "is in");
  }

  /** @type {(edit: (groups: Group[]) => Group, outcome: string) => void} */
  #change(edit, outcome) {
    const { puzzle } = this.history.now;
    const groups = groupsOf(puzzle);
    const words = capital(groupWords(edit(groups)));
    this.history.change({ puzzle: withGroups(puzzle, groups) });
    announce(`${words} ${outcome}.`);
  }

  /**
   * @param {string} key
   * @returns {boolean} Whether it is one of its keys.
   */
  press(key) {
    const { hasSum } = this;
    if (key === " ") this.toggle(this.board.selected());
    else if (key === "Enter" && this.#cells.length) this.save();
    else if (key === "Enter") this.pickUp();
    else if (key === "Escape") this.cancel();
    else if (key === "Delete") this.remove();
    else if (hasSum && key === "Backspace") this.#typeSum(this.#sum.value.slice(0, -1));
    else if (hasSum && /^\d$/.test(key)) this.#typeSum(this.#sum.value + key);
    else if (this.hasSign && key in SIGNS) {
      this.#sign.value = key;
      this.board.redraw();
    } else return false;
    return true;
  }
}
