/* A card for each section of a file, with its name and the buttons that move and remove it. A card
 * stands for a place in the order, not for a section, so a move only refills the fields. */
import { ask } from "./dialog.js";
import { announce, button, element, fill, icon, iconButton } from "./dom.js";
import { subfold } from "./form.js";
import { capital } from "./values.js";

/**
 * @typedef {object} CardKind
 * @property {string} noun What one is called, in lower case.
 * @property {string} addLabel
 * @property {string} [placeholder] For one with no name.
 * @property {(section: number) => (Node | null | undefined)[]} fields
 * @property {() => Promise<unknown>} add
 * @property {(name: string, section: number) => [string, string]} removal A question, and the effect.
 * @property {(section: number) => void} [turnTo] Is told which is being changed.
 */

/**
 * @param {import("./editor.js").Editor} editor
 * @param {CardKind} kind
 */
export function sectionCards({ form, work }, kind) {
  const { noun, placeholder, turnTo } = kind;
  const list = element("ol", { class: "sections" });
  const sections = () => work.draft.outline.sections;
  /** @type {ReturnType<typeof card>[]} */
  let cards = [];

  /**
   * @param {number} from
   * @param {"up" | "down"} way
   */
  async function move(from, way) {
    const to = way === "up" ? from - 1 : from + 1;
    if (!cards[to - 1]) return;
    cards[to - 1][way].focus();
    turnTo?.(to);
    await work.change({ move: from, to });
    announce(`${sections()[to - 1].name || "It"} is now ${noun} ${to} of ${cards.length}.`);
  }

  /** @param {number} section */
  async function remove(section) {
    const [question, effect] = kind.removal(sections()[section - 1].name, section);
    if (!(await ask(question, [effect], ["Remove"]))) return;
    await work.change({ remove: section });
    adder.focus();
  }

  async function add() {
    turnTo?.(cards.length + 1);
    await kind.add();
    cards.at(-1)?.name.focus();
  }

  /** @param {number} section */
  function card(section) {
    const which = `${noun} ${section}`;
    const name = element("input", { type: "text", "aria-label": `Name of ${which}`, placeholder });
    name.addEventListener("input", () => work.type({ rename: section, name: name.value.trim() }));
    const up = iconButton("up", `Move ${which} up`, () => move(section, "up"));
    const down = iconButton("down", `Move ${which} down`, () => move(section, "down"));
    const cross = iconButton("close", `Remove ${which}`, () => remove(section));
    up.setAttribute("aria-disabled", String(section === 1));
    down.setAttribute("aria-disabled", String(section === sections().length));
    const group = element(
      "div",
      { class: `section ${noun}`, role: "group", "aria-label": capital(which) },
      element("div", { class: "heading" }, name, up, down, cross),
      ...kind.fields(section),
      subfold(`More for this ${noun}`, ...form.rest(section)),
    );
    group.addEventListener("input", () => turnTo?.(section));
    return { node: element("li", {}, group), name, up, down };
  }

  function show() {
    if (cards.length !== sections().length) {
      form.forgetSections();
      cards = sections().map((_, index) => card(index + 1));
      fill(list, ...cards.map(({ node }) => node));
    }
    if (work.isChanging) return;
    sections().forEach(({ name }, index) => {
      const input = cards[index].name;
      if (input.value.trim() !== name) input.value = name;
    });
  }

  const adder = button([icon("add"), kind.addLabel], add, { class: "well" });
  work.addEventListener("draft", show);
  show();
  return [list, adder];
}
