/* The class that a worksheet's sheets are for. No version keeps the list itself, so after an undo
 * it is read off the sheets. */
import { wordsOf } from "./values.js";

/** @typedef {import("./class-register.js").Pupil} Pupil */

const TRAITS = /** @type {const} */ (["level", "size", "variant"]);

/**
 * In the order of their numbers, without the spares. A trait is "" if their puzzles differ in it.
 * @param {import("./types.js").Place[]} places
 */
function holdersOf(places) {
  /** @type {Map<number, Pupil>} */
  const holders = new Map();
  for (const { pupil, sheet, level, size, variant, largePrint = "" } of places) {
    const numbers = sheet?.split(" ") ?? [];
    pupil?.split("\n").forEach((name, at) => {
      if (name === numbers[at]) return;
      const seen = {
        name,
        group: "",
        level,
        size: String(size),
        variant,
        largePrint: largePrint.split(" ").includes(numbers[at]),
      };
      const known = holders.get(Number(numbers[at])) ?? seen;
      for (const trait of TRAITS) if (known[trait] !== seen[trait]) known[trait] = "";
      holders.set(Number(numbers[at]), known);
    });
  }
  return [...holders].sort(([one], [other]) => one - other).map(([, pupil]) => pupil);
}

/**
 * @param {string} list
 * @returns {string} Its one value, or "" if it has several.
 */
const soleOf = (list) => (new Set(wordsOf(list)).size === 1 ? wordsOf(list)[0] : "");

/**
 * @param {import("./types.js").Place[]} places
 * @param {import("./types.js").Draft} draft The settings that they were made with.
 * @param {Pupil[]} present The list as it stands. A row that still fits stays as it is.
 * @returns {Pupil[]} That very list, if all of it does.
 */
export function pupilsOfSheets(places, { outline: { keys } }, present) {
  const usual = {
    level: soleOf(keys.levels?.value || keys.level?.value || "easy"),
    size: soleOf(keys.size?.value || "6"),
    variant: soleOf(keys.variant?.value || "kropki"),
  };
  const unused = new Set(present);
  const pupils = holdersOf(places).map((holder) => {
    const row = [...unused].find(
      (each) =>
        each.name === holder.name &&
        each.largePrint === holder.largePrint &&
        TRAITS.every((trait) => (each[trait] || usual[trait]) === holder[trait]),
    );
    if (row) unused.delete(row);
    for (const trait of TRAITS) if (holder[trait] === usual[trait]) holder[trait] = "";
    return row ?? holder;
  });
  return unused.size === 0 && pupils.length === present.length ? present : pupils;
}
