// What the browser keeps: boards, solved puzzles and times.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import {
  at,
  easy,
  emptyCells,
  frozenAt,
  medium,
  onPage,
  press,
  says,
  secondEasy,
  solveByKeyboard,
  write,
} from "./harness.mjs";
import { board, shell, writeFile } from "./page.mjs";

const START = 1e12;
const listed = (page) => page.locator("#puzzle option:checked").textContent();

onPage(
  "a reload keeps the board, the undo list and a clock in real time",
  at(easy),
  frozenAt(START),
  async (page) => {
    await page.click("#start");
    await page.click("#fill");
    const filled = await board(page);
    const [index] = emptyCells(easy);
    await write(page, index, easy.solution[index]);
    const written = await board(page);
    await page.clock.setFixedTime(START + 125000);
    await page.reload();
    assert.deepEqual(await board(page), written);
    assert.equal(await page.innerText("#time"), "2:05");
    await page.click("#undo");
    assert.deepEqual(await board(page), filled);
  },
);

onPage(
  "Solve asks, stops the clock, and neither solves a puzzle nor buys a time",
  at(easy),
  frozenAt(START),
  async (page) => {
    await page.click("#start");
    page.once("dialog", (dialog) => dialog.dismiss());
    await page.click("#solve");
    assert.equal((await board(page)).digits, easy.givens);
    page.on("dialog", (dialog) => dialog.accept());
    await page.click("#solve");
    await page.clock.setFixedTime(START + 9000);
    await page.reload();
    assert.equal((await board(page)).digits, easy.solution);
    assert.equal(await page.innerText("#time"), "0:00");
    assert.doesNotMatch(await listed(page), /solved/);
    await page.selectOption("#level", "medium");
    await page.selectOption("#level", "easy");
    assert.equal(await page.inputValue("#puzzle"), secondEasy.id);
    await page.selectOption("#puzzle", easy.id);
    await page.click("#restart");
    await page.click("#restart");
    await solveByKeyboard(page, easy);
    assert.match(await listed(page), /solved/);
    assert.equal(await page.locator("#results tr").count(), 0);
    await page.click("#new-game");
    assert.equal(await page.inputValue("#puzzle"), secondEasy.id);
  },
);

onPage("Restart with one cell to go buys no time", at(easy), frozenAt(START), async (page) => {
  page.on("dialog", (dialog) => dialog.accept());
  await page.click("#start");
  for (const index of emptyCells(easy).slice(1)) await write(page, index, easy.solution[index]);
  await page.clock.setFixedTime(START + 600000);
  await page.click("#restart");
  assert.equal((await board(page)).digits, easy.givens);
  await page.clock.setFixedTime(START + 605000);
  for (const index of emptyCells(easy)) await write(page, index, easy.solution[index]);
  assert.equal(await page.innerText("#best"), "10:05");
});

for (const asleep of [false, true]) {
  onPage(
    `an older tab loses nothing, ${asleep ? "even if it slept" : "and follows the newer"}`,
    at(medium),
    {},
    async (page) => {
      const older = await page.context().newPage();
      if (asleep)
        await older.addInitScript(() =>
          globalThis.addEventListener("storage", (event) => event.stopImmediatePropagation()),
        );
      await older.goto(page.url());
      await older.click("#start");
      await page.reload();
      const cells = emptyCells(medium).slice(0, 3);
      for (const index of cells.slice(1)) await write(page, index, medium.solution[index]);
      if (!asleep) await older.locator(`[data-cell="${cells[2]}"]:not(:has(.notes))`).waitFor();
      await write(older, cells[0], medium.solution[cells[0]]);
      await page.reload();
      const { digits } = await board(page);
      for (const index of cells) assert.equal(digits[index], medium.solution[index]);
    },
  );
}

// All that release 1.0's page stored after one puzzle was solved, one shown with Solve, one left
// half done, and one restarted after a hint.
const old = JSON.parse(readFileSync(new URL("saved-by-1.0.json", import.meta.url), "utf8"));
writeFile("old.jsonl", old.puzzles.map((puzzle) => JSON.stringify(puzzle)).join("\n"));
shell("kropki play old.jsonl -o old > log");

