// What is kept between visits. Where the browser blocks storage, it is kept for this visit alone.

const PREFIX = "kropki:";

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {any} null if there is nothing, or nothing that can be read
 */
export function load(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function save(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}
