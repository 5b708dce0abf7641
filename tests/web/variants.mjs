// Kropki's variants, and puzzles that mix their clues.
import assert from "node:assert/strict";
import {
  emptyCells,
  onPage,
  proveEveryHint,
  says,
  solveByKeyboard,
  takeEveryHint,
  write,
} from "./harness.mjs";
import { MIXED } from "./mixed.mjs";
import { PHONE, board, cell, editData, jsonLines, shell, writeFile } from "./page.mjs";
import { RESULT_SENTENCES, layout } from "./reader.mjs";

const TITLES = {
  sudoku: "Sudoku",
  consecutive: "Consecutive Sudoku",
  xv: "XV Sudoku",
  "greater-than": "Greater Than Sudoku",
  thermo: "Thermo Sudoku",
  killer: "Killer Sudoku",
};

const deal = (variant, kind) =>
  jsonLines(
    `kropki generate --seed 1 --count ${process.env.HINT_PUZZLES ?? 1} --variant ${variant} ${kind}`,
  );
const dealt = [
  ...Object.keys(TITLES).flatMap((variant) => deal(variant, "--size 6 --level medium")),
  ...["thermo", "killer"].flatMap((variant) => deal(variant, "--size 9 --level hard")),
];

const newer = [
  ...deal("jigsaw", "--size 7 --level hard"),
  ...deal("diagonal", "--size 6 --level medium"),
  ...deal("calcudoku", "--size 6 --level hard"),
  ...deal("killer", "--size 6 --diagonals --level medium"),
];

const variants = [...dealt, MIXED, ...newer];
const first = (variant) => variants.find((puzzle) => puzzle.variant === variant);
writeFile("variants.jsonl", variants.map((puzzle) => JSON.stringify(puzzle)).join("\n"));
shell("for page in variants simple; do kropki play variants.jsonl -o $page; done > log");
editData("simple", (data) => data.puzzles.forEach((puzzle) => (puzzle.hard = [])));

const at = (puzzle) => `variants/index.html#${variants.indexOf(puzzle) + 1}`;
async function choose(page, puzzle) {
  const option = page.locator("option", { hasText: `Puzzle ${variants.indexOf(puzzle) + 1} ·` });
  await page.selectOption("#puzzle", await option.getAttribute("value"));
}
const count = (text, pattern) => text.match(pattern)?.length ?? 0;

for (const [variant, title] of Object.entries({ ...TITLES, mixed: "Variant Sudoku" })) {
  const puzzle = first(variant);
  onPage(`a ${title} is drawn, named and played to the end`, at(puzzle), {}, async (page) => {
    assert.equal(await page.title(), "Sudoku Variety");
    assert.equal(await page.innerText("#kind"), title);
    await says(page, "#puzzle option:checked", new RegExp(` · ${title} · `));
    assert.equal(/dot/.test(await page.innerText("#rules")), variant === "mixed");
    for (const [drawn, expected] of Object.entries({
      ".mark-bar, .mark-white": count(puzzle.h + puzzle.v, /w/g),
      ".mark-x": count(puzzle.h + puzzle.v, /x/g),
      ".mark-v": count(puzzle.h + puzzle.v, /v/g),
      ".mark-less": count(puzzle.h + puzzle.v, /</g),
      ".mark-greater": count(puzzle.h + puzzle.v, />/g),
      ".thermo": puzzle.thermos?.length ?? 0,
      ".cage": puzzle.cages?.length ?? 0,
    }))
      assert.equal(await page.locator(drawn).count(), expected, drawn);
    assert.equal(await page.locator(".clues *:visible, .tints *:visible").count(), 0);
    await solveByKeyboard(page, puzzle);
    await says(page, "#message", /^Solved in .*new best time/);
    assert.equal(await page.innerText("#mistakes"), "0");
    await says(page, "#results", new RegExp(`^${title} · 6×6`));
    await choose(page, first(variant === "xv" ? "killer" : "xv"));
    assert.equal(await page.innerText("#best"), "–");
  });
}

