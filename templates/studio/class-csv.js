/* A class as the studio writes it. */

/** @typedef {import("./class-register.js").Pupil} Pupil */

export const HEADINGS = ["Name", "Level", "Group", "Size"];

/** @param {Pupil[]} pupils */
export function csvOf(pupils) {
  const hasGroups = pupils.some(({ group, level }) => group && group.toLowerCase() !== level);
  const isKept = [true, true, hasGroups, pupils.some(({ size }) => size)];
  const quoted = (/** @type {string} */ cell) =>
    /[",;|\t]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  return [HEADINGS, ...pupils.map(({ name, level, group, size }) => [name, level, group, size])]
    .map((row) => `${row.filter((_, at) => isKept[at]).map(quoted)}\n`)
    .join("");
}

/** @param {string} text Gives 0 unless the studio wrote it. */
export const countIn = (text) =>
  text.startsWith("Name,Level") ? text.trim().split("\n").length - 1 : 0;
