/* A verdict in an editor's words, and as marks on the grid. */
import { groupWords } from "./check-groups.js";
import { NO_MARK, markName, markWords } from "./check-marks.js";
import { asVariant, givenAt, isMendOf, markAt, withClues, withHouses } from "./check-puzzle.js";
import { button, element, newId, shape } from "./dom.js";
import { capital } from "./values.js";
import { variantOf } from "./variants.js";

/** @typedef {import("./check-jobs.js").Verdict} Verdict */
/** @typedef {import("./check-jobs.js").Reason} Reason */
/** @typedef {import("./check-puzzle.js").Puzzle} Puzzle */
/** @typedef {import("./check-drawing.js").Marking} Marking */
/** @typedef {{title: string, words: string, tone: keyof typeof SIGNS}} Finding */

/** More bare boundaries than this are counted, and not listed. */
const FEW = 4;

const SIGNS = {
  good: "m5.5 10.5 3 3 6-7",
  fault: "m6.5 6.5 7 7m0-7-7 7",
  doubt: "M10 5.5V11m0 3.25v.25",
  waiting: "M6 10h.01M10 10h.01M14 10h.01",
};

/** @type {Record<string, Finding>} */
export const FINDINGS = {
  empty: {
    title: "Nothing to check yet",
    words: "Bring a puzzle in, or click its clues into the grid. The verdict follows each change.",
    tone: "waiting",
  },
  pending: { title: "Checking…", words: "Counting its solutions.", tone: "waiting" },
  failed: { title: "Not checked", words: "", tone: "doubt" },
  regionsYet: {
    title: "The regions are not all in",
    words: "Choose Regions under the grid, and enter each one's cells.",
    tone: "waiting",
  },
  severalYet: {
    title: "Several solutions so far",
    words: "Much of the grid is still open. If you are still putting clues in, carry on.",
    tone: "waiting",
  },
  noneYet: {
    title: "No solution yet",
    words:
      "All marks are to be shown, so every bare line counts as a clue. If you are still copying the puzzle in, carry on.",
    tone: "waiting",
  },
  none: {
    title: "No solution",
    words: "Do not print it: its clues contradict each other.",
    tone: "fault",
  },
  several: {
    title: "More than one solution",
    words: "Do not print it: a reader could be right and still not match the answer.",
    tone: "fault",
  },
  stuck: {
    title: "May need guessing",
    words:
      "It has exactly one solution, but the techniques that we grade by do not finish it, so it has no level.",
    tone: "doubt",
  },
  undecided: {
    title: "Undecided",
    words: "The search gave up before it could count the solutions. Do not print it as it is.",
    tone: "doubt",
  },
  sound: { title: "One solution", words: "Logic alone solves it, with no guessing.", tone: "good" },
};

/** @param {Verdict} verdict */
export const findingOf = ({ solutions, level }) =>
  FINDINGS[
    solutions === null ? "undecided" : ["none", level ? "sound" : "stuck", "several"][solutions]
  ];

/**
 * For a list of puzzles.
 * @param {Verdict} verdict
 */
export function briefly(verdict) {
  if (!verdict.level) return findingOf(verdict).title;
  if (verdict.ok) return capital(verdict.level);
  return reasonOf(verdict, "duplicate") ? "A repeat" : "Wrong in the file";
}

/** @type {(verdict: Verdict, kind: string) => Reason | undefined} */
const reasonOf = (verdict, kind) => verdict.reasons.find((reason) => reason.kind === kind);

/**
 * The changes that would each make it sound, the likeliest first. Other boxes, or another rule for 1
 * and 2, seldom do so by chance; hiding some marks may only cover a slip up.
 * @param {Verdict} verdict
 */
function curesOf({ reasons }) {
  const rank = (/** @type {Reason} */ { kind, rules }) =>
    kind !== "rule" ? 1 : "box" in rules || "one_two" in rules ? 0 : 2;
  return reasons
    .filter(({ kind }) => ["mend", "settle", "rule"].includes(kind))
    .sort((one, other) => rank(one) - rank(other));
}

/**
 * The clue of a clash that its likeliest cure changes, which is none if that is a rule.
 * @type {(verdict: Verdict) => Reason | undefined}
 */
function suspectOf(verdict) {
  const [clash, [cure]] = [reasonOf(verdict, "conflict"), curesOf(verdict)];
  if (!clash || !cure) return undefined;
  return {
    ...clash,
    digits: clash.digits.filter(([cell]) => cure.digits.some(([each]) => each === cell)),
    marks: clash.marks.filter(([from, to]) => cure.marks.some(([a, b]) => a === from && b === to)),
    groups: clash.groups.filter((group) => cure.groups.some((mend) => isMendOf(mend, group))),
  };
}

/** @type {(verdict: Verdict) => Marking} */
const markingOf = (verdict) => ({
  clash: suspectOf(verdict) ?? reasonOf(verdict, "conflict"),
  choices: reasonOf(verdict, "differ")?.digits,
});