onPage(
  "what release 1.0 saved is still there",
  "old/index.html",
  frozenAt(1800000100000),
  async (page) => {
    await page.evaluate((storage) => Object.assign(globalThis.localStorage, storage), old.storage);
    await page.reload();
    assert.equal(await page.innerText("#name"), "Puzzle 3");
    assert.deepEqual(await board(page), {
      digits: "43...1....1...44",
      notes: [0, 0, 2, 3, 4, 0, 0, 2, 2, 8, 0, 4, 3, 0, 0, 0],
    });
    await says(page, "#score", /Mistakes\s+1\s+Best\s+1:23\s+Time\s+0:17/);
    await says(page, "#results", /^4×4 Easy\s+Player One\s+1:23\s+0\s+0$/);
    assert.equal(await page.isChecked("#tell-wrong"), false);
    assert.equal(await page.inputValue("#player"), "Player One");
    const options = await page.locator("#puzzle option").allTextContents();
    assert.deepEqual(
      options.map((text) => text.endsWith("solved")),
      [true, true, false, false],
    );
    await press(page, ["Control+z"]);
    assert.equal((await board(page)).digits, "43...1....1....4");

    await page.selectOption("#puzzle", old.puzzles[1].id);
    await says(page, "#message", /This is the answer/);
    await page.selectOption("#puzzle", old.puzzles[3].id);
    await solveByKeyboard(page, old.puzzles[3]);
    await says(page, "#results", /1:23\s+0\s+0\s+4×4 Easy\s+Player One\s+0:00\s+1\s+0$/);
  },
);

const released = new URL("../released/", import.meta.url);
for (const release of readdirSync(released)) {
  const game = JSON.parse(readFileSync(new URL(`${release}/game.json`, released), "utf8"));
  writeFile("game.jsonl", JSON.stringify(game.puzzle));
  shell(`kropki play game.jsonl -o game-${release} > log`);
  onPage(
    `a game left half played in release ${release} can be finished`,
    `game-${release}/index.html`,
    frozenAt(game.started + 65000),
    async (page) => {
      await page.evaluate((saved) => Object.assign(globalThis.localStorage, saved), game.storage);
      await page.reload();
      assert.deepEqual(await board(page), game.beforeUndo);
      await page.click("#undo");
      assert.deepEqual(await board(page), game.afterUndo);
      for (const index of emptyCells({ givens: game.afterUndo.digits }))
        await write(page, index, game.puzzle.solution[index]);
      // Only the first two releases did not note when a game was left, and so count the time since.
      const time = ["1.0", "1.1"].includes(release) ? "1:05" : "0:00";
      await says(page, "#score", new RegExp(`Mistakes\\s+0\\s+Best\\s+${time}`));
    },
  );
}

function blockStorage(page) {
  return page.addInitScript(() =>
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new Error("blocked");
      },
    }),
  );
}

onPage(
  "it works with storage blocked, and a player's name stays text",
  at(easy),
  { before: blockStorage },
  async (page) => {
    await solveByKeyboard(page, easy);
    await page.fill("#player", "<b>N1</b>");
    await says(page, "#results", /6×6 Easy\s+<b>N1<\/b>\s+0:/);
  },
);

onPage(
  "the clock stands still while the page is closed, and a hint counts once",
  at(easy),
  frozenAt(START),
  async (page) => {
    const address = page.url();
    await page.click("#start");
    await page.click("#hint");
    await page.clock.setFixedTime(START + 60000);
    await page.goto("about:blank");
    await page.clock.setFixedTime(START + 14 * 3600000);
    await page.goto(address);
    assert.equal(await page.innerText("#time"), "1:00");
    await page.click("#hint");
    await page.click("#hint-close");
    for (const index of emptyCells(easy)) await write(page, index, easy.solution[index]);
    await page.click("#new-game");
    await page.locator("#player").pressSequentially("Ada");
    assert.deepEqual((await page.locator("#results td").allTextContents()).slice(1, 4), [
      "Ada",
      "1:00",
      "1",
    ]);
  },
);
