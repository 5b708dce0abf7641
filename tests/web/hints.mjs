// Hints: that they are found, are true, and behave.
import assert from "node:assert/strict";
import {
  at,
  easy,
  emptyCells,
  master,
  medium,
  onPage,
  press,
  proveEveryHint,
  says,
  takeEveryHint,
  write,
  wrongFor,
} from "./harness.mjs";
import { board, cell, editData, jsonLines, shell, writeFile } from "./page.mjs";
import { DOT_SENTENCES } from "./reader.mjs";

const texts = (page, selector) => page.locator(selector).allTextContents();
const cellsOf = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((each) => Number(each.dataset.cell)));

const varied = jsonLines(`
  for kind in '4 --level hard' '5 --level hard' '6 --level expert --boxes' '6 --level hard --one-two black' \\
      '7 --level master' '8 --level expert --boxes --dots some' '9 --level easy' '9 --level master' \\
      '9 --level hard --dots some'; do
    kropki generate --seed 3 --count ${process.env.HINT_PUZZLES ?? 2} --size $kind
  done | tee varied.jsonl
  kropki play varied.jsonl -o varied > log`);
editData("varied", (data) => data.puzzles.forEach((puzzle) => (puzzle.hard = [])));

onPage(
  "a simple digit is found whenever the C program's marks hold one, and its reason proves it",
  "varied/index.html",
  {},
  async (page) => {
    const seen = new Set();
    for (const puzzle of varied) {
      await page.selectOption("#puzzle", puzzle.id);
      for (const kind of await proveEveryHint(page, puzzle)) seen.add(kind);
    }
    assert.ok(seen.size >= DOT_SENTENCES.length - 3, `only ${[...seen]} were put to the test`);
  },
);

onPage(
  "hints alone finish a master puzzle, and earn no best time",
  at(master),
  {},
  async (page) => {
    const hints = await page.evaluate(takeEveryHint, master.solution);
    assert.ok(hints.every(({ said }) => said.length > 1));
    assert.equal((await board(page)).digits, master.solution);
    assert.equal(await page.innerText("#best"), "–");
    await says(page, "#results", new RegExp(`\\s${hints.length}\\s+0$`));
  },
);

/** A page of one puzzle, whose givens are these. */
function pageOf(folder, puzzle, givens, flags = "") {
  writeFile(`${folder}.jsonl`, JSON.stringify({ ...puzzle, givens, id: undefined }));
  shell(`kropki play ${folder}.jsonl -o ${folder} ${flags}`);
  return `${folder}/index.html`;
}

// 1 3w4b2
//   w   w
// 4b2b1 3
// b b   w
// 2b1 3w4
// w   w
// 3w4b2b1
const SMALL = { size: 4, h: ".wb/bb./b.w/wbb", v: ".w.w/bb.w/w.w." };

async function hintFor(page) {
  const said = [];
  do {
    await page.click("#hint");
    said.push(await page.innerText("#hint-text"));
  } while ((await page.innerText("#hint")) !== "Write it");
  return said;
}

onPage(
  "a hint nudges, explains on the grid, and writes only when asked",
  pageOf("read", SMALL, "1.42421.21343421"),
  {},
  async (page) => {
    await page.click("#start");
    await write(page, 7, 3);
    await page.click("#hint");
    assert.equal(
      await page.innerText("#hint-text"),
      "What can go in r1c2, across the white dot from the 4 in r1c3?",
    );
    assert.deepEqual(await cellsOf(page, ".marked"), [1, 2]);
    assert.deepEqual(await texts(page, ".lent"), []);
    await page.click("#hint");
    assert.equal(
      await page.innerText("#hint-text"),
      "r1c2 must be 3, across the white dot from the 4 in r1c3.",
    );
    assert.deepEqual(await cellsOf(page, ".marked"), [1, 2]);
    assert.equal((await board(page)).digits[1], ".");
    await page.getByRole("button", { name: "Write it" }).click();
    await says(page, "#message", /^Solved/);
  },
);

