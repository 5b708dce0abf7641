/* Questions and news that need an answer before anything else goes on. */
import { button, element, newId } from "./dom.js";
import { problem } from "./problems.js";

/**
 * @param {string} title
 * @param {import("./dom.js").Child[]} content A string is a paragraph.
 * @param {string[]} answers The first is the one recommended.
 * @param {string | null} [wayOut] The button that does what Escape does.
 * @returns {Promise<string | null>} The answer, or null for the way out.
 */
export function ask(title, content, answers, wayOut = "Cancel") {
  const id = newId();
  const buttons = answers.map((answer, index) =>
    button(answer, () => dialog.close(answer), { class: index ? "button" : "button primary" }),
  );
  /** @type {HTMLDialogElement} */
  const dialog = element(
    "dialog",
    { "aria-labelledby": id },
    element("h2", { id }, title),
    ...content.map((part) => (typeof part === "string" ? element("p", {}, part) : part)),
    element(
      "div",
      { class: "buttons" },
      ...buttons,
      wayOut && button(wayOut, () => dialog.close()),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue || null);
    }),
  );
}

/**
 * @param {unknown} error Why something that the user asked for was not done.
 * @param {HTMLElement} [notice] The same in better words.
 */
export const tell = (error, notice = problem(error)) =>
  ask("That could not be done", [notice], [], "Close");
