/* A worksheet's class list: reading it, changing it and keeping it. A shared studio must not store
 * one, so there it stays in the tab and goes with each order. */
import * as api from "./api.js";
import { HEADINGS, countIn, csvOf } from "./class-csv.js";
import { pupilFrom, registerOfPupils, registerOfRows } from "./class-register.js";
import { pupilsOfSheets } from "./class-restore.js";
import { tell } from "./dialog.js";
import { Failure, isRefusal } from "./problems.js";
import { holdClass, recallClass } from "./tab-store.js";

/** @typedef {import("./types.js").ClassTable} ClassTable */
/** @typedef {import("./class-register.js").Pupil} Pupil */

/** These keys say how to read one list, and would misread the next. */
const READING = ["name-column", "level-column", "groups"];

/** @param {string[]} keys */
const without = (keys) => keys.map((set) => ({ set, value: null }));

/** @type {Record<string, (facts: Record<string, string>) => string>} By tag, naming no file or line. */
const LIST_MESSAGES = {
  namesake: ({ name }) => `"${name}" is in the list more than once, and gets a sheet for each`,
  "more-names": ({ names }) => `pupils is too low: the class list has ${names} names`,
};

const UNGUIDED = Object.fromEntries(READING.map((key) => [key, null]));

/**
 * Reads a list as it stands. One whose levels cannot be read still has names.
 * @param {import("./types.js").Order} order
 */
async function registerOf(order) {
  const flags = { ...order.flags, ...UNGUIDED };
  let table = await api.readClass({ ...order, flags });
  if (!table.pupils)
    table = await api.readClass({ ...order, flags: { ...flags, "level-column": "none" } });
  const isTooLong = table.diagnostics.some(({ tag }) => tag === "long-list");
  if (!table.rows.length || isTooLong) throw new Failure(table.diagnostics);
  return registerOfRows(table);
}

/** @param {ClassTable} table Writing its pupils back would lose no column, and no row. */
const isAllShown = ({ rows, pupils }) =>
  rows[0]?.cells.every((heading, at) =>
    at < 2 ? heading === HEADINGS[at] : HEADINGS.includes(heading),
  ) && rows.length - 1 === pupils?.length;

/** @param {ClassTable} table */
function pupilsIn(table) {
  const groups = isAllShown(table) ? table.rows[0].cells.indexOf("Group") : -1;
  return (table.pupils ?? []).map((pupil, index) => ({
    ...pupilFrom(pupil),
    group: table.rows[index + 1]?.cells[groups] ?? "",
  }));
}

/**
 * Under the first name that would overwrite nothing.
 * @param {string} work
 * @param {string} content
 */
async function storeClass(work, content) {
  for (let number = 1; ; number++) {
    const path = `files/${work}${number > 1 ? `-${number}` : ""}.csv`;
    try {
      return { path, version: await api.store(path, content, null) };
    } catch (error) {
      if (!isRefusal(error, 412)) throw error;
    }
  }
}

/**
 * Does nothing, and gives false, if there is a file that the studio did not write.
 * @param {string} path
 * @param {string} content
 */
async function rewriteClass(path, content) {
  try {
    await api.store(path, content, null);
  } catch (error) {
    if (!isRefusal(error, 412)) throw error;
    const stored = await api.read(path);
    if (!countIn(await stored.content.text())) return false;
    await api.store(path, content, stored.version);
  }
  return true;
}

export class ClassList {
  /** There is a list, though it may have no pupils that can be read. */
  exists = false;
  /** @type {Pupil[]} */
  pupils = [];
  /** @type {{path: string, version: string} | null} The file that the pupils may be written to. */
  #own = null;
  /** @type {Promise<unknown>} */
  #kept = Promise.resolve();
  #editor;

