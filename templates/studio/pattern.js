/* The drawing that a puzzle's givens make: a bundled one, a number, or a grid to draw on. */
import { menuOrLine } from "./controls.js";
import { button, element, fill } from "./dom.js";

/** A drawing of the user's, as a setting has it: rows of x and o, joined by hyphens. */
const DRAWN = /^[xo]{4,9}(-[xo]{4,9})+$/;

/** @type {import("./controls.js").Maker} */
export function patternControl(binding) {
  const named = menuOrLine(binding);
  const grid = element("div", {
    class: "stencil",
    role: "group",
    "aria-label": "Your drawing",
    hidden: true,
  });
  /** @type {HTMLInputElement[]} */
  let cells = [];

  /** @param {number} size */
  function lay(size) {
    cells = Array.from({ length: size * size }, (_, cell) =>
      element("input", {
        type: "checkbox",
        "aria-label": `Row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}`,
      }),
    );
    grid.style.setProperty("--size", String(size));
    fill(grid, ...cells);
    grid.hidden = false;
  }

  function written() {
    const all = cells.map(({ checked }) => (checked ? "x" : "o")).join("");
    return all.includes("x")
      ? (all.match(new RegExp(`.{${Math.sqrt(all.length)}}`, "g")) ?? []).join("-")
      : "";
  }

  grid.addEventListener("change", () => binding.type(written()));
  const draw = button("Draw your own", () => lay(binding.size()));
  const show = (/** @type {string} */ value) => {
    const isDrawn = DRAWN.test(value);
    named.show(isDrawn ? "" : value);
    if (value && !isDrawn) grid.hidden = true;
    if (!isDrawn || grid.contains(document.activeElement) || value === written()) return;
    lay(value.indexOf("-"));
    [...value.replace(/-/g, "")].forEach(
      (mark, cell) => cells[cell] && (cells[cell].checked = mark === "x"),
    );
  };
  return {
    node: element("div", { class: "field" }, named.node, draw, grid),
    input: named.input,
    show,
  };
}
