/* The things that a value is set with. Any row of the settings table gets one by its type. */
import { element, fill, newId } from "./dom.js";
import { pathControl } from "./uploads.js";
import { gridName, isYes, spelledOut, unitOf, wordsOf } from "./values.js";

/**
 * What a control is told of its field.
 * @typedef {object} Binding
 * @property {import("./types.js").Setting} setting
 * @property {import("./labels.js").Wording & {label: string}} wording
 * @property {(value: string) => void} set At once. An empty value takes the key away.
 * @property {(value: string) => void} type When the typing pauses.
 * @property {(files: File[]) => ReturnType<typeof import("./uploads.js").upload>} store
 * @property {() => string} usual The value that holds while the key is not given, if it is known.
 * @property {() => number} size Of the grids that the field is for.
 * @property {() => string} [unit] For a bare number, if the field has not had a unit of its own.
 */

/**
 * @typedef {object} Control
 * @property {HTMLElement} node
 * @property {HTMLElement} [input] What the label is for. With none, the node is a labelled group.
 * @property {(value: string) => void} show
 */

/** @typedef {(binding: Binding) => Control} Maker */

/**
 * The values to offer, each with its name.
 * @param {Pick<Binding, "setting" | "wording">} binding
 * @returns {[string, string][]}
 */
export function offers({ setting, wording }) {
  if (setting.type === "size") return sizesOf(setting).map((size) => [size, gridName(size)]);
  const values = setting.type === "yes-no" ? ["yes", "no"] : setting.choices;
  return (values ?? Object.keys(wording.choices ?? {})).map((value) => [
    value,
    wording.choices?.[value] ?? spelledOut(value),
  ]);
}

/** @param {import("./types.js").Setting} setting */
const sizesOf = ({ least, most }) =>
  Array.from({ length: most - least + 1 }, (_, index) => String(least + index));

/**
 * Gives a menu its options. A value that is not among them is added, so that none is hidden.
 * @param {HTMLSelectElement} select
 * @param {[string, string][]} options
 * @param {string} value
 */
export function showOptions(select, options, value) {
  const known = options.find(([each]) => each.toLowerCase() === value.toLowerCase());
  const all = known ? options : [...options, [value, value]];
  fill(select, ...all.map(([each, name]) => element("option", { value: each }, name)));
  select.value = known?.[0] ?? value;
}

/**
 * A menu that stands for no setting.
 * @param {string} label
 * @param {[string, string][]} options
 * @param {string} value
 * @param {(value: string) => unknown} choose
 */
