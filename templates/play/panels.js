// What surrounds the grid: the choice of puzzle, the pad, the rules, hints and the hall of fame.
import { byId, element, inputById, setText } from "./dom.js";
import { isListed, today } from "./shelf.js";
import { clockText } from "./words.js";

/** @import { Hint } from "./hint.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Shelf } from "./shelf.js" */
/** @import { Puzzle } from "./types.js" */
/** @import { Words } from "./words.js" */

/** @param {Words} words */
export function showLabels(words) {
  for (const each of document.querySelectorAll("[data-line]")) {
    each.textContent = words.say(each.getAttribute("data-line") ?? "");
  }
  for (const id of ["grid", "pad"]) byId(id).ariaLabel = words.say(`play-${id}`);
  for (const id of ["hint-back", "hint-close"])
    byId(id).ariaLabel = byId(id).title = words.say(`play-${id}`);
}

/** @param {(string | false | undefined)[]} parts */
const dotted = (...parts) => parts.filter(Boolean).join(" · ");

/**
 * @param {Words} words
 * @param {Puzzle} puzzle
 */
const sheetName = (words, { sheet }) => (sheet ? words.say("sheet-number", { n: sheet }) : "");

/**
 * @param {Words} words
 * @param {Shelf} shelf
 * @param {Puzzle} current
 */
export function showChoices(words, shelf, current) {
  const solved = shelf.solved();
  const day = today();
  const levelName = (/** @type {string} */ level) => words.say(`level-${level}`);
  const option = (/** @type {Puzzle} */ { id, name, date, dateName, level, kind, slot }) => {
    const { size, title } = shelf.data.kinds[kind];
    const label = dotted(
      date === day && words.say("play-today"),
      dateName ?? name,
      slot?.title ?? (shelf.isVaried && title),
      date ? levelName(level) : `${size}×${size}`,
      solved.includes(id) && words.say("play-solved"),
    );
    return element("option", { value: id }, label);
  };
  byId("title").textContent = current.earlier ?? shelf.data.title;
  byId("puzzle").replaceChildren(
    ...(isListed(current) ? [] : [option(current)]),
    ...shelf.series().flatMap((list) => {
      const label = sheetName(words, list[0]) || levelName(list[0].level);
      const options = list.map(option);
      return list[0].date ? options : [element("optgroup", { label }, ...options)];
    }),
  );
  byId("level").replaceChildren(
    ...shelf.levels().map((level) => element("option", { value: level }, levelName(level))),
  );
  inputById("level").value = current.level;
  inputById("puzzle").value = current.id;
  byId("level-choice").hidden = Boolean(current.date || current.sheet) || !isListed(current);
  byId("today").hidden = current.date === day || shelf.newest()?.date !== day;
  byId("name").textContent = current.dateName ?? dotted(sheetName(words, current), current.name);
  byId("detail").textContent = dotted(
    current.date && (current.date === day ? words.say("play-today") : current.name),
    levelName(current.level),
  );
  const tabs = shelf.dayOf(current);
  const kind = current.slot?.title ?? (shelf.isVaried ? shelf.data.kinds[current.kind].title : "");
  byId("kind").textContent = tabs.includes(current) ? "" : kind;
  byId("day").ariaLabel = words.say("play-puzzle");
  byId("day").replaceChildren(
    ...tabs.map((puzzle) =>
      element(
        "button",
        { value: puzzle.id, "aria-pressed": String(puzzle === current) },
        puzzle.slot?.title ?? puzzle.name,
      ),
    ),
  );
}

/**
 * @param {Words} words
 * @param {Rules} rules
 */
export function showPuzzle(words, { puzzle, kind }) {
  const author = puzzle.author && words.say("set-by", { author: puzzle.author });
  byId("credit").textContent = dotted(kind.name, puzzle.title, author, puzzle.id);
  byId("brief").textContent = kind.brief;
  byId("rules").replaceChildren(...kind.rules.map((rule) => element("li", {}, rule)));
  byId("notation").textContent =
    `${words.say("notation")} ${kind.boxRows ? words.say("notation-boxes") : ""}`;
  byId("pad").style.setProperty("--columns", String(kind.size % 3 ? Math.ceil(kind.size / 2) : 3));
  byId("pad").replaceChildren(
    ...Array.from({ length: kind.size }, (_, index) =>
      element("button", { "data-digit": index + 1 }, words.digit(index + 1)),
    ),
  );
}

/**
 * The line that says what the Hint button will do next.
 * @param {Hint} [hint]
 */
function hintLabel(hint) {
  if (!hint) return "play-hint";
  if (hint.atEnd) return hint.wrong ? "play-hint-erase" : "play-hint-write";
  return hint.shown ? "play-hint-next" : "play-hint-more";
}

/**
 * @param {Words} words
 * @param {Hint} [hint]
 */
export function showHint(words, hint) {
  const moves = hint ? hint.moves.length - 1 : 0;
  document.body.classList.toggle("hinting", hint !== undefined);
  byId("hint").textContent = words.say(hintLabel(hint));
  byId("hint-back").hidden = !hint?.shown;
  byId("hint-close").hidden = !hint;
  setText(byId("hint-count"), hint?.shown && moves > 1 ? `${hint.shown}/${moves}` : "");
  setText(byId("hint-text"), hint?.move.text ?? "");
}

/**
 * @param {Words} words
 * @param {Shelf} shelf
 */
export function showFame(words, shelf) {
  const isAllKropki = shelf.data.kinds.every(({ variant }) => variant === "kropki");
  const kropki = isAllKropki ? "" : words.say("kropki");
  const rows = shelf.results().map(({ group, title = kropki, time, hints, mistakes, name }) => {
    const [size, level] = group.split(" ");
    const cells = [
      dotted(title, `${size}×${size} ${words.say(`level-${level}`)}`),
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
