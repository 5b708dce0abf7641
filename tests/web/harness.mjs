// What the tests share: one browser, a page of puzzles of every kind, and ways to play them.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { cell, jsonLines, launch, open } from "./page.mjs";

export const browser = await launch();
after(() => browser.close());

export const puzzles = jsonLines(`
  for kind in '6 --level easy --count 2' '9 --level medium' '9 --level master' '6 --level hard' \\
      '8 --level hard --boxes --dots some' '4 --level easy --one-two black'; do
    kropki generate --seed 1 --size $kind
  done | tee all.jsonl
  kropki play all.jsonl -o all > log`);
export const [easy, secondEasy, medium, master] = puzzles;

/** A test on a fresh page, which must log no error and fetch nothing. */
export function onPage(name, address, options, body) {
  test(name, async () => {
    const { page, faults } = await open(browser, address, options);
    try {
      await body(page);
    } finally {
      await page.context().close();
    }
    assert.deepEqual(faults, []);
  });
}

export const at = (puzzle) => `all/index.html#${puzzle.id}`;
export const says = async (page, selector, pattern) =>
  assert.match(await page.innerText(selector), pattern);
export const emptyCells = ({ givens }) =>
  [...givens].flatMap((given, index) => (given === "." ? [index] : []));

export async function write(page, index, key) {
  await cell(page, index).click();
  await page.keyboard.press(String(key));
}

export async function solveByKeyboard(page, { size, givens, solution }) {
  await page.locator("#start").press("Enter");
  for (let i = 0; i < size; i++) await page.keyboard.press("ArrowUp");
  for (let index = 0; index < size * size; index++) {
    if (index % size === 0) for (let i = 1; i < size; i++) await page.keyboard.press("ArrowLeft");
    if (givens[index] === ".") await page.keyboard.press(solution[index]);
    await page.keyboard.press((index + 1) % size ? "ArrowRight" : "ArrowDown");
  }
}

export const frozenAt = (time) => ({
  timezoneId: "Asia/Tokyo",
  before: (page) => page.clock.setFixedTime(time),
});

/** A digit that is not the cell's. */
export const wrongFor = ({ solution, size }, index) => (solution[index] % size) + 1;

export async function press(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
}
