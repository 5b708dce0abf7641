// One game's state and moves. It knows nothing of the page.
import { bit, conflictsAt } from "./rules.js";

/** @import { Rules } from "./rules.js" */

/**
 * All of it is plain data, to be saved as it is.
 * @typedef {object} State
 * @property {number[]} digits
 * @property {number[]} notes
 * @property {number[][][]} history for each action, what it changed: [cell, digit, notes]
 * @property {number[]} told the steps that hints have explained
 * @property {number} mistakes
 * @property {number} hints
 * @property {number} started the time, or 0
 * @property {number} ended the time, or 0
 * @property {boolean} revealed
 */

/** @typedef {{cell: number, wrong: boolean, fresh: number[][], earlier: number[][]}} Hint */

const LONGEST_HISTORY = 1000;

export class Game {
  /**
   * @param {Rules} rules
   * @param {Partial<State> | null} saved used only if it fits the puzzle
   */
  constructor(rules, saved) {
    /** @type {Rules} */
    this.rules = rules;
    /** @type {State} */
    this.state = {
      digits: [...rules.givens],
      notes: rules.cells.map(() => 0),
      history: [],
      told: [],
      mistakes: 0,
      hints: 0,
      started: 0,
      ended: 0,
      revealed: false,
    };
    if (saved && this.fits(saved)) this.state = { ...this.state, ...saved };
  }

  /** @param {Partial<State>} saved */
  fits({ digits, notes, history, told }) {
    const { cells, givens, size } = this.rules;
    return (
      [digits, notes, history, told].every(Array.isArray) &&
      [digits, notes].every(
        (list) => list?.length === cells.length && list?.every(Number.isInteger),
      ) &&
      digits?.every((digit, cell) =>
        givens[cell] ? digit === givens[cell] : digit >= 0 && digit <= size,
      )
    );
  }

  get playing() {
    return this.state.started > 0 && this.state.ended === 0;
  }

  start() {
    this.state.started ||= Date.now();
    this.endIfComplete();
  }

  elapsed() {
    const { started, ended } = this.state;
    return started ? Math.max(0, (ended || Date.now()) - started) : 0;
  }

  conflicts() {
    return this.rules.conflicts(this.state.digits);
  }

  /** @param {number} cell */
  isWrong(cell) {
    return this.state.digits[cell] > 0 && this.state.digits[cell] !== this.rules.solution[cell];
  }

  endIfComplete() {
    if (this.state.digits.every(Boolean) && this.conflicts().length === 0)
      this.state.ended ||= Date.now();
  }

  /**
   * Makes a change that Undo takes back whole.
   * @param {() => void} change
   */
  act(change) {
    if (!this.playing) return;
    const { digits, notes, history } = this.state;
    const before = this.rules.cells.map((cell) => [cell, digits[cell], notes[cell]]);
    change();
    const changed = before.filter(
      ([cell, digit, set]) => digits[cell] !== digit || notes[cell] !== set,
    );
    if (changed.length) history.push(changed);
    if (history.length > LONGEST_HISTORY) history.shift();
    this.endIfComplete();
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  place(cell, digit) {
    const { digits, notes } = this.state;
    this.act(() => {
      digits[cell] = digit;
      notes[cell] = 0;
      for (const other of this.rules.cells) notes[other] &= this.rules.leaves(cell, digit, other);
    });
  }

  /**
   * Writes a digit, or clears it if it is there already. A mistake counts only if the player is
   * shown it, or the count itself would tell.
   * @param {number} cell
   * @param {number} digit
   * @param {boolean} tellWrong
   */
  write(cell, digit, tellWrong) {
    if (!this.playing || this.rules.givens[cell]) return;
    if (this.state.digits[cell] === digit) {
      this.erase(cell);
      return;
    }
    this.place(cell, digit);
    const clashes = conflictsAt(this.conflicts(), cell).length > 0;
    if (tellWrong ? this.isWrong(cell) : clashes) this.state.mistakes++;
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  note(cell, digit) {
    if (!this.state.digits[cell]) this.act(() => (this.state.notes[cell] ^= bit(digit)));
  }

  /** @param {number} cell */
  erase(cell) {
    if (!this.rules.givens[cell])
      this.act(() => (this.state.digits[cell] = this.state.notes[cell] = 0));
  }

  fill() {
    this.act(() => Object.assign(this.state.notes, this.rules.fill(this.state.digits)));
  }

  undo() {
    const changed = this.playing ? this.state.history.pop() : undefined;
    for (const [cell, digit, notes] of changed ?? []) {
      this.state.digits[cell] = digit;
      this.state.notes[cell] = notes;
    }
  }

  /**
   * Points at a wrong digit if there is one. Otherwise makes the first placement of the recorded
   * solve that the board lacks, and returns the steps that lead to it.
   * @returns {Hint | undefined}
   */
  hint() {
    const { state, rules } = this;
    const wrong = rules.cells.find((cell) => this.isWrong(cell));
    if (wrong !== undefined) {
      state.hints++;
      return { cell: wrong, wrong: true, fresh: [], earlier: [] };
    }
    for (const distances of rules.puzzle.hints) {
      let last = 0;
      const indexes = distances.map((distance) => (last += distance));
      const cell = rules.puzzle.steps[last][1];
      if (state.digits[cell]) continue;
      // The placement and the step just before it are always told in full.
      const earlier = indexes.slice(0, -2).filter((index) => state.told.includes(index));
      const fresh = indexes.filter((index) => !earlier.includes(index));
      const steps = (/** @type {number[]} */ list) =>
        list.map((index) => rules.puzzle.steps[index]);
      state.told = [...new Set([...state.told, ...indexes])];
      state.hints++;
      this.place(cell, rules.solution[cell]);
      return { cell, wrong: false, fresh: steps(fresh), earlier: steps(earlier) };
    }
    return undefined;
  }

  reveal() {
    this.act(() => {
      Object.assign(this.state.digits, this.rules.solution);
      this.state.notes.fill(0);
      this.state.revealed = true;
    });
  }
}
