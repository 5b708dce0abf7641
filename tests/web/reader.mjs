// A reader with a pencil, who checks a simple hint in English against the printed puzzle. It shares
// nothing with the page, and knows only what the sentences tell it.
import assert from "node:assert/strict";

const CELL = String.raw`(?<cell>r\dc\d|[Ii]t)`;
const SOURCE = String.raw`the (?<by>\d) in (?<source>r\dc\d)`;
const LIST = String.raw`(?<list>\d(?:(?:, | or | and )\d)*)`;
const HOUSE = String.raw`(?<house>(?:[Rr]ow|[Cc]olumn|[Bb]ox) \d)`;
const OWN = "(?<own>row and column|row, column and box)";
const DOT = "(?<dot>white|black)";

const MARK = "(?:an? |the )(?<dot>bar|X|V|point|open end)(?: of a sign)?";
const MISSING = "(?:white dot|black dot|bar|X|V)(?:(?:, | or )(?:white dot|black dot|bar|X|V))*";
const RESULT = `(?<verb>is at most|is at least|is|cannot be) ${LIST}`;
const TOTAL = String.raw`[Tt]he (?<total>\d+) cage(?: at r\dc\d)?`;
const REST = String.raw`(?<rest>\d+)`;
const SUMS = String.raw`(?<sums>[\d+]+(?:(?:, | or )[\d+]+)*)`;

const compiled = (patterns) =>
  Object.entries(patterns).map(([kind, pattern]) => [kind, new RegExp(`^${pattern}\\.$`)]);

/** Each sentence by what it does. */
export const DOT_SENTENCES = compiled({
  read: `${CELL} (?:is|must be) ${LIST}, across the ${DOT} dot from ${SOURCE}`,
  readNot: `${CELL} cannot be ${LIST}, with a ${DOT} dot to ${SOURCE}`,
  blank: `${CELL} has no dot to ${SOURCE}, so it is not ${LIST}`,
  blankOnly: `${CELL} has no dot to ${SOURCE}, so it must be ${LIST}`,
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
});

/** Those of the other marks, which do what the dots' do. */
const MARK_SENTENCES = compiled({
  read: `${CELL} (?:is|must be) ${LIST}, across ${MARK} from ${SOURCE}`,
  readNot: `${CELL} cannot be ${LIST}, with ${MARK} to ${SOURCE}`,
  blank: `${CELL} has no ${MISSING} to ${SOURCE}, so it is not ${LIST}`,
  blankOnly: `${CELL} has no ${MISSING} to ${SOURCE}, so it must be ${LIST}`,
  shape: `${CELL} touches ${MARK}, so it is not ${LIST}`,
  never: `No ${LIST} can touch ${MARK}`,
  alsoMissing: `That side has no ${MISSING}, which counts too`,
  neverThermo: String.raw`Putting ${LIST} in (?<cells>r.*\d) would leave no room for the rest of its thermometer`,
});

/** Those that end in what a cell is, or is not. */
export const RESULT_SENTENCES = compiled({
  sign: `${CELL} is (?<way>less|more) than ${SOURCE}, so it ${RESULT}`,
  thermoPlace: String.raw`${CELL} is cell (?<n>\d) of (?<count>\d) on its thermometer, so it ${RESULT}`,
  thermoRead: String.raw`${CELL} comes (?:just|(?<n>\d) cells) (?<way>before|after) ${SOURCE} on the thermometer, so it ${RESULT}`,
  cageLast: `${CELL} (?:is a cage by itself|completes ${TOTAL}), so it ${RESULT}`,
  cageRepeat: String.raw`${CELL} cannot repeat the [\d, or]+ in its cage, so it ${RESULT}`,
  cageSums: `${TOTAL} (?:can only be|still needs ${REST}, as) ${SUMS}, so ${CELL} ${RESULT}`,
  cageMany: String.raw`${TOTAL} (?:takes|still needs ${REST} from) (?<n>\d) \w+ digits, so ${CELL} ${RESULT}`,
});

const SENTENCES = [...DOT_SENTENCES, ...MARK_SENTENCES, ...RESULT_SENTENCES];

const FITS = {
  w: (a, b) => Math.abs(a - b) === 1,
  b: (a, b) => a === 2 * b || b === 2 * a,
  x: (a, b) => a + b === 10,
  v: (a, b) => a + b === 5,
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
};
const LETTERS = { white: "w", bar: "w", black: "b", X: "x", V: "v", point: "<", "open end": ">" };

/** A record's houses and boundaries. */
export function layout({ size, box, h, v, dots, one_two: oneTwo, variant, negative = [] }) {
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
    if ("<>".includes(sign)) return (sign === "<") === a < b ? "point" : "open end";
    const white = variant === "consecutive" ? "bar" : "white";
    return { w: white, b: "black", x: "X", v: "V", ".": "none" }[sign];
  }
  /** With `missing`, the marks that a boundary lacks count too. */
  function fits(dot, a, b, missing = dot === "none") {
    const letter = LETTERS[dot];
    const family = ["wb", "xv"].find((each) => each.includes(letter)) ?? "";
    const lacked = (dots === "all" ? ["w", "b"] : negative).filter(
      (each) => !family.includes(each),
    );
    if (missing && lacked.some((each) => FITS[each](a, b))) return false;
    if (letter === "w" && oneTwo === "black" && a + b === 3) return false;
    return !letter || (a !== b && FITS[letter](a, b));
  }
  return { cells, houses, mark, fits };
}

/** Every rising list of so many of these digits that has this sum. */
function waysToMake(sum, count, digits) {
  if (count === 0) return sum === 0 ? [[]] : [];
  return digits.flatMap((digit, index) =>
    waysToMake(sum - digit, count - 1, digits.slice(index + 1)).map((way) => [digit, ...way]),
  );
}

