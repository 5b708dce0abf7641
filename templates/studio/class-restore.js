/* The class that a worksheet's sheets are for. No version keeps the list itself, so after an undo
 * it is read off the sheets. */
import { wordsOf } from "./values.js";

/** @typedef {import("./class-register.js").Pupil} Pupil */

/**
 * In the order of their numbers, without the spares. A level is "" if the sheet has several.
 * @param {import("./types.js").Place[]} places
 */
function holdersOf(places) {
  /** @type {Map<string, {name: string, number: number, level: string, size: string}>} */
  const holders = new Map();
  for (const { pupil, sheet, level, size } of places) {
    const numbers = sheet?.split(" ") ?? [];
    pupil?.split("\n").forEach((name, at) => {
      const known = holders.get(numbers[at]);
      if (known && known.level !== level) known.level = "";
      if (!known && name !== numbers[at])
        holders.set(numbers[at], { name, number: Number(numbers[at]), level, size: String(size) });
    });
  }
  return [...holders.values()].sort((one, other) => one.number - other.number);
}

/**
 * @param {import("./types.js").Place[]} places
 * @param {import("./types.js").Draft} draft The settings that they were made with.
 * @param {Pupil[]} present The list as it stands. A row that still fits stays as it is.
 * @returns {Pupil[]} That very list, if all of it does.
 */
export function pupilsOfSheets(places, { outline: { keys } }, present) {
  const levels = wordsOf(keys.levels?.value || keys.level?.value || "easy");
  const usual = { level: levels.length === 1 ? levels[0] : "", size: keys.size?.value || "6" };
  const unused = new Set(present);
  const pupils = holdersOf(places).map(({ name, level, size }) => {
    const row = [...unused].find(
      (each) =>
        each.name === name &&
        (each.level || usual.level) === level &&
        (each.size || usual.size) === size,
    );
    if (row) unused.delete(row);
    const own = {
      level: level === usual.level ? "" : level,
      size: size === usual.size ? "" : size,
    };
    return row ?? { name, group: "", ...own };
  });
  return unused.size === 0 && pupils.length === present.length ? present : pupils;
}
