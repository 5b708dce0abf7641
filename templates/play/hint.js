// Choosing a hint for the player's board, and going through it a move at a time.
import { bit, countOf } from "./digits.js";
import { easiestSingle } from "./singles.js";
import { tellSingle } from "./telling.js";

/** @import { Game } from "./game.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Move } from "./telling.js" */
/** @import { HardDigit, RecordedMove } from "./types.js" */
/** @import { Words } from "./words.js" */

/**
 * @param {string} text
 * @param {number[]} cells
 * @returns {Move}
 */
const remark = (text, cells) => ({ text, cells, area: [], open: [], remove: [] });

/**
 * Each form in which a sentence may list these ways to fill some cells.
 * @param {Words} words
 * @param {number[][]} ways
 */
function formsOf(words, ways) {
  const named = ways.map((way) => way.map((digit) => words.digit(digit)));
  const listed = (/** @type {(way: string[]) => string} */ write) =>
    words.list(named.map(write), "list-or");
  const plain = listed((way) => way.join("-"));
  const both = words.say("either-order", { digits: words.list([...named[0]].sort(), "list-and") });
  const isEitherWay =
    ways.length === 2 && ways[0].length === 2 && String(ways[0]) === String([...ways[1]].reverse());
  return [isEitherWay ? both : plain, listed((way) => `(${way.join(", ")})`), plain];
}

/**
 * A recorded move's words, without the choices that the player's digits rule out.
 * @param {Words} words
 * @param {Rules} rules
 * @param {number[]} digits
 * @param {RecordedMove} move
 */
function textFor(words, rules, digits, { text, lists = [] }) {
  let [done, rest] = ["", text];
  /** @type {(cell: number, digit: number) => boolean} */
  const fits = (cell, digit) =>
    digits[cell] === digit || (rules.free(digits, cell) & bit(digit)) !== 0;
  for (const [cells, ways] of lists) {
    const forms = formsOf(words, ways);
    const form = forms.findIndex((each) => rest.includes(each));
    const left = ways.filter((way) => way.every((digit, place) => fits(cells[place], digit)));
    if (form < 0 || !left.length) continue;
    const at = rest.indexOf(forms[form]);
    done += rest.slice(0, at) + formsOf(words, left)[form];
    rest = rest.slice(at + forms[form].length);
  }
  return done + rest;
}

/**
 * The recorded moves to a digit, but for those that the board has overtaken. The player's digits may
 * settle the cell before the last of them.
 * @param {Words} words
 * @param {Rules} rules
 * @param {number[]} digits
 * @param {HardDigit} hard
 */
function recordedMoves(words, rules, digits, hard) {
  const marks = rules.fill(digits);
  const free = rules.cells.map((cell) => rules.free(digits, cell));
  /** @type {Move[]} */
  const moves = [];
  for (const move of hard.moves) {
    /** @type {[number, number][]} */
    const remove = move.remove.map(([cell, set]) => [cell, set & free[cell]]);
    const area = remove.flatMap(([cell, set]) => (set ? [cell] : []));
    const isLast = move === hard.moves.at(-1);
    if (!isLast && !area.length) continue;
    const cells = isLast ? [...move.cells, hard.cell] : move.cells;
    /** @type {[number, number][]} */
    const open = [...cells, ...area].map((cell) => [cell, marks[cell]]);
    for (const [cell, set] of remove) marks[cell] &= ~set;
    for (const [cell, set] of remove) free[cell] &= ~set;
    const isSettled = !isLast && countOf(free[hard.cell]) === 1;
    const so = words.say("move-so", {
      cell: words.cell(rules, hard.cell),
      digit: words.digit(rules.solution[hard.cell]),
    });
    const text = textFor(words, rules, digits, move) + (isSettled ? ` ${so}` : "");
    moves.push({ text, cells, area, open: [...open, ...remove], remove });
    if (isSettled) break;
  }
  return moves;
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
  const moves = [remark(hard.nudge, []), ...recordedMoves(words, rules, digits, hard)];
  return new Hint(game, hard.cell, moves, rules.cells);
}
