/* A class as a table that a teacher can put right: what the C found each column to hold, and a
 * level to suggest for each pupil. */

/** @typedef {import("./types.js").ClassTable} ClassTable */
/** @typedef {{name: string, level: string, group: string, size: string}} Pupil */
/** @typedef {{cells: string[], level: string, isOut: boolean}} Row */
/** @typedef {{headings: string[], uses: string[], rows: Row[]}} Register */

/** @type {[string, string][]} */
export const USES = [
  ["last", "Surname"],
  ["first", "First name"],
  ["full", "Full name"],
  ["preferred", "Known as"],
  ["level", "Level or group"],
  ["size", "Grid size"],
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
  const body = all.slice(header.row + 1);
  const width = Math.max(...all.map(({ cells }) => cells.length));
  const padded = (/** @type {string[]} */ cells) =>
    Array.from({ length: width }, (_, at) => cells[at] ?? "");
  const rows = body.map(({ cells, line }) => {
    const pupil = pupils?.find((each) => each.line === line);
    return { cells: padded(cells), level: pupil?.level ?? "", isOut: Boolean(pupils && !pupil) };
  });
  const headings = padded(all[header.row]?.cells ?? []);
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
  const columns = /** @type {const} */ ([
    ["name", "full"],
    ["group", "level"],
    ["size", "size"],
  ]).filter(([key]) => pupils.some((pupil) => pupil[key]));
  return {
    headings: columns.map(() => ""),
    uses: columns.map(([, use]) => use),
    rows: pupils.map((pupil) => ({
      cells: columns.map(([key]) => pupil[key]),
      level: pupil.level,
      isOut: false,
    })),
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

/**
 * @param {Register} register
 * @returns {Pupil[]}
 */
export const pupilsOf = ({ uses, rows }) =>
  rows.flatMap((row) => {
    const cell = (/** @type {string} */ use) => cellOf(uses, row, use);
    const name = `${cell("preferred") || cell("first") || cell("full")} ${cell("last")}`.trim();
    if (row.isOut || !name) return [];
    return { name, level: row.level, group: cell("level"), size: cell("size") };
  });
