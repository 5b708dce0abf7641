/* A class as a table that a teacher can put right: what the C found each column to hold, and a
 * level to suggest for each pupil. */

import { csvOfRows } from "./class-csv.js";
import { Failure } from "./problems.js";

/** @typedef {import("./types.js").ClassTable} ClassTable */
/** @typedef {{name: string, level: string, group: string, size: string, variant: string, largePrint: boolean}} Pupil */
/** @typedef {{cells: string[], level: string, isOut: boolean}} Row */
/** @typedef {{headings: string[], uses: string[], rows: Row[]}} Register */

/** @type {[string, string][]} */
export const USES = [
  ["last", "Surname"],
  ["first", "First name"],
  ["full", "Full name"],
  ["preferred", "Known as"],
  ["preferred-last", "Preferred surname"],
  ["level", "Level or group"],
  ["size", "Grid size"],
  ["variant", "Kind of puzzle"],
  ["large-print", "Large print"],
  ["", "Not used"],
];

const GROUP_WORDS = {
  easy: /^(easy|support|foundation|emerging|working towards|wts|below|low(er)?|la|bronze|mild)\b/i,
  medium: /^(medium|core|expected|exs|secure|middle|ma|silver)\b/i,
  hard: /^(hard|stretch|extension|challenge|greater depth|gds|above|high(er)?|ha|gold)\b/i,
  expert: /^expert$/i,
  master: /^master$/i,
};

/** @param {string} group */
export const guessLevel = (group) =>
  Object.entries(GROUP_WORDS).find(([, words]) => words.test(group))?.[0] ?? "";

/**
 * @param {string[]} cells
 * @param {(cell: string) => unknown} test
 */
const isMostly = (cells, test) =>
  2 * cells.filter((cell) => cell && test(cell)).length > cells.filter(Boolean).length;

/**
 * @param {ClassTable} table
 * @returns {Register}
 */
export function registerOfRows({ rows: all, header, pupils }) {
  const body = all.filter(({ line }) => line > header.line);
  const width = Math.max(...all.map(({ cells }) => cells.length));
  const padded = (/** @type {string[]} */ cells) =>
    Array.from({ length: width }, (_, at) => cells[at] ?? "");
  const rows = body.map(({ cells, line }) => {
    const pupil = pupils?.find((each) => each.line === line);
    return { cells: padded(cells), level: pupil?.level ?? "", isOut: Boolean(pupils && !pupil) };
  });
  const headings = padded(all.find(({ line }) => line === header.line)?.cells ?? []);
  const columns = headings.map((_, at) => rows.flatMap((row) => (row.isOut ? [] : row.cells[at])));
  const uses = padded(header.uses);
  const groups = [...uses.keys()].find((at) => !uses[at] && isMostly(columns[at], guessLevel));
  if (groups !== undefined && !uses.includes("level")) uses[groups] = "level";
  for (const row of rows) row.level ||= guessLevel(cellOf(uses, row, "level"));
  return { headings, uses, rows };
}

/**
 * @param {Pupil[]} pupils
 * @returns {Register}
 */
export function registerOfPupils(pupils) {
  const all = ["full", "level", "size", "variant", "large-print"];
  const table = pupils.map(({ name, group, size, variant, largePrint }) => [
    name,
    group,
    size,
    variant,
    largePrint ? "yes" : "",
  ]);
  const isKept = all.map((_, at) => table.some((cells) => cells[at]));
  const kept = (/** @type {string[]} */ cells) => cells.filter((_, at) => isKept[at]);
  return {
    headings: kept(all).map(() => ""),
    uses: kept(all),
    rows: table.map((cells, at) => ({ cells: kept(cells), level: pupils[at].level, isOut: false })),
  };
}

/**
 * What a row has in the columns of one use.
 * @param {string[]} uses
 * @param {Row} row
 * @param {string} use
 */
export const cellOf = (uses, { cells }, use) =>
  cells
    .flatMap((cell, at) => (uses[at] === use && cell.trim()) || [])
    .join(use === "full" ? ", " : " ");

/** For each use, a heading that the C knows. */
const HEADED = {
  first: "First name",
  last: "Last name",
  full: "Name",
  preferred: "Preferred name",
  "preferred-last": "Preferred surname",
  size: "Size",
  variant: "Variant",
  "large-print": "Large print",
};

/** @param {NonNullable<ClassTable["pupils"]>[number]} pupil */
export const pupilFrom = ({ name, level, size, variant, largePrint }) => ({
  name,
  level: level ?? "",
  group: "",
  size: String(size ?? ""),
  variant: variant ?? "",
  largePrint,
});

/**
 * The C reads the table as the teacher has put it right, so a name comes out as on the command line.
 * @param {Register} register
 * @param {(list: string) => Promise<ClassTable>} read
 * @returns {Promise<Pupil[]>}
 */
export async function pupilsOf({ uses, rows: all }, read) {
  const rows = all.filter(({ isOut }) => !isOut).map((row) => ({ ...row, cells: [...row.cells] }));
  const columns = Object.entries(HEADED).filter(([use]) => uses.includes(use));
  const hasNames = (/** @type {Row} */ row) =>
    ["first", "last", "full", "preferred"].some((use) => cellOf(uses, row, use));
  if (!rows.some(hasNames)) return [];
  const groups = rows.map((row) => cellOf(uses, row, "level"));
  const cells = rows.map((row) => columns.map(([use]) => cellOf(uses, row, use)));
  const headings = columns.map(([use, heading]) =>
    use === "last" && !uses.some((each) => ["first", "full", "preferred"].includes(each))
      ? "Name"
      : heading,
  );
  const table = await read(`sep=,\n${csvOfRows([headings, ...cells])}`);
  const origin = { file: null, line: 0, key: null, section: 0 };
  if (!table.pupils) throw new Failure(table.diagnostics.map((each) => ({ ...each, origin })));
  const FIRST_LINE = 3;
  return table.pupils.map((pupil) => ({
    ...pupilFrom(pupil),
    level: rows[pupil.line - FIRST_LINE].level,
    group: groups[pupil.line - FIRST_LINE],
  }));
}