onPage(
  "the variants' notes are the C program's, after Fill and after a digit",
  at(MIXED),
  {},
  async (page) => {
    for (const puzzle of variants) {
      await choose(page, puzzle);
      await page.click("#start");
      await page.click("#fill");
      const boards = [await board(page)];
      for (const index of emptyCells(puzzle).filter((_, place) => place % 12 === 9)) {
        await write(page, index, puzzle.solution[index]);
        boards.push(await board(page));
      }
      const records = boards.map(({ digits }) => JSON.stringify({ ...puzzle, givens: digits }));
      writeFile("boards.jsonl", records.join("\n"));
      assert.deepEqual(
        boards.map(({ notes }) => notes),
        jsonLines("marks boards.jsonl"),
      );
    }
  },
);

onPage(
  "a variant's simple digits are all found, and their reasons prove them",
  "simple/index.html",
  {},
  async (page) => {
    const seen = [];
    for (const puzzle of [...dealt, MIXED]) {
      await choose(page, puzzle);
      seen.push(...(await proveEveryHint(page, puzzle)));
    }
    const unseen = RESULT_SENTENCES.filter(([kind]) => !seen.includes(kind));
    assert.ok(unseen.length <= 2, `${unseen} were not put to the test`);
  },
);

onPage(
  "regions, diagonals and targets are drawn, and broken ones named",
  at(newer[2]),
  {},
  async (page) => {
    const [jigsaw, diagonal, calcudoku] = newer;
    const index = ([, row, , column]) => (row - 1) * 6 + (column - 1);
    const signs = { "+": "+", "-": "−", "*": "×", "/": "÷" };
    await page.click("#start");
    assert.deepEqual(
      await page.locator(".cage text").allTextContents(),
      calcudoku.cages.map(({ cells, target, op }) => target + (cells.length > 1 ? signs[op] : "")),
    );
    const product = calcudoku.cages.find(({ target, op }) => op === "*" && target % 5);
    await write(page, index(product.cells[0]), 5);
    await says(page, "#message", new RegExp(`cannot make ${product.target}×`));

    await choose(page, diagonal);
    await page.click("#start");
    assert.equal(await page.locator(".diagonals").count(), 1);
    assert.match(await cell(page, 7).getAttribute("aria-label"), /on the diagonal from r1c1/);

    await choose(page, jigsaw);
    const walls = [...jigsaw.regions].flatMap((region, spot) => [
      spot % 7 < 6 && region !== jigsaw.regions[spot + 1],
      spot < 42 && region !== jigsaw.regions[spot + 7],
    ]);
    assert.equal(count(await page.getAttribute(".box", "d"), /M/g), walls.filter(Boolean).length);
  },
);

writeFile("letters.jsonl", JSON.stringify(first("sudoku")));
shell("kropki play letters.jsonl --symbols PLANET -o letters > log");
onPage("letters stand for the digits, and can be typed", "letters/index.html", {}, async (page) => {
  const puzzle = first("sudoku");
  await page.click("#start");
  assert.equal((await page.locator("#pad button").allTextContents()).join(""), "PLANET");
  for (const index of emptyCells(puzzle))
    await write(page, index, "planet"[puzzle.solution[index] - 1]);
  await says(page, "#message", /^Solved/);
  assert.doesNotMatch(await page.innerText("#grid"), /\d/);
});

onPage("hints alone finish every variant", at(MIXED), {}, async (page) => {
  for (const puzzle of variants) {
    await choose(page, puzzle);
    for (const { said, before } of await page.evaluate(takeEveryHint, puzzle.solution)) {
      assert.ok(said.length > 1, `${puzzle.variant} at ${before}`);
      assert.doesNotMatch(said.join(" "), puzzle === MIXED ? /undefined/ : /undefined|dot/);
    }
    await says(page, "#message", /^Solved/);
  }
});

