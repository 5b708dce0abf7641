// The page's puzzles: which are on offer, which are solved, and the best times.
import { load, save } from "./store.js";

/** @import { Data, Puzzle } from "./types.js" */

/**
 * @typedef {object} Result
 * @property {string} group
 * @property {string} [title] of its kind, unless that is Kropki. It may come from another page.
 * @property {number} time
 * @property {number} hints
 * @property {number} mistakes
 * @property {number} ended
 * @property {string} name
 */

const LEVELS = ["easy", "medium", "hard", "expert", "master", "ungraded"];
const KEPT_IN_A_GROUP = 5;

/** By the player's own calendar. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}

/** @param {string} key */
function loadList(key) {
  const list = load(key);
  return Array.isArray(list) ? list.filter(Boolean) : [];
}

/**
 * An id stays the same when a puzzle is turned, and a saved board must not.
 * @param {Puzzle} puzzle
 */
export const gameKey = (puzzle) => `game:${puzzle.id}:${puzzle.solution}`;

/**
 * The list that a puzzle is offered in.
 * @param {Puzzle} puzzle
 */
const seriesOf = ({ date, sheet, level }) => (date ? "dated" : sheet ? `sheet ${sheet}` : level);

/**
 * A puzzle of an earlier page is here only for its printed code.
 * @param {Puzzle} puzzle
 */
export const isListed = ({ earlier }) => earlier === undefined;

export class Shelf {
  /** @param {Data} data */
  constructor(data) {
    /** @type {Set<number>} When the games ended whose names are being typed. */
    this.signing = new Set();
    this.data = data;
  }

  /** Whether the page has more than one variant, so that each puzzle must say which it is. */
  get isVaried() {
    const { kinds, puzzles } = this.data;
    return puzzles.some((each) => isListed(each) && kinds[each.kind].variant !== kinds[0].variant);
  }

  /** @param {Puzzle} puzzle */
  isOpen(puzzle) {
    return !puzzle.date || puzzle.date <= today();
  }

  /**
   * Dated puzzles from the newest, and then the others in the file's order.
   * @param {string} [level]
   */
  offered(level) {
    return this.data.puzzles
      .filter(isListed)
      .filter((puzzle) => this.isOpen(puzzle) && (!level || puzzle.level === level))
      .sort((a, b) => (b.date ?? "").localeCompare(a.date ?? ""));
  }

  /** The newest dated puzzle on offer. */
  newest() {
    return this.offered().find(({ date }) => date);
  }

  /**
   * The puzzles of its day, if that has several.
   * @param {Puzzle} puzzle
   */
  dayOf({ date, slot }) {
    const all = slot ? this.offered().filter((each) => each.date === date) : [];
    return all.length > 1 ? all : [];
  }

  /** The puzzles on offer, in lists: by date, by sheet, and then by level. */
  series() {
    /** @type {Map<string, Puzzle[]>} */
    const lists = new Map();
    for (const puzzle of this.offered()) {
      const list = lists.get(seriesOf(puzzle)) ?? [];
      list.push(puzzle);
      lists.set(seriesOf(puzzle), list);
    }
    return [...lists]
      .sort(([a], [b]) => LEVELS.indexOf(a) - LEVELS.indexOf(b))
      .map(([, list]) => list);
  }

  levels() {
    return LEVELS.filter((level) => this.offered(level).length > 0);
  }

  /** @returns {string[]} ids */
  solved() {
    return loadList("solved");
  }

  /**
   * The first of them that is not solved. One whose answer is on its board is the last resort.
   * @param {Puzzle[]} puzzles
   */
  unsolved(puzzles) {
    const solved = this.solved();
    const left = puzzles.filter(({ id }) => !solved.includes(id));
    return left.find((puzzle) => !load(gameKey(puzzle))?.revealed) ?? left.at(0);
  }