onPage(
  "with one cell to go, a hint is the one reason that is left",
  pageOf("last", SMALL, ".342421321343421"),
  {},
  async (page) => {
    await page.click("#start");
    assert.deepEqual(await hintFor(page), [
      "What is missing in row 1?",
      "Row 1 lacks only its 1, which goes in r1c1.",
    ]);
  },
);

for (const [pronoun, subject] of [
  ["it", "it"],
  ["none", "r1c2"],
]) {
  writeFile("pronoun.txt", `pronoun = ${pronoun}\n`);
  const address = pageOf(pronoun, SMALL, "1....2..........", "--wording pronoun.txt");
  // Only the white dot above the 2 is left, so that nothing is easier.
  editData(pronoun, ({ puzzles: [puzzle] }) =>
    Object.assign(puzzle, { below: "01".padEnd(16, "0"), right: "0".repeat(16) }),
  );
  onPage(
    `a second sentence calls its cell "${subject}", and strikes what it rules out`,
    address,
    {},
    async (page) => {
      await page.click("#start");
      assert.equal(
        (await hintFor(page))[1],
        `r1c2 is 1 or 3, across the white dot from the 2 in r2c2. Row 1 already has its 1, so ${subject} is 3.`,
      );
      assert.deepEqual(await cellsOf(page, ".marked"), [0, 1, 5]);
      assert.deepEqual(await texts(page, '[data-cell="1"] .struck'), ["1"]);
    },
  );
}

for (const [last, near] of [
  [1, 2],
  [14, 13],
]) {
  onPage(
    `of two easy digits, a hint takes the one by cell ${last}, just written`,
    pageOf("near", SMALL, "1..2421321343..1"),
    {},
    async (page) => {
      await page.click("#start");
      for (const index of [15 - last, last]) await write(page, index, "1342421321343421"[index]);
      await hintFor(page);
      assert.deepEqual(await cellsOf(page, '[aria-selected="true"]'), [near]);
    },
  );
}

onPage(
  "a hint stays through notes and other digits, until it is closed or its digit is written",
  at(medium),
  {},
  async (page) => {
    await page.click("#start");
    const said = await hintFor(page);
    const [target] = await cellsOf(page, '[aria-selected="true"]');
    const other = emptyCells(medium).findLast((index) => index !== target);
    await cell(page, other).click();
    for (const key of [
      "n",
      "1",
      "n",
      "f",
      medium.solution[other],
      "Delete",
      `${wrongFor(medium, other)}`,
      "Control+z",
    ]) {
      await page.keyboard.press(key);
      assert.equal(await page.innerText("#hint-text"), said.at(-1));
    }
    await page.keyboard.press("Shift+H");
    assert.equal(await page.innerText("#hint-text"), said.at(-2));
    await page.keyboard.press("Escape");
    assert.deepEqual(await texts(page, ".marked, .struck, #hint-text:not(:empty)"), []);
    assert.deepEqual(await hintFor(page), said, "the notes make no difference");
    await write(page, target, wrongFor(medium, target));
    assert.equal(await page.innerText("#hint-text"), said.at(-1));
    await page.keyboard.press(medium.solution[target]);
    assert.equal(await page.innerText("#hint-text"), "");
  },
);

onPage(
  "a hint goes when a digit that it leans on does",
  pageOf("lean", SMALL, "1..2421321343421"),
  {},
  async (page) => {
    await page.click("#start");
    await write(page, 2, 4);
    assert.match((await hintFor(page))[1], /the 4 in r1c3/);
    await page.click("#undo");
    assert.equal(await page.innerText("#hint-text"), "");
  },
);

onPage("a key that is held down does not run through a hint", at(easy), {}, async (page) => {
  await page.click("#start");
  for (let i = 0; i < 6; i++) await page.keyboard.down("h");
  assert.equal(await page.innerText("#hint"), "Show me");
  assert.equal((await board(page)).digits, easy.givens);
});

