/* Beginning a book from another: its next volume, or another edition of the same puzzles. Each
 * starts as a copy of the whole file, so that its fields show what it has. */
import * as api from "./api.js";
import { Failure } from "./problems.js";
import { Work } from "./work.js";

/**
 * @param {Work} original
 * @param {string} name For the new one.
 * @param {Record<string, string | null>} values The link to the original comes last, since a key
 *   that is taken from a file that follows another stays there, empty.
 */
async function derive(original, name, values) {
  // The original may never have been opened, and so have no puzzles yet.
  const made = await api.make({ ...original.order(), action: "correct" });
  if (!made.done) throw new Failure(made.diagnostics);
  const changes = Object.entries(values)
    .filter(([key, value]) => value !== null || original.value(key))
    .map(([set, value]) => ({ set, value }));
  const { text } = await api.edit(original.draft.text, changes);
  return (await api.createWork({ name, text })).name;
}

/**
 * @param {string} name
 * @returns {Promise<string>} The new work's name.
 */
export async function nextVolume(name) {
  const original = await Work.open(name);
  // A volume that follows another need not state its number, and then nor need the next.
  const number = Number(original.value("volume") || (original.value("follows") ? NaN : 1)) + 1;
  const stem = name.replace(/(-?volume)?-\d+$/, "");
  return derive(original, [stem, "volume", number].filter(Boolean).join("-"), {
    isbn: null,
    "first-number": null,
    "edition-of": null,
    ...(number && { volume: String(number) }),
    follows: `${name}.kropki`,
  });
}

/**
 * @param {string} name
 * @returns {Promise<string>} The new work's name.
 */
export const anotherEdition = async (name) =>
  derive(await Work.open(name), `${name.replace(/-edition(-\d+)?$/, "")}-edition`, {
    isbn: null,
    "edition-of": `${name}.kropki`,
  });