export function plainMenu(label, options, value, choose) {
  const select = element("select", { "aria-label": label });
  showOptions(select, options, value);
  select.addEventListener("change", () => choose(select.value));
  return select;
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {Binding} binding
 * @returns {Control}
 */
export function typed(input, { setting, type, usual, unit, wording }) {
  let lastUnit = "";
  const withUnit = (/** @type {string} */ item) =>
    unit && /^\s*\d*[.,]?\d+$/.test(item) ? item + (lastUnit || unit()) : item;
  const written = () => {
    // A book file keeps paragraphs on one line, with \n between them.
    const text = input.value.trim().replace(/\s*\n\s*/g, "\\n");
    return setting.list ? text.split(",").map(withUnit).join(",") : withUnit(text);
  };
  input.addEventListener("input", () => type(written()));
  if (unit) input.addEventListener("blur", () => (input.value = written()));
  const show = (/** @type {string} */ value) => {
    const inLines = input instanceof HTMLTextAreaElement ? value.replace(/\\n ?/g, "\n") : value;
    if (written() !== value) input.value = inLines;
    lastUnit = unitOf(value) || lastUnit;
    input.placeholder = wording.example ?? usual();
  };
  return { node: input, input, show };
}

/** @type {Maker} */
export function line(binding) {
  const { type, list } = binding.setting;
  const attributes = {
    type: type === "date" ? "date" : "text",
    inputmode: type === "number" && !list && "numeric",
    autocomplete: "off",
    spellcheck: String(type === "text"),
  };
  return typed(element("input", attributes), binding);
}

/** @type {Maker} */
export const paragraphs = (binding) => typed(element("textarea", { rows: 6 }), binding);

/** @type {Maker} */
export function menu(binding) {
  const input = element("select");
  input.addEventListener("change", () => binding.set(input.value));
  const show = (/** @type {string} */ value) => {
    const options = offers(binding);
    const usual = binding.usual();
    showOptions(input, usual ? options : [["", "Automatic"], ...options], value || usual);
  };
  return { node: input, input, show };
}

/** @type {Maker} A menu of common values, and a line for any other. */
export function menuOrLine(binding) {
  const OTHER = "other";
  const input = element("select");
  const free = line(binding);
  free.node.setAttribute("aria-label", `${binding.wording.label}, your own`);
  let isFree = false;
  input.addEventListener("change", () => {
    isFree = input.value === OTHER;
    free.node.hidden = !isFree;
    if (!isFree) binding.set(input.value);
  });
  const show = (/** @type {string} */ given) => {
    const options = offers(binding);
    const wanted = (given || binding.usual()).toLowerCase();
    const [value = wanted] = options.find(([each]) => each.toLowerCase() === wanted) ?? [];
    isFree ||= value !== "" && !options.some(([each]) => each === value);
    if (!value) options.unshift(["", binding.wording.unset ?? "Automatic"]);
    showOptions(input, [...options, [OTHER, "Another…"]], isFree ? OTHER : value);
    free.node.hidden = !isFree;
    free.show(given);
  };
  return { node: element("div", { class: "field" }, input, free.node), input, show };
}

/** @type {Maker} */
export function tick({ set, usual }) {
  const input = element("input", { type: "checkbox" });
  input.addEventListener("change", () => set(input.checked ? "yes" : isYes(usual()) ? "no" : ""));
  return { node: input, input, show: (value) => (input.checked = isYes(value || usual())) };
}

/**
 * Radio buttons, or tick boxes, that look like a row of keys or of pictures.
 * @param {"radio" | "checkbox"} type
 * @param {[string, string | Node][]} options
 * @param {(chosen: string[]) => void} choose
 * @param {string} [look] The class.
 */
export function choices(type, options, choose, look = "segments") {
  const name = newId();
  const inputs = options.map(([value]) => element("input", { type, name, value }));
  const labels = options.map(([, face], index) =>
    element("label", {}, inputs[index], element("span", {}, face)),
  );
  const role = type === "radio" ? "radiogroup" : "group";
  const node = element("div", { class: look, role }, ...labels);
  node.addEventListener("change", () =>
    choose(inputs.filter((input) => input.checked).map((input) => input.value)),
  );
  const mark = (/** @type {string[]} */ chosen) => {
    for (const input of inputs) input.checked = chosen.includes(input.value);
  };
  return { node, mark };
}

/** @type {Maker} One of a few values, or any of them if the setting is a list. */
export function segments(binding) {
  /** @type {string[]} */
  let ticked = [];
  // With none, the job would take its usual one, and the screen would not show what is printed.
  const choose = (/** @type {string[]} */ chosen) =>
    chosen.length ? binding.set((ticked = chosen).join(", ")) : mark(ticked);
  const { node, mark } = binding.setting.list
    ? choices("checkbox", offers(binding), choose, "ticks")
    : choices("radio", offers(binding), choose);
  return { node, show: (value) => mark((ticked = wordsOf(value || binding.usual()))) };
}

/** @type {Maker} */
export function byType(binding) {
  const { type, list } = binding.setting;
  if (binding.wording.choices && !binding.setting.choices) return menuOrLine(binding);
  if (type === "path") return pathControl(binding, line(binding));
  return !list && ["yes-no", "choice", "size"].includes(type) ? menu(binding) : line(binding);
}