onPage("each broken clue of a mixed puzzle is marked and named", at(MIXED), {}, async (page) => {
  await page.click("#start");
  for (const [digits, marked, message] of [
    [{ 1: 2, 2: 4 }, ".ring", "r1c2 and r1c3 have a V, but 2 and 4 do not add up to 5."],
    [{ 30: 3, 31: 5 }, ".ring", "r6c1 and r6c2 have an X, but 3 and 5 do not add up to 10."],
    [{ 2: 4, 3: 6 }, ".ring", "r1c3 and r1c4 have no X, but 4 and 6 would need one."],
    [{ 6: 2, 7: 3 }, ".ring", "r2c1 and r2c2 have no V, but 2 and 3 would need one."],
    [{ 3: 5, 4: 2 }, ".ring", "The sign points at r1c4, but its 5 is not less than the 2 in r1c5."],
    [
      { 6: 1, 12: 2 },
      ".ring",
      "The sign points at r3c1, but its 2 is not less than the 1 in r2c1.",
    ],
    [
      { 9: 3, 17: 4 },
      ".thermo.broken",
      "The thermometer cannot rise at every step from the 3 in r2c4 to the 4 in r3c6.",
    ],
    [{ 26: 2, 33: 2 }, ".cage.broken", "2 comes twice in a cage: at r5c3 and r6c4."],
    [{ 20: 6, 25: 5 }, ".cage.broken", "The 11 cage at r4c3 has reached 11 before it is full."],
    [{ 19: 6, 20: 4, 25: 2 }, ".cage.broken", "The cage at r4c2 adds up to 12, and should be 11."],
  ]) {
    for (const [index, digit] of Object.entries(digits)) await write(page, index, digit);
    assert.equal(await page.innerText("#message"), message);
    assert.equal(await page.locator(marked).count(), 1, message);
    assert.equal(await page.locator(".conflict").count(), Object.keys(digits).length);
    for (let left = Object.keys(digits).length; left > 0; left--) await page.click("#undo");
  }
  assert.equal(await page.locator(".ring, .broken, .conflict").count(), 0);
});

const bars = first("consecutive");
onPage("a broken bar and a missing one are named", at(bars), {}, async (page) => {
  await page.click("#start");
  const empty = emptyCells(bars);
  for (const [mark, digit, pattern] of [
    ["bar", 5, /have a bar, but 2 and 5 do not differ by 1/],
    ["none", 3, /have no bar, but 2 and 3 would need one/],
  ]) {
    const index = empty.find(
      (each) => empty.includes(each + 1) && layout(bars).mark(each, each + 1) === mark,
    );
    await write(page, index, 2);
    await write(page, index + 1, digit);
    await says(page, "#message", pattern);
    await page.click("#undo");
    await page.click("#undo");
  }
});

onPage("a screen reader is told each clue at a cell", at(MIXED), {}, async (page) => {
  await page.click("#start");
  for (const [index, label] of Object.entries({
    0: "r1c1, empty, black dot to the right, a V below",
    4: "r1c5, empty, more than the cell to the left, cell 2 of the thermometer that rises through r2c4 and r1c5",
    12: "r3c1, empty, a V to the right, less than the cell above",
    19: "r4c2, empty, an X to the right, in the 11 cage of r4c2, r4c3 and r5c2",
    32: "r6c3, empty, in the cage of r5c3, r6c3 and r6c4, which has no sum",
  }))
    assert.equal(await cell(page, index).getAttribute("aria-label"), label);
});

const killer = dealt.findLast(({ variant }) => variant === "killer");
writeFile("killer.jsonl", JSON.stringify(killer));
shell("kropki play killer.jsonl -o killer > log");

onPage(
  "on a phone a cage's sum is in its first cell, above the notes",
  "killer/index.html",
  PHONE,
  async (page) => {
    assert.equal(await page.innerText("h1"), "Killer Sudoku");
    await page.tap("#start");
    await page.tap("#fill");
    for (const [place, { cells, sum }] of killer.cages.entries()) {
      const label = page.locator(".cage text").nth(place);
      const corner = page.locator(`[aria-label^="${cells.toSorted()[0]},"]`);
      assert.equal(await label.textContent(), String(sum));
      const [own, { x, y, width }] = [
        await label.evaluate((text) => ({
          x: text.getScreenCTM().e,
          baseline: text.getScreenCTM().f,
        })),
        await corner.boundingBox(),
      ];
      assert.ok(own.x > x && own.x < x + width / 4 && own.baseline > y, cells[0]);
      for (const notes of await corner.locator(".notes").all())
        assert.ok(own.baseline < (await notes.boundingBox()).y, cells[0]);
    }
  },
);
