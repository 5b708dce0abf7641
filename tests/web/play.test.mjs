// The play page, played in Chromium from the file that `kropki play` writes. This file has the
// controls, and brings in the other subjects.
import assert from "node:assert/strict";
import { test } from "node:test";
import "./choosing.mjs";
import {
  at,
  easy,
  emptyCells,
  medium,
  onPage,
  press,
  puzzles,
  says,
  secondEasy,
  solveByKeyboard,
  write,
  wrongFor,
} from "./harness.mjs";
import "./hints.mjs";
import "./looks.mjs";
import { PHONE, board, cell, jsonLines, shell } from "./page.mjs";
import "./saving.mjs";
import "./variants.mjs";

async function solveByTouch(page, puzzle) {
  await page.tap("#start");
  for (const index of emptyCells(puzzle)) {
    assert.equal(await page.innerText("#message"), "");
    await cell(page, index).tap();
    await page.tap(`[data-digit="${puzzle.solution[index]}"]`);
  }
}

for (const puzzle of [easy, medium]) {
  for (const [way, solve, options] of [
    ["keyboard", solveByKeyboard, {}],
    ["touch", solveByTouch, PHONE],
  ]) {
    onPage(
      `a ${puzzle.size}×${puzzle.size} is played to the end by ${way}`,
      at(puzzle),
      options,
      async (page) => {
        await solve(page, puzzle);
        assert.equal((await board(page)).digits, puzzle.solution);
        await says(page, "#message", /^Solved in \d+:\d\d.*new best time/);
        assert.equal(await page.innerText("#mistakes"), "0");
        assert.equal(await page.innerText("#best"), await page.innerText("#time"));
      },
    );
  }
}

onPage(
  "Fill writes the C program's marks, under every kind of rules",
  at(easy),
  {},
  async (page) => {
    const marks = jsonLines("marks all.jsonl");
    for (const [index, { id }] of puzzles.entries()) {
      await page.selectOption("#puzzle", id);
      await page.click("#start");
      await page.click("#fill");
      assert.deepEqual((await board(page)).notes, marks[index]);
    }
  },
);

onPage(
  "a digit clears the notes that it rules out, and Undo brings them back",
  at(medium),
  {},
  async (page) => {
    await page.click("#start");
    await page.click("#fill");
    const filled = await board(page);
    const index = emptyCells(medium)[7];
    await write(page, index, medium.solution[index]);
    const { digits, notes } = await board(page);
    const [marks] = jsonLines(`echo '${JSON.stringify({ ...medium, givens: digits })}' | marks -`);
    assert.deepEqual(notes, marks);
    assert.ok(notes.some((set, other) => other !== index && set !== filled.notes[other]));
    await page.keyboard.press("Control+z");
    assert.deepEqual(await board(page), filled);

    await page.keyboard.press(String((medium.solution[index] % 9) + 1));
    await page.click("#undo");
    assert.deepEqual(await board(page), filled);
    assert.equal(await page.innerText("#mistakes"), "1");
  },
);

onPage(
  "digits and notes are written, cleared and erased, and givens stay",
  at(easy),
  {},
  async (page) => {
    await page.click("#start");
    const [index] = emptyCells(easy);
    for (const clear of [easy.solution[index], "Backspace", "Delete"]) {
      await write(page, index, easy.solution[index]);
      const copies = [...(await board(page)).digits].filter(
        (digit) => digit === easy.solution[index],
      );
      assert.equal(await page.locator(".same").count(), copies.length);
      await page.keyboard.press(clear);
      assert.equal((await board(page)).digits, easy.givens);
    }
    for (const key of "n135") await page.keyboard.press(key);
    await page.click('[data-digit="3"]');
    assert.equal((await board(page)).notes[index], 0b10001);
    await page.click("#erase");
    assert.equal((await board(page)).notes[index], 0);
    await write(page, easy.givens.search(/\d/), "Delete");
    await says(page, "#message", /is given/);
    assert.equal((await board(page)).digits, easy.givens);
  },
);

shell(
  `echo '{"size":4,"h":"www/w.w/wb./.ww","v":"b.b./ww.w/.b.b"}' | kropki play - -o small > log`,
);

