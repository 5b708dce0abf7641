/* The fields for a puzzle's kind, size and rules. */
import { asVariant, boxShapes, countClues, resized, withHouses } from "./check-puzzle.js";
import { choices as ticks, plainMenu } from "./controls.js";
import { element, fill, newId } from "./dom.js";
import { VARIANTS } from "./variants.js";

/** @typedef {import("./check-puzzle.js").Puzzle} Puzzle */

/**
 * @typedef {object} Rule
 * @property {"size" | "box" | "diagonals" | "dots" | "one_two" | "negative"} key
 * @property {string} label
 * @property {string} [variant] The only one that has it.
 * @property {(size: number) => [unknown, string][]} choices Each value, and its words.
 */

/** @type {(variant: string, label: string) => Rule} */
const allOrSome = (variant, label) => ({
  key: "negative",
  label,
  variant,
  choices: () => [
    [[...(VARIANTS[variant].negative ?? "")], "All of them"],
    [[], "Only some"],
  ],
});

/** @type {[string, string][]} */
const MAY_ALL_BE_SHOWN = [
  ["w", "White dots"],
  ["b", "Black dots"],
  ["x", "Xs"],
  ["v", "Vs"],
];

/** @type {Rule[]} */
const RULES = [
  {
    key: "size",
    label: "Size",
    choices: () => [4, 5, 6, 7, 8, 9].map((size) => [size, `${size}`]),
  },
  {
    key: "box",
    label: "Boxes",
    choices: (size) => [
      [null, "None"],
      ...boxShapes(size).map((box) => /** @type {[number[], string]} */ ([box, box.join("×")])),
      ["jigsaw", "Jigsaw"],
    ],
  },
  {
    key: "diagonals",
    label: "Diagonals count too",
    choices: () => [
      [false, "No"],
      [true, "Yes"],
    ],
  },
  {
    key: "dots",
    label: "Dots shown",
    variant: "kropki",
    choices: () => [
      ["all", "All of them"],
      ["some", "Only some"],
    ],
  },
  {
    key: "one_two",
    label: "The dot between 1 and 2",
    variant: "kropki",
    choices: () => [
      ["black", "Always black"],
      ["either", "Either colour"],
    ],
  },
  allOrSome("consecutive", "Bars shown"),
  allOrSome("xv", "Xs and Vs shown"),
];

/**
 * A row of radio buttons whose choices may change.
 * @param {string} title
 * @param {(value: unknown) => void} choose
 */
export function choiceField(title, choose) {
  const name = newId();
  const segments = element("div", {
    class: "segments",
    role: "radiogroup",
    "aria-labelledby": name,
  });
  let offered = "";

  /** @param {[unknown, string]} choice */
  function segment([value, words]) {
    const input = element("input", { type: "radio", name, value: JSON.stringify(value) });
    input.addEventListener("change", () => choose(value));
    return element("label", {}, input, element("span", {}, words));
  }

  /** @type {(choices: [unknown, string][], chosen: unknown) => void} */
  function show(choices, chosen) {
    // Buttons that are made afresh would lose the keyboard's focus.
    if (offered !== `${choices}`) fill(segments, ...choices.map(segment));
    offered = `${choices}`;
    for (const input of segments.querySelectorAll("input"))
      input.checked = input.value === JSON.stringify(chosen);
  }

  const label = element("span", { class: "label", id: name }, title);
  return { root: element("div", { class: "field" }, label, segments), show };
}

/** @param {import("./check-history.js").History} history */
export function rulesForm(history) {
  const loss = element("p", { class: "help", role: "status" });

  /** @type {(key: Rule["key"] | "variant", value: unknown) => void} */
  function choose(key, value) {
    const before = history.now.puzzle;
    /** @type {Puzzle} */
    let puzzle = { ...before, [key]: value };
    if (key === "box" || key === "diagonals") puzzle = withHouses(before, { [key]: value });
    if (key === "size") puzzle = resized(before, Number(value));
    if (key === "variant") puzzle = asVariant(before, `${value}`);
    history.change({ puzzle });
    const lost = countClues(before) - countClues(puzzle);
    if (lost)
      fill(loss, `Clues that no longer fit were taken off: ${lost}. Undo brings them back.`);
  }

  /** @type {[string, string][]} */
  const kinds = Object.entries(VARIANTS).map(([variant, { name }]) => [variant, name]);
  const menu = plainMenu("Kind of puzzle", kinds, "kropki", (value) => choose("variant", value));
  const fields = RULES.map((rule) => choiceField(rule.label, (value) => choose(rule.key, value)));
  fields[0].root.append(loss);
  const shown = ticks("checkbox", MAY_ALL_BE_SHOWN, (all) => choose("negative", all), "ticks");
  const label = element("span", { class: "label", id: newId() }, "Marks that are all shown");
  shown.node.setAttribute("aria-labelledby", label.id);
  const mixed = element("div", { class: "field" }, label, shown.node);
  const kind = element("div", { class: "field" }, menu);
  const parts = [kind, ...fields.map(({ root }) => root), mixed];
  return {
    root: element("section", {}, element("h2", {}, "Its kind and rules"), ...parts),
    show() {
      fill(loss);
      const { puzzle } = history.now;
      menu.value = puzzle.variant ?? "kropki";
      const box = puzzle.regions ? "jigsaw" : puzzle.box;
      const values = {
        ...puzzle,
        box,
        negative: puzzle.negative ?? [],
        diagonals: Boolean(puzzle.diagonals),
      };
      RULES.forEach(({ key, choices, variant = menu.value }, index) => {
        fields[index].root.hidden = variant !== menu.value;
        fields[index].show(choices(puzzle.size), values[key]);
      });
      mixed.hidden = menu.value !== "mixed";
      shown.mark(puzzle.negative ?? []);
    },
  };
}
