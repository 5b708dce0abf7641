/* The screen that checks a puzzle: its parts, and the verdict that follows each change. */
import { Board } from "./check-board.js";
import { exportButtons } from "./check-exports.js";
import { History } from "./check-history.js";
import { solveOf, verdictOn } from "./check-jobs.js";
import { explanation } from "./check-moves.js";
import { countClues, emptyPuzzle, samePuzzle } from "./check-puzzle.js";
import { rulesForm } from "./check-rules.js";
import { sourceForm } from "./check-source.js";
import * as words from "./check-verdict.js";
import { announce, button, byId, element, fill } from "./dom.js";
import { problem } from "./problems.js";
import { variantOf } from "./variants.js";

/** @typedef {import("./check-history.js").State} State */
/** @typedef {import("./check-jobs.js").Verdict} Verdict */

/** In milliseconds, so that a run of clicks asks for one verdict. */
const PAUSE = 150;

/** @param {State} state */
const untouchedEntry = ({ puzzle, entries, place }) =>
  entries[place] && samePuzzle(entries[place].puzzle, puzzle) ? entries[place] : null;

/**
 * The check of a long file gives reasons only for the first of its broken puzzles.
 * @param {Verdict} verdict
 */
const isComplete = ({ solutions, reasons }) =>
  solutions === 1 ||
  reasons.some(({ digits, marks, groups }) => [digits, marks, groups].flat().length > 0);

class Screen {
  history = new History(() => this.#changed());
  root = element("div", { class: "check" });
  #board = new Board(this.history);
  #source;
  #rules = rulesForm(this.history);
  #exports = exportButtons(this.history);
  #title = element("h1");
  #credit = element("p", { class: "help" });
  #undo = button("Undo", () => this.history.undo(), { class: "button quiet" });
  #redo = button("Redo", () => this.history.redo(), { class: "button quiet" });
  #headline = element("div", { role: "status" });
  #details = element("div", { class: "check-details" });
  #moves = element("section", { class: "check-solve" });
  #result = element("section", { class: "check-result", "aria-label": "Verdict" });
  #asking = new AbortController();
  #timer = 0;

  /** @param {import("./types.js").Start} start */
  constructor(start) {
    this.#source = sourceForm(this.history, this.root, start.limits.uploadBytes);
    const clear = button("Clear", () => this.#clear(), { class: "button quiet" });
    const names = element("div", {}, this.#title, this.#credit);
    const header = element("header", {}, names, this.#undo, this.#redo, clear);
    fill(
      this.#result,
      element("div", { class: "check-finding" }, this.#headline, this.#details),
      this.#moves,
    );
    fill(byId("tools"), ...this.#exports.parts);
    fill(
      this.root,
      element("div", { class: "check-setup" }, this.#source.root, this.#rules.root),
      element("div", { class: "check-desk" }, header, ...this.#board.parts),
      this.#result,
    );
    this.root.addEventListener("keydown", (event) => this.#press(event));
    this.#changed();
  }

  stop() {
    this.#stopAsking();
    this.#source.stop();
  }

  #stopAsking() {
    clearTimeout(this.#timer);
    this.#asking.abort();
    this.#asking = new AbortController();
  }

  #clear() {
    this.history.change({ puzzle: emptyPuzzle(this.history.now.puzzle), entries: [], place: 0 });
    announce("The grid is clear. Undo brings it back.");
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
    if (!isUndo || event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    if (event.shiftKey) this.history.redo();
    else this.history.undo();
  }

  #changed() {
    const { now, past, future } = this.history;
    const { title, author, size } = now.puzzle;
    const entry = untouchedEntry(now);
    const source = now.entries[now.place]?.source;
    const origin = source && `From ${source}${entry ? "" : ", changed here"}`;
    fill(this.#title, title ?? `${variantOf(now.puzzle).name} ${size}×${size}`);
    fill(this.#credit, [author && `By ${author}`, origin].filter(Boolean).join(" · "));
    this.#undo.setAttribute("aria-disabled", `${past.length === 0}`);
    this.#redo.setAttribute("aria-disabled", `${future.length === 0}`);
    this.#source.show();
    this.#rules.show();
    this.#board.follow();
    this.#exports.show(null);
    this.#stopAsking();
    if (!entry && countClues(now.puzzle) === 0)
      return this.#say(words.headline(words.FINDINGS.empty));
    if (now.puzzle.regions?.includes("."))
      return this.#say(words.headline(words.FINDINGS.regionsYet));
    // The last verdict fades and stays, so that the panel does not jump at each click.
    if (this.#result.contains(document.activeElement)) this.#board.focus();
    this.#setBusy(true);
    fill(this.#headline, words.headline(words.FINDINGS.pending));
    this.#timer = setTimeout(() => this.#judge(), entry ? 0 : PAUSE);
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    this.#result.setAttribute("aria-busy", `${busy}`);
    this.#details.inert = this.#moves.inert = busy;
  }

  /**
   * @param {HTMLElement} headline
   * @param {...import("./dom.js").Child} details
   */
  #say(headline, ...details) {
    this.#setBusy(false);
    this.#result.scrollTop = 0;
    fill(this.#headline, headline);
    fill(this.#details, ...details);
    fill(this.#moves);
  }

  async #judge() {
    const { signal } = this.#asking;
    const { puzzle } = this.history.now;
    const entry = untouchedEntry(this.history.now);
    try {
      const verdict =
        entry && isComplete(entry.verdict) ? entry.verdict : await verdictOn(puzzle, signal);
      const solve = verdict.solutions === 1 ? await solveOf(puzzle, signal) : null;
      if (signal.aborted) return;
      this.#exports.show(verdict);
      const unfinished = !entry && words.unfinishedFinding(verdict, puzzle.size);
      if (unfinished) this.#wait(verdict, unfinished);
      else this.#show(verdict, solve, entry?.warnings ?? []);
    } catch (error) {
      if (signal.aborted) return;
      const again = button("Try again", () => this.#changed());
      this.#say(words.headline(words.FINDINGS.failed), problem(error), again);
    }
  }

  /**
   * Keeps the marks off a grid that is still being filled, unless they are asked for.
   * @param {Verdict} verdict
   * @param {words.Finding} finding
   */
  #wait(verdict, finding) {
    const reveal = button("Show the trouble", () => {
      this.#show(verdict, null, []);
      this.#board.focus();
    });
    this.#say(words.headline(finding), element("div", {}, reveal));
  }

  /** @type {(verdict: Verdict, solve: import("./check-jobs.js").Solve | null, warnings: string[]) => void} */
  #show(verdict, solve, warnings) {
    /** @type {words.Actions} */
    const actions = {
      mark: (marking) => this.#details.inert || this.#board.show(marking),
      adopt: (puzzle) => this.history.change({ puzzle }),
    };
    this.#say(
      words.headline(words.findingOf(verdict), verdict.level),
      ...words.findingDetails(
        this.history.now.puzzle,
        { ...verdict, notes: [...verdict.notes, ...warnings] },
        actions,
      ),
      verdict.solutions === 1 &&
        element("p", { class: "help check-id" }, "Puzzle id ", element("b", {}, verdict.id)),
    );
    if (solve) fill(this.#moves, ...explanation(solve, this.history.now.puzzle, actions.mark));
    this.#board.show(words.openingMarking(verdict));
  }
}

/** @type {(root: HTMLElement, start: import("./types.js").Start) => () => void} */
export function mount(root, start) {
  const screen = new Screen(start);
  fill(root, screen.root);
  return () => screen.stop();
}
