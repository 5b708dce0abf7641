/* The fields of a work: made from the settings table, filled from the draft, and each with its
 * errors beside it. */
import { byType } from "./controls.js";
import { element, fill, newId } from "./dom.js";
import { wordingOf } from "./labels.js";
import { patternControl } from "./pattern.js";
import { isError, notice } from "./problems.js";
import { Rewording } from "./rewording.js";
import { upload } from "./uploads.js";
import { unitOf } from "./values.js";
import { isHeeded } from "./variants.js";

/** @typedef {import("./types.js").Diagnostic} Diagnostic */
/** @typedef {import("./dom.js").Child} Child */

/**
 * @typedef {object} Options
 * @property {import("./controls.js").Maker} [control] In place of the one for its type.
 * @property {number} [section]
 * @property {string | (() => string)} [usual] What the job takes if the key is not given.
 * @property {string[]} [clears] Keys that would overrule this one, and go when it is set.
 * @property {string} [label] In place of the key's own.
 * @property {(value: string) => import("./types.js").Change[]} [also] Is changed along with it.
 * @property {boolean} [explained] The table's help is shown.
 */

/**
 * @typedef {object} Field
 * @property {string} key
 * @property {number} section
 * @property {HTMLElement} input
 * @property {HTMLElement} problems
 * @property {(value: string) => void} show
 */

/** @type {Record<string, import("./controls.js").Maker>} For the keys that have one of their own. */
const CONTROLS = { pattern: patternControl };

/**
 * @param {string} title
 * @param {boolean} open
 * @param {...Child} content
 */
export const fold = (title, open, ...content) =>
  element(
    "details",
    { class: "fold", open },
    element("summary", {}, element("h2", {}, title)),
    element("div", { class: "fields" }, ...content),
  );

/**
 * A lesser fold, within another.
 * @param {string} title
 * @param {...Child} content
 */
export const subfold = (title, ...content) =>
  element(
    "details",
    { class: "subfold" },
    element("summary", {}, title),
    element("div", { class: "fields" }, ...content),
  );

/** @param {...Child} fields Side by side. */
export const row = (...fields) => element("div", { class: "row" }, ...fields);

export class Form {
  /** @type {Field[]} */
  #fields = [];

  /**
   * @param {import("./work.js").Work} work
   * @param {import("./types.js").Setting[]} table
   */
  constructor(work, table) {
    this.work = work;
    this.words = new Rewording(work.job, table);
    this.table = table.filter((setting) => setting.jobs.includes(work.job) || setting.section);
  }

  /** @param {string} key */
  setting(key) {
    return this.table.find(({ name, jobs }) => name === key && jobs.includes(this.work.job));
  }

  /**
   * @param {string} key
   * @param {Options} [options]
   * @returns {HTMLElement | undefined} Nothing if the table has no such key.
   */
  field(
    key,
    {
      control = CONTROLS[key] ?? byType,
      section = 0,
      usual,
      clears = [],
      also,
      explained,
      label,
    } = {},
  ) {
    const { work } = this;
    const setting = this.setting(key);
    if (!setting) return undefined;
    const wording = { ...wordingOf(work.job, key), ...(label && { label }) };
    const setTo = (/** @type {string} */ value) => ({ set: key, value: value || null, section });
    const cleared = clears.map((set) => ({ set, value: null, section }));
    const made = control({
      setting,
      wording,
      set: (value) => work.change(...cleared, ...(also?.(value) ?? []), setTo(value)),
      type: (value) => work.type(setTo(value)),
      store: (files) => upload(work, key, section, files),
      usual: () =>
        typeof usual === "function"
          ? usual()
          : (section && work.value(key)) || usual || setting.fallback || "",
      size: () =>
        parseInt(work.value("size", section) || work.value("size")) ||
        (work.job === "worksheet" ? 6 : 9),
      unit: setting.type === "length" || key === "price" ? () => this.#unit(setting) : undefined,
    });
    const help = wording.help ?? (explained ? this.#helpOf(setting) : "");
    return this.#labelled(key, section, made, wording.label, help);
  }

  /** @param {import("./types.js").Setting} setting The unit that the page shows for it. */
  #unit({ name, fallback }) {
    const { job } = this.work;
    const shown = [wordingOf(job, name).example, fallback, this.work.value("width")];
    const units = [...shown, this.work.value("trim")].map((value) => unitOf(value ?? ""));
    return units.find(Boolean) ?? "mm";
  }

