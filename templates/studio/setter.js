/* Asking for a setter's puzzle, to put in the place of one that was dealt. */
import { ask } from "./dialog.js";
import { button, element, fill, newId } from "./dom.js";
import { takeFiles } from "./uploads.js";

/**
 * @param {string} title
 * @param {...import("./dom.js").Child} before What else the dialog holds.
 * @returns {Promise<Blob | string | null>} A link, a text or a file, or null if none was given.
 */
export async function askForPuzzle(title, ...before) {
  /** @type {File | null} */
  let file = null;
  const box = element("textarea", {
    id: newId(),
    rows: 3,
    spellcheck: "false",
    placeholder: "From SudokuPad or f-puzzles, or a grid as text",
  });
  const chosen = element("span", { class: "help", role: "status" });
  const node = element("div", { class: "field" });
  const choose = takeFiles(node, {}, async ([given]) => {
    file = given;
    box.value = "";
    fill(chosen, given.name);
  });
  box.addEventListener("input", () => {
    file = null;
    fill(chosen);
  });
  node.append(
    element("label", { for: box.id }, "Link to the puzzle"),
    box,
    element("div", { class: "buttons" }, button("Or choose a file…", choose), chosen),
  );
  const effect = "It must have one solution, which is checked. No other puzzle changes.";
  if (!(await ask(title, [...before, node, effect], ["Use this puzzle"]))) return null;
  return file ?? (box.value.trim() || null);
}