  /** @param {import("./editor.js").Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    const { work, start } = editor;
    if (start.shared && work.version) work.heldClass = recallClass(work.name);
    work.onGoingBack = (places, draft) => this.#goBack(places, draft);
  }

  /**
   * A list that the studio did not write, or that another worksheet uses, is not written over.
   * @param {import("./types.js").Place[]} places
   * @param {import("./types.js").Draft} draft
   */
  async #goBack(places, draft) {
    const { work, start } = this.#editor;
    const pupils = pupilsOfSheets(places, draft, this.pupils);
    const path = draft.outline.keys.names?.value;
    if (start.shared) work.heldClass = pupils.length ? csvOf(pupils) : "";
    if (start.shared || !path || (pupils === this.pupils && path === work.value("names"))) return;
    const others = (await api.works()).filter(({ name }) => name !== work.name);
    const mayWrite = path.startsWith("files/") && !others.some(({ names }) => names === path);
    if (!(mayWrite && (await rewriteClass(path, csvOf(pupils)))) && path === work.value("names"))
      throw new api.Refusal(
        409,
        `the settings have gone back, but the class is still as ${path} has it`,
        "that file is not this worksheet's alone, so change the list yourself",
      );
  }

  /** The list itself, in a shared studio. */
  get #held() {
    return this.#editor.work.heldClass;
  }

  /** @param {Blob | string} [input] A list in place of the worksheet's. */
  #order(input) {
    const { work } = this.#editor;
    return input ? { ...work.order({ names: "-" }), input } : work.order();
  }

  /** @param {AbortSignal} signal */
  async read(signal) {
    await this.#kept;
    const { work } = this.#editor;
    // The work's name changes if it is kept as a copy.
    if (work.version) holdClass(work.name, this.#held);
    const path = work.value("names");
    // The version comes first, so that it is never newer than the table.
    const stored = path.startsWith("files/") ? await api.read(path).catch(() => null) : null;
    const table = this.#held || path ? await api.readClass(this.#order()) : null;
    signal.throwIfAborted();
    this.exists = Boolean(table);
    this.pupils = table ? pupilsIn(table) : [];
    const isUnchanged = stored?.version === this.#own?.version && path === this.#own?.path;
    const isOwn = stored && table && (isAllShown(table) || isUnchanged);
    this.#own = isOwn ? { path, version: stored.version } : null;
  }

  /**
   * A teacher knows the list as a table, and not by the file and lines that the studio wrote.
   * @param {import("./types.js").Diagnostic[]} diagnostics
   */
  reworded(diagnostics) {
    if (!this.#own && !this.#held) return diagnostics;
    const files = [this.#own?.path, "standard input", "-"];
    return diagnostics
      .filter(({ tag }) => tag !== "own-levels" && tag !== "no-size")
      .map(({ message, origin, ...rest }) => ({
        ...rest,
        message: LIST_MESSAGES[rest.tag ?? ""]?.(rest.facts) ?? message,
        origin: files.includes(origin.file ?? "") ? { ...origin, file: null, line: 0 } : origin,
      }));
  }

  /**
   * The table to check.
   * @param {Blob | string} [content] A new list. A file's own bytes let the server find their
   *   encoding.
   */
  async register(content) {
    if (content) return registerOf(this.#order(content));
    const isSettled =
      this.#own || this.#held || READING.some((key) => this.#editor.work.value(key));
    return isSettled && this.pupils.length
      ? registerOfPupils(this.pupils)
      : registerOf(this.#order());
  }

  /** @param {string} list */
  readTable = (list) =>
    api.readClass({ ...this.#editor.work.order({ names: "-", ...UNGUIDED }), input: list });

  /** @param {Pupil[]} pupils */
  keep(pupils) {
    const { work, start } = this.#editor;
    const stale = this.exists ? READING : ["pupils", ...READING];
    return this.#inTurn(async () => {
      if (start.shared) work.heldClass = csvOf(pupils);
      const value = start.shared ? null : await this.#store(csvOf(pupils));
      await work.change({ set: "names", value }, ...without(stale));
      // With no file, a reload would begin another worksheet, with other puzzles.
      await work.save(true);
    });
  }

  /** Its file is deleted too, if the studio wrote it and no other worksheet uses it. */
  forget() {
    const { work } = this.#editor;
    return this.#inTurn(async () => {
      const own = await this.#ownAlone();
      if (own) await api.remove(own.path, own.version).catch(explainChange);
      work.heldClass = "";
      this.#own = null;
      await work.publication.forget(work.name);
      const isInBrowser = this.#editor.start.form === "file";
      await work.change(...without(["names", ...READING]));
      if (!isInBrowser) return;
      // A preview that is under way would store the old sheets again.
      await api.link.cancel();
      await api.forgetSheets(work.name);
      this.#editor.refresh();
    });
  }

  /** @param {() => Promise<void>} step */
  #inTurn(step) {
    this.#kept = this.#kept.then(step).catch((error) => void tell(error));
    // A reading that is under way is of the old list.
    this.#editor.refresh();
    return this.#kept;
  }

  /** A copy of a worksheet starts with the same file, and gets its own at the first change. */
  async #ownAlone() {
    const { work } = this.#editor;
    const others = (await api.works()).filter(({ name }) => name !== work.name);
    return others.some(({ names }) => names === this.#own?.path) ? null : this.#own;
  }

  /** @param {string} content */
  async #store(content) {
    const own = await this.#ownAlone();
    if (!own) {
      const { work } = this.#editor;
      await work.save(true);
      return (this.#own = await storeClass(work.name, content)).path;
    }
    own.version = await api.store(own.path, content, own.version).catch(explainChange);
    return own.path;
  }
}

/**
 * @param {unknown} error
 * @returns {never}
 */
function explainChange(error) {
  if (!isRefusal(error, 412)) throw error;
  const message = "the class list was changed in another tab or program";
  throw new api.Refusal(412, message, "it is shown as it is now: make your change again");
}