  /** @param {import("./types.js").Setting} setting */
  #helpOf({ help, list, choices }) {
    const words = this.words.text(help).replace(/`/g, "");
    return list && choices ? `${words} Any of: ${choices.join(", ")}.` : words;
  }

  /**
   * @param {string} key
   * @param {number} section
   * @param {import("./controls.js").Control} control
   * @param {string} words
   * @param {string} help
   */
  #labelled(key, section, { node, input, show }, words, help) {
    const id = newId();
    const label = input
      ? element("label", { for: id }, words)
      : element("span", { class: "label", id }, words);
    input?.setAttribute("id", id);
    if (!input) node.setAttribute("aria-labelledby", id);
    (input ?? node).setAttribute("aria-describedby", `${id}-problems ${id}-help`);
    const problems = element("div", { class: "problems", id: `${id}-problems` });
    const isTick = input?.matches("[type=checkbox]");
    const field = element(
      "div",
      { class: isTick ? "field tick" : "field", "data-key": key },
      ...(isTick ? [node, label] : [label, node]),
      problems,
      element("p", { class: "help", id: `${id}-help` }, help),
    );
    const follow = (/** @type {string} */ value) => {
      show(value);
      field.classList.toggle("unheeded", !isHeeded(this.work, key, section));
    };
    this.#fields.push({ key, section, input: input ?? node, problems, show: follow });
    follow(this.work.value(key, section));
    return field;
  }

  /**
   * Lets a part of the screen that is no plain field stand for a key, and show its errors.
   * @param {string} key
   * @param {HTMLElement} input
   */
  adopt(key, input) {
    const problems = element("div", { class: "problems", "data-key": key });
    this.#fields.push({ key, section: 0, input, problems, show: () => {} });
    return problems;
  }

  /**
   * A field for each key that has none yet, under the heading of its topic.
   * @param {number} [section]
   */
  rest(section = 0) {
    const isLeft = (/** @type {import("./types.js").Setting} */ setting) =>
      !setting.oneRun &&
      setting.jobs.includes(this.work.job) &&
      (!section || (this.work.job === "daily" ? setting.puzzle : setting.section)) &&
      !this.#find(setting.name, section);
    return this.table
      .filter(isLeft)
      .flatMap(({ name, topic }, index, left) => [
        topic === left[index - 1]?.topic ? undefined : element("h3", { class: "topic" }, topic),
        this.field(name, { section, explained: true }),
      ]);
  }

  forgetSections() {
    this.#fields = this.#fields.filter((field) => !field.section);
  }

  /** Fills the fields from the draft. */
  show() {
    for (const field of this.#fields) field.show(this.work.value(field.key, field.section));
  }

  /**
   * @param {string | null} key
   * @param {number} section
   */
  #find(key, section) {
    return this.#fields.find((field) => field.key === key && field.section === section);
  }

  /** @param {Diagnostic} diagnostic */
  #fieldOf({ origin, namedBy, remedy }) {
    for (const { key, section } of [origin, namedBy]) {
      const own = this.work.value(key ?? "", section) ? this.#find(key, section) : undefined;
      const field = own ?? this.#find(key, 0);
      if (field) return field;
    }
    // One that is about the whole has no origin, so it goes to the first key that would mend it.
    const keys = [...(remedy ?? "").matchAll(/`([a-z-]+)/g)];
    return keys.map(([, key]) => this.#find(key, 0)).find(Boolean);
  }

  /**
   * @param {Diagnostic} diagnostic
   * @param {Field} [field]
   */
  notice(diagnostic, field) {
    const { file, line } = diagnostic.origin;
    const isElsewhere =
      file && !["-", "standard input"].includes(file) && (!field || !file.endsWith(".kropki"));
    const place = isElsewhere ? `In ${file.split("/").pop()}${line ? `, line ${line}` : ""}: ` : "";
    const message =
      place + this.words.text(diagnostic.message, diagnostic.origin.key ?? field?.key);
    return notice({ ...diagnostic, message, remedy: this.words.remedy(diagnostic.remedy) });
  }

  /**
   * @param {Diagnostic[]} diagnostics
   * @returns {HTMLElement[]} The notices that belong to no field.
   */
  showProblems(diagnostics) {
    for (const { input, problems } of this.#fields) {
      input.removeAttribute("aria-invalid");
      fill(problems);
    }
    const strays = [];
    for (const diagnostic of diagnostics.filter(({ severity }) => severity !== "note")) {
      const field = this.#fieldOf(diagnostic);
      const shown = this.notice(diagnostic, field);
      if (!field) strays.push(shown);
      field?.problems.append(shown);
      if (field && isError(diagnostic)) field.input.setAttribute("aria-invalid", "true");
      if (field && isError(diagnostic)) unfold(shown);
    }
    return strays;
  }
}

/** @param {Element} part Opens every fold that it is in. */
export function unfold(part) {
  for (let outer = part.parentElement; outer; outer = outer.parentElement)
    if (outer instanceof HTMLDetailsElement) outer.open = true;
}
