// Kropki's variants in the studio: chosen for a work, and pasted or entered on the check screen.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { MIXED } from "./mixed.mjs";
import { jsonLines, writeFile } from "./page.mjs";
import { LAPTOP, TABLET } from "./studio.mjs";
import {
  button,
  changed,
  field,
  get,
  pagesOf,
  recordsOf,
  settled,
  studioTest,
  unfold,
} from "./studio-screens.mjs";

const choose = (page, name, label) =>
  changed(page, () => field(page, name).selectOption({ label }));

studioTest("a worksheet's title and fields follow its kind", async ({ open }) => {
  const page = await open("#/worksheet");
  await unfold(page, "More settings");
  const shown = () =>
    Promise.all(["dots", "one-two"].map((key) => page.isVisible(`[data-key="${key}"]`)));
  assert.deepEqual(await shown(), [true, true]);
  await choose(page, "Kind of puzzle", "XV");
  assert.deepEqual(await shown(), [true, false]);
  await choose(page, "Kind of puzzle", "Killer");
  assert.deepEqual(await shown(), [false, false]);
  const [sheet] = pagesOf((await get(page, "Download PDF")).path);
  assert.match(sheet, /Killer[^]*cage/);
  assert.doesNotMatch(sheet, /Kropki|dot/);
});

studioTest(
  "each section has its kind, and a title that no longer fits is pointed out",
  async (studio) => {
    const text = "[book]\ntitle = Kropki\nseed = 1\nsize = 4\nlevel = easy\ncount = 1\n";
    writeFileSync(studio.path("mine.kropki"), `${text}[section]\n[section Dots]\n`);
    const page = await studio.open("#/book/mine");
    const section = (number) => page.getByRole("group", { name: `Section ${number}`, exact: true });
    const warnings = page.getByText("speaks of Kropki or dots");
    await changed(page, () => field(section(2), "Kind of puzzle").selectOption("thermo"));
    assert.equal(await warnings.count(), 1);
    await choose(page, "Kind of puzzle", "Greater Than");
    assert.equal(await warnings.count(), 2);
    assert.equal(await field(section(1), "Kind of puzzle").inputValue(), "greater-than");
    await get(page, "Download PDF");
    assert.deepEqual(
      recordsOf(studio.read("out/mine/puzzles.jsonl")).map(({ variant }) => variant),
      ["greater-than", "thermo"],
    );
  },
);

studioTest("the variety book is on the shelf, with its picture", async ({ open }) => {
  const page = await open("#/templates");
  const picture = page.getByRole("link", { name: /Variety/ }).locator("img");
  await picture.waitFor({ timeout: 180000 });
  assert.ok(await picture.evaluate((image) => image.naturalWidth > 0));
});

studioTest("a weekday has its own kind, which the calendar names", async (studio) => {
  const text = "[daily]\nstart = 2027-01-11\ndays = 3\nlevel = easy\nsize = 6\nseed = 1\n";
  writeFileSync(studio.path("mine.kropki"), `${text}one-two = black\n`);
  const page = await studio.open("#/daily/mine");
  const kinds = () => page.locator(".day .kind").allTextContents();
  assert.deepEqual(await kinds(), []);
  await choose(page, "Kind of puzzle", "Sudoku");
  assert.equal(await page.locator(".problem").count(), 0);
  await choose(page, "Kinds: Tuesday", "Killer");
  assert.deepEqual(await kinds(), ["Sudoku", "Killer", "Sudoku"]);
  await page.getByRole("button", { name: "Tuesday 12 January 2027, Killer, easy" }).click();
  await page.getByText("No. 2 · Killer · Easy").waitFor();
  assert.equal(await page.getByRole("radio", { name: "Answer", includeHidden: true }).count(), 0);
  await get(page, "Download the quarter");
  await choose(page, "Kinds: Wednesday", "Kropki");
  await page.getByText("old kind, level or grid: 13 January").waitFor();
  assert.match(studio.read("mine.kropki"), /one-two = black/);
  await settled(page);
});

const dealt = (variant) =>
  jsonLines(`kropki generate --seed 1 --size 4 --level medium --variant ${variant}`)[0];
const idOf = (puzzle) => {
  writeFile("puzzle", JSON.stringify(puzzle));
  return jsonLines("kropki check puzzle --json")[0].id;
};
const shownId = (page) => page.innerText('[aria-busy="false"] .check-id b');
const radio = (page, name) => page.getByRole("radio", { name, exact: true });
const cellAt = (page, cell) => page.locator(`[data-cell="${cell}"]`);
const drawn = (page, look) =>
  page.locator(`.check-drawing ${look}`).evaluateAll((all) => all.map((each) => each.dataset.at));

