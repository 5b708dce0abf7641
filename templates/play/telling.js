// Putting a simple digit's reason into words, as moves.
import { leansOnMissingMark } from "./claims.js";
import { BLANK, labelOf } from "./clues.js";
import { atLeast, atMost, countOf } from "./digits.js";

/** @import { Claim } from "./claims.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Single } from "./singles.js" */
/** @import { Words } from "./words.js" */

/**
 * What a hint shows at one time.
 * @typedef {object} Move
 * @property {string} text
 * @property {number[]} cells those that it speaks of
 * @property {number[]} area the house that it searches, or the cells that it narrows down
 * @property {[number, number][]} open a cell, and its candidates before the move
 * @property {[number, number][]} remove a cell, and the digits that it loses
 */

const MOST_WORDS_IN_A_MOVE = 40;

/** @param {Claim} claim */
const tellsWhatIsTaken = ({ line }) => line.startsWith("move-taken");

/**
 * Whether it says where in a house a digit goes, and not what a cell is.
 * @param {Claim} claim
 */
const searchesHouse = (claim) => claim.house !== undefined && !tellsWhatIsTaken(claim);

/**
 * What a claim leaves for its cell, or takes from it.
 * @param {Words} words
 * @param {Rules} rules
 * @param {Claim} claim
 * @param {string} cell its name, or the pronoun
 */
function verdict(words, { size, allDigits }, { set = 0, denies, clue }, cell) {
  const count = countOf(set);
  const isRange = !denies && count > 2 && !clue?.rest;
  if (isRange && set === atMost(count)) return words.say("is-at-most", { cell, digit: count });
  const least = size + 1 - count;
  if (isRange && set === (allDigits & atLeast(least)))
    return words.say("is-at-least", { cell, digit: least });
  const digits = words.digits(set, "list-or");
  return words.say(denies ? "cannot-be" : "can-be", { cells: cell, digits });
}

/**
 * What fills the placeholders that speak of a claim's clue.
 * @param {Words} words
 * @param {Rules} rules
 * @param {Claim} claim
 */
function clueValues(words, rules, { line, cell = 0, clue, remove = [] }) {
  const { mark = BLANK, group, rest, steps } = clue ?? {};
  const missing = rules.lackable(mark).map((each) => words.mark("missing", each));
  const struck = remove.map(([each]) => each);
  return {
    mark: words.mark("mark", mark),
    across: words.mark("across", mark),
    missing: words.list(missing, "list-or"),
    cells: words.cells(rules, struck, "list-or"),
    ...(group && {
      n: rest?.empty ?? steps ?? group.cells.indexOf(cell) + 1,
      count: group.cells.length,
      total: group.sum,
      target: labelOf(group),
      at: ` ${words.say("cage-at", { cell: words.cell(rules, Math.min(...group.cells)) })}`,
    }),
    ...(rest && {
      rest: rest.sum,
      sums: words.list(rest.ways, "list-or"),
    }),
    ...(line === "move-target-rest" && { digits: words.digits(rest?.placed ?? 0, "list-and") }),
    ...(line === "move-cage-repeat" && { digits: words.digits(remove[0][1], "list-or") }),
  };
}

/**
 * @param {Words} words
 * @param {Rules} rules
 * @param {number} digit
 * @param {Claim} claim
 * @param {Claim} [before] the sentence before it in the same move
 */
function sentence(words, rules, digit, claim, before) {
  const { line, cell, source, house, set = 0, houses = 0 } = claim;
  const name = (/** @type {number} */ each) => words.cell(rules, each);
  const pronoun = words.say("pronoun");
  /** @type {(each: number, isKnown: boolean) => string} */
  const subject = (each, isKnown) => (isKnown && pronoun !== "none" ? pronoun : name(each));
  const again = before?.cell === cell && !searchesHouse(claim);
  const namesCell = words.data.lines[line].includes("{cell}");
  const text = words.say(line, {
    digit: words.digit(digit),
    digits: words.digits(set, tellsWhatIsTaken(claim) ? "list-and" : "list-or"),
    houses: rules.kind.ownHouses[houses],
    ...clueValues(words, rules, claim),
    ...(cell !== undefined && {
      cell: subject(cell, again),
      result: verdict(words, rules, claim, subject(cell, namesCell)),
    }),
    ...(source !== undefined && {
      source: words.say("digit-in-cell", { digit: rules.solution[source], cell: name(source) }),
    }),
    ...(house !== undefined && {
      house: words.house(rules, house, "house"),
      where: words.house(rules, house, "in"),
    }),
  });
  if (rules.cells.some((each) => text.startsWith(name(each)))) return text;
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * The nudge, and then the moves.
 * @param {Words} words
 * @param {Rules} rules
 * @param {Single} single
 * @returns {Move[]}
 */
export function tellSingle(words, rules, { digit, nudge, claims }) {
  const textOf = (/** @type {Claim[]} */ part) =>
    part
      .flatMap((claim, index) => [
        sentence(words, rules, digit, claim, part[index - 1]),
        ...(leansOnMissingMark(rules, claim)
          ? [words.say("move-also-missing", clueValues(words, rules, claim))]
          : []),
      ])
      .join(" ");
  const parts = [[claims[0]]];
  for (const claim of claims.slice(1)) {
    const part = parts[parts.length - 1];
    const fits = textOf([...part, claim]).split(" ").length <= MOST_WORDS_IN_A_MOVE;
    // A bare conclusion is no move of its own.
    if (fits || claim.line === "move-so") part.push(claim);
    else parts.push([claim]);
  }
  return [[nudge], ...parts].map((part) => ({
    text: textOf(part),
    cells: part
      .flatMap(({ cell, source, holders = [] }) => [cell, source, ...holders])
      .filter((cell) => cell !== undefined),
    area: nudge.house === undefined ? [] : rules.houseCells[nudge.house],
    open: part.flatMap(({ open = [] }) => open),
    remove: part.flatMap(({ remove = [] }) => remove),
  }));
}
