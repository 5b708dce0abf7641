// Finding the easiest simple digit on a board: a naked or hidden single among Fill's marks.
import { COST, canConclude, claimOf, costOfClue, nudgeOf } from "./claims.js";
import { THERMO, isCage, lineFor } from "./clues.js";
import { bit, countOf, digitsIn } from "./digits.js";

/** @import { Claim } from "./claims.js" */
/** @import { Clue, Rules } from "./rules.js" */

/** @typedef {{cell: number, digit: number, nudge: Claim, claims: Claim[]}} Single */

/** @param {{claims: Claim[]}} single */
const costOf = ({ claims }) => claims.reduce((sum, { cost }) => sum + cost, 0);

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} cost
 */
const cheapest = (items, cost) => [...items].sort((a, b) => cost(a) - cost(b)).at(0);

/**
 * @template T
 * @param {T[]} items
 */
const subsets = (items) =>
  Array.from({ length: 1 << items.length }, (_, chosen) =>
    items.filter((__, index) => chosen & (1 << index)),
  );

/**
 * Leaves out a group's clue where another like it says as much. Many thermometers may share a
 * bulb, and every subset of the clues is tried.
 * @param {Clue[]} clues
 */
const withoutWeaker = (clues) =>
  clues.filter(
    ({ type, group, keeps }, place) =>
      !group ||
      !clues.some(
        (other, index) =>
          other.type === type &&
          !(other.keeps & ~keeps) &&
          (other.keeps !== keeps || index < place),
      ),
  );

class Search {
  /**
   * @param {Rules} rules
   * @param {number[]} digits none of them wrong
   */
  constructor(rules, digits) {
    this.rules = rules;
    this.digits = digits;
    this.marks = rules.fill(digits);
  }

  /**
   * Where a cell's houses have these digits, and which of Kind.ownHouses that takes.
   * @param {number} cell
   * @param {number} set
   */
  held(cell, set) {
    const { rules } = this;
    const holders = digitsIn(set).flatMap((digit) => rules.holder(this.digits, cell, digit) ?? []);
    const kinds = holders.map((other) => rules.houseKinds[rules.sharedHouse(cell, other) ?? 0]);
    const isInLine = kinds.every((kind) => kind === "row" || kind === "column");
    return { holders, houses: kinds.includes("diagonal") ? 2 : Number(!isInLine) };
  }

  /**
   * That a cell's houses have `set` already: one house, if one has it all.
   * @param {number} cell
   * @param {number} set
   * @returns {Claim}
   */
  taken(cell, set) {
    const cost = COST.digit * countOf(set) ** 2;
    for (const house of this.rules.houses(cell)) {
      const holders = this.rules.houseCells[house].filter((other) => set & bit(this.digits[other]));
      if (holders.length === countOf(set))
        return { line: "move-taken", cell, house, set, holders, cost, remove: [[cell, set]] };
    }
    const line = "move-taken-several";
    return {
      line,
      cell,
      set,
      ...this.held(cell, set),
      cost: cost + COST.several,
      remove: [[cell, set]],
    };
  }

  /**
   * The ways to start on a cell: by listing the few digits that one clue or its houses leave, or
   * with no list at all.
   * @param {number} cell
   * @param {Clue[]} clues
   * @returns {{set: number, claim?: Claim, nudge?: Claim}[]}
   */
  openings(cell, clues) {
    const { allDigits } = this.rules;
    const free = this.rules.free(this.digits, cell);
    const listed = clues
      .filter(({ type, group, rest }) =>
        rest ? group?.sum : group || type === "read" || type === "between",
      )
      .map((clue) => {
        const set = clue.keeps;
        const claim = claimOf(this.rules, clue, { cell, lost: allDigits & ~set, left: set });
        claim.cost += COST.digit * Math.max(countOf(set) - 2, 0);
        return { set, claim, nudge: nudgeOf(clue, cell) };
      });
    /** @type {Claim} */
    const left = {
      line: "move-left",
      cell,
      set: free,
      ...this.held(cell, allDigits & ~free),
      cost: COST.left + COST.digit * countOf(free),
      remove: [[cell, allDigits & ~free]],
    };
    return [
      ...listed,
      ...(free === allDigits ? [] : [{ set: free, claim: left }]),
      { set: allDigits },
    ];
  }

  /**
   * Goes on from an opening through these clues, and ends with the houses if need be.
   * @param {number} cell
   * @param {{set: number, claim?: Claim}} opening
   * @param {Clue[]} clues
   * @returns {Claim[] | undefined} none if a clue adds nothing, or more than one digit is left
   */
  narrow(cell, { set, claim: first }, clues) {
    const answer = this.marks[cell];
    /** @type {Claim[]} */
    const claims = first ? [{ ...first, open: [[cell, set]] }] : [];
    for (const clue of clues) {
      const lost = set & ~clue.keeps;
      if (!lost) return undefined;
      const ends = (set & ~lost) === answer;
      const concludes = ends && first && canConclude(clue);
      const claim = claimOf(this.rules, clue, { cell, lost, left: concludes ? answer : undefined });
      claims.push({ ...claim, cost: claim.cost + COST.digit * countOf(lost), open: [[cell, set]] });
      set &= ~lost;
      if (ends && !concludes) claims.push({ line: "move-so", cell, cost: 0, open: [[cell, set]] });
    }
    if (set === answer) return claims;
    if ((set & this.rules.free(this.digits, cell)) !== answer) return undefined;
    return [...claims, { ...this.taken(cell, set & ~answer), open: [[cell, set]] }];
  }

