/* The jobs that read, judge, explain and print a puzzle. The page knows no rule of its own. */
import * as api from "./api.js";
import { fromRecord, groupOf, toRecord } from "./check-puzzle.js";
import { Failure } from "./problems.js";

/** @typedef {import("./check-puzzle.js").Puzzle} Puzzle */
/** @typedef {import("./check-puzzle.js").Digit} Digit */
/** @typedef {import("./types.js").Preview} Preview */
/** @typedef {import("./types.js").Order} Order */

/**
 * @typedef {object} Reason
 * @property {string} kind docs/puzzle-files.md lists them.
 * @property {string} text
 * @property {Digit[]} digits
 * @property {import("./check-puzzle.js").Mark[]} marks
 * @property {import("./check-puzzle.js").Group[]} groups
 * @property {Partial<Puzzle>} rules
 * @property {number} [line] Of the puzzle that this one repeats.
 * @property {"clues" | "solution"} [same] What the two share.
 */

/**
 * @typedef {object} Verdict
 * @property {string} id
 * @property {number | null} solutions 2 stands for several, and null for undecided.
 * @property {string | null} level
 * @property {boolean} ok
 * @property {Reason[]} reasons
 * @property {string[]} notes If any rule is assumed, the first says so in the terms of a file.
 * @property {("box" | "dots" | "negative" | "one_two")[]} assumed The rules that were not stated.
 */

/** @typedef {{text: string, cells: string[], place: Digit[], remove: Digit[]}} Move */
/** @typedef {{moves: Move[], solution: string, level: string | null}} Solve */

/**
 * A puzzle as it was read. Only its file can show a stored solution to be wrong, or a puzzle to be
 * a repeat, so the verdict on the file is kept with it.
 * @typedef {{puzzle: Puzzle, verdict: Verdict, source: string, label: string, warnings: string[]}} Entry
 */

/**
 * Why a job gave nothing. A link is one line, so the first is not named.
 * @param {Preview} preview
 */
const failureOf = ({ diagnostics }) =>
  new Failure(
    diagnostics.map((each) => ({
      ...each,
      message: (each.origin.line > 1 ? `line ${each.origin.line}: ` : "") + each.message,
      remedy:
        each.tag === "no-puzzles" ? "give a link, a record or a grid drawn in text" : each.remedy,
    })),
  );

/**
 * Errors alone are no failure: a check that finds a fault has one, and prints its verdict too.
 * @param {Preview} preview
 */
function linesOf(preview) {
  if (!preview.text) throw failureOf(preview);
  return preview.text.trim().split("\n");
}

/** @param {Preview} preview */
const recordsOf = (preview) =>
  linesOf(preview).map((line) =>
    JSON.parse(line, (key, value) => (key === "groups" ? value.map(groupOf) : value)),
  );

/** @type {(job: Order["job"], puzzle: Puzzle, flags: Order["flags"]) => Order} */
const orderFor = (job, puzzle, flags) => ({ job, flags, input: toRecord(puzzle) });

/**
 * @param {Blob | string} input
 * @param {string} source What to call it.
 * @param {AbortSignal} signal
 * @returns {Promise<Entry[]>}
 */
export async function readPuzzles(input, source, signal) {
  /** @type {(job: Order["job"], flags: Order["flags"]) => Promise<Preview>} */
  const run = (job, flags) => api.preview("check read", { job, flags, input }, signal);
  const records = recordsOf(await run("convert", { to: "jsonl" }));
  const checked = await run("check", { json: "yes" });
  const warnings = checked.diagnostics
    .filter((each) => each.severity === "warning")
    .map((each) => each.message);
  return recordsOf(checked).map((verdict, index) => {
    const { date, section, pupil, code } = records[index];
    const name = /\D/.test(pupil ?? "") && pupil.split("\n")[0];
    const label = [date, section, name, code].filter(Boolean).join(" · ");
    return { puzzle: fromRecord(records[index]), verdict, source, label, warnings };
  });
}

/** @type {(job: Order["job"], puzzle: Puzzle, signal: AbortSignal) => Promise<any>} */
async function askAbout(job, puzzle, signal) {
  const order = orderFor(job, puzzle, { json: "yes" });
  return recordsOf(await api.preview("check verdict", order, signal))[0];
}

/** @type {(puzzle: Puzzle, signal: AbortSignal) => Promise<Verdict>} */
export const verdictOn = (puzzle, signal) => askAbout("check", puzzle, signal);

/** @type {(puzzle: Puzzle, signal: AbortSignal) => Promise<Solve>} */
export const solveOf = (puzzle, signal) => askAbout("explain", puzzle, signal);

/** @type {(job: Order["job"], puzzle: Puzzle, flags: Record<string, string>) => Promise<Blob>} */
export async function fileOf(job, puzzle, flags) {
  const preview = await api.preview(`check ${flags.output}`, orderFor(job, puzzle, flags));
  if (!preview.id) throw failureOf(preview);
  return api.previewFile(preview.id, preview.files[0].name);
}

/** @type {(puzzle: Puzzle, to: string) => Promise<{text: string, diagnostics: Preview["diagnostics"]}>} */
export async function converted(puzzle, to) {
  const preview = await api.preview(`check ${to}`, orderFor("convert", puzzle, { to }));
  return { text: linesOf(preview).join("\n"), diagnostics: preview.diagnostics };
}

/** @typedef {{sentences: string[], picture: Blob}} Marked The first sentence is the verdict. */

/** @type {(puzzle: Puzzle, digits: string, language: string, signal: AbortSignal) => Promise<Marked>} */
export async function markAttempt(puzzle, digits, language, signal) {
  // With two lines it can never pass for the name of a file.
  const flags = { attempt: `#\n${digits}`, language, json: "yes", output: "attempt.png" };
  const preview = await api.preview("check attempt", orderFor("check", puzzle, flags), signal);
  const [{ sentences }] = recordsOf(preview);
  if (!preview.id) throw failureOf(preview);
  return { sentences, picture: await api.previewFile(preview.id, flags.output) };
}
