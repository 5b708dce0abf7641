// What the keys mean.

/** @typedef {{tool?: string, digit?: number, step?: number[]}} Command */

/** @type {Record<string, Command>} */
const COMMANDS = {
  arrowleft: { step: [0, -1] },
  arrowright: { step: [0, 1] },
  arrowup: { step: [-1, 0] },
  arrowdown: { step: [1, 0] },
  backspace: { tool: "erase" },
  delete: { tool: "erase" },
  escape: { tool: "hint-close" },
  n: { tool: "notes" },
  f: { tool: "fill" },
  h: { tool: "hint" },
};

/**
 * @param {KeyboardEvent} event
 * @param {string[]} symbols whose letters come before any other meaning
 * @returns {Command | undefined} none if the key is the browser's
 */
export function commandOf(
  { key, code, ctrlKey, metaKey, altKey, shiftKey, repeat, target },
  symbols,
) {
  const isIn = (/** @type {string} */ selector) =>
    target instanceof Element && target.matches(selector);
  if (isIn("input[type=text]") || altKey) return undefined;
  const name = key.toLowerCase();
  if (ctrlKey || metaKey) return name === "z" && !shiftKey ? { tool: "undo" } : undefined;
  // By the key's place too, since a French keyboard has its digits on Shift.
  const digit = /^\d$/.test(key) ? key : /^Digit(\d)$/.exec(code)?.[1];
  if (digit) return { digit: Number(digit) };
  const place = symbols.findIndex((symbol) => symbol.toLowerCase() === name);
  if (place >= 0) return { digit: place + 1 };
  // A list keeps only its arrows: any other key would pick a puzzle by its first letter.
  if (isIn("select") && name.startsWith("arrow")) return undefined;
  // A key that is held down must not run through a hint and write its digit.
  if (name === "h" && repeat) return {};
  return name === "h" && shiftKey ? { tool: "hint-back" } : COMMANDS[name];
}