  /**
   * The next unsolved puzzle of the same list, going round.
   * @param {Puzzle} after
   */
  next(after) {
    const among = isListed(after) ? this.offered() : this.carriedWith(after);
    const puzzles = among.filter((puzzle) => seriesOf(puzzle) === seriesOf(after));
    const start = puzzles.indexOf(after) + 1;
    const others = puzzles.slice(start).concat(puzzles.slice(0, start));
    if (isListed(after)) return this.unsolved(others);
    return this.unsolved(others.filter((each) => each !== after)) ?? this.unsolved(this.offered());
  }

  /**
   * The puzzles that came from an earlier page of the same title.
   * @param {Puzzle} puzzle
   */
  carriedWith({ earlier }) {
    return this.data.puzzles.filter((each) => each.earlier === earlier && this.isOpen(each));
  }

  /**
   * The puzzle that an id, number, date or level names. It may not be open yet. One of a day's
   * puzzles goes by the name of its file, and that name without the date means its newest.
   * @param {string} name
   */
  find(name) {
    if (LEVELS.includes(name)) return this.unsolved(this.offered(name)) ?? this.offered(name)[0];
    const named = this.data.puzzles.find(({ id, number, date, slot }) =>
      [id, String(number), date, slot && `${date}-${slot.address}`].includes(name),
    );
    return named ?? this.offered().find(({ slot }) => slot?.address === name);
  }

  /** The newest dated puzzle, or the one played last, or the first. */
  usual() {
    const offered = this.offered();
    const last = load("last");
    return this.newest() ?? offered.find(({ id }) => id === last) ?? offered.at(0);
  }

  /**
   * Times are compared within a size, level and variant. Kropki's name is as release 1.0 saved it.
   * @param {Puzzle} puzzle
   */
  group(puzzle) {
    const { size, variant } = this.data.kinds[puzzle.kind];
    return `${size} ${puzzle.level}${variant === "kropki" ? "" : ` ${variant}`}`;
  }

  /** @returns {Result[]} by variant, size and level, and then from the best */
  results() {
    const level = (/** @type {Result} */ { group }) => LEVELS.indexOf(group.split(" ")[1]);
    const variant = (/** @type {Result} */ { group }) => group.split(" ")[2] ?? "";
    const rank = (/** @type {Result} */ result) => parseInt(result.group) * 10 + level(result);
    return loadList("results")
      .filter(
        (result) => typeof result.group === "string" && level(result) >= 0 && result.time >= 0,
      )
      .sort(
        (a, b) =>
          variant(a).localeCompare(variant(b)) ||
          rank(a) - rank(b) ||
          Math.sign(a.hints) - Math.sign(b.hints) ||
          a.time - b.time,
      );
  }

  /** @param {Puzzle} puzzle */
  best(puzzle) {
    return this.results().find(({ group, hints }) => group === this.group(puzzle) && !hints)?.time;
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Omit<Result, "group">} [result] none if the answer was known already
   */
  finish(puzzle, result) {
    save("solved", [...new Set([...this.solved(), puzzle.id])]);
    if (!result) return;
    const { variant, title } = this.data.kinds[puzzle.kind];
    const named = variant === "kropki" ? result : { ...result, title };
    save("results", [...this.results(), { ...named, group: this.group(puzzle) }]);
    const results = this.results();
    save(
      "results",
      results.filter(({ group }, index) => results[index - KEPT_IN_A_GROUP]?.group !== group),
    );
  }

  /**
   * Puts a name to the result of the game that ended then, and to those that had none. A name is
   * typed a letter at a time, so these go on following it.
   * @param {string} name
   * @param {number} ended
   */
  sign(name, ended) {
    this.signing.add(ended);
    for (const result of this.results()) if (!result.name) this.signing.add(result.ended);
    save(
      "results",
      this.results().map((result) =>
        this.signing.has(result.ended) ? { ...result, name } : result,
      ),
    );
  }
}