onPage(
  "conflicts are ringed and named, and a screen reader is told the dots",
  "small/index.html",
  {},
  async (page) => {
    await page.click("#start");
    assert.equal(
      await page.getAttribute(":focus", "aria-label"),
      "r1c1, empty, white dot to the right, black dot below",
    );
    await write(page, 0, 4);
    for (const [index, digit, rings, pattern] of [
      [1, 2, 1, /r1c1 and r1c2 have a white dot, but 4 and 2 do not/],
      [4, 3, 1, /r1c1 and r2c1 have a black dot/],
      [3, 4, 0, /4 comes twice in row 1: at r1c1 and r1c4/],
    ]) {
      await write(page, index, digit);
      await says(page, "#message", pattern);
      assert.equal(await page.locator(".ring").count(), rings);
      assert.match(await page.getAttribute(":focus", "aria-label"), /in conflict/);
      await page.click("#undo");
    }
    await write(page, 5, 1);
    await write(page, 6, 2);
    await says(page, "#message", /r2c2 and r2c3 have no dot, but 1 and 2 would need one/);
    assert.equal(await page.locator(".ring").count(), 1);
  },
);

onPage(
  "a wrong digit is told, unless that is turned off, and a hint points to it first",
  "small/index.html",
  {},
  async (page) => {
    await page.click("#start");
    await write(page, 0, 2);
    await says(page, "#message", /clashes with no other digit yet, but it is not the answer/);
    await page.uncheck("#tell-wrong");
    assert.equal(await page.innerText("#message"), "");
    await page.click("#hint");
    await says(page, "#hint-text", /r1c1: the 2 there is wrong/);
    assert.equal((await board(page)).digits, "2".padEnd(16, "."));
    await page.getByRole("button", { name: "Erase it" }).click();
    assert.equal((await board(page)).digits, ".".repeat(16));
    assert.equal(await page.innerText("#hint-text"), "");
  },
);

onPage(
  "a wrong digit costs no note, whether it is erased or Fill comes after it",
  at(medium),
  {},
  async (page) => {
    await page.click("#start");
    await page.click("#fill");
    const filled = await board(page);
    for (const [turn, index] of emptyCells(medium).slice(0, 4).entries()) {
      await write(page, index, wrongFor(medium, index));
      await press(page, turn % 2 ? ["f", "Delete"] : ["Delete"]);
      assert.deepEqual(await board(page), filled);
    }
  },
);

onPage("however a puzzle is chosen, the keys go to its grid", at(easy), {}, async (page) => {
  page.on("dialog", (dialog) => dialog.accept());
  const choose = (list, value) => page.focus(list).then(() => page.selectOption(list, value));
  await choose("#puzzle", secondEasy.id);
  await press(page, ["5", "Enter"]);
  assert.equal(await page.inputValue("#puzzle"), secondEasy.id);
  await choose("#level", "medium");
  await page.keyboard.press("Enter");
  for (const [way, puzzle] of [
    [() => choose("#puzzle", secondEasy.id), secondEasy],
    [() => choose("#level", "medium"), medium],
    [() => page.click("#new-game"), medium],
    [() => page.click("#restart"), medium],
  ]) {
    await way();
    assert.equal(await page.getAttribute(":focus", "role"), "gridcell");
    await page.keyboard.press("5");
    assert.equal((await board(page)).digits, puzzle.givens.replace(".", "5"));
    await page.keyboard.press("Delete");
  }
  await page.focus("#puzzle");
  await press(page, "f5h");
  assert.equal(await page.inputValue("#puzzle"), medium.id);
  assert.ok((await board(page)).notes.some(Boolean));
  assert.notEqual(await page.innerText("#hint-text"), "");
  await page.fill("#player", "");
  await press(page, "fh5");
  assert.equal(await page.inputValue("#player"), "fh5");
});

test("200 master puzzles stay under 2 MB", () => {
  const bytes = shell(
    "kropki generate --level master --count 200 --seed 1 | kropki play - -o big > log; wc -c < big/index.html",
  );
  assert.ok(Number(bytes) < 2e6, bytes);
});