async function read(page, puzzle) {
  await field(page, "Paste a link or text").fill(JSON.stringify(puzzle));
  await button(page, "Read it").click();
}

studioTest("a pasted puzzle shows every clue, and keeps it through a change", async ({ open }) => {
  const page = await open("#/check");
  await read(page, MIXED);
  assert.equal(await shownId(page), idOf(MIXED));
  assert.equal(await page.innerText("h1"), "Mixed 6×6");
  assert.equal(
    (await drawn(page, ".clue")).length,
    (MIXED.h + MIXED.v).replace(/[./]/g, "").length,
  );
  assert.deepEqual(
    await drawn(page, ".thermo"),
    MIXED.thermos.map((cells) => cells.join(" ")),
  );
  assert.deepEqual(await page.locator(".cage").allTextContents(), ["11", ""]);
  assert.equal(
    await cellAt(page, "r1c5").getAttribute("aria-label"),
    "r1c5, no given, a sign pointing at r1c4 to the left, in the thermometer that rises through r2c4, r1c5",
  );
  await cellAt(page, "r1c1").click();
  await page.keyboard.press("1");
  const id = idOf({ ...MIXED, givens: "1".padEnd(36, ".") });
  assert.equal(await shownId(page), id);
  await field(page, "Kind of puzzle").selectOption("killer");
  await page.getByText(/taken off: \d+/).waitFor();
  assert.deepEqual(await drawn(page, ":is(.clue, .thermo)"), []);
  await button(page, "Undo").click();
  assert.equal(await shownId(page), id);
});

studioTest("a wrong sum, bulb or rule is marked and mended", async ({ open }) => {
  const page = await open("#/check");
  const [cage, bare] = MIXED.cages;
  const [thermo, branch] = MIXED.thermos;
  const bars = dealt("consecutive");
  for (const [broken, inClash, cure, whole] of [
    [{ ...MIXED, cages: [{ ...cage, sum: 15 }, bare] }, cage.cells, "cage at r4c2 to 11", MIXED],
    [
      { ...MIXED, thermos: [thermo.toReversed(), branch] },
      thermo.toReversed(),
      "bulb is at r2c4",
      MIXED,
    ],
    [{ ...bars, h: bars.h.replace("w", ".") }, null, "Add a bar between", bars],
  ]) {
    await read(page, broken);
    const row = page.locator('[aria-busy="false"] .check-cures li', { hasText: cure });
    await row.waitFor();
    if (inClash) assert.ok((await drawn(page, ".in-clash")).includes(inClash.join(" ")));
    await button(row, "Apply").click();
    assert.equal(await shownId(page), idOf(whole));
  }
});

const CYCLES = { consecutive: ".w", xv: ".xv", "greater-than": ".<>", mixed: ".wbxv<>" };

/** The ways to enter a puzzle. Each leaves the cell that it names selected. */
const byPointer = (gesture) => (page) => ({
  async given(cell, digit) {
    await cellAt(page, cell)[gesture]();
    await button(page, digit)[gesture]();
  },
  mark: (cell, side) => cellAt(page, cell).locator(`.${side}`)[gesture](),
  async group(name, cells, sum) {
    for (const cell of cells) await cellAt(page, cell)[gesture]();
    if (sum) await field(page, "Sum").fill(`${sum}`);
    await button(page, `Add the ${name}`)[gesture]();
  },
});

function byKeyboard(page) {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  async function goTo(cell) {
    const selected = page.locator('[role="gridcell"][tabindex="0"]');
    await selected.focus();
    const from = await selected.getAttribute("data-cell");
    for (const [at, back, on] of [
      [1, "ArrowUp", "ArrowDown"],
      [3, "ArrowLeft", "ArrowRight"],
    ])
      await press(...Array(Math.abs(cell[at] - from[at])).fill(cell[at] < from[at] ? back : on));
  }
  return {
    given: (cell, digit) => goTo(cell).then(() => press(digit)),
    mark: (cell, side) =>
      goTo(cell).then(() => press(side === "right" ? "Shift+ArrowRight" : "Shift+ArrowDown")),
    async group(_, cells, sum) {
      for (const cell of cells) await goTo(cell).then(() => press("Space"));
      await press(...`${sum ?? ""}`, "Enter");
    },
  };
}