// With no dots, and blanks that say nothing, no digit of this board is simple.
const recorded = pageOf("recorded", SMALL, "1".padEnd(16, "."));
editData("recorded", ({ kinds: [kind], puzzles: [puzzle] }) => {
  const move = (text, cells, ...remove) => ({ text, cells, remove });
  kind.partners[0] = [0, 14, 13, 11, 7];
  puzzle.right = puzzle.below = "0".repeat(16);
  const other = move("Of another digit.", [1], [7, 2]);
  const moves = [
    move("Filled.", [1], [0, 2]),
    move("Held by the row.", [1], [3, 1]),
    move("<b>Half</b> moot.", [8, 9], [3, 1], [6, 6]),
    move("The last.", [10], [0, 4]),
  ];
  puzzle.hard = [
    { cell: 0, nudge: "Done already.", moves: [other] },
    { cell: 10, nudge: "A nudge.", moves },
    { cell: 11, nudge: "For later.", moves: [other] },
  ];
});

onPage(
  "a hard digit's moves come one at a time, less those that the board has overtaken",
  recorded,
  {},
  async (page) => {
    await page.click("#start");
    assert.deepEqual(await hintFor(page), ["A nudge.", "<b>Half</b> moot.", "The last."]);
    await page.click("#hint-back");
    assert.equal(await page.innerText("#hint-count"), "1/2");
    assert.deepEqual(await cellsOf(page, ".marked"), [8, 9]);
    assert.deepEqual(await cellsOf(page, "[data-cell]:has(.struck)"), [6]);
    assert.deepEqual(await texts(page, ".struck"), ["2", "3"]);
    await press(page, "hh");
    assert.equal((await board(page)).digits, "1.........3.....");
  },
);

const overtaken = pageOf("overtaken", SMALL, "1".padEnd(16, "."));
editData("overtaken", ({ kinds: [kind], puzzles: [puzzle] }) => {
  kind.partners[0] = [0, 14, 13, 11, 7];
  puzzle.right = puzzle.below = "0".repeat(16);
  const lists = [
    [[3], [[1], [2], [4]]],
    [
      [1, 2],
      [
        [1, 2],
        [2, 3],
        [3, 4],
      ],
    ],
  ];
  const moves = [
    {
      text: "r1c4 is 1, 2 or 4. Next to it are 1-2, 2-3 or 3-4.",
      cells: [3],
      remove: [[3, 4]],
      lists,
    },
    { text: "That settles it.", cells: [], remove: [[10, 11]] },
    { text: "Not needed.", cells: [], remove: [[10, 1]] },
  ];
  puzzle.hard = [{ cell: 10, nudge: "A nudge.", moves }];
});

onPage(
  "a hint offers no digit that the board rules out, and ends once",
  overtaken,
  {},
  async (page) => {
    await page.click("#start");
    assert.deepEqual(await hintFor(page), [
      "A nudge.",
      "r1c4 is 2 or 4. Next to it are 2-3 or 3-4.",
      "That settles it. So r3c3 is 3.",
    ]);
  },
);

const tight = jsonLines(`
  for kind in 'killer --level easy' 'thermo --level hard' 'kropki --level expert'; do
    kropki generate --seed 3 --variant $kind
  done | tee tight.jsonl
  kropki play tight.jsonl -o tight > log`);

onPage(
  "a digit that a clue has no room for is told as that",
  "tight/index.html",
  {},
  async (page) => {
    const [killer, thermo, kropki] = tight;
    const indexOf = (name) => (name[1] - 1) * 9 + (name[3] - 1);
    const dot = kropki.h.replaceAll("/", ".").indexOf("b");
    const bulb = indexOf(thermo.thermos.find((each) => each.length > 2)[0]);
    const high = killer.cages.find(({ cells, sum }) => cells.length === 2 && sum > 10);
    const free = [9, 8].find((digit) => !thermo.givens.includes(digit)) ?? 9;
    for (const [puzzle, index, digit, words] of [
      [killer, indexOf(high.cells[0]), 1, /cage at r.c. cannot make/],
      [thermo, bulb, free, /no room for the rest of its thermometer|comes twice/],
      [kropki, dot, 7, /No 7 can touch a black dot/],
    ]) {
      await page.selectOption("#puzzle", puzzle.id);
      await page.click("#start");
      await write(page, index, digit);
      await says(page, "#message", words);
    }
  },
);