/** @type {(finding: Finding, level?: string | null) => HTMLElement} */
export function headline({ title, words, tone }, level) {
  const sign = shape(
    "svg",
    { class: "icon", viewBox: "0 0 20 20", "aria-hidden": "true" },
    shape("path", { d: SIGNS[tone] }),
  );
  return element(
    "div",
    { class: `check-headline ${tone}` },
    sign,
    element("h2", {}, title),
    level &&
      element(
        "p",
        { class: "check-level" },
        element("span", { class: "unseen" }, "Level: "),
        capital(level),
      ),
    words && element("p", { class: "words" }, words),
  );
}

/** @param {Reason} reason */
const bareBoundaries = ({ marks }) => marks.filter(([, , letter]) => letter === NO_MARK);

/**
 * A half-copied puzzle has trouble all over the grid. A finished one with a slip has a cure, a
 * clash among a few clues, or a few open cells that a given or two would settle.
 * @type {(verdict: Verdict, size: number) => Finding | null}
 */
export function unfinishedFinding(verdict, size) {
  const [conflict, differ] = [reasonOf(verdict, "conflict"), reasonOf(verdict, "differ")];
  if (conflict && curesOf(verdict).some(({ rules }) => !rules.dots && !rules.negative)) return null;
  if (conflict && bareBoundaries(conflict).length > FEW) return FINDINGS.noneYet;
  if (!differ) return null;
  const wanted = reasonOf(verdict, "settle")?.digits.length ?? Infinity;
  return wanted > 2 || differ.digits.length / 2 > 2 * size ? FINDINGS.severalYet : null;
}

/** @type {(puzzle: Puzzle, reason: Reason, title: string) => import("./dom.js").Child[]} */
function clashWords(puzzle, reason, title) {
  const { noun } = variantOf(puzzle);
  const bare = bareBoundaries(reason);
  const listed = reason.marks.filter((mark) => bare.length <= FEW || !bare.includes(mark));
  const clues = [
    ...reason.digits.map(([cell, digit]) => `The ${digit} at ${cell}`),
    ...listed.map((mark) => capital(markWords(puzzle, mark))),
    ...reason.groups.map((group) => capital(groupWords(group))),
    ...(bare.length > FEW ? [`No ${noun} on ${bare.length} lines`] : []),
  ];
  const bars = `A red stroke is on a line with no ${noun}. All are shown, so that is a clue too.`;
  if (!clues.length) return [];
  return [
    element("h3", {}, title),
    element("ul", { class: "check-clues" }, ...clues.map((clue) => element("li", {}, clue))),
    bare.length > 0 && element("p", { class: "help" }, bars),
  ];
}

/** @type {(puzzle: Puzzle, verdict: Verdict, actions: Actions) => import("./dom.js").Child[]} */
function conflictWords(puzzle, verdict, { mark }) {
  const [clash, suspect] = [reasonOf(verdict, "conflict"), suspectOf(verdict)];
  if (!clash) return [];
  if (![clash.digits, clash.marks, clash.groups].flat().length)
    return [element("p", {}, clash.text)];
  const all = clashWords(puzzle, clash, "The clues marked in red cannot all hold");
  if (!suspect) return all;
  const rest = element("details", {}, element("summary", {}, "All the clues that clash"), ...all);
  rest.addEventListener("toggle", () => mark(rest.open ? { clash } : markingOf(verdict)));
  return [...clashWords(puzzle, suspect, "The likeliest slip is marked in red"), rest];
}

/** @param {Reason} reason */
const differenceWords = ({ digits }) => [
  element("h3", {}, `Two solutions differ in ${digits.length / 2} cells`),
  element("p", {}, "Each shaded cell shows its digit in one solution, then in the other."),
];

/** @type {Record<string, string>} */
const RULE_CHANGES = {
  some: "say that only some dots are shown",
  all: "say that all dots are shown",
  black: "say that the dot between 1 and 2 is always black",
  either: "say that the dot between 1 and 2 may be either colour",
};

/** @type {(puzzle: Puzzle, rules: Partial<Puzzle>) => string[]} */
function ruleWords(puzzle, { box, diagonals, negative, ...others }) {
  if (diagonals !== undefined)
    return [`say that its diagonals ${diagonals ? "count too" : "do not count"}`];
  const { negative: before = [], variant } = puzzle;
  const boxes =
    box === undefined ? [] : [box ? `give it ${box.join("×")} boxes` : "take away its boxes"];
  if (!negative)
    return [...boxes, ...Object.values(others).map((value) => RULE_CHANGES[`${value}`])];
  const isLetter = (/** @type {string} */ letter) => "xv".includes(letter);
  const letters = `${before.filter(isLetter)}` !== `${negative.filter(isLetter)}`;
  const amount = negative.length > before.length ? "all" : "only some";
  return [
    `say that ${amount} ${letters ? "Xs and Vs" : variant === "consecutive" ? "bars" : "dots"} are shown`,
  ];
}

