/* The kinds of puzzle, and what follows from them for a work's fields. */
import { wordsOf } from "./values.js";

/** @typedef {"thermo" | "cage" | "region"} GroupKind */

/**
 * @typedef {object} Variant
 * @property {string} name
 * @property {string} [short] For a day of the calendar.
 * @property {string} [marks] The letters that its boundaries may hold, as in a record.
 * @property {string} [noun] For any of those.
 * @property {string} [negative] Those that may all be shown, so that their absence is a clue.
 * @property {GroupKind[]} [groups]
 * @property {string[]} [keys] The settings that only some variants heed.
 */

/** @type {Record<string, Variant>} */
export const VARIANTS = {
  kropki: {
    name: "Kropki",
    marks: "wb",
    noun: "dot",
    negative: "wb",
    keys: ["dots", "clues", "one-two"],
  },
  sudoku: { name: "Sudoku" },
  consecutive: {
    name: "Consecutive",
    short: "Consec.",
    marks: "w",
    noun: "bar",
    negative: "w",
    keys: ["dots", "clues"],
  },
  xv: { name: "XV", marks: "xv", noun: "letter", negative: "xv", keys: ["dots", "clues"] },
  "greater-than": { name: "Greater Than", short: "Greater", marks: "<>", noun: "sign" },
  thermo: { name: "Thermo", groups: ["thermo"] },
  killer: { name: "Killer", groups: ["cage"] },
  jigsaw: { name: "Jigsaw" },
  diagonal: { name: "Diagonal" },
  calcudoku: { name: "Calcudoku", short: "Calcu.", groups: ["cage"], keys: ["operations"] },
  mixed: {
    name: "Mixed",
    marks: "wbxv<>",
    noun: "mark",
    negative: "wbxv",
    groups: ["thermo", "cage"],
  },
};

/** @param {{variant?: string}} record One of format 1 names no variant. */
export const variantOf = ({ variant = "kropki" }) => VARIANTS[variant];

/**
 * Whether a key can change the puzzles of a work, or of one of its sections.
 * @param {import("./work.js").Work} work
 * @param {string} key
 * @param {number} section
 */
export function isHeeded(work, key, section) {
  const heeds = (/** @type {string} */ name) => VARIANTS[name]?.keys?.includes(key);
  if (!Object.keys(VARIANTS).some(heeds)) return true;
  const all = work.draft.outline.sections.map((_, index) => index + 1);
  return (section || !all.length ? [section] : all)
    .flatMap((each) => wordsOf(work.value("variant", each) || work.value("variant") || "kropki"))
    .some(heeds);
}

/**
 * Pictures and letters cannot stand in a sum, so they bring a plain sudoku with them.
 * @param {import("./work.js").Work} work
 * @param {string} symbols
 * @returns {import("./types.js").Change[]}
 */
export function variantFor(work, symbols) {
  const { marks, groups } = VARIANTS[work.value("variant") || "kropki"] ?? {};
  return symbols && symbols !== "digits" && (marks || groups)
    ? [{ set: "variant", value: "sudoku" }]
    : [];
}