/** What one of RESULT_SENTENCES allows in the cell of that name. Nothing, if it is untrue. */
function allowedBy(kind, said, name, { thermos = [], cages = [] }, { all, digitAt, mark }) {
  const [by, n] = [Number(said.by), Number(said.n ?? 1)];
  const agrees = (word, value) => word === undefined || word === String(value);
  if (said.source && digitAt(said.source) !== by) return undefined;
  if (kind === "sign" && mark === (said.way === "less" ? "point" : "open end"))
    return all.filter((digit) => (said.way === "less" ? digit < by : digit > by));
  if (
    kind === "thermoPlace" &&
    thermos.some((t) => t[n - 1] === name && agrees(said.count, t.length))
  )
    return all.filter((digit) => digit >= n && digit + (said.count - n) <= all.length);
  const step = said.way === "before" ? n : -n;
  const leadsThere = (thermo) =>
    thermo.includes(name) && thermo[thermo.indexOf(name) + step] === said.source;
  if (kind === "thermoRead" && thermos.some(leadsThere))
    return all.filter((digit) => (step > 0 ? digit + step <= by : digit + step >= by));
  const cage = cages.find(({ cells, sum }) => cells.includes(name) && agrees(said.total, sum));
  if (!kind.startsWith("cage") || !cage) return undefined;
  const placed = cage.cells.map(digitAt).filter(Boolean);
  const unused = all.filter((digit) => !placed.includes(digit));
  if (kind === "cageRepeat") return unused;
  const rest = placed.reduce((sum, digit) => sum - digit, cage.sum);
  const empty = cage.cells.length - placed.length;
  const ways = waysToMake(rest, empty, unused);
  const listed = said.sums
    ?.split(/, | or /)
    .sort()
    .join();
  const isTrue =
    (kind === "cageLast" ? empty === 1 : (said.rest ?? said.total) === String(rest)) &&
    agrees(said.n, empty) &&
    agrees(
      listed,
      ways.map((way) => way.join("+")),
    );
  return isTrue ? all.filter((digit) => ways.flat().includes(digit)) : undefined;
}

/** Returns the cell and digit that the moves prove, and the kinds of their sentences. */
export function readHint(puzzle, digits, moves) {
  const { size } = puzzle;
  const { cells, houses, mark, fits } = layout(puzzle);
  const all = Array.from({ length: size }, (_, index) => index + 1);
  const pencil = cells.map((cell) => (digits[cell] === "." ? all : []));
  const keep = (cell, test) => (pencil[cell] = pencil[cell].filter(test));
  const indexOf = (name) => (name[1] - 1) * size + (name[3] - 1);
  const nameOf = (cell) => `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
  const digitAt = (name) => Number(digits[indexOf(name)]) || 0;
  const has = (house, digit) => house.some((cell) => digits[cell] === String(digit));
  const sees = (cell, digit, own = "row column box") =>
    Object.entries(houses).some(
      ([name, house]) =>
        own.includes(name.slice(0, -2)) && house.includes(cell) && has(house, digit),
    );
  const touches = (cell, dot) => cells.some((other) => mark(cell, other) === dot);
  const kinds = [];
  let cell;
  const texts = moves.flatMap((move) => move.split(/(?<=\.) /));
  for (const [index, text] of texts.entries()) {
    const [kind, pattern] = SENTENCES.find(([, each]) => each.test(text)) ?? assert.fail(text);
    const said = pattern.exec(text).groups ?? {};
    const check = (truth) =>
      assert.ok(truth, `${text} in ${moves} on ${JSON.stringify({ ...puzzle, givens: digits })}`);
    const list = said.list?.match(/\d/g).map(Number);
    const house = houses[said.house?.toLowerCase()];
    const dot = said.dot ?? "none";
    const missing = dot === "none" || /^That side/.test(texts[index + 1] ?? "");
    const allowed = (digit) =>
      (said.source ? [Number(said.by)] : all).some((other) => fits(dot, digit, other, missing));
    const before = String(pencil);
    if (said.cell?.startsWith("r")) cell = indexOf(said.cell);
    if (said.verb) {
      const beside = said.source && mark(cell, indexOf(said.source));
      const left = allowedBy(kind, said, nameOf(cell), puzzle, { all, digitAt, mark: beside });
      check(left);
      const isSaid = {
        "is at most": (digit) => digit <= list[0],
        "is at least": (digit) => digit >= list[0],
        is: (digit) => list.includes(digit),
        "cannot be": (digit) => !list.includes(digit),
      }[said.verb];
      check(pencil[cell].every((digit) => isSaid(digit) || !left.includes(digit)));
      keep(cell, isSaid);
    } else if (said.source)
      check(digits[indexOf(said.source)] === said.by && mark(cell, indexOf(said.source)) === dot);
    if (kind === "read" || kind === "blankOnly") keep(cell, allowed);
    for (const name of said.cells?.match(/r\dc\d/g) ?? []) {
      const isTight = (thermo, place = thermo.indexOf(name)) =>
        place >= 0 && (list[0] <= place || list[0] + thermo.length - 1 - place > size);
      check(puzzle.thermos.some((thermo) => isTight(thermo)));
      keep(indexOf(name), (digit) => digit !== list[0]);
    }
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
    if (!["so", "alsoMissing"].includes(kind)) check(String(pencil) !== before);
    kinds.push(kind);
  }
  assert.equal(pencil[cell].length, 1, String(moves));
  return { cell, digit: pencil[cell][0], kinds };
}
