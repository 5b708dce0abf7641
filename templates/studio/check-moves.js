/* The explanation: a solve that is stepped through on the grid. */
import { cellAt } from "./check-puzzle.js";
import { announce, button, element, fill, icon } from "./dom.js";

/** @typedef {import("./check-jobs.js").Move} Move */
/** @typedef {import("./check-drawing.js").Marking} Marking */

/**
 * @param {Move[]} moves
 * @param {number} step Moves count from 1. Before them is the bare puzzle.
 * @returns {Marking}
 */
function markingAt(moves, step) {
  const move = moves[step - 1];
  const earlier = moves.slice(0, Math.max(step - 1, 0)).flatMap(({ place }) => place);
  return { earlier, used: move?.cells, placed: move?.place, removed: move?.remove };
}

/** @type {(solution: string, puzzle: import("./check-puzzle.js").Puzzle) => Marking} */
const answerOf = (solution, { size, givens }) => ({
  earlier: [...solution].flatMap((digit, at) => {
    const cell = cellAt(Math.floor(at / size) + 1, (at % size) + 1);
    return givens[at] === "." ? [/** @type {[string, number]} */ ([cell, Number(digit)])] : [];
  }),
});

/**
 * @param {import("./check-jobs.js").Solve} solve
 * @param {import("./check-puzzle.js").Puzzle} puzzle
 * @param {(marking: Marking) => void} mark
 */
export function explanation({ moves, solution, level }, puzzle, mark) {
  const last = moves.length + 1;
  const stuck = `The techniques find ${moves.length ? "nothing more" : "no first move"}.`;
  const lines = [
    "The puzzle as it is printed.",
    ...moves.map(({ text }) => text),
    level ? "That is the solution." : `${stuck} This is the solution, which a search found.`,
  ];
  const items = lines.map((text, index) => {
    const number = index > 0 && index < last && `${index}`;
    const item = element("li", {}, element("b", {}, number), element("span", {}, text));
    item.addEventListener("click", () => go(index));
    return item;
  });
  const list = element(
    "ol",
    { class: "check-moves", tabindex: 0, "aria-label": "Moves" },
    ...items,
  );
  const count = element("span", { class: "help" });
  const back = button(icon("left"), () => go(step - 1), {
    class: "button square",
    "aria-label": "Previous move",
  });
  const next = button(["Next move", icon("right")], () => go(step + 1), {
    class: "button primary",
  });
  let step = 0;

  function show() {
    fill(
      count,
      step % last
        ? `Move ${step} of ${moves.length}`
        : `${moves.length} move${moves.length === 1 ? "" : "s"}`,
    );
    back.setAttribute("aria-disabled", `${step === 0}`);
    next.setAttribute("aria-disabled", `${step === last}`);
    items.forEach((item, index) =>
      item.setAttribute("aria-current", index === step ? "step" : "false"),
    );
  }

  /** @param {number} to */
  function go(to) {
    step = Math.max(0, Math.min(to, last));
    show();
    mark(step === last ? answerOf(solution, puzzle) : markingAt(moves, step));
    // Only the list scrolls, so that the grid stays in sight.
    list.scrollTop = items[step].offsetTop - (list.clientHeight - items[step].offsetHeight) / 2;
    announce(step % last ? `Move ${step}. ${lines[step]}` : lines[step]);
  }

  list.addEventListener("keydown", (event) => {
    const to = { ArrowUp: step - 1, ArrowDown: step + 1, Home: 0, End: last }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    go(to);
  });
  show();
  return [
    element("header", {}, element("h2", {}, "How it is solved"), count),
    element(
      "div",
      { class: "buttons" },
      back,
      next,
      button("Solution", () => go(last)),
    ),
    list,
  ];
}
