/* Making elements, and speaking to a screen reader. Text only ever goes in as text. */

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child What is not there is left out. */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {Element} parent
 * @param {...Child} children In place of those that it has.
 */
export function fill(parent, ...children) {
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/**
 * @template {Element} T
 * @param {T} made
 * @param {Attributes} attributes True stands for a bare attribute, and false for none.
 * @param {Child[]} children
 */
function built(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes))
    if (value || value === 0 || value === "")
      made.setAttribute(name, value === true ? "" : String(value));
  fill(made, ...children);
  return made;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export const element = (tag, attributes = {}, ...children) =>
  built(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export const shape = (tag, attributes = {}, ...children) =>
  built(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @param {Child | Child[]} content
 * @param {() => unknown} action
 * @param {Attributes} [attributes] The class is "button" unless they say otherwise.
 */
export function button(content, action, attributes = {}) {
  const all = { type: "button", class: "button", ...attributes };
  const made = element("button", all, ...[content].flat());
  made.addEventListener("click", action);
  return made;
}

const ICONS = {
  left: "M12.5 4.5 7 10l5.5 5.5",
  right: "M7.5 4.5 13 10l-5.5 5.5",
  up: "M10 16V4M5 9l5-5 5 5",
  down: "M10 4v12M5 11l5 5 5-5",
  close: "m5 5 10 10M15 5 5 15",
  add: "M10 4v12M4 10h12",
  download: "M10 3v10M6 9l4 4 4-4M4 17h12",
  undo: "M7.5 4 4 7.5 7.5 11M4 7.5h8a4.25 4.25 0 0 1 0 8.5H8",
  clock: "M10 3a7 7 0 1 0 .01 0M10 6v4.3l2.8 1.7",
  pencil: "m4 16 1-4 8.5-8.5 3 3L8 15zM11.5 5.5l3 3",
  again: "M16 10a6 6 0 1 1-2-4.5L16 7.5M16 3v4.5h-4.5",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  shape(
    "svg",
    { class: "icon", viewBox: "0 0 20 20", "aria-hidden": "true" },
    shape("path", { d: ICONS[name] }),
  );

/**
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {() => unknown} action
 */
export const iconButton = (name, label, action) =>
  button(icon(name), action, { class: "button quiet square", "aria-label": label, title: label });

let lastId = 0;

/** An id for a label to point at. */
export const newId = () => `part-${++lastId}`;

/**
 * Has a screen reader say this when it is next silent.
 * @param {string} words
 */
export function announce(words) {
  fill(byId("spoken"), words);
}

/**
 * Hands a file to the browser's downloads.
 * @param {Blob} content
 * @param {string} name
 */
export function download(content, name) {
  const href = URL.createObjectURL(content);
  element("a", { href, download: name }).click();
  // Safari asks the user first, and reads the address only then.
  setTimeout(() => URL.revokeObjectURL(href), 60000);
  announce(`${name} is in your downloads.`);
}