async function enter(page, hands, { variant, size, givens, h, v, thermos = [], cages = [] }) {
  await button(page, "Clear").click();
  await field(page, "Kind of puzzle").selectOption(variant);
  await radio(page, `${size}`).check();
  if (thermos.length) await radio(page, "Thermometers").check();
  for (const cells of thermos) await hands.group("thermometer", cells);
  if (cages.length) await radio(page, "Cages").check();
  for (const { cells, sum } of cages) await hands.group("cage", cells, sum);
  if (thermos.length + cages.length) await page.getByRole("radio", { name: /^Digits/ }).check();
  for (const [index, digit] of [...givens].entries()) {
    const [row, column] = [Math.floor(index / size), index % size];
    const cell = `r${row + 1}c${column + 1}`;
    if (digit !== ".") await hands.given(cell, digit);
    for (const [side, rows] of Object.entries({ right: h, below: v })) {
      const clicks = (CYCLES[variant] ?? ".").indexOf(rows.split("/")[row]?.[column] ?? ".");
      for (let done = 0; done < clicks; done++) await hands.mark(cell, side);
    }
  }
}

for (const [way, hands, options, variants] of [
  ["mouse", byPointer("click"), LAPTOP, ["sudoku", "xv", "thermo", "killer"]],
  ["touch", byPointer("tap"), TABLET, ["consecutive", "thermo", "killer"]],
  ["keyboard", byKeyboard, LAPTOP, ["greater-than", "thermo", "killer"]],
])
  studioTest(`variants entered by ${way} have their records' ids`, async ({ open }) => {
    const page = await open("#/check", options);
    for (const puzzle of variants.map(dealt)) {
      await enter(page, hands(page), puzzle);
      assert.equal(await shownId(page), puzzle.id, puzzle.variant);
    }
  });

studioTest(
  "a mixed puzzle is entered, and its groups are dragged, changed and removed",
  async ({ open }) => {
    const page = await open("#/check");
    await enter(page, byKeyboard(page), MIXED);
    for (const name of ["Xs", "Vs"]) await page.getByRole("checkbox", { name }).check();
    assert.equal(await shownId(page), idOf(MIXED));

    await radio(page, "Thermometers").check();
    await cellAt(page, "r5c1").click();
    await cellAt(page, "r5c4").click();
    await page.getByText("The next cell must touch r5c1").waitFor();
    await button(page, "Cancel").click();
    await cellAt(page, "r5c1").hover();
    await page.mouse.down();
    const { x, y, width } = await cellAt(page, "r6c2").boundingBox();
    await page.mouse.move(x + width / 2, y + width / 2, { steps: 12 });
    await cellAt(page, "r6c3").hover();
    await page.mouse.up();
    await button(page, "Add the thermometer").click();
    const thermos = [...MIXED.thermos, ["r5c1", "r6c2", "r6c3"]];
    assert.equal(await shownId(page), idOf({ ...MIXED, thermos }));
    await cellAt(page, "r6c2").click();
    await button(page, "Remove the thermometer").click();

    await radio(page, "Cages").check();
    await cellAt(page, "r6c3").click();
    await button(page, "Change the cage").click();
    await cellAt(page, "r6c2").click();
    await page.keyboard.type("14");
    await button(page, "Save the cage").click();
    const cages = [MIXED.cages[0], { cells: [...MIXED.cages[1].cells, "r6c2"], sum: 14 }];
    assert.equal(await shownId(page), idOf({ ...MIXED, cages }));
  },
);

studioTest(
  "choosing pictures makes a picture sudoku, and a Calcudoku has its sums",
  async ({ open }) => {
    const page = await open("#/worksheet");
    await choose(page, "Digits or pictures", "Animals");
    assert.match(pagesOf((await get(page, "Download PDF")).path)[0], /Sudoku[^]*🐘/);
    await choose(page, "Digits or pictures", "Digits");
    await choose(page, "Kind of puzzle", "Calcudoku");
    await choose(page, "Sums to practise", "Adding");
    const [sheet] = pagesOf((await get(page, "Download PDF")).path);
    assert.match(sheet, /Calcudoku[^]*\d\+/);
    assert.doesNotMatch(sheet, /\d[×÷−]\s/);
  },
);

studioTest("the givens take a bundled picture, or one that is drawn on a grid", async (studio) => {
  writeFileSync(studio.path("mine.kropki"), "[book]\nseed = 1\nsize = 6\ncount = 1\n");
  const page = await studio.open("#/book/mine");
  await page.locator("details").evaluateAll((all) => all.forEach((each) => (each.open = true)));
  const places = async () => {
    await get(page, "Download PDF");
    return recordsOf(studio.read("out/mine/puzzles.jsonl"))[0].givens.replace(/\d/g, "#");
  };
  await choose(page, "Givens in a picture", "Heart");
  assert.match(await places(), /^##\.\.###\.##\.#/);
  await button(page, "Draw your own").click();
  for (let line = 1; line <= 6; line++)
    await changed(page, () => page.getByLabel(`Row ${line}, column ${line}`).check());
  assert.equal(await places(), "#......".repeat(5) + "#");
});
