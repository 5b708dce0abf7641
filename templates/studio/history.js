/* Undo, and the list of a work's versions, each of which can be downloaded or gone back to. */
import * as api from "./api.js";
import { dayName } from "./days.js";
import { ask } from "./dialog.js";
import { announce, button, element, icon } from "./dom.js";
import { Failure, isError } from "./problems.js";

/** @typedef {import("./editor.js").Editor} Editor */
/** @typedef {import("./types.js").Version} Version */

/**
 * @param {Editor} editor
 * @param {number} version
 */
async function filesOf({ work }, version) {
  const { id, files, diagnostics } = await api.preview(
    "history",
    work.order({ restore: String(version) }),
  );
  if (!id || diagnostics.some(isError)) throw new Failure(diagnostics);
  const names = files.map(({ name }) => name).filter((name) => name !== "puzzles.jsonl");
  const isOne = names.length === 1;
  const content = await (isOne ? api.previewFile(id, names[0]) : api.zip(names, id));
  await api.dropPreview(id);
  return { content, name: `version ${version}${isOne ? ` - ${names[0]}` : ".zip"}` };
}

/**
 * @param {Editor} editor
 * @param {Version} entry
 * @param {boolean} isPresent
 */
function versionRow(editor, { version, time, printed, changes }, isPresent) {
  const when =
    time && new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  const facts = [when, printed && "downloaded", isPresent && "shown now"].filter(Boolean);
  /** @type {(label: string, whole: string, action: () => unknown) => HTMLElement} */
  const choice = (label, whole, action) =>
    button(label, () => (row.closest("dialog")?.close(), action()), { "aria-label": whole });
  const goBack = () =>
    editor.act(`Going back to version ${version}…`, async () => {
      await editor.dropBadChanges();
      await editor.correct({ restore: String(version) });
    });
  /** @type {HTMLElement} */
  const row = element(
    "li",
    {},
    element(
      "div",
      {},
      element("h3", {}, `Version ${version}`),
      element("p", { class: "help" }, facts.join(" · ")),
      ...(changes.length ? changes : ["No puzzle changed."]).map((change) =>
        element(
          "p",
          {},
          editor.form.words.text(change).replace(/\d{4}-\d\d-\d\d/g, (day) => dayName(day)),
        ),
      ),
    ),
    !isPresent && choice("Go back", `Go back to version ${version}`, goBack),
    choice("Download", `Download version ${version}`, () =>
      editor.download(() => filesOf(editor, version)),
    ),
  );
  return row;
}

/** @param {Editor} editor */
function showHistory(editor) {
  const { history = [], version } = editor.preview?.publication ?? {};
  const rows = history.map((entry) => versionRow(editor, entry, entry.version === version));
  return ask("History", [element("ol", { class: "history" }, ...rows.reverse())], [], "Close");
}

/**
 * Changes that have no preview are no version, and are the first thing to undo.
 * @param {Editor} editor
 */
async function undo(editor) {
  if (!(await editor.dropBadChanges())) await editor.correct({ undo: "yes" });
  announce("Undone.");
}

/** @param {Editor} editor */
export function historyTools(editor) {
  /** @type {(name: "undo" | "clock", label: string, action: () => unknown) => HTMLElement} */
  const tool = (name, label, action) => {
    const act = () => made.getAttribute("aria-disabled") === "false" && action();
    /** @type {HTMLElement} */
    const made = button([icon(name), element("span", {}, label)], act, {
      class: "button quiet shrinks",
      "aria-label": label,
      "aria-disabled": "true",
    });
    return made;
  };
  const back = tool("undo", "Undo", () => editor.act("Undoing…", () => undo(editor)));
  const list = tool("clock", "History", () => showHistory(editor));
  function show() {
    const publication = editor.preview?.publication;
    back.setAttribute("aria-disabled", String(!publication?.canUndo && !editor.hasBadChanges));
    list.setAttribute("aria-disabled", String(!publication));
  }
  return { buttons: [back, list], show };
}
