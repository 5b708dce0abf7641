/* Values as a file of settings writes them, and words as the page shows them. */

/** @param {string} value */
export const isYes = (value) => /^(yes|true|on|1)$/i.test(value);

/** @param {string} value A list, in which an item with a comma stands in quotes. */
export const itemsOf = (value) =>
  (value.match(/\s*"[^"]*"|[^,]+/g) ?? [])
    .map((item) => item.trim().replace(/^"(.*)"$/, "$1"))
    .filter(Boolean);

/** @param {string} value A list of single words, which spaces may part too. */
export const wordsOf = (value) =>
  value
    .toLowerCase()
    .split(/[\s,;]+/)
    .filter(Boolean);

/** @param {string[]} items */
export const listOf = (items) =>
  items.map((item) => (item.includes(",") ? `"${item}"` : item)).join(", ");

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} name A key or a choice, such as large-print. */
export const spelledOut = (name) => capital(name.replaceAll("-", " "));

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string | number} size */
export const gridName = (size) => `${size}×${size}`;

/** @param {string} text Any text, to be part of a file's name on any system. */
export const safeName = (text) =>
  [...text.replace(/[\p{Cc}/\\:*?"<>|,]+/gu, " ").replace(/^[.\s]+/, "")]
    .slice(0, 50)
    .join("")
    .trim();

export const newSeed = () => String(1 + Math.floor(Math.random() * 999999999));

/** @param {string} value A length or a price. Gives what would follow another number like it. */
export function unitOf(value) {
  const sign = { $: " USD", "£": " GBP", "€": " EUR" }[/^[$£€]|€$/.exec(value)?.[0] ?? ""];
  if (sign) return sign;
  const [, length, picas, currency] =
    /\d\s*(?:(mm|cm|in|pt|pc|")|(p)[\d.]*|([a-z]{3}))$/i.exec(value) ?? [];
  return currency ? ` ${currency.toUpperCase()}` : (length ?? picas ?? "");
}
