/* What stays in sight under a book: the printer's checks, its size and its cost. */
import { ask } from "./dialog.js";
import { button, element, fill } from "./dom.js";
import { isError } from "./problems.js";

/** @typedef {import("./types.js").Diagnostic} Diagnostic */

/**
 * @param {string} name
 * @param {string | undefined} value
 * @param {string} [kind] The class.
 */
const figure = (name, value, kind) =>
  value && element("div", { class: kind }, element("dt", {}, name), element("dd", {}, value));

const CHECKS = "Printer's checks";
/** These pass the checks, but a publisher may not have meant them. */
const isSurprise = (/** @type {Diagnostic} */ { tag }) => tag === "padded" || tag === "bare-spine";

/** @param {Diagnostic[]} notes An indented one is a detail of the one before. */
function showInFull(notes) {
  const line = (/** @type {Diagnostic} */ { message, tag }) =>
    element(
      "p",
      { class: message.startsWith(" ") && "help" },
      tag === "passed" || tag === "coarse"
        ? message.replace("Preflight", "The checks")
        : message.trim(),
    );
  /** @type {(heading: string, its: Diagnostic[]) => HTMLElement | false} */
  const part = (heading, its) =>
    its.length > 0 &&
    element("div", { class: "notes" }, element("h3", {}, heading), ...its.map(line));
  const costs = notes.filter(({ tag }) => tag === "cost");
  const checks = notes.filter(
    (note) => note.tag !== "cost" && note.tag !== "dealing" && !isSurprise(note),
  );
  const parts = [part(CHECKS, [...checks, ...notes.filter(isSurprise)]), part("Cost", costs)];
  return ask("Checks and cost", parts, [], "Close");
}

export class Report {
  /** @type {Diagnostic[]} */
  #notes = [];
  #verdict = element("dl", {}, figure(CHECKS, "Checking…"));
  #surprises = element("p", { class: "surprises" });
  /** Its name, as it follows "for". */
  printer = "";
  #figures = element("dl", { class: "figures" });
  #details = button("Details", () => showInFull(this.#notes), {
    class: "button quiet",
    hidden: true,
  });
  node = element(
    "section",
    { class: "report", "aria-label": "Checks and cost" },
    this.#verdict,
    this.#figures,
    this.#details,
    this.#surprises,
  );

  /**
   * @param {import("./types.js").Preview} preview If it failed, the last figures stay.
   * @param {import("./rewording.js").Rewording} words
   */
  show({ diagnostics, files, publication }, words) {
    const error = diagnostics.find(isError);
    this.#details.hidden = Boolean(error);
    if (error) {
      const verdict = error.tag === "preflight" ? "Failed" : "Not run";
      return fill(this.#verdict, figure(CHECKS, verdict, "failed"));
    }
    this.#notes = diagnostics
      .filter(({ severity }) => severity === "note")
      .map((note) => ({ ...note, message: words.text(note.message) }));
    /** @type {(tag: string, name: string) => string | undefined} */
    const fact = (tag, name) =>
      this.#notes.find((note) => note.tag === tag && note.facts[name])?.facts[name];
    const passed = fact("passed", "printer");
    this.printer = passed ?? fact("coarse", "printer") ?? "the printer";
    const surprises = this.#notes.filter(isSurprise).map(({ message }) => message);
    fill(this.#surprises, surprises.join(" "));
    const pages = fact("passed", "pages") ?? fact("coarse", "pages") ?? files[0]?.pages.toString();
    const isDoubted = diagnostics.some(
      ({ severity, origin }) => severity === "warning" && origin.key === "spine",
    );
    const doubt = passed ? isDoubted && "Check the spine's width" : "A picture is too coarse";
    fill(
      this.#verdict,
      figure(CHECKS, doubt || `Passed for ${passed}`, doubt ? "failed" : "passed"),
    );
    fill(
      this.#figures,
      figure("Pages", pages),
      figure("Puzzles", publication?.places.length.toString()),
      figure("Spine", fact("cover", "spine")),
      figure("Printing a copy", fact("cost", "printing")),
      figure("Royalty", fact("cost", "royalty")),
    );
  }
}
