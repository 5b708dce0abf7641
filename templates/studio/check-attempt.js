/* Marking a reader's or a pupil's grid, in words and on a picture to send back. */
import { markAttempt } from "./check-jobs.js";
import { plainMenu } from "./controls.js";
import { ask } from "./dialog.js";
import { button, download, element, fill, icon, newId } from "./dom.js";
import { wordingOf } from "./labels.js";
import { problem } from "./problems.js";

/** Kept from one attempt to the next. */
let language = "en";

/** @param {import("./check-jobs.js").Marked} marked */
function outcome({ sentences: [verdict, ...reasons], picture }) {
  const image = element("img", { src: URL.createObjectURL(picture), alt: "The marked grid" });
  image.addEventListener("load", () => URL.revokeObjectURL(image.src));
  const words = element(
    "div",
    { lang: language },
    element("h3", {}, verdict),
    element("ul", {}, ...reasons.map((reason) => element("li", {}, reason))),
  );
  const save = button([icon("download"), "Picture to send back"], () =>
    download(picture, "attempt.png"),
  );
  return [element("div", { class: "fields" }, words, element("div", {}, save)), image];
}

/** @param {import("./check-puzzle.js").Puzzle} puzzle */
export function askForAttempt(puzzle) {
  const { size } = puzzle;
  const grid = element("textarea", {
    id: newId(),
    rows: size,
    spellcheck: "false",
    inputmode: "numeric",
  });
  const result = element("div", { class: "check-marked", role: "status" });
  let latest = new AbortController();
  const mark = async () => {
    if (!grid.value.trim()) return grid.focus();
    latest.abort();
    const { signal } = (latest = new AbortController());
    fill(result, element("p", { class: "help" }, "Marking…"));
    const parts = await markAttempt(puzzle, grid.value, language, signal).then(outcome, (error) => [
      problem(error),
    ]);
    if (!signal.aborted) fill(result, ...parts);
  };
  // A verdict must never stand beside other digits than it was given for.
  grid.addEventListener("input", () => {
    latest.abort();
    fill(result);
  });
  const languages = Object.entries(wordingOf("book", "language").choices ?? {});
  const menu = plainMenu("Language of the reply", languages, language, (code) => {
    language = code;
    if (grid.value.trim()) mark();
  });
  const form = element(
    "div",
    { class: "field" },
    element("label", { for: grid.id }, "Their digits"),
    grid,
    element("p", { class: "help" }, `${size} rows of ${size}, with a dot for an empty cell.`),
    menu,
    button("Mark it", mark, { class: "button primary" }),
  );
  ask("Check an attempt", [element("div", { class: "check-attempt" }, form, result)], [], "Close");
}
