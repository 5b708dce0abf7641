// A reader with a pencil, who checks a simple hint in English against the printed puzzle. It shares
// nothing with the page, and knows only what the sentences tell it.
import assert from "node:assert/strict";

const CELL = String.raw`(?<cell>r\dc\d|[Ii]t)`;
const SOURCE = String.raw`the (?<by>\d) in (?<source>r\dc\d)`;
const LIST = String.raw`(?<list>\d(?:(?:, | or | and )\d)*)`;
const HOUSE = String.raw`(?<house>(?:[Rr]ow|[Cc]olumn|[Bb]ox) \d)`;
const OWN = "(?<own>row and column|row, column and box)";
const DOT = "(?<dot>white|black)";

/** Each sentence by what it does. */
export const SENTENCES = Object.entries({
  read: `Across the ${DOT} dot from ${SOURCE}, ${CELL} (?:is|must be) ${LIST}`,
  readNot: `${CELL} cannot be ${LIST}, with a ${DOT} dot to ${SOURCE}`,
  blank: `${CELL} has no dot to ${SOURCE}, so it is not ${LIST}`,
  blankOnly: `With no dot to ${SOURCE}, ${CELL} is ${LIST}`,
  shape: `${CELL} touches a ${DOT} dot, so it is not ${LIST}`,
  never: `No ${LIST} can touch a ${DOT} dot`,
  between: `Between two black dots, ${CELL} is ${LIST}`,
  left: `${CELL} can only be ${LIST}: its ${OWN} hold the rest`,
  taken: String.raw`${HOUSE} already has its ${LIST}, so ${CELL} is (?<digit>\d)`,
  takenSeveral: String.raw`Its ${OWN} already have ${LIST}, so ${CELL} is (?<digit>\d)`,
  so: String.raw`So ${CELL} is (?<digit>\d)`,
  last: `${HOUSE} lacks only its ${LIST}, which goes in ${CELL}`,
  hidden: String.raw`The other \ds leave only ${CELL} for the ${LIST} in ${HOUSE}`,
  hiddenRest: `So in ${HOUSE}, only ${CELL} can be ${LIST}`,
}).map(([kind, pattern]) => [kind, new RegExp(`^${pattern}\\.$`)]);

/** A record's houses and boundaries. */
export function layout({ size, box, h, v, dots, one_two: oneTwo }) {
  const cells = [...Array(size * size).keys()];
  const row = (cell) => Math.floor(cell / size);
  const column = (cell) => cell % size;
  const boxOf = (cell) => row(cell) - (row(cell) % box[0]) + Math.floor(column(cell) / box[1]);
  const kinds = { row, column, ...(box && { box: boxOf }) };
  const houses = {};
  for (const [name, of] of Object.entries(kinds))
    for (const cell of cells) (houses[`${name} ${of(cell) + 1}`] ??= []).push(cell);
  function mark(a, b) {
    const first = Math.min(a, b);
    if (!cells.includes(a) || !cells.includes(b)) return undefined;
    const isAcross = row(a) === row(b) && Math.abs(a - b) === 1;
    if (!isAcross && Math.abs(a - b) !== size) return undefined;
    const sign = (isAcross ? h : v).split("/")[row(first)][column(first)];
    return { w: "white", b: "black", ".": "none" }[sign];
  }
  function fits(dot, a, b) {
    const [near, double] = [Math.abs(a - b) === 1, a === 2 * b || b === 2 * a];
    if (dot === "white") return near && !(double && oneTwo === "black");
    return dot === "black" ? double : dots !== "all" || (!near && !double);
  }
  return { cells, houses, mark, fits };
}

/** Returns the cell and digit that the moves prove, and the kinds of their sentences. */
export function readHint(puzzle, digits, moves) {
  const { size } = puzzle;
  const { cells, houses, mark, fits } = layout(puzzle);
  const all = Array.from({ length: size }, (_, index) => index + 1);
  const pencil = cells.map((cell) => (digits[cell] === "." ? all : []));
  const keep = (cell, test) => (pencil[cell] = pencil[cell].filter(test));
  const indexOf = (name) => (name[1] - 1) * size + (name[3] - 1);
  const has = (house, digit) => house.some((cell) => digits[cell] === String(digit));
  const sees = (cell, digit, own = "row column box") =>
    Object.entries(houses).some(
      ([name, house]) =>
        own.includes(name.slice(0, -2)) && house.includes(cell) && has(house, digit),
    );
  const touches = (cell, dot) => cells.some((other) => mark(cell, other) === dot);
  const kinds = [];
  let cell;
  for (const text of moves.flatMap((move) => move.split(/(?<=\.) /))) {
    const [kind, pattern] = SENTENCES.find(([, each]) => each.test(text)) ?? assert.fail(text);
    const said = pattern.exec(text).groups;
    const check = (truth) =>
      assert.ok(truth, `${text} in ${moves} on ${JSON.stringify({ ...puzzle, givens: digits })}`);
    const list = said.list?.match(/\d/g).map(Number);
    const house = houses[said.house?.toLowerCase()];
    const dot = said.dot ?? "none";
    const allowed = (digit) =>
      (said.source ? [Number(said.by)] : all).some((other) => fits(dot, digit, other));
    const before = String(pencil);
    if (said.cell?.startsWith("r")) cell = indexOf(said.cell);
    if (said.source)
      check(digits[indexOf(said.source)] === said.by && mark(cell, indexOf(said.source)) === dot);
    if (kind === "read" || kind === "blankOnly") keep(cell, allowed);
    if (kind === "left") keep(cell, (digit) => !sees(cell, digit, said.own));
    if (kind === "between") {
      check(
        [1, size].some((step) => [step, -step].every((way) => mark(cell, cell + way) === "black")),
      );
      keep(cell, (digit) => digit % 2 === 0 && digit * 2 <= size);
      check(pencil[cell].every((digit) => list.includes(digit)));
    }
    if (["read", "blankOnly", "left"].includes(kind)) check(String(pencil[cell]) === String(list));
    if (["readNot", "blank", "shape", "never"].includes(kind)) check(!list.some(allowed));
    if (kind === "shape") check(touches(cell, dot));
    if (kind === "taken") check(house.includes(cell) && list.every((digit) => has(house, digit)));
    if (kind === "takenSeveral") check(list.every((digit) => sees(cell, digit, said.own)));
    if (["readNot", "blank", "shape", "taken", "takenSeveral"].includes(kind))
      keep(cell, (digit) => !list.includes(digit));
    for (const other of cells) {
      const barred =
        kind === "never" ? touches(other, dot) : kind === "hidden" && sees(other, list[0]);
      if (barred) keep(other, (digit) => digit !== list[0]);
    }
    if (["last", "hidden", "hiddenRest"].includes(kind)) {
      check(
        !has(house, list[0]) &&
          String(house.filter((each) => pencil[each].includes(list[0]))) === String(cell),
      );
      pencil[cell] = list;
    }
    if (said.digit) check(String(pencil[cell]) === said.digit);
    if (kind !== "so") check(String(pencil) !== before);
    kinds.push(kind);
  }
  assert.equal(pencil[cell].length, 1, String(moves));
  return { cell, digit: pencil[cell][0], kinds };
}
