/* What is on the grid, with undo and redo. It is kept for the tab, so that a reload loses nothing. */
import { emptyPuzzle } from "./check-puzzle.js";
import { ifAllowed } from "./tab-store.js";

/**
 * @typedef {object} State
 * @property {import("./check-puzzle.js").Puzzle} puzzle
 * @property {import("./check-jobs.js").Entry[]} entries What was last read from a link or a file.
 * @property {number} place Which of the entries the puzzle began as.
 */

const KEY = "kropki:check";

/** @returns {State} */
function restored() {
  const puzzle = emptyPuzzle({ size: 9, box: [3, 3], dots: "all", one_two: "black" });
  return {
    puzzle,
    entries: [],
    place: 0,
    ...JSON.parse(ifAllowed(() => sessionStorage.getItem(KEY)) || "{}"),
  };
}

/** @param {State} state */
function keep(state) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(state));
  } catch {
    // A long file does not fit. It can be opened again, but the grid cannot.
    ifAllowed(() => sessionStorage.setItem(KEY, JSON.stringify({ puzzle: state.puzzle })));
  }
}

export class History {
  now = restored();
  /** @type {State[]} */
  past = [];
  /** @type {State[]} */
  future = [];

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  /** @param {Partial<State>} change */
  change(change) {
    this.future = [{ ...this.now, ...change }];
    this.redo();
  }

  undo() {
    this.#step(this.past, this.future);
  }

  redo() {
    this.#step(this.future, this.past);
  }

  /** @type {(from: State[], to: State[]) => void} */
  #step(from, to) {
    const next = from.pop();
    if (!next) return;
    to.push(this.now);
    this.now = next;
    keep(next);
    this.changed();
  }
}
