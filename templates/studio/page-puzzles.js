/* What a newspaper prints each day: its one puzzle, or a card for each of several. */
import { row, subfold } from "./form.js";
import { sectionCards } from "./section-cards.js";
import { capital, listOf, wordsOf } from "./values.js";
import { eachDay, everyDay } from "./week.js";

/** @typedef {import("./editor.js").Editor} Editor */
/** @typedef {import("./work.js").Work} Work */

/** The keys that choose a day's puzzle. Dealing again applies them, and redrawing does not. */
export const KINDS = ["variant", "level", "levels", "size", "sizes"];

const SUGGESTED = ["sudoku", "killer", "kropki", "thermo", "jigsaw", "calcudoku"];

/**
 * With no key for it, a puzzle that is named after a variant is of that variant.
 * @param {Editor} editor
 * @param {number} section
 */
function usualVariant({ work, form }, section) {
  const name = work.draft.outline.sections[section - 1]?.name ?? "";
  const word = name
    .toLowerCase()
    .replace(/ +/g, "-")
    .replace(/-sudoku$/, "");
  const named = form.setting("variant")?.choices?.includes(word) ? word : "kropki";
  return (section && work.value("variant")) || named;
}

/**
 * The flags that ask for a puzzle's kinds as its fields now give them.
 * @param {Editor} editor
 * @param {number} section 0 if the paper has no sections.
 * @returns {Record<string, string | null>}
 */
export function kindFlags(editor, section) {
  const { work } = editor;
  const nearest = (/** @type {string} */ one) =>
    [section, 0]
      .flatMap((where) => [`${one}s`, one].map((key) => [key, work.value(key, where)]))
      .find(([, value]) => value);
  return {
    variant: work.value("variant", section) || usualVariant(editor, section),
    ...Object.fromEntries([nearest("level") ?? ["levels", null], nearest("size") ?? ["size", "9"]]),
  };
}

/**
 * The rule for 1 and 2 goes with the last Kropki and comes back with the first, or it would have no
 * effect.
 * @param {Work} work
 * @param {number} section
 * @param {string} was
 * @param {string} variants As they are about to be.
 */
function followKropki(work, section, was, variants) {
  const [had, has] = [work.value("variant", section) || was, variants || was].map((list) =>
    wordsOf(list).includes("kropki"),
  );
  return had === has ? [] : [{ set: "one-two", value: has ? "black" : null, section }];
}

/**
 * @param {Editor} editor
 * @param {number} section
 */
function kindFields(editor, section) {
  const { form, work } = editor;
  const usual = () => usualVariant(editor, section);
  const also = (/** @type {string} */ variants) => followKropki(work, section, usual(), variants);
  const paper = () =>
    /** @type {import("./types.js").Paper | undefined} */ (editor.preview?.publication);
  const levels = () => listOf(paper()?.puzzles[Math.max(section - 1, 0)]?.levels ?? []);
  const sizes = () =>
    work.value("size", section) || work.value("sizes") || work.value("size") || "9";
  return {
    variant: form.field("variant", { section, usual, also, control: everyDay }),
    week: row(
      form.field("variant", { section, usual, also, control: eachDay(work, true), label: "Kinds" }),
      form.field("levels", {
        section,
        usual: levels,
        control: eachDay(work, false),
        clears: ["level"],
      }),
      form.field("sizes", {
        section,
        usual: sizes,
        control: eachDay(work, false),
        clears: ["size"],
      }),
    ),
  };
}

/**
 * A paper's only puzzle becomes the first section, and takes along the keys that chose it.
 * @param {Work} work
 * @returns {import("./types.js").Change[]}
 */
function changesToAdd(work) {
  const { sections } = work.draft.outline;
  const [only, ...others] = new Set(wordsOf(work.value("variant") || "kropki"));
  const first = others.length ? "Daily" : capital(only);
  const names = sections.length ? sections.map(({ name }) => name) : [first];
  const isFree = (/** @type {string} */ word) => names.every((name) => name.toLowerCase() !== word);
  const variant = SUGGESTED.find(isFree);
  let number = names.length + 1;
  while (!isFree(`puzzle ${number}`)) number++;
  const moved = [...KINDS, "one-two", "title"]
    .filter((key) => work.value(key))
    .flatMap((set) => [
      { set, value: work.value(set), section: 1 },
      { set, value: null },
    ]);
  const own = work.value("variant") ? [] : [{ set: "variant", value: only, section: 1 }];
  return [
    ...(sections.length ? [] : [{ add: first }, ...own, ...moved]),
    { add: variant ? capital(variant) : `Puzzle ${number}` },
    { set: "variant", value: variant ?? "sudoku", section: names.length + 1 },
  ];
}

/** @param {Editor} editor */
export function pagePuzzles(editor) {
  const { form, work } = editor;

  /** @param {number} section */
  function fields(section) {
    const { variant, week } = kindFields(editor, section);
    const slot = row(form.field("width", { section }), form.field("height", { section }));
    return [variant, slot, subfold("Day by day", week)];
  }

  async function add() {
    await work.change();
    await work.change(...changesToAdd(work));
  }

  function show() {
    for (const field of [only.variant, only.week])
      field?.classList.toggle("overruled", work.draft.outline.sections.length > 0);
  }

  const only = kindFields(editor, 0);
  const cards = sectionCards(editor, {
    noun: "puzzle",
    addLabel: "Add a puzzle to each day",
    fields,
    add,
    removal: (name) => [
      `Take “${name}” off the page?`,
      "Issues that you have downloaded keep it. The other puzzles stay as they are.",
    ],
  });
  work.addEventListener("draft", show);
  show();
  return [only.variant, only.week, ...cards];
}