  /**
   * Every reason why a cell with one mark can be nothing else.
   * @param {number} cell
   * @returns {Single[]}
   */
  naked(cell) {
    const [digit] = digitsIn(this.marks[cell]);
    // Those that can draw the conclusion come last.
    const clues = withoutWeaker(this.rules.clues(this.digits, cell)).sort(
      (a, b) => Number(canConclude(a)) - Number(canConclude(b)) || costOfClue(a) - costOfClue(b),
    );
    return this.openings(cell, clues).flatMap((opening) =>
      subsets(clues).flatMap((used) => {
        const claims = this.narrow(cell, opening, used);
        const line = used.some(({ type }) => type === "blank")
          ? this.rules.dotless("nudge-blank")
          : "nudge-cell";
        const nudge = opening.nudge ?? { line, cell, cost: 0 };
        // With no list to start from, the reader has to keep count of every digit.
        if (claims && !opening.claim) claims[0].cost += COST.left;
        return claims ? [{ cell, digit, nudge, claims }] : [];
      }),
    );
  }

  /**
   * Why the other empty cells of a house cannot take a digit, given the marks that it never touches.
   * @param {{cell: number, digit: number, house: number}} single
   * @param {number[]} others
   * @param {number[]} barred the marks to rule out in one sentence each
   * @returns {Claim[] | undefined} none if those are of no use, or not enough
   */
  exclude({ cell, digit, house }, others, barred) {
    const set = bit(digit);
    const against = (/** @type {number} */ other) =>
      this.rules.clues(this.digits, other).filter(({ keeps }) => !(keeps & set));
    /** @type {(cells: number[]) => [number, number][]} */
    const struck = (cells) => cells.map((other) => [other, set]);
    /** @type {Claim[]} */
    const claims = [];
    for (const mark of barred) {
      const isShape = (/** @type {Clue} */ clue) => clue.type === "shape" && clue.mark === mark;
      const touching = others.filter((other) => against(other).some(isShape));
      if (!touching.length) return undefined;
      claims.push({
        line: mark === THERMO ? "move-never-thermo" : lineFor("move-never", mark),
        clue: against(touching[0]).find(isShape),
        cost: COST.shape,
        remove: struck(touching),
      });
      others = others.filter((other) => !touching.includes(other));
    }
    const seen = others.filter((other) => !(this.rules.free(this.digits, other) & set));
    for (const other of others.filter((each) => !seen.includes(each))) {
      const clues = against(other).filter(({ type }) => type !== "shape");
      const clue = cheapest(clues, costOfClue);
      if (!clue) return undefined;
      claims.push(claimOf(this.rules, clue, { cell: other, lost: set }));
    }
    const holders = [...new Set(seen.flatMap((other) => this.held(other, set).holders))];
    claims.push({
      line: seen.length ? "move-hidden" : "move-hidden-rest",
      cell,
      house,
      holders,
      remove: struck(seen),
      cost:
        COST.hidden + COST.digit * holders.length + (house < 2 * this.rules.size ? COST.line : 0),
    });
    return claims.map((claim) => ({ ...claim, open: claim.remove }));
  }

  /**
   * Every reason why a digit has one place left in a house.
   * @param {number} house
   * @param {number} digit
   * @returns {Single[]}
   */
  hidden(house, digit) {
    const cells = this.rules.houseCells[house];
    const [cell, ...more] = cells.filter((each) => this.marks[each] & bit(digit));
    if (cell === undefined || more.length) return [];
    const others = cells.filter((other) => other !== cell && !this.digits[other]);
    const nudge = { line: others.length ? "nudge-place" : "nudge-last", house, cost: 0 };
    if (!others.length)
      return [
        { cell, digit, nudge, claims: [{ line: "move-last", cell, house, cost: COST.last }] },
      ];
    return subsets(this.rules.kind.marks.filter((mark) => !isCage(mark))).flatMap((barred) => {
      const claims = this.exclude({ cell, digit, house }, others, barred);
      return claims ? [{ cell, digit, nudge, claims }] : [];
    });
  }
}

/**
 * @param {Rules} rules
 * @param {number[]} digits none of them wrong
 * @param {number} [near] a cell to stay close to
 */
export function easiestSingle(rules, digits, near) {
  const search = new Search(rules, digits);
  const singles = [
    ...rules.cells.flatMap((cell) => (countOf(search.marks[cell]) === 1 ? search.naked(cell) : [])),
    ...rules.houseCells.flatMap((_, house) =>
      digitsIn(rules.allDigits).flatMap((digit) => search.hidden(house, digit)),
    ),
  ];
  return cheapest(singles, (single) => {
    const [a, b] = [rules.place(single.cell), rules.place(near ?? single.cell)];
    return (
      costOf(single) + COST.distance * (Math.abs(a.row - b.row) + Math.abs(a.column - b.column))
    );
  });
}
