// Choosing a hint for the player's board, and going through it a move at a time.
import { easiestSingle } from "./singles.js";
import { tellSingle } from "./telling.js";

/** @import { Game } from "./game.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Move } from "./telling.js" */
/** @import { HardDigit } from "./types.js" */
/** @import { Words } from "./words.js" */

/**
 * @param {string} text
 * @param {number[]} cells
 * @returns {Move}
 */
const remark = (text, cells) => ({ text, cells, area: [], open: [], remove: [] });

/**
 * The recorded moves to a digit, but for those that the board has overtaken.
 * @param {Rules} rules
 * @param {number[]} digits
 * @param {HardDigit} hard
 * @returns {Move[]}
 */
function recordedMoves(rules, digits, hard) {
  const marks = rules.fill(digits);
  return hard.moves.flatMap(({ text, cells, remove: recorded }, place) => {
    /** @type {[number, number][]} */
    const remove = recorded.map(([cell, set]) => [cell, set & rules.free(digits, cell)]);
    const isLast = place === hard.moves.length - 1;
    if (!isLast && remove.every(([, set]) => !set)) return [];
    const named = isLast ? [...cells, hard.cell] : cells;
    const area = remove.flatMap(([cell, set]) => (set ? [cell] : []));
    /** @type {[number, number][]} */
    const open = [...named, ...area].map((cell) => [cell, marks[cell]]);
    for (const [cell, set] of remove) marks[cell] &= ~set;
    return [{ text, cells: named, area, open: [...open, ...remove], remove }];
  });
}

export class Hint {
  /**
   * @param {Game} game
   * @param {number} cell
   * @param {Move[]} moves the first is only a nudge
   * @param {number[]} grounds the cells whose digits it relies on
   */
  constructor(game, cell, moves, grounds) {
    const { digits } = game.state;
    this.cell = cell;
    this.wrong = game.isWrong(cell);
    this.moves = moves;
    this.shown = 0;
    this.grounds = grounds.filter((each) => digits[each]).map((each) => [each, digits[each]]);
  }

  get move() {
    return this.moves[this.shown];
  }

  get atEnd() {
    return this.shown === this.moves.length - 1;
  }

  /**
   * It lasts until its digit is written, or one that it relies on is taken away.
   * @param {Game} game
   */
  applies({ playing, rules, state: { digits } }) {
    return (
      playing &&
      digits[this.cell] !== rules.solution[this.cell] &&
      this.grounds.every(([cell, digit]) => digits[cell] === digit)
    );
  }
}

/**
 * A wrong digit, or else the easiest simple digit, or else the recorded solve's next hard one.
 * @param {Game} game
 * @param {Words} words
 */
export function findHint(game, words) {
  const { rules } = game;
  const { digits } = game.state;
  const last = game.lastWritten();
  const wrong = [last ?? 0, ...rules.cells].find((cell) => game.isWrong(cell));
  if (wrong !== undefined) {
    const text = words.say("play-hint-wrong", {
      cell: words.cell(rules, wrong),
      digit: words.digit(digits[wrong]),
    });
    return new Hint(game, wrong, [remark(text, [wrong])], [wrong]);
  }
  const single = easiestSingle(rules, digits, last);
  if (single) {
    const moves = tellSingle(words, rules, single);
    return new Hint(
      game,
      single.cell,
      moves,
      moves.flatMap(({ cells, area }) => [...cells, ...area]),
    );
  }
  const hard = rules.puzzle.hard.find(({ cell }) => !digits[cell]);
  if (!hard) return undefined;
  const moves = [remark(hard.nudge, []), ...recordedMoves(rules, digits, hard)];
  return new Hint(game, hard.cell, moves, rules.cells);
}
