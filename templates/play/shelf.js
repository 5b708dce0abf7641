// The page's puzzles: which are on offer, which are solved, and the best times.
import { load, save } from "./store.js";

/** @import { Data, Puzzle } from "./types.js" */

/** @typedef {{group: string, time: number, hints: number, mistakes: number, ended: number, name: string}} Result */

const LEVELS = ["easy", "medium", "hard", "expert", "master", "ungraded"];
const KEPT_IN_A_GROUP = 5;

/** By the player's own calendar. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}

/** @param {string} key */
function loadList(key) {
  const list = load(key);
  return Array.isArray(list) ? list.filter(Boolean) : [];
}

export class Shelf {
  /** @param {Data} data */
  constructor(data) {
    this.data = data;
  }

  /** @param {Puzzle} puzzle */
  isOpen(puzzle) {
    return !puzzle.date || puzzle.date <= today();
  }

  /** @param {string} [level] */
  offered(level) {
    return this.data.puzzles.filter(
      (puzzle) => this.isOpen(puzzle) && (!level || puzzle.level === level),
    );
  }

  levels() {
    return LEVELS.filter((level) => this.offered(level).length > 0);
  }

  /** @returns {string[]} ids */
  solved() {
    return loadList("solved");
  }

  /**
   * The next unsolved puzzle of a level, going round from `after`.
   * @param {string} level
   * @param {Puzzle} [after]
   */
  next(level, after) {
    const puzzles = this.offered(level);
    const start = after ? puzzles.indexOf(after) + 1 : 0;
    const solved = this.solved();
    return [...puzzles.slice(start), ...puzzles.slice(0, start)].find(
      ({ id }) => !solved.includes(id),
    );
  }

  /**
   * The puzzle that an id, number, date or level names. It may not be open yet.
   * @param {string} name
   */
  find(name) {
    if (LEVELS.includes(name)) return this.next(name) ?? this.offered(name)[0];
    return this.data.puzzles.find(({ id, number, date }) =>
      [id, String(number), date].includes(name),
    );
  }

  /** The newest dated puzzle, or the one played last, or the first. */
  usual() {
    const offered = this.offered();
    const dated = offered
      .filter(({ date }) => date)
      .sort((a, b) => String(b.date).localeCompare(String(a.date)));
    return dated[0] ?? offered.find(({ id }) => id === load("last")) ?? offered[0];
  }

  /**
   * Times are compared within a size and level.
   * @param {Puzzle} puzzle
   */
  group(puzzle) {
    return `${this.data.kinds[puzzle.kind].size} ${puzzle.level}`;
  }

  /** @returns {Result[]} by size and level, and then from the best */
  results() {
    const rank = (/** @type {Result} */ { group }) =>
      parseInt(group) * 10 + LEVELS.indexOf(group.slice(2));
    return loadList("results")
      .filter(
        ({ group, time }) =>
          typeof group === "string" && LEVELS.includes(group.slice(2)) && time >= 0,
      )
      .sort(
        (a, b) => rank(a) - rank(b) || Math.sign(a.hints) - Math.sign(b.hints) || a.time - b.time,
      );
  }

  /** @param {Puzzle} puzzle */
  best(puzzle) {
    return this.results().find(({ group, hints }) => group === this.group(puzzle) && !hints)?.time;
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Omit<Result, "group">} [result] none if the answer was shown, or known already
   */
  finish(puzzle, result) {
    save("solved", [...new Set([...this.solved(), puzzle.id])]);
    if (!result) return;
    save("results", [...this.results(), { ...result, group: this.group(puzzle) }]);
    const results = this.results();
    save(
      "results",
      results.filter(({ group }, index) => results[index - KEPT_IN_A_GROUP]?.group !== group),
    );
  }

  /**
   * Puts a name to the result of the game that ended then.
   * @param {number} ended
   * @param {string} name
   */
  sign(ended, name) {
    save(
      "results",
      this.results().map((result) => (result.ended === ended ? { ...result, name } : result)),
    );
  }
}
