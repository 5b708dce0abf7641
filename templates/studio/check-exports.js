/* What can be taken away: artwork, the explanation, a puzzle file and a link to play. */
import { askForAttempt } from "./check-attempt.js";
import { converted, fileOf } from "./check-jobs.js";
import { choiceField } from "./check-rules.js";
import { ask, tell } from "./dialog.js";
import { button, download, element, fill, icon, newId } from "./dom.js";
import { notice, problem } from "./problems.js";

/** @typedef {import("./check-puzzle.js").Puzzle} Puzzle */

const FORMATS = ["pdf", "png", "svg", "eps"];

/** Kept from one download to the next, since a paper's slot does not change. */
const artwork = { format: "pdf", millimetres: "85" };

/** @type {(job: "draw" | "explain", puzzle: Puzzle, flags: Record<string, string>) => Promise<void>} */
const save = async (job, puzzle, flags) => download(await fileOf(job, puzzle, flags), flags.output);

/** @type {(puzzle: Puzzle, name: "puzzle" | "answer") => Promise<void>} */
const saveArtwork = (puzzle, name) =>
  save("draw", puzzle, {
    output: `${name}.${artwork.format}`,
    width: `${artwork.millimetres || 0}mm`,
    answer: name === "answer" ? "yes" : "no",
  });

/** @param {Puzzle} puzzle */
async function saveText(puzzle) {
  const { text } = await converted(puzzle, "text");
  download(new Blob([text, "\n"], { type: "text/plain" }), "puzzle.txt");
}

function artworkFields() {
  const format = choiceField("Kind of file", (value) => (artwork.format = `${value}`));
  format.show(
    FORMATS.map((each) => [each, each.toUpperCase()]),
    artwork.format,
  );
  const value = artwork.millimetres;
  const width = element("input", { id: newId(), type: "number", step: "any", value });
  width.addEventListener("input", () => (artwork.millimetres = width.value));
  const label = element("label", { for: width.id }, "Width in mm");
  const field = element("div", { class: "field" }, label, width);
  return element("div", { class: "check-artwork" }, format.root, field);
}

/**
 * Only the file is offered without exactly one solution, so that nothing is printed by mistake.
 * @param {Puzzle} puzzle
 * @param {boolean} unique
 */
function offerDownloads(puzzle, unique) {
  /** @type {(heading: string, about: import("./dom.js").Child, offers: Record<string, () => Promise<void>>) => HTMLElement} */
  function group(heading, about, offers) {
    const trouble = element("div", { role: "alert" });
    const buttons = Object.entries(offers).map(([label, make]) =>
      button([icon("download"), label], () => {
        fill(trouble);
        make().catch((error) => fill(trouble, problem(error)));
      }),
    );
    const row = element("div", { class: "buttons" }, ...buttons);
    const title = element("h3", {}, heading);
    return element("section", { class: "check-offer" }, title, about, row, trouble);
  }
  /** @param {string} words */
  const help = (words) => element("p", { class: "help" }, words);
  const printed = [
    group("For the page", artworkFields(), {
      Puzzle: () => saveArtwork(puzzle, "puzzle"),
      Answer: () => saveArtwork(puzzle, "answer"),
    }),
    group("How it is solved", help("Every move with its diagram, as a PDF."), {
      Explanation: () => save("explain", puzzle, { output: "explanation.pdf" }),
    }),
  ];
  const kept = group("To keep or send", help("A grid in plain text, which this screen can read."), {
    "Puzzle file": () => saveText(puzzle),
  });
  const refusal = "Artwork is offered once the puzzle has exactly one solution.";
  ask("Download", [...(unique ? printed : [refusal]), kept], [], "Close");
}

/** @param {Puzzle} puzzle */
async function showLink(puzzle) {
  const { text, diagnostics } = await converted(puzzle, "sudokupad");
  const field = element("input", { readonly: true, value: text, "aria-label": "The link" });
  field.addEventListener("focus", () => field.select());
  const outcome = element("span", { class: "help", role: "status" });
  function copy() {
    field.select();
    // navigator.clipboard needs HTTPS, which a shared studio may lack.
    fill(outcome, document.execCommand("copy") ? "Copied." : "Copy it from the box.");
  }
  const away = { class: "button", href: text, target: "_blank", rel: "noreferrer" };
  const actions = element(
    "div",
    { class: "buttons" },
    button("Copy the link", copy, { class: "button primary" }),
    element("a", away, "Open in SudokuPad"),
    outcome,
  );
  const words = "The link holds the whole puzzle, for anyone who wants to play it on a screen.";
  const warnings = diagnostics.map((each) => notice(each));
  ask("SudokuPad link", [words, ...warnings, field, actions], [], "Close");
}

/** @param {import("./check-history.js").History} history */
export function exportButtons(history) {
  let isUnique = false;
  const link = button("Get a link", () => showLink(history.now.puzzle).catch(tell));
  const attempt = button("Check an attempt…", () => askForAttempt(history.now.puzzle));
  const files = button(
    [icon("download"), "Download…"],
    () => offerDownloads(history.now.puzzle, isUnique),
    { class: "button primary" },
  );
  return {
    parts: [attempt, link, files],
    /** @param {{solutions: number | null} | null} verdict Null while there is none. */
    show(verdict) {
      isUnique = verdict?.solutions === 1;
      link.disabled = !isUnique;
      files.disabled = attempt.disabled = !verdict;
    },
  };
}
