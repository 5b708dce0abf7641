// What surrounds the grid: the choice of puzzle, the pad, the rules, hints and the hall of fame.
import { byId, element, inputById } from "./dom.js";
import { clockText } from "./words.js";

/** @import { Hint } from "./game.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Shelf } from "./shelf.js" */
/** @import { Puzzle } from "./types.js" */
/** @import { Words } from "./words.js" */

/** @param {Words} words */
export function showLabels(words) {
  for (const each of document.querySelectorAll("[data-line]")) {
    each.textContent = words.say(each.getAttribute("data-line") ?? "");
  }
  byId("grid").ariaLabel = words.say("play-grid");
  byId("pad").ariaLabel = words.say("play-pad");
}

/**
 * @param {Words} words
 * @param {Shelf} shelf
 * @param {Puzzle} current
 */
export function showChoices(words, shelf, current) {
  const solved = shelf.solved();
  const label = (/** @type {Puzzle} */ { id, number, dateName, kind }) => {
    const { size } = shelf.data.kinds[kind];
    return [number, dateName ?? `${size}×${size}`, solved.includes(id) && words.say("play-solved")]
      .filter(Boolean)
      .join(" · ");
  };
  byId("level").replaceChildren(
    ...shelf
      .levels()
      .map((level) => element("option", { value: level }, words.say(`level-${level}`))),
  );
  byId("puzzle").replaceChildren(
    ...shelf
      .levels()
      .map((level) =>
        element(
          "optgroup",
          { label: words.say(`level-${level}`) },
          ...shelf
            .offered(level)
            .map((puzzle) => element("option", { value: puzzle.id }, label(puzzle))),
        ),
      ),
  );
  inputById("level").value = current.level;
  inputById("puzzle").value = current.id;
}

/**
 * @param {Words} words
 * @param {Rules} rules
 */
export function showPuzzle(words, { puzzle, kind }) {
  const author = puzzle.author && words.say("set-by", { author: puzzle.author });
  byId("name").textContent = words.say("puzzle-number", { n: puzzle.number });
  byId("credit").textContent = [kind.name, puzzle.dateName, puzzle.title, author, puzzle.id]
    .filter(Boolean)
    .join(" · ");
  byId("rules").replaceChildren(...kind.rules.map((rule) => element("li", {}, rule)));
  byId("notation").textContent =
    `${words.say("notation")} ${kind.boxRows ? words.say("notation-boxes") : ""}`;
  byId("pad").replaceChildren(
    ...Array.from({ length: kind.size }, (_, index) =>
      element("button", { "data-digit": index + 1 }, String(index + 1)),
    ),
  );
}

/**
 * @param {Words} words
 * @param {Hint} [hint]
 */
export function showHint(words, hint) {
  const list = (/** @type {number[][]} */ steps) =>
    element("ol", {}, ...steps.map((step) => element("li", {}, words.step(step))));
  const box = byId("steps");
  box.replaceChildren();
  if (hint?.earlier.length) {
    box.append(
      element(
        "details",
        {},
        element("summary", {}, words.say("play-hint-earlier")),
        list(hint.earlier),
      ),
    );
  }
  if (hint?.fresh.length) box.append(list(hint.fresh));
  // The conclusion comes last, and must be in sight.
  byId("feedback").scrollTop = hint?.fresh.length ? box.scrollHeight : 0;
}

/**
 * @param {Words} words
 * @param {Shelf} shelf
 */
export function showFame(words, shelf) {
  const rows = shelf.results().map(({ group, time, hints, mistakes, name }) => {
    const [size, level] = group.split(" ");
    const cells = [
      `${size}×${size} ${words.say(`level-${level}`)}`,
      name,
      clockText(time),
      hints,
      mistakes,
    ];
    return element("tr", {}, ...cells.map((cell) => element("td", {}, String(cell))));
  });
  byId("results").replaceChildren(...rows);
  byId("fame").hidden = rows.length === 0;
}
