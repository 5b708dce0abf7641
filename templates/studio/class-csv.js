/* A class as the studio writes it. */

/** @typedef {import("./class-register.js").Pupil} Pupil */

export const HEADINGS = ["Name", "Level", "Group", "Size", "Variant", "Large print"];

/** @param {string} cell */
const quoted = (cell) => (/[",;|\t]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

/** @param {string[][]} rows */
export const csvOfRows = (rows) => rows.map((row) => `${row.map(quoted)}\n`).join("");

/** @param {Pupil[]} pupils */
export function csvOf(pupils) {
  const rows = pupils.map(({ name, level, group, size, variant, largePrint }) => [
    name,
    level,
    group,
    size,
    variant,
    largePrint ? "yes" : "",
  ]);
  const hasGroups = pupils.some(({ group, level }) => group && group.toLowerCase() !== level);
  const isKept = HEADINGS.map(
    (heading, at) => at < 2 || (heading === "Group" ? hasGroups : rows.some((row) => row[at])),
  );
  return csvOfRows([HEADINGS, ...rows].map((row) => row.filter((_, at) => isKept[at])));
}

/** @param {string} text Gives 0 unless the studio wrote it. */
export const countIn = (text) =>
  text.startsWith("Name,Level") ? text.trim().split("\n").length - 1 : 0;
