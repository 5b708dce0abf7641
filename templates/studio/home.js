/* The first screen: the four things that the studio does, and the saved work. */
import * as api from "./api.js";
import { countIn } from "./class-csv.js";
import { ask, tell } from "./dialog.js";
import { announce, button, element, fill } from "./dom.js";
import { dateAndTime, keepingButtons, whereWorkIs } from "./keeping.js";
import { showLicences } from "./licences.js";
import { anotherEdition, nextVolume } from "./series.js";
import { SKETCHES } from "./sketches.js";
import { holdClass, holdState, recallClass } from "./tab-store.js";
import { counted } from "./values.js";

/** @typedef {import("./types.js").WorkSummary} WorkSummary */

const CHOICES = /** @type {const} */ ([
  ["worksheet", "Worksheet", "A sheet for each pupil, at their own level, and the answer key."],
  ["templates", "Book", "A puzzle book with its cover, ready for the printer."],
  ["daily", "Newspaper", "A puzzle for every issue, made to fit your slot."],
  ["check", "Check a puzzle", "Whether it has one solution, how hard it is, and why."],
]);

const ABOUT =
  "A Kropki is a sudoku with dots for clues: white joins digits one apart, and black joins a digit and its double. You can also make Sudoku, Consecutive, XV, Greater Than, Thermo and Killer.";

const KINDS = { worksheet: "Worksheet", book: "Book", daily: "Newspaper" };

/** @param {(typeof CHOICES)[number]} choice */
const card = ([screen, name, purpose]) =>
  element(
    "li",
    {},
    element(
      "a",
      { class: "card", href: `#/${screen}` },
      element("span", { class: "art" }, SKETCHES[screen]()),
      element("h2", {}, name),
      element("p", {}, purpose),
    ),
  );

/** @param {WorkSummary} work Its kind, and then its volume or its class, which tell two apart. */
function kindOf({ name, job, names, volume, editionOf }) {
  const kind = [editionOf ? `Edition of ${editionOf}` : KINDS[job], volume && `volume ${volume}`];
  const node = element("span", {}, kind.filter(Boolean).join(", "));
  const count = async () => {
    const csv = names?.startsWith("files/") ? (await api.read(names)).content.text() : null;
    const pupils = countIn((await csv) ?? recallClass(name));
    if (pupils) node.append(`, ${counted(pupils, "pupil")}`);
  };
  count().catch(() => {});
  return node;
}

/**
 * A series has one next volume, after its last.
 * @param {WorkSummary} work
 * @param {WorkSummary[]} works
 */
function sequels({ name, job, neededBy }, works) {
  /** @type {(label: string, begin: (name: string) => Promise<string>) => HTMLElement} */
  const way = (label, begin) => {
    const open = async () => {
      made.disabled = true;
      await begin(name).then(
        (next) => (location.hash = `#/book/${encodeURIComponent(next)}`),
        tell,
      );
      made.disabled = false;
    };
    /** @type {HTMLButtonElement} */
    const made = button(label, open, {
      class: "button quiet",
      "aria-label": `${label} of ${name}.kropki`,
    });
    return made;
  };
  const isVolume = (/** @type {string} */ other) =>
    !works.find((each) => each.name === other)?.editionOf;
  const isLast = !neededBy.some((other) => other.key === "follows" && isVolume(other.name));
  const isBook = job === "book";
  return [
    isBook && isLast && isVolume(name) && way("Next volume", nextVolume),
    isBook && way("Another edition", anotherEdition),
  ];
}

/** @type {Record<string, string>} */
const NEEDS = { follows: "goes on from it", "edition-of": "is an edition of it" };

/** @param {WorkSummary} work */
function explainNeed({ name, title, neededBy }) {
  const reasons = neededBy.map(
    (other) => `${other.name}.kropki ${NEEDS[other.key] ?? "uses or avoids its puzzles"}.`,
  );
  const way = `To remove this one, remove ${reasons.length > 1 ? "those" : "that"} first.`;
  return ask(`“${title || name}” is still needed`, [...new Set(reasons), way], [], "Close");
}

/**
 * @param {WorkSummary} work
 * @param {WorkSummary[]} works
 * @param {() => unknown} remove
 */
function savedRow(work, works, remove) {
  const { name, job, title, modified } = work;
  return element(
    "li",
    {},
    element(
      "a",
      { href: `#/${job}/${encodeURIComponent(name)}` },
      element("strong", {}, title || name),
      kindOf(work),
      element("span", {}, `${name}.kropki`),
      element("span", {}, dateAndTime(modified)),
    ),
    element(
      "div",
      { class: "buttons" },
      ...sequels(work, works),
      button("Remove", remove, { class: "button quiet", "aria-label": `Remove ${name}.kropki` }),
    ),
  );
}

/** @type {import("./main.js").Mount} */
export async function mount(root, start) {
  const where = element("p", { class: "help" });
  const heading = element("h2", { tabindex: -1 }, "Your work");
  const list = element("ul", { class: "works" });
  const showWorks = async () => {
    const works = await api.works();
    const rows = works.map((work) => savedRow(work, works, () => remove(work).catch(tell)));
    const none = element("li", { class: "none" }, "Nothing yet. What you make will be here.");
    fill(list, ...(rows.length ? rows : [none]));
    fill(where, await whereWorkIs(start, rows.length > 0));
  };
  const remove = async (/** @type {WorkSummary} */ work) => {
    if (work.neededBy.length) return void explainNeed(work);
    const { name, title } = work;
    const fate =
      start.form === "local"
        ? "It goes into the folder “removed”, with the files that were made from it."
        : "It is deleted, with any class list and sheets. Anything that you have downloaded stays yours.";
    if (!(await ask(`Remove “${title || name}”?`, [fate], ["Remove"]))) return;
    await api.removeWork(name);
    holdClass(name, "");
    await holdState(name, "");
    await showWorks();
    heading.focus();
    announce(`${name}.kropki is removed.`);
  };
  await showWorks();
  const { bundle } = api.link;
  addEventListener("saved-all", showWorks);
  fill(
    root,
    element(
      "div",
      { class: "home" },
      element("h1", {}, "What would you like to make?"),
      element("p", { class: "lead" }, ABOUT),
      element("ul", { class: "cards" }, ...CHOICES.map(card)),
      element("section", {}, heading, where, list, keepingButtons(start, showWorks)),
      bundle &&
        element(
          "footer",
          {},
          button("Licences and source", () => showLicences(bundle), { class: "button quiet" }),
        ),
    ),
  );
  return () => removeEventListener("saved-all", showWorks);
}
