// Putting a simple digit's reason into words, as moves.

/** @import { Rules } from "./rules.js" */
/** @import { Claim, Single } from "./singles.js" */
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
 * @param {Words} words
 * @param {Rules} rules
 * @param {number} digit
 * @param {Claim} claim
 * @param {Claim} [before] the sentence before it in the same move
 */
function sentence(words, rules, digit, claim, before) {
  const { line, cell, source, house, set = 0, boxes } = claim;
  const name = (/** @type {number} */ each) => words.cell(rules, each);
  const pronoun = words.say("pronoun");
  const again = before?.cell === cell && !searchesHouse(claim) && pronoun !== "none";
  const text = words.say(line, {
    digit,
    digits: words.digits(set, tellsWhatIsTaken(claim) ? "list-and" : "list-or"),
    houses: words.say(boxes ? "own-houses-boxes" : "own-houses"),
    ...(cell !== undefined && { cell: again ? pronoun : name(cell) }),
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
    part.map((claim, index) => sentence(words, rules, digit, claim, part[index - 1])).join(" ");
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