/** @type {(puzzle: Puzzle, reason: Reason) => string} */
function cureWords(puzzle, { digits, marks, groups, rules }) {
  const changes = [
    ...digits.map(([cell, digit]) => {
      const now = givenAt(puzzle, cell);
      if (!now) return `give ${digit} at ${cell}`;
      return digit ? `change the ${now} at ${cell} to ${digit}` : `take away the ${now} at ${cell}`;
    }),
    ...marks.map(([from, to, letter]) => {
      const now = markAt(puzzle, from, to);
      const wanted = markWords(puzzle, [from, to, letter]);
      if (now === NO_MARK) return `add ${wanted}`;
      if (letter === NO_MARK) return `take away ${markWords(puzzle, [from, to, now])}`;
      return `put ${wanted}, in place of ${markName(puzzle, [from, to, now])}`;
    }),
    ...groups.map(({ kind, cells, sum, op }) =>
      kind === "cage"
        ? `change the ${op ? "target" : "sum"} of the cage at ${[...cells].sort()[0]} to ${sum}`
        : `turn the thermometer round, so that its bulb is at ${cells[0]}`,
    ),
    ...ruleWords(puzzle, rules),
  ];
  return capital(changes.join(", "));
}

/**
 * A mixed puzzle that has only dots is judged as a Kropki, and may be offered a Kropki's rule.
 * @type {(puzzle: Puzzle, reason: Reason) => Puzzle}
 */
function cured(puzzle, reason) {
  const { dots, one_two } = reason.rules;
  const able = dots || one_two ? asVariant(puzzle, "kropki") : puzzle;
  return withHouses({ ...withClues(able, reason), ...reason.rules }, {});
}

/**
 * @typedef {object} Actions
 * @property {(marking: Marking) => void} mark
 * @property {(puzzle: Puzzle) => void} adopt
 */

/** @type {(puzzle: Puzzle, verdict: Verdict, actions: Actions) => HTMLElement[]} */
function cures(puzzle, verdict, { mark, adopt }) {
  const rows = curesOf(verdict).map((reason) => {
    const words = element("span", { id: newId() }, cureWords(puzzle, reason));
    const apply = () => adopt(cured(puzzle, reason));
    const row = element("li", {}, words, button("Apply", apply, { "aria-describedby": words.id }));
    for (const type of ["pointerenter", "focusin"])
      row.addEventListener(type, () => mark({ ...markingOf(verdict), advice: reason }));
    for (const type of ["pointerleave", "focusout"])
      row.addEventListener(type, () => mark(openingMarking(verdict)));
    return row;
  });
  if (rows.length === 0) return [];
  return [
    element(
      "h3",
      {},
      `${rows.length > 1 ? "Any one of these" : "This change"} leaves exactly one solution`,
    ),
    element("ul", { class: "check-cures" }, ...rows),
  ];
}

/**
 * Givens that would settle a puzzle hide no clue, so they are shown unasked.
 * @type {(verdict: Verdict) => Marking}
 */
export const openingMarking = (verdict) => ({
  ...markingOf(verdict),
  advice: reasonOf(verdict, "settle"),
});

/** @type {(puzzle: Puzzle, verdict: Verdict) => string[]} */
function notesOn({ box, dots, negative, one_two, variant }, { assumed, notes }) {
  if (!assumed.length) return notes;
  const marks = variant === "xv" ? "letters" : variant === "consecutive" ? "bars" : "dots";
  const words = {
    box: box ? `boxes are ${box.join("×")}` : "there are no boxes",
    dots: `${dots === "all" ? "all" : "not all"} dots are shown`,
    negative: `${negative?.length ? "all" : "not all"} ${marks} are shown`,
    one_two: `the dot between 1 and 2 ${one_two === "black" ? "is always black" : "may be either colour"}`,
  };
  const list = assumed.map((key) => words[key]).join(" and ");
  return [`Assumed, as the file does not say: ${list}.`, ...notes.slice(1)];
}

/** @type {(puzzle: Puzzle, verdict: Verdict, actions: Actions) => import("./dom.js").Child[]} */
export function findingDetails(puzzle, verdict, actions) {
  const differ = reasonOf(verdict, "differ");
  const remarks = [
    ...verdict.reasons.flatMap(({ kind, text, line, same }) => {
      if (kind === "duplicate" && same === "solution")
        return `It has the same solution as the puzzle at line ${line}, perhaps turned or mirrored.`;
      if (kind === "duplicate")
        return `It is a duplicate of the puzzle at line ${line}, perhaps turned or mirrored.`;
      return kind === "stored" ? text : [];
    }),
    ...notesOn(puzzle, verdict),
  ];
  return [
    ...(differ ? differenceWords(differ) : []),
    ...cures(puzzle, verdict, actions),
    ...conflictWords(puzzle, verdict, actions),
    ...remarks.map((remark) => element("p", { class: "problem" }, capital(remark))),
  ];
}
