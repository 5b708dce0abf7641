/* A book's sections: adding, naming, ordering and removing them, and what each one holds. */
import { ask } from "./dialog.js";
import { announce, button, element, fill, icon, iconButton } from "./dom.js";
import { row, subfold } from "./form.js";

const KIND = ["level", "size", "count"];

/**
 * The book's own value is kept for the next new section, and its field is hidden until then.
 * @param {import("./types.js").Diagnostic} diagnostic
 */
export const isOverruled = ({ message, origin }) =>
  ["variant", "width", "height", ...KIND].includes(origin.key ?? "") &&
  message.endsWith("every section has its own");

/**
 * A card stands for a place in the order, not for a section, so a move only refills the fields.
 * @param {import("./editor.js").Editor} editor
 * @param {(section: number) => void} turnTo Is told which section is being changed.
 */
export function sectionList({ form, work }, turnTo) {
  const list = element("ol", { class: "sections" });
  const sections = () => work.draft.outline.sections;
  /** @type {ReturnType<typeof card>[]} */
  let cards = [];

  /** @param {number} section */
  const kindOf = (section) =>
    row(
      form.field("level", { section, usual: "medium" }),
      form.field("size", { section, usual: "9" }),
      form.field("count", { section, usual: "20" }),
    );

  /**
   * @param {number} from
   * @param {"up" | "down"} way
   */
  async function move(from, way) {
    const to = way === "up" ? from - 1 : from + 1;
    if (!cards[to - 1]) return;
    cards[to - 1][way].focus();
    turnTo(to);
    await work.change({ move: from, to });
    announce(`${sections()[to - 1].name || "It"} is now section ${to} of ${cards.length}.`);
  }

  /** @param {number} section */
  async function remove(section) {
    const { name } = sections()[section - 1];
    const title = name ? `Remove “${name}”?` : `Remove section ${section}?`;
    if (!(await ask(title, ["Its puzzles go with it. The others stay."], ["Remove"]))) return;
    await work.change({ remove: section });
    adder.focus();
  }

  async function add() {
    turnTo(cards.length + 1);
    await work.change({ add: "" });
    cards.at(-1)?.name.focus();
  }

  /** @param {number} section */
  function card(section) {
    const name = element("input", {
      type: "text",
      "aria-label": `Name of section ${section}`,
      placeholder: "Named for its puzzles",
    });
    name.addEventListener("input", () => work.type({ rename: section, name: name.value.trim() }));
    const up = iconButton("up", `Move section ${section} up`, () => move(section, "up"));
    const down = iconButton("down", `Move section ${section} down`, () => move(section, "down"));
    const cross = iconButton("close", `Remove section ${section}`, () => remove(section));
    up.setAttribute("aria-disabled", String(section === 1));
    down.setAttribute("aria-disabled", String(section === sections().length));
    const group = element(
      "div",
      { class: "section", role: "group", "aria-label": `Section ${section}` },
      element("div", { class: "heading" }, name, up, down, cross),
      form.field("variant", { section }),
      kindOf(section),
      subfold("More for this section", ...form.rest(section)),
    );
    group.addEventListener("input", () => turnTo(section));
    return { node: element("li", {}, group), name, up, down };
  }

  function show() {
    if (cards.length !== sections().length) {
      form.forgetSections();
      cards = sections().map((_, index) => card(index + 1));
      fill(list, ...cards.map(({ node }) => node));
    }
    if (!cards.length) shared.open = true;
    const isUnused = (/** @type {string} */ key) =>
      cards.length > 0 && sections().every(({ keys }) => keys[key]?.value);
    const overruled = KIND.filter(isUnused);
    variant?.classList.toggle("overruled", isUnused("variant"));
    shared.classList.toggle("overruled", overruled.length === KIND.length);
    for (const key of KIND)
      shared
        .querySelector(`[data-key="${key}"]`)
        ?.classList.toggle("overruled", overruled.includes(key));
    if (work.isChanging) return;
    sections().forEach(({ name }, index) => {
      const input = cards[index].name;
      if (input.value.trim() !== name) input.value = name;
    });
  }

  const variant = form.field("variant");
  const adder = button([icon("add"), "Add a section"], add, { class: "well" });
  const shared = subfold("For the whole book, unless a section differs", kindOf(0));
  work.addEventListener("draft", show);
  show();
  return [variant, list, adder, shared];
}
