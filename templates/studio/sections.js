/* What each of a book's sections holds. */
import { row, subfold } from "./form.js";
import { sectionCards } from "./section-cards.js";

const KIND = ["level", "size", "count"];

/**
 * The book's own value is kept for the next new section, and its field is hidden until then.
 * @param {import("./types.js").Diagnostic} diagnostic
 */
export const isOverruled = ({ message, origin }) =>
  ["variant", "width", "height", ...KIND].includes(origin.key ?? "") &&
  message.endsWith("every section has its own");

/**
 * @param {import("./editor.js").Editor} editor
 * @param {(section: number) => void} turnTo Is told which section is being changed.
 */
export function sectionList(editor, turnTo) {
  const { form, work } = editor;

  /** @param {number} section */
  const kindOf = (section) =>
    row(
      form.field("level", { section, usual: "medium" }),
      form.field("size", { section, usual: "9" }),
      form.field("count", { section, usual: "20" }),
    );

  function show() {
    const { sections } = work.draft.outline;
    if (!sections.length) shared.open = true;
    const isUnused = (/** @type {string} */ key) =>
      sections.length > 0 && sections.every(({ keys }) => keys[key]?.value);
    const overruled = KIND.filter(isUnused);
    variant?.classList.toggle("overruled", isUnused("variant"));
    shared.classList.toggle("overruled", overruled.length === KIND.length);
    for (const key of KIND)
      shared
        .querySelector(`[data-key="${key}"]`)
        ?.classList.toggle("overruled", overruled.includes(key));
  }

  const variant = form.field("variant");
  const shared = subfold("For the whole book, unless a section differs", kindOf(0));
  const cards = sectionCards(editor, {
    noun: "section",
    addLabel: "Add a section",
    placeholder: "Named for its puzzles",
    fields: (section) => [form.field("variant", { section }), kindOf(section)],
    add: () => work.change({ add: "" }),
    removal: (name, section) => [
      name ? `Remove “${name}”?` : `Remove section ${section}?`,
      "Its puzzles go with it. The others stay.",
    ],
    turnTo,
  });
  work.addEventListener("draft", show);
  show();
  return [variant, ...cards, shared];
}
