// One game's state and moves. It knows nothing of the page.
import { bit } from "./digits.js";
import { conflictsAt } from "./rules.js";

/** @import { Rules } from "./rules.js" */

/**
 * All of it is plain data, to be saved as it is. Games that earlier releases saved must still load.
 * @typedef {object} State
 * @property {number[]} digits
 * @property {number[]} notes kept, out of sight, under a wrong digit
 * @property {number[][][]} history for each action, what it changed: [cell, digit, notes]
 * @property {number} mistakes
 * @property {number} hints
 * @property {number[]} hinted the cells that it has had a hint for, each of which counts once
 * @property {number} started the time, or 0. It is moved on by as long as the puzzle was closed.
 * @property {number} ended the time, or 0
 * @property {boolean} revealed
 * @property {boolean} spoiled the answer was shown before a restart
 */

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
      mistakes: 0,
      hints: 0,
      hinted: [],
      started: 0,
      ended: 0,
      revealed: false,
      spoiled: false,
    };
    if (saved && this.fits(saved)) this.state = { ...this.state, ...saved };
  }

  /** @param {Partial<State>} saved */
  fits({ digits, notes, history }) {
    const { cells, givens, size } = this.rules;
    return (
      [digits, notes, history].every(Array.isArray) &&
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

  /** @param {number} closed When the puzzle was last open in any tab, or 0 if that is not known. */
  resume(closed) {
    if (this.playing && closed >= this.state.started)
      this.state.started += Math.max(0, Date.now() - closed);
  }

  /** @param {number} cell */
  countHint(cell) {
    if (this.state.hinted.includes(cell)) return;
    this.state.hinted.push(cell);
    this.state.hints++;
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

  rightDigits() {
    return this.state.digits.map((digit, cell) => (this.isWrong(cell) ? 0 : digit));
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
   * Only a right digit clears notes: a wrong one would take true notes with it.
   * @param {number} cell
   * @param {number} digit
   */
  place(cell, digit) {
    const { digits, notes } = this.state;
    this.act(() => {
      digits[cell] = digit;
      this.state.hinted = this.state.hinted.filter((each) => each !== cell);
      if (this.isWrong(cell)) return;
      notes[cell] = 0;
      const right = this.rightDigits();
      for (const other of this.rules.cells) notes[other] &= this.rules.leaves(right, cell, other);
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

  /**
   * Takes out the cell's digit, or else its notes.
   * @param {number} cell
   */
  erase(cell) {
    const { digits, notes } = this.state;
    if (!this.rules.givens[cell]) this.act(() => ((digits[cell] ? digits : notes)[cell] = 0));
  }

  fill() {
    this.act(() => Object.assign(this.state.notes, this.rules.fill(this.rightDigits())));
  }

  undo() {
    const changed = this.playing ? this.state.history.pop() : undefined;
    for (const [cell, digit, notes] of changed ?? []) {
      this.state.digits[cell] = digit;
      this.state.notes[cell] = notes;
    }
  }

  /** The cell that was last given a digit which it still has. */
  lastWritten() {
    const { digits, history } = this.state;
    const changes = history.flat().reverse();
    return changes.find(([cell, before]) => digits[cell] && digits[cell] !== before)?.[0];
  }

  /**
   * Clears the grid. What the player has learnt must not buy a best time, so an unfinished game
   * keeps its clock and its counts, and a shown answer is remembered.
   */
  restart() {
    const { started, hints, mistakes, revealed, spoiled } = this.state;
    this.state = {
      ...new Game(this.rules, null).state,
      ...(this.state.ended ? {} : { started, hints, mistakes }),
      spoiled: spoiled || revealed,
    };
  }

  reveal() {
    this.act(() => {
      Object.assign(this.state.digits, this.rules.solution);
      this.state.notes.fill(0);
      this.state.revealed = true;
    });
  }
}
